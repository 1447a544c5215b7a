// The controls that decide how a case is played: wishes, cards, twist and evidence.
import { $, el, sentence } from "../studio.js";
import { redraw, select } from "../saving.js";
import { clueEditor } from "./clues.js";

const wished = { difficulty: "", culprit: "", twist: "" };
export const wishes = () => wished;
export const gradeChoices = (grades, any) => [["", any], ...grades.map((grade) => [grade, sentence(grade)])];

export function showWishes({ grades, choices }) {
  const twists = choices.twists.map(({ id, name }) => [id, name]);
  const wish = (label, key, options) => {
    const onchange = ({ target }) => (wished[key] = target.value);
    return el("label", { class: "field" }, label, select(options, wished[key], { "data-key": key, onchange }));
  };
  redraw($("#wishes"),
    wish("Grade", "difficulty", gradeChoices(grades, "Any")),
    wish("Culprit", "culprit", [["", "Anyone"], ...choices.suspects]),
    wish("With", "twist", [["", "Its own twist"], ["none", "No twist"], ["evidence", "Evidence"], ...twists]));
}

export function showHand(open, choices, change) {
  const { written, cards } = open;
  const twistOf = (id) => choices.twists.find((each) => each.id === id) ?? {};
  const hand = () => choices.people.map(({ id }) => cards[id]).filter((card) => card !== undefined);
  const again = (changes) => {
    change(changes);
    showHand(open, choices, change);
  };
  const twist = twistOf(written.twist);

  function cardOf({ id, name, cards: deck }) {
    const isAway = twist.without === id;
    const options = deck.map(([number, says]) => [number, says ? `${number}: ${says}` : `Card ${number}`]);
    const onchange = ({ target }) => {
      if (target.value) cards[id] = Number(target.value);
      else delete cards[id];
      change({ cards: hand() });
    };
    return el("label", {}, el("b", {}, name),
      select([["", isAway ? twist.name : "No card yet"], ...options], cards[id] ?? "", { "data-key": id, disabled: isAway, onchange }));
  }
  redraw($("#cards"), choices.people.map(cardOf));

  function setTwist({ target }) {
    const { id, without, marks } = twistOf(target.value);
    const witnesses = choices.people.filter((each) => each.witness).map((each) => each.id);
    const half = witnesses.slice(0, Math.ceil(witnesses.length / 2));
    delete cards[without];
    again({ twist: id ?? null, ...(twist.marks && { [twist.marks]: [] }), ...(marks && { [marks]: half }), cards: hand() });
  }
  function markOf({ id, name }) {
    const onchange = () => change({ [twist.marks]: [...$("#twist").querySelectorAll("input:checked")].map((box) => box.value) });
    const checked = written[twist.marks]?.includes(id);
    return el("label", { class: "tick" }, el("input", { type: "checkbox", value: id, "data-key": id, checked, onchange }), name);
  }
  const twists = [["", "None"], ...choices.twists.map(({ id, name }) => [id, name])];
  redraw($("#twist"),
    el("label", { class: "field" }, "Twist", select(twists, written.twist ?? "", { "data-key": "twist", onchange: setTwist })),
    twist.marks && el("fieldset", { class: "marked" }, el("legend", {}, "Who saw the accomplice?"),
      choices.people.filter((each) => each.witness).map(markOf)));

  const evidence = Array.isArray(written.evidence) ? written.evidence : [];
  function exhibit(clue, index) {
    const put = (next, isReshaped) => {
      evidence[index] = next;
      (isReshaped ? again : change)({ evidence });
    };
    const remove = () => {
      again({ evidence: evidence.filter((_, other) => other !== index) });
      $("#evidence > button").focus();
    };
    const name = `Evidence ${index + 1}`;
    return el("div", { class: "exhibit stack", role: "group", "aria-label": name },
      el("div", { class: "row" }, el("b", {}, name),
        el("button", { type: "button", class: "apart small", onclick: remove }, "Remove")),
      clueEditor(clue, put, choices.clues, String(index)),
      el("p", { class: "printed hint" }));
  }
  const add = () => {
    again({ evidence: [...evidence, choices.clues[0][0]] });
    $(`#evidence [data-key="${evidence.length}-kind"]`).focus();
  };
  redraw($("#evidence"), evidence.map(exhibit),
    evidence.length < choices["most-evidence"] && el("button", { type: "button", onclick: add }, "Add evidence"));
}
