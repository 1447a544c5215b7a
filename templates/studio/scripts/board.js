// Board: the graph answers at once, and the picture follows.
import { tool } from "./board/gestures.js";
import { fill, inspect } from "./board/inspector.js";
import { draw, map, reveal, showPicture, viewport, zoomBy } from "./board/map.js";
import { distance, reload, select, settled, stops, town, watch } from "./board/town.js";
import {
  $, address, counted, el, follow, isBundled, offerToExtend, onChange, post, problemList, refresh, say, sentence,
} from "./studio.js";

const ADVICE = {
  move: "Drag a space, a lot or HQ. Tokens start on the black rings.",
  add: "Pick the ground to add a space after the selected one, or a path to add one on it.",
  join: "Pick two things, or drag from one to the other, to join or unjoin them.",
};

function verdict({ chart, faults, warnings }) {
  if (!chart) return "The board cannot be shown";
  if (faults) return `Not sound: ${counted(faults, "fault")}${warnings ? `, ${counted(warnings, "warning")}` : ""}`;
  return warnings ? `Sound, with ${counted(warnings, "warning")}` : "The board is sound";
}

/** Selects what the ring is round. */
function goTo(number) {
  const [x, y, width, height] = town.chart.rings.find((ring) => ring.number === number).box;
  const misfit = ({ middle, box }) => distance(middle, [x + width / 2, y + height / 2]) + Math.abs(box[2] - width) / 4;
  select(stops().reduce((a, b) => (misfit(b) <= misfit(a) ? b : a)).id);
  reveal(town.selected);
}

function markItem({ message, file, line, is_fault: isFault }, index) {
  const number = index + 1;
  const hasRing = town.chart.rings.some((ring) => ring.number === number);
  const words = el("span", {}, isFault ? sentence(message) : `Warning: ${message}`, ".",
    el("small", {}, line ? `${file}, line ${line}` : file));
  const row = el(hasRing ? "button" : "div", { class: "mark", onclick: () => hasRing && goTo(number) }, el("b", {}, number), words);
  return el("li", { class: isFault ? "fault" : "warning" }, row);
}

function showCheck() {
  const { state } = town;
  const { marks = [], problems } = state;
  refresh($("#verdict"), verdict(state), (heading) => {
    heading.textContent = verdict(state);
    heading.className = state.chart && !state.faults ? "sound" : "unsound";
  });
  refresh($("#problems"), problems ?? [], (place) => place.replaceChildren(...(problems ? [problemList(problems)] : [])));
  const unlisted = state.faults + state.warnings - marks.length;
  refresh($("#marks"), [marks, unlisted], (list) =>
    fill(list, [...marks.map(markItem), ...(unlisted ? [el("li", { class: "hint" }, `And ${unlisted} more.`)] : [])], viewport));
}

function show() {
  const { state, chart, said } = town;
  $("#townless").hidden = !state.towns;
  $("#town").hidden = Boolean(state.towns);
  if (state.towns) {
    return refresh($("#townless .row"), state.towns, (row) =>
      row.append(...state.towns.map((game) => el("a", { class: "button primary", href: address("board", { game }) }, `Try ${game}`))));
  }
  $("#pack").hidden = !state.is_pack;
  $("#afresh").hidden = Boolean(state.is_pack) || !("seen" in state);
  $("#inspector").hidden = !state.chart;
  $("#town").classList.toggle("mapless", !chart);
  map.classList.toggle("unread", !state.chart);
  refresh($("#spoken"), said, (place) => (place.textContent = said));
  showCheck();
  if (!chart) return;
  const sheets = [0, 1].map((axis) => chart.seams.filter((seam) => seam[0] === axis).length + 1);
  $("#measures").textContent = [
    `${chart.size.join(" × ")} mm`,
    counted(sheets[0] * sheets[1], "sheet"),
    counted(chart.stops.filter(({ role }) => role === "space").length, "space"),
    `${Object.keys(chart.starts).length} of ${counted(chart.tokens, "token")}`,
  ].join(" · ");
  draw();
  inspect();
}

let isPainting = false;
let isDue = false;

/** However many changes come while one picture is painted, only one more follows. */
async function paint() {
  isDue = true;
  if (isPainting) return;
  isPainting = true;
  while (isDue && town.state.chart) {
    isDue = false;
    $("#painting").hidden = false;
    const { chart } = town;
    const answer = await fetch(address("board/picture")).catch(() => null);
    const body = await answer?.[answer.ok ? "blob" : "json"]().catch(() => null);
    if (body instanceof Blob) showPicture(URL.createObjectURL(body), chart);
    const problems = town.state.chart && body?.problems;
    $("#unpainted").replaceChildren(...(problems ? [problemList(problems)] : []));
  }
  isPainting = false;
  $("#painting").hidden = true;
}

function showChoices() {
  map.dataset.tool = tool();
  $("#advice").textContent = ADVICE[tool()];
  for (const box of document.querySelectorAll("[data-layer]")) map.classList.toggle(`no-${box.dataset.layer}`, !box.checked);
}

$("#afresh").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isBundled) return offerToExtend();
  if ($("#laying").hasChildNodes()) return;
  await settled();
  const asked = { seen: town.state.seen, ...Object.fromEntries(new FormData(event.target)) };
  const done = await follow(await post("board/lay-out", asked), $("#laying"));
  if (!done) return;
  select(null);
  zoomBy(0);
  viewport.scrollIntoView({ block: "nearest" });
  say(`Laid out a new town, with seed ${done.result.seed}.`);
});

$(".tools").addEventListener("change", showChoices);
for (const [id, factor] of [["in", 1.5], ["out", 1 / 1.5], ["fit", 0]]) $(`#zoom-${id}`).addEventListener("click", () => zoomBy(factor));
$("#bundled").hidden = !isBundled;
$("#bundled button").addEventListener("click", offerToExtend);
showChoices();
inspect();
watch(show);
onChange(() => reload().then(paint));
