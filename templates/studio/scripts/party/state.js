// The brief as the page has it. A guest keeps the form that it was `written` in until it changes.
import { el, post } from "../studio.js";

export const brief = new URLSearchParams(location.search).get("brief");
export const party = { written: {}, guests: [], choices: null, saver: null, uploads: 0 };

export const listOf = (key) => (Array.isArray(party.written[key]) ? party.written[key] : []);
export const nameOf = (item) => String((typeof item === "string" ? item : item?.name) ?? "");

/** An entry without its empty keys. One that has only a name is just that. */
export function shortest(keys) {
  const filled = Object.entries(keys)
    .map(([key, value]) => [key, typeof value === "string" ? value.trim() : value])
    .filter(([, value]) => value !== "" && value != null);
  return filled.every(([key]) => key === "name") ? filled[0]?.[1] ?? "" : { name: "", ...Object.fromEntries(filled) };
}

export function change(changes, pause) {
  Object.assign(party.written, changes);
  party.saver.change(changes, pause);
}

export function saveGuests(pause = 0) {
  const suspects = party.guests.map(({ keys, written }) => written ?? shortest(keys));
  change({ suspects, sheet: null, encoding: null }, pause);
}

/** An empty value takes its key away. */
export function alter(guest, changes) {
  guest.keys = Object.fromEntries(Object.entries({ ...guest.keys, ...changes }).filter(([key, value]) => value || key === "name"));
  guest.written = null;
}

const drawn = new Map();

/** Only a photo's file can have changed since. */
export function forgetPortraits() {
  for (const key of drawn.keys()) if (JSON.parse(key).guest.photo) drawn.delete(key);
}

/** Gives {picture, shape, look} or {problem}. */
export function portraitOf(guest) {
  const { name, ...keys } = guest.keys;
  const asked = { guest: { name: "-", ...keys }, number: party.guests.indexOf(guest) + 1, traits: listOf("traits").filter(nameOf) };
  const key = JSON.stringify(asked);
  if (!drawn.has(key)) {
    // One at a time, so that a crowd does not hold up saving.
    const ask = () => post("party/portrait", asked, { brief }).catch((error) => {
      drawn.delete(key);
      return { problem: error.message };
    });
    drawn.set(key, (portraitOf.last = (portraitOf.last ?? Promise.resolve()).then(ask)));
    if (drawn.size > 200) drawn.delete(drawn.keys().next().value);
  }
  return drawn.get(key);
}

export const likeness = ({ picture }, alt = "") =>
  picture ? el("img", { src: picture, alt, draggable: "false" }) : el("span", { class: "note bad" }, "Cannot be drawn");

/** Fixes the parts of a drawn look that were left open, as the page shows them. */
export async function keepFace(guest) {
  const { look } = await portraitOf(guest);
  if (look && Object.keys(look).some((key) => !guest.keys[key])) alter(guest, { ...look, ...guest.keys });
}

export async function givePhoto(guest, file) {
  party.uploads += 1;
  const { photo } = await post("party/photo", file, { brief, name: file.name }).finally(() => (party.uploads -= 1));
  alter(guest, { photo, focus: "" });
}
