// Draws the graph over the picture. The map's units are the board's millimetres.
import { $, el, sentence } from "../studio.js";
import { distance, edge, stops, town } from "./town.js";

const MARGIN = 16; // where rings may stray
const MOST_ZOOM = 8;
const HUB = 6; // how near to a space's middle its steps are drawn
const BADGE = 22; // pixels
export const map = $("#map");
export const viewport = $("#viewport");

const ground = el("svg:rect", { class: "ground" });
const picture = el("svg:image", { preserveAspectRatio: "none" });
const layers = Object.fromEntries(
  ["seams", "steps", "stops", "rings", "notes", "badges", "lead"].map((name) => [name, el("svg:g", { class: name })]),
);
map.append(ground, picture, ...Object.values(layers));

const shapes = new Map(); // kept from one drawing to the next, since one has the focus or a finger
let painted = null; // the chart that the picture shows
let zoom = 1;
let scale = 1; // pixels to the mm

const set = (node, values) => Object.entries(values).forEach((entry) => node.setAttribute(...entry));
const boxed = ([x, y, width, height]) => ({ x, y, width, height });
const line = ([x1, y1], [x2, y2], kind) => el("svg:line", { x1, y1, x2, y2, class: kind });
const cased = (from, to) => [line(from, to, "casing"), line(from, to, "core")];
const isStart = ({ starts }, id) => Object.values(starts).includes(id);
const look = (chart, { id, box, kind }) => `${box} ${kind} ${isStart(chart, id)}`;
const pixel = () => Math.min(1 / scale, 1.4);

/** What is in it is measured in pixels, whatever the zoom. */
const pinned = (at, kind, ...parts) =>
  el("svg:g", { class: kind, transform: `translate(${at}) scale(${pixel()})` }, parts);

export function showPicture(address, chart) {
  URL.revokeObjectURL(picture.getAttribute("href"));
  painted = chart;
  set(picture, { href: address, ...boxed([0, 0, ...chart.size]) });
  draw();
}

export function draw() {
  const { chart } = town;
  if (!chart) return;
  // What lies off the board is in view too, to be dragged back.
  const [width, height] = chart.size.map((side, axis) =>
    Math.max(side, ...chart.stops.map(({ box }) => box[axis] + box[axis + 2])) + 2 * MARGIN);
  const most = parseFloat(getComputedStyle(viewport).maxHeight);
  scale = zoom * Math.max(0.05, Math.min((viewport.offsetWidth - 1) / width, (most - 1) / height));
  set(map, { viewBox: [-MARGIN, -MARGIN, width, height].join(" "), width: width * scale, height: height * scale });
  map.style.setProperty("--line", `${Math.min(1, Math.max(scale, 0.55))}px`);
  set(ground, boxed([0, 0, ...chart.size]));
  picture.classList.toggle("gone", `${painted?.size}` !== `${chart.size}`);
  const all = new Map(stops().map((stop) => [stop.id, stop]));
  layers.seams.replaceChildren(...chart.seams.flatMap(seam));
  layers.steps.replaceChildren(...chart.steps.map(([a, b]) => step(all.get(a), all.get(b))));
  drawStops(all);
  layers.notes.replaceChildren(...[...all.values()].flatMap(notes));
  layers.rings.replaceChildren(...chart.rings.map(ring));
  layers.badges.replaceChildren(...badges(chart));
}

function seam([axis, at]) {
  const ends = [-MARGIN / 2, town.chart.size[1 - axis] + MARGIN / 2];
  return cased(...ends.map((along) => (axis ? [along, at] : [at, along])));
}

function step(a, b) {
  const end = (stop, other) =>
    stop.role === "space" ? edge({ ...stop, box: [0, 0, 2 * HUB, 2 * HUB] }, edge(other, stop.middle)) : edge(stop, other.middle);
  const ends = [end(a, b), end(b, a)];
  const kind = [a.id, b.id].includes(town.selected) ? "step near" : "step";
  return el("svg:g", { class: kind, "data-a": a.id, "data-b": b.id }, line(...ends, "reach"), cased(...ends));
}

