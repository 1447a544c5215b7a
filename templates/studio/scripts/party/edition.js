// Making the edition, and what came of it.
import { $, Refusal, address, el, follow, get, post, problemList } from "../studio.js";
import { brief, party } from "./state.js";

const { out } = $("#making").elements;
out.value = brief?.replace(/[^/]*$/, "edition") ?? "";

function mayReplace() {
  const dialog = $("#replace");
  $("#occupied").textContent = out.value;
  dialog.returnValue = "keep";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "replace"), { once: true }));
}

async function showEdition({ game, notes, warnings, seed }) {
  const lineup = el("ul", { id: "lineup", "aria-label": "Suspects" });
  const link = (screen, label, kind = "") => el("a", { class: `button ${kind}`, href: address(screen, { game }) }, label);
  $("#made").replaceChildren(...[
    problemList(notes.map((message) => ({ message })), "good"),
    warnings.length > 0 && problemList(warnings, "warn"),
    lineup,
    el("div", { class: "row" }, link("print", "Go on to Print", "primary"), link("cases", "See its cases"),
      el("span", { class: "hint" }, `Saved as ${game}, with seed ${seed}.`)),
  ].filter(Boolean));
  $("#made").focus();
  const { portraits } = await get("cases/portraits", { game });
  lineup.append(...portraits.map(({ name, picture }) => el("li", {}, el("img", { src: picture, alt: "" }), name)));
}

$("#making").addEventListener("submit", async (event) => {
  event.preventDefault();
  if ($("#progress .working") || !(await party.saver.flush())) return;
  try {
    let started = await post("party/design", { out: out.value }, { brief });
    while (started.exists) {
      if (!(await mayReplace())) return;
      started = await post("party/design", { out: out.value, replace: started.exists }, { brief });
    }
    $("#made").replaceChildren();
    const made = await follow(started, $("#progress"));
    if (made) await showEdition(made.result);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    $("#made").append(problemList(error.problems));
    $("#made").focus();
  }
});
$("#making").addEventListener("submit", () => $("#made > .bad")?.remove());
