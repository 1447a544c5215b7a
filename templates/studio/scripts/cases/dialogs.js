// Starting a pack, choosing a picture, and laying the virtual table.
import { $, Refusal, cancel, el, follow, get, openGame, post, problemList, sentence } from "../studio.js";
import { select } from "../saving.js";
import { gradeChoices } from "./hand.js";

for (const id of ["#pack", "#gallery"]) $(`${id} [name=cancel]`).addEventListener("click", () => $(id).close());

/** Closing the dialog cancels the job. */
async function followIn(dialog, started, place) {
  const stop = () => cancel(started);
  dialog.addEventListener("close", stop);
  try {
    return await follow(started, place);
  } finally {
    dialog.removeEventListener("close", stop);
  }
}

export function offerPack({ grades, choices }) {
  const { count } = $("#pack form").elements;
  if (!choices) Object.assign(count, { min: 1, value: Number(count.value) || 3 });
  $("#count-hint").hidden = !choices;
  if (!$("#pack-grade select")) $("#pack-grade").append(select(gradeChoices(grades, "From easy to hard"), "", { name: "difficulty" }));
  $("#pack-grade").hidden = count.value === "0";
  $("#pack").showModal();
}

$("#pack [name=count]").addEventListener("input", ({ target }) => ($("#pack-grade").hidden = target.value === "0"));
$("#pack form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const order = Object.fromEntries(new FormData(event.target)), place = $("#pack .faults");
  if ($(".working", place)) return;
  try {
    const made = await followIn($("#pack"), await post("cases/pack", { ...order, count: Number(order.count) }), place);
    if (!made) return;
    const { game, warnings } = made.result;
    if (!warnings.length) return openGame(game);
    const onward = el("button", { type: "button", class: "primary", onclick: () => openGame(game) }, "Open the pack");
    event.target.replaceChildren($("#pack-heading"), problemList(warnings.map((message) => ({ message })), "warn"), onward);
    onward.focus();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    place.replaceChildren(problemList(error.problems));
  }
});

export async function choosePicture(current, take) {
  const place = $("#pictures");
  place.replaceChildren(el("p", { class: "hint" }, "Drawing the pictures…"));
  $("#gallery").showModal();
  const { pictures, problems } = await get("cases/pictures").catch((error) => error);
  const tile = ([name, src]) => {
    const onclick = () => {
      take(name);
      $("#gallery").close();
    };
    return el("button", { type: "button", "aria-pressed": String(name === current), onclick },
      el("img", { src, alt: "" }), sentence(name.split("/").pop().replaceAll("-", " ")));
  };
  place.replaceChildren(...(problems ? [problemList(problems)] : Object.entries(pictures).map(tile)));
  narrow();
}

function narrow() {
  const wanted = $("#gallery input").value.trim().toLowerCase();
  for (const tile of $("#pictures").querySelectorAll("button")) tile.hidden = !tile.textContent.toLowerCase().includes(wanted);
}
$("#gallery input").addEventListener("input", narrow);

export async function tryCase(index) {
  const started = await post("cases/try", {}, { index });
  $("#trying").showModal();
  try {
    if (await followIn($("#trying"), started, $("#laying"))) location.assign(`cases/table/${started.job}`);
  } finally {
    $("#trying").close();
  }
}