function drawStops(all) {
  const old = new Map(painted?.stops.map((stop) => [stop.id, look(painted, stop)]));
  for (const [id, shape] of shapes) {
    if (shape.dataset.role === all.get(id)?.role) continue;
    if (shape === document.activeElement) viewport.focus({ preventScroll: true });
    shape.remove();
    shapes.delete(id);
  }
  for (const stop of all.values()) {
    const { id, role, box } = stop;
    if (!shapes.has(id)) {
      shapes.set(id, el("svg:rect", { role: "button", "data-id": id, "data-role": role }));
      layers.stops[role === "space" ? "append" : "prepend"](shapes.get(id));
    }
    const isSelected = id === town.selected;
    const states = { selected: isSelected, start: isStart(town.chart, id), unpainted: old.get(id) !== look(town.chart, stop) };
    set(shapes.get(id), {
      ...boxed(box),
      rx: role === "space" || role === "hq" ? box[2] / 2 : 3,
      class: ["stop", stop.kind, ...Object.keys(states).filter((name) => states[name])].join(" ").trim(),
      tabindex: isSelected || (!town.selected && role === "hq") ? 0 : -1,
      "aria-label": sentence(stop.name),
      "aria-pressed": isSelected,
    });
  }
}

function notes({ id, role, box: [x, y, width, height], middle }) {
  const made = [];
  if (id === town.selected) {
    const rx = role === "space" || role === "hq" ? width / 2 + 2 : 5;
    const halo = { ...boxed([x - 2, y - 2, width + 4, height + 4]), rx };
    made.push(el("svg:rect", { ...halo, class: "halo casing" }), el("svg:rect", { ...halo, class: "halo core" }));
  }
  if (role !== "sign") made.push(pinned(middle, "id", el("svg:text", { y: 4 }, id)));
  return made;
}

function ring({ number, box, is_fault: isFault }) {
  const outline = { ...boxed(box), rx: Math.min(box[2], box[3], 29) / 2 };
  return el("svg:g", { class: isFault ? "ring fault" : "ring warning", "data-number": number },
    el("svg:rect", { ...outline, class: "casing" }),
    el("svg:rect", { ...outline, class: "core" }));
}

/** They keep their size on the screen, so they step aside for each other at each zoom. */
function badges({ rings, size }) {
  const taken = [];
  const apart = BADGE * pixel();
  return rings.map(({ number, box: [x, y], is_fault: isFault }) => {
    const at = [Math.max(x, apart / 2 - MARGIN), Math.max(y, apart / 2 - MARGIN)];
    while (taken.some((other) => distance(at, other) < apart - 0.01)) at[0] += x < size[0] / 2 ? apart : -apart;
    taken.push(at);
    const plate = el("svg:rect", { ...boxed([-10, -10, 20, 20]), rx: isFault ? 10 : 3 });
    return pinned(at, isFault ? "number fault" : "number warning", plate, el("svg:text", { y: 5 }, number));
  });
}

/** A line from a stop to the pointer, or none. */
export function drawLead(from, to) {
  layers.lead.replaceChildren(...(from ? cased(edge(from, to), to) : []));
}

export function pointAt({ clientX, clientY }) {
  const { left, top } = map.getBoundingClientRect();
  return [(clientX - left) / scale - MARGIN, (clientY - top) / scale - MARGIN];
}

/** What is under `fixed`, or else the selected thing or the middle, stays where it is. */
export function zoomBy(factor, fixed) {
  const { x, y, width, height } = (shapes.get(town.selected) ?? viewport).getBoundingClientRect();
  fixed ??= { clientX: x + width / 2, clientY: y + height / 2 };
  const before = pointAt(fixed);
  zoom = Math.min(Math.max(zoom * factor, 1), MOST_ZOOM);
  draw();
  viewport.scrollBy(...pointAt(fixed).map((after, axis) => (before[axis] - after) * scale));
}

export function reveal(id, takesFocus = true) {
  const shape = shapes.get(id);
  if (takesFocus) (shape ?? viewport).focus({ preventScroll: true });
  shape?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

new ResizeObserver(() => requestAnimationFrame(draw)).observe(viewport.parentNode);
addEventListener("resize", draw);
