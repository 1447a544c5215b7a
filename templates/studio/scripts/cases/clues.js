// An editor for one clue, as a file has it: a simple one, or a mapping that holds others.
import { el } from "../studio.js";
import { select } from "../saving.js";

const DEEPEST = 4;
const KINDS = [
  ["", "One fact"], ["not", "Not"], ["any", "At least one of"], ["all", "All of"],
  ["exactly", "Exactly so many of"], ["if", "If, then"], ["means", "In my own words"],
];

const kindOf = (clue) => (typeof clue === "string" ? "" : KINDS.find(([kind]) => kind in clue)?.[0] ?? "");
const partsOf = (clue) => typeof clue === "string" ? [clue]
  : [clue.not ?? clue.any ?? clue.all ?? clue.of ?? clue.means ?? [clue.if, clue.then]].flat().filter(Boolean);

/** Another kind of clue, with as many of the old one's parts as it can hold. */
function reshaped(clue, kind, simple) {
  const parts = partsOf(clue);
  for (const [spare] of simple.filter((_, index) => index % 2 === 0)) {
    if (parts.length < 2 && !parts.includes(spare)) parts.push(spare);
  }
  const [first, second] = parts;
  const says = simple.find(([value]) => value === first)?.[1] ?? "A riddle";
  return {
    "": typeof first === "string" ? first : simple[0][0],
    not: { not: first }, any: { any: parts }, all: { all: parts }, exactly: { exactly: 1, of: parts },
    if: { if: first, then: second }, means: { means: first, says },
  }[kind];
}

/** `put(clue, isReshaped)` takes each change. `simple` are pairs of a clue and its sentence. */
export function clueEditor(clue, put, simple, key, depth = 0) {
  const kind = kindOf(clue);
  const inner = (holder, step) => {
    const putPart = (part, isReshaped) => {
      holder[step] = part;
      put(clue, isReshaped);
    };
    return clueEditor(holder[step] ?? simple[0][0], putPart, simple, `${key}-${step}`, depth + 1);
  };
  const typed = (step) => ({ target }) => {
    clue[step] = target.value;
    put(clue);
  };
  const button = (label, name, work) => {
    const onclick = () => {
      work();
      put(clue, true);
    };
    return el("button", { type: "button", class: "small", "data-key": `${key}-${name}`, onclick }, label);
  };
  const several = (parts) => !Array.isArray(parts) ? [] : [
    ...parts.map((_, index) => inner(parts, index)),
    el("div", { class: "row" },
      button("Add a part", "more", () => parts.push(simple[0][0])),
      parts.length > 2 && button("Remove the last", "fewer", () => parts.pop())),
  ];
  const kinds = select(depth < DEEPEST ? KINDS : KINDS.slice(0, 1), kind, {
    "aria-label": "Kind of clue", "data-key": `${key}-kind`,
    onchange: ({ target }) => put(reshaped(clue, target.value, simple), true),
  });
  if (!kind) {
    const onchange = ({ target }) => put(target.value);
    const value = typeof clue === "string" ? clue : JSON.stringify(clue);
    return el("div", { class: "clue" }, kinds, select(simple, value, { "aria-label": "Fact", "data-key": key, onchange }));
  }
  const counts = Array.from({ length: partsOf(clue).length + 1 }, (_, count) => [count, String(count)]);
  const parts = {
    not: () => [inner(clue, "not")],
    any: () => several(clue.any),
    all: () => several(clue.all),
    exactly: () => several(clue.of),
    if: () => [inner(clue, "if"), el("b", {}, "then"), inner(clue, "then")],
    means: () => [
      el("input", { value: clue.says, "aria-label": "Your words", "data-key": `${key}-says`, oninput: typed("says") }),
      el("b", {}, "which means"), inner(clue, "means"),
    ],
  }[kind]();
  return el("div", { class: "clue" }, kinds,
    kind === "exactly" && select(counts, clue.exactly, { "aria-label": "How many", "data-key": `${key}-count`, onchange: typed("exactly") }),
    el("div", { class: "parts" }, parts));
}
