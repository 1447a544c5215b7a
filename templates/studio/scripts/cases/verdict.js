// What the judge says of a case. Who is left comes only with the spoilers.
import { $, el, problemList, sentence } from "../studio.js";

const TONES = { solvable: "good", unfinished: "plain" };
const mark = (tone, text) => el("span", { class: `mark ${tone}` }, sentence(text));

/** In short, that a case is fair or unfair says that it is solvable. */
export function badges({ verdict, fair, difficulty }, isShort) {
  const isSolvable = verdict === "solvable";
  return [
    !(isShort && isSolvable && fair !== undefined) && mark(TONES[verdict] ?? "bad", verdict.replace("-", " ")),
    isSolvable && fair !== undefined && (fair ? mark("good", "fair") : mark("warn", "unfair")),
    difficulty && mark(`grade ${difficulty}`, difficulty),
  ].filter(Boolean);
}

export function tally(rows) {
  const solvable = rows.filter((row) => row.verdict === "solvable").length;
  return rows.length ? `${solvable} of ${rows.length} solvable` : "There are no cases here yet.";
}

function showSuspects({ culprits, accomplices, row }, portraits) {
  const list = $("#suspects");
  if (list.portraits !== portraits) {
    list.portraits = portraits;
    list.replaceChildren(...portraits.map(({ name, picture }) =>
      el("li", {}, el("img", { src: picture, alt: "" }), el("span", { class: "name", title: name }, name), el("span", { class: "part" }))));
  }
  portraits.forEach(({ number }, place) => {
    const [mayBe, mayHelp] = [culprits, accomplices].map((numbers) => numbers?.includes(number));
    const isOut = Boolean(culprits) && !mayBe && !mayHelp;
    const isSolved = row.verdict === "solvable";
    const part = mayBe && isSolved ? "Culprit" : mayHelp && !mayBe ? `Helper${isSolved ? "" : "?"}` : "";
    const item = list.children[place];
    item.classList.toggle("out", isOut);
    $(".part", item).textContent = isOut ? "Ruled out" : part;
  });
}

export function showVerdict(judged, portraits, forgetAnswer) {
  const { row, faults, warnings, count, solution, culprits } = judged;
  const isUnfinished = row.verdict === "unfinished";
  const unplaced = (problems) => problems.map(({ message }) => ({ message: message.replace(/^case \d+ is \w+: /, "") }));
  $("#verdict").replaceChildren(...badges(row));
  $("#try").disabled = row.verdict !== "solvable";
  $("#ungraded").hidden = Boolean(row.difficulty);
  $("#reasons").replaceChildren(...[
    faults.length > 0 && problemList(isUnfinished ? faults : unplaced(faults)),
    warnings.length > 0 && problemList(unplaced(warnings), isUnfinished ? "" : "warn"),
    row.verdict === "wrong-answer" && forgetAnswer
      && el("button", { type: "button", onclick: forgetAnswer }, "Forget the stated answer"),
  ].filter(Boolean));
  showSuspects(judged, portraits);
  const left = count === 1 ? "One suspect is left." : `${count || "No"} suspects are left.`;
  $("#left").textContent = solution ? `The answer: ${solution}.` : culprits || !count ? left : `${left} The spoilers show who.`;
  document.querySelectorAll("#evidence .printed").forEach((line, index, lines) => {
    line.textContent = lines.length === judged.sentences.length ? judged.sentences[index] : "";
  });
}
