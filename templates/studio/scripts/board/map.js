// Draws the graph over the picture. The map's units are the board's millimetres.
import { $, el, sentence } from "../studio.js";
import { edge, stops, town } from "./town.js";

const MARGIN = 16; // where rings may stray
const MOST_ZOOM = 8;
export const map = $("#map");
export const viewport = $("#viewport");

const ground = el("svg:rect", { class: "ground" });
const picture = el("svg:image", { preserveAspectRatio: "none" });
const layers = Object.fromEntries(
  ["seams", "steps", "stops", "notes", "rings", "lead"].map((name) => [name, el("svg:g", { class: name })]),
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
const look = (stop) => `${stop?.box} ${stop?.kind}`;

/** What is in it is measured in pixels, whatever the zoom. */
const pinned = (at, kind, ...parts) =>
  el("svg:g", { class: kind, transform: `translate(${at}) scale(${Math.min(1 / scale, 1)})` }, parts);

export function showPicture(address, chart) {
  URL.revokeObjectURL(picture.getAttribute("href"));
  painted = chart;
  set(picture, { href: address, ...boxed([0, 0, ...chart.size]) });
  draw();
}

export function draw() {
  const { chart } = town;
  if (!chart) return;
  const [width, height] = chart.size.map((side) => side + 2 * MARGIN);
  const most = parseFloat(getComputedStyle(viewport).maxHeight);
  scale = zoom * Math.max(0.05, Math.min((viewport.offsetWidth - 1) / width, (most - 1) / height));
  set(map, { viewBox: [-MARGIN, -MARGIN, width, height].join(" "), width: width * scale, height: height * scale });
  set(ground, boxed([0, 0, ...chart.size]));
  picture.classList.toggle("gone", `${painted?.size}` !== `${chart.size}`);
  const all = new Map(stops().map((stop) => [stop.id, stop]));
  layers.seams.replaceChildren(...chart.seams.flatMap(seam));
  layers.steps.replaceChildren(...chart.steps.map(([a, b]) => step(all.get(a), all.get(b))));
  drawStops(all);
  layers.notes.replaceChildren(...[...all.values()].flatMap(notes));
  layers.rings.replaceChildren(...chart.rings.map(ring));
}

function seam([axis, at]) {
  const ends = [-MARGIN / 2, town.chart.size[1 - axis] + MARGIN / 2];
  return cased(...ends.map((along) => (axis ? [along, at] : [at, along])));
}

function step(a, b) {
  const ends = [edge(a, b.middle), edge(b, a.middle)];
  const kind = [a.id, b.id].includes(town.selected) ? "step near" : "step";
  return el("svg:g", { class: kind, "data-a": a.id, "data-b": b.id }, line(...ends, "reach"), cased(...ends));
}

function drawStops(all) {
  const old = new Map(painted?.stops.map((stop) => [stop.id, look(stop)]));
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
    set(shapes.get(id), {
      ...boxed(box),
      rx: role === "space" || role === "hq" ? box[2] / 2 : 3,
      class: ["stop", stop.kind, isSelected && "selected", old.get(id) !== look(stop) && "unpainted"].filter(Boolean).join(" "),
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
  if (Object.values(town.chart.starts).includes(id)) {
    made.push(el("svg:path", { class: "token", transform: `translate(${middle})`, d: "M-3 7V-8L8 -3.5L-1 0.5V7Z" }));
  }
  if (role !== "sign") made.push(pinned(middle, "id", el("svg:text", { y: 4 }, id)));
  return made;
}

function ring({ number, box, badge, is_fault: isFault }) {
  const outline = { ...boxed(box), rx: Math.min(box[2], box[3], 29) / 2 };
  const plate = el("svg:rect", { ...boxed([-11, -11, 22, 22]), rx: isFault ? 11 : 3 });
  return el("svg:g", { class: isFault ? "ring fault" : "ring warning", "data-number": number },
    el("svg:rect", { ...outline, class: "casing" }),
    el("svg:rect", { ...outline, class: "core" }),
    pinned(badge, "number", plate, el("svg:text", { y: 5 }, number)));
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
