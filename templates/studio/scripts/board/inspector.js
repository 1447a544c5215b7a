// The selected thing's form, which does by keyboard all that the pointer does on the map.
import { $, el, forgetShown, refresh, sentence } from "../studio.js";
import { reveal } from "./map.js";
import { addBeside, canJoin, change, distance, edge, find, mayChange, neighbours, select, stops, town } from "./town.js";

const option = ({ id, name }) => el("option", { value: id }, sentence(name));

/** The focus stays at the same place in the list. */
export function fill(place, children, fallback) {
  const controls = () => [...place.querySelectorAll("button, input")];
  const index = controls().indexOf(document.activeElement);
  place.replaceChildren(...children);
  if (index >= 0) (controls()[index] ?? controls().at(-1) ?? fallback).focus();
}

async function ask(asked) {
  if (mayChange()) await change({ stop: town.selected, ...asked });
  forgetShown(); // what was refused is put back
  inspect();
}

export function inspect() {
  const all = stops();
  const stop = find(town.selected);
  refresh($("#chosen"), all.map(({ id, name }) => [id, name]), (list) =>
    list.replaceChildren(el("option", { value: "" }, "Select…"), ...all.map(option)));
  $("#chosen").value = stop?.id ?? "";
  $("#stop-name").textContent = stop ? sentence(stop.name) : "Nothing is selected";
  for (const part of document.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").includes(stop?.role ?? "none");
  }
  if (!stop) return;
  const values = { x: stop.at[0], y: stop.at[1], width: stop.box[2], height: stop.box[3], card: stop.kind };
  for (const [id, value] of Object.entries(values)) {
    const field = $(`#${id}`);
    if (field === document.activeElement && "typed" in field.dataset) continue;
    refresh(field, [stop.id, value], () => (field.value = value));
  }
  refresh($("#kinds"), [stop.id, stop.kind], (kinds) =>
    kinds.querySelectorAll("input").forEach((input) => (input.checked = input.value === stop.kind)));
  const near = all.filter(({ id }) => neighbours(stop.id).includes(id));
  showPaths(stop, near, all);
  showStarts(stop, near, all);
}

function showPaths(stop, near, all) {
  const chip = ({ id, name, role }) =>
    el("button", { type: "button", class: "chip", "aria-label": `Unjoin ${name}`, onclick: () => ask({ verb: "unjoin", other: id }) },
      role === "space" ? id : name, el("span", {}, "×"));
  refresh($("#joined"), [stop.id, near.map(({ id, name }) => [id, name])], (place) =>
    fill(place, near.length ? near.map(chip) : [el("span", { class: "hint" }, "Nothing yet")], $("#others")));
  const gap = (other) => distance(edge(other, stop.middle), edge(stop, other.middle));
  const others = all.filter((other) => canJoin(stop, other) && !near.includes(other)).sort((a, b) => gap(a) - gap(b));
  refresh($("#others"), others.map(({ id }) => id), (list) => {
    const kept = list.dataset.from === stop.id && list.selectedIndex > 0 && list.value;
    list.replaceChildren(...others.map(option));
    list.dataset.from = stop.id;
    if (others.some(({ id }) => id === kept)) list.value = kept;
  });
  $("#join").disabled = !others.length;
}

/** A token starts on a space in front of a location, and either of the two offers it. */
function showStarts(stop, near, all) {
  const { starts } = town.chart;
  const isSpace = stop.role === "space";
  const ends = (other) => (isSpace ? [other.id, stop.id] : [stop.id, other.id]);
  const isSet = (other) => starts[ends(other)[0]] === ends(other)[1];
  const offered = all.filter((other) => isSet(other) || (near.includes(other) && (other.role === "space") !== isSpace));
  const tick = (other) => {
    const [place, space] = ends(other);
    const onchange = ({ target }) => ask({ verb: "start", stop: place, space: target.checked ? space : null });
    return el("label", { class: "tick" }, el("input", { type: "checkbox", checked: isSet(other), onchange }),
      isSpace ? `A token starts here, by ${other.name}` : `A token starts on ${other.name}`);
  };
  refresh($("#starts"), [stop.id, offered.map((other) => [other.id, other.name, isSet(other)])], (place) =>
    fill(place, offered.map(tick), $("#add")));
}

for (const [verb, key, ids] of [["move", "at", ["x", "y"]], ["resize", "size", ["width", "height"]]]) {
  const fields = ids.map((id) => $(`#${id}`));
  for (const field of fields) {
    field.addEventListener("input", () => (field.dataset.typed = ""));
    field.addEventListener("change", () => {
      delete field.dataset.typed;
      if (fields.every((each) => each.reportValidity())) ask({ verb, [key]: fields.map((each) => each.valueAsNumber) });
    });
  }
}
// A number that was typed belongs to what was selected then, so it is saved before the next is.
$("#viewport").addEventListener("pointerdown", () => $("#inspector input:focus")?.blur());

for (const id of ["#kinds", "#card"]) $(id).addEventListener("change", ({ target }) => ask({ verb: "rekind", kind: target.value }));
$("#join").addEventListener("click", () => ask({ verb: "join", other: $("#others").value }));
$("#chosen").addEventListener("change", ({ target }) => {
  select(target.value || null);
  reveal(town.selected, false);
});
for (const [id, deed] of [["#add", addBeside], ["#delete", () => ask({ verb: "remove" })]]) {
  $(id).addEventListener("click", async () => {
    await deed();
    if (!$("dialog[open]")) reveal(town.selected);
  });
}
