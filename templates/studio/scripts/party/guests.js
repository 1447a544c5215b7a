// The guest list: names that are typed or pasted, and files that are dropped.
import { $, Refusal, el, post, problemList, say } from "../studio.js";
import { latest, redraw } from "../saving.js";
import { alter, brief, forgetPortraits, givePhoto, keepFace, likeness, party, portraitOf, saveGuests } from "./state.js";
import { openGuest, refreshGuest } from "./sitting.js";

const LIST = /\.(csv|tsv|txt|xlsx|xlsm|xls|ods)$/i;
const folded = (name) => name.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const most = () => party.choices.most.suspects;
const tooMany = (count) => new Refusal([{ message: `that would make ${count} guests, and an edition holds ${most()}; make two` }]);

function tile(guest, index) {
  const label = () => `Photo, look and traits of ${guest.keys.name}`;
  const onclick = () => openGuest(guest, showGuests);
  const portrait = el("button", { type: "button", class: "portrait", "aria-label": label(), "data-key": index, onclick },
    guest.portrait ? likeness(guest.portrait) : null);
  const oninput = ({ target }) => {
    alter(guest, { name: target.value });
    portrait.ariaLabel = label();
    saveGuests(500);
  };
  const item = el("li", {}, portrait,
    el("input", { value: guest.keys.name, "aria-label": `Name of guest ${index + 1}`, "data-key": `name-${index}`, autocomplete: "off", oninput }));
  return Object.assign(item, { guest });
}

const drawPortraits = latest(async () => {
  for (const item of [...$("#guests").children]) {
    if (!item.isConnected) return;
    item.guest.portrait = await portraitOf(item.guest);
    $(".portrait", item).replaceChildren(likeness(item.guest.portrait));
  }
});

/** `isReloaded` says that the files may have changed. */
export function showGuests(isReloaded = false) {
  if (isReloaded) {
    forgetPortraits();
    refreshGuest();
  }
  redraw($("#guests"), party.guests.map(tile));
  $("#count").textContent = party.guests.length ? `${party.guests.length} of up to ${most()}` : "";
  $("#faces").hidden = party.guests.every((guest) => guest.keys.photo);
  drawPortraits();
}

/** A name that was on the list already gets the new row's cells. */
async function addList(body, query) {
  if (!(await party.saver.flush())) throw new Refusal([{ message: "save or drop your last change first" }]);
  const { guests, notes } = await post("party/list", body, { brief, ...query });
  const before = new Map(party.guests.map((guest) => [guest.keys.name.toLowerCase(), guest]));
  const rows = guests.map((keys) => {
    const known = before.get(keys.name.toLowerCase());
    before.delete(keys.name.toLowerCase());
    return { keys, known };
  });
  const added = rows.filter(({ known }) => !known);
  if (party.guests.length + added.length > most()) throw tooMany(party.guests.length + added.length);
  for (const { keys, known } of rows) {
    if (known) alter(known, keys);
    else party.guests.push({ keys });
  }
  const again = rows.length - added.length;
  return [...notes, ...(again ? [`${again} of these ${again > 1 ? "were" : "was"} on the list already. For two guests with one name, add an initial.`] : [])];
}

async function addPhoto(file, chosen) {
  const name = file.name.replace(/\.[^.]*$/, "").replace(/[_\s]+/g, " ").trim();
  const known = chosen ?? party.guests.find((guest) => folded(guest.keys.name) === folded(name));
  if (!known && party.guests.length >= most()) throw tooMany(party.guests.length + 1);
  const guest = known ?? { keys: { name } };
  await givePhoto(guest, file);
  if (known) return [];
  party.guests.push(guest);
  return [`Nobody was called ${name}, so that photo is a new guest.`];
}

/** Each step gives its notes. One that is refused does not stop the rest. */
async function take(steps) {
  const notes = [], problems = [];
  for (const [index, step] of steps.entries()) {
    $("#news").replaceChildren(el("p", { class: "hint" }, steps.length > 1 ? `Reading ${index + 1} of ${steps.length}…` : "Reading…"));
    try {
      notes.push(...(await step()));
      saveGuests();
      await party.saver.flush();
      showGuests();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(...error.problems);
    }
  }
  $("#news").replaceChildren(...[
    problems.length > 0 && problemList(problems),
    notes.length > 0 && problemList(notes.map((message) => ({ message })), ""),
  ].filter(Boolean));
  return !problems.length;
}

function takeFiles(files, guest) {
  const lists = files.filter((file) => LIST.test(file.name)), photos = files.filter((file) => !lists.includes(file));
  return take([
    ...lists.map((file) => () => addList(file, { name: file.name })),
    ...photos.map((file) => () => addPhoto(file, photos.length === 1 ? guest : null)),
  ]);
}

$("#adding").addEventListener("submit", async (event) => {
  event.preventDefault();
  const { names } = event.target.elements, typed = names.value;
  if (!typed.trim()) return names.focus();
  if ((await take([() => addList(new Blob([typed]))])) && names.value === typed) names.value = "";
});
$("#keep-faces").addEventListener("click", async () => {
  for (const guest of party.guests) await keepFace(guest);
  saveGuests();
  say("The edition will have these faces.");
});
$("#add-files").addEventListener("click", () => $("#files").click());
$("#files").addEventListener("change", ({ target }) => {
  takeFiles([...target.files]);
  target.value = "";
});

// A file that is dropped anywhere is taken, since the browser would otherwise leave the page for it.
const mark = (target) => {
  $(".dropping")?.classList.remove("dropping");
  target?.classList.add("dropping");
};
const hasFiles = (event) => party.saver && event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  mark(event.target.closest("#guests li") ?? $("#guest-panel"));
});
addEventListener("dragleave", () => mark(null));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  mark(null);
  if (!$("#guest").open) takeFiles([...event.dataTransfer.files], event.target.closest("#guests li")?.guest);
});
