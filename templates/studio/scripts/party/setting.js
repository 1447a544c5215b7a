// The rest of the brief: the box, the witnesses and their places, hiding places and traits.
import { $, el } from "../studio.js";
import { redraw } from "../saving.js";
import { alter, change, listOf, nameOf, party, saveGuests, shortest } from "./state.js";
import { showGuests } from "./guests.js";
import { traitKey } from "./sitting.js";

const LISTS = {
  witnesses: {
    title: "Witnesses", one: "witness", hint: "Players visit them for clues. The town lends any more that are needed.",
    fields: { name: "Grandpa", location: "Kitchen" },
  },
  "hiding-places": {
    title: "Hiding places", one: "hiding place", hint: "Where the culprit may be found. With none, the town’s are used.",
    fields: { name: "Wardrobe" },
  },
  traits: {
    title: "Traits of your own", one: "trait", hint: "Things that a witness could notice, besides hats, glasses and the like.",
    fields: { name: "Crown" },
  },
};

/** What guests have under a trait's old name goes with it. */
function renameTrait(from, to) {
  const [old, next] = [traitKey(from), traitKey(to)];
  if (old in party.choices.traits || old === next || old === "name") return;
  const holders = party.guests.filter((guest) => guest.keys[old]);
  for (const guest of holders) alter(guest, { [old]: "", ...(next && { [next]: guest.keys[old] }) });
  if (holders.length) saveGuests();
}

function showList(key, rows = listOf(key).map((item) => (typeof item === "string" ? { name: item } : { ...item }))) {
  const { title, one, hint, fields } = LISTS[key];
  const save = (pause) => {
    const items = rows.map(shortest).filter((item) => item !== "");
    change({ [key]: items.length ? items : null }, pause);
  };
  function row(keys, index) {
    const input = ([field, example]) => {
      const take = ({ target }) => {
        if (key === "traits") renameTrait(nameOf(keys), target.value);
        keys[field] = target.value;
        save(500);
        if (key === "traits") showGuests();
      };
      return el("input", {
        value: keys[field], placeholder: example, autocomplete: "off", "data-key": `${index}-${field}`,
        "aria-label": `${field === "name" ? "Name" : "Place"} of ${one} ${index + 1}`,
        [key === "traits" ? "onchange" : "oninput"]: take,
      });
    };
    const onclick = () => {
      if (key === "traits") renameTrait(nameOf(keys), "");
      rows.splice(index, 1);
      save(0);
      showList(key, rows);
      showGuests();
      $(`#${key} > button`).focus();
    };
    return el("div", { class: "entry" }, Object.entries(fields).map(input),
      el("button", { type: "button", "aria-label": `Remove ${one} ${index + 1}`, onclick }, "×"));
  }
  const add = () => {
    rows.push({ name: "" });
    showList(key, rows);
    $(`#${key} [data-key="${rows.length - 1}-name"]`).focus();
  };
  redraw($(`#${key}`), el("h2", {}, title), el("p", { class: "hint" }, hint), rows.map(row),
    rows.length < party.choices.most[key] && el("button", { type: "button", class: "small", onclick: add }, `Add a ${one}`));
}

export function showSetting() {
  const { title, town, cases, language = "en" } = party.written, isListed = Array.isArray(cases);
  $("#title").value = title ?? "";
  $("#town").value = town ?? "";
  const names = Object.entries({ [language]: language, ...party.choices.languages }).sort();
  $("#language").replaceChildren(...names.map(([code, name]) => el("option", { value: code, lang: code }, name)));
  $("#language").value = language;
  Object.assign($("#cases"), {
    value: isListed ? cases.length : cases ?? party.choices["usual-cases"], max: party.choices.most.cases, disabled: isListed,
  });
  $("#own-cases").hidden = !isListed;
  for (const key of Object.keys(LISTS)) showList(key);
}

for (const key of ["title", "language", "town", "cases"]) {
  $(`#${key}`).addEventListener("input", ({ target }) => change({ [key]: target.value.trim() || (key === "title" ? "" : null) }, 500));
}
