// What the pointer, a finger and the keys do on the map.
import { $ } from "../studio.js";
import { drawLead, map, pointAt, reveal, viewport, zoomBy } from "./map.js";
import {
  addBeside, canJoin, change, distance, find, hold, letGo, mayChange, neighbours, release, select, stops, town,
} from "./town.js";

const SLACK = 4; // pixels that a click may wander
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let press = null;

export const tool = () => $("#tool :checked").value;
const onScreen = (event) => [event.clientX, event.clientY];
const walked = (id) => (find(id)?.role === "sign" ? undefined : find(id));

viewport.addEventListener("pointerdown", (event) => {
  if (event.button || !event.isPrimary || !map.contains(event.target)) return;
  const stop = find(event.target.dataset.id);
  const isFinger = event.pointerType === "touch";
  // Lots cover much of the map, so a finger scrolls over one until it has been tapped.
  const grips = stop && (!isFinger || stop.role === "space" || stop.id === town.selected);
  const step = event.target.closest(".step")?.dataset;
  press = { stop, step, grips, isFinger, from: pointAt(event), last: onScreen(event), hasMoved: false };
  map.setPointerCapture(event.pointerId);
});

map.addEventListener("touchstart", (event) => press?.grips && event.preventDefault(), { passive: false });
map.addEventListener("mousedown", (event) => event.preventDefault()); // a click gives the focus, below

map.addEventListener("pointermove", (event) => {
  if (!event.isPrimary) return;
  const at = pointAt(event);
  if (!press) return drawLead(tool() !== "move" && walked(town.selected), at);
  if (!press.hasMoved && distance(press.last, onScreen(event)) < SLACK) return;
  const { stop, from, last } = press;
  if (press.grips && !press.hasMoved) {
    if (!mayChange()) return void (press = null);
    select(stop.id);
    reveal(stop.id);
  }
  Object.assign(press, { hasMoved: true, last: onScreen(event) });
  if (!press.grips) {
    if (!press.isFinger) viewport.scrollBy(last[0] - event.clientX, last[1] - event.clientY);
  } else if (tool() === "join") drawLead(stop, at);
  else hold(stop.id, stop.at.map((length, axis) => Math.round(length + at[axis] - from[axis])));
});

map.addEventListener("pointerup", (event) => {
  if (!press || !event.isPrimary) return;
  const { stop, step, grips, hasMoved } = press;
  press = null;
  drawLead();
  if (!hasMoved) click(stop, step, pointAt(event));
  else if (grips && tool() === "join") link(stop, find(document.elementFromPoint(...onScreen(event))?.dataset.id));
  else release();
});

function abandon() {
  press = null;
  drawLead();
  return letGo();
}

map.addEventListener("pointercancel", () => (press?.grips ? abandon() : (press = null)));
map.addEventListener("pointerleave", () => drawLead());

function link(a, b) {
  if (!(a && b && canJoin(a, b) && mayChange())) return false;
  change({ verb: neighbours(a.id).includes(b.id) ? "unjoin" : "join", stop: a.id, other: b.id });
  return true;
}

async function click(stop, step, at) {
  const from = walked(town.selected);
  const isOnBoard = at.every((length, axis) => length >= 0 && length <= town.chart.size[axis]);
  if (tool() === "add" && !stop && isOnBoard) {
    const beside = step ? [step.a, step.b] : from ? [from.id] : [];
    if (mayChange()) await change({ verb: "add", at: at.map(Math.round), beside });
  } else if (tool() === "join" && step) link(find(step.a), find(step.b));
  else if (tool() === "join" && (link(from, stop) || from?.id === stop?.id)) select(null);
  else select(stop?.id ?? null);
  if (!$("dialog[open]")) reveal(town.selected);
}

map.addEventListener("focusin", ({ target }) => target.dataset.id && !press && select(target.dataset.id));

viewport.addEventListener("wheel", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoomBy(Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 120), event);
}, { passive: false });

function goOn(way) {
  const ids = stops().map((stop) => stop.id);
  const place = ids.indexOf(town.selected);
  select(ids.at(place < 0 ? Math.min(way, 0) : (place + way) % ids.length));
}

function nudge(stop, way, length) {
  if (mayChange()) hold(stop.id, stop.at.map((at, axis) => +(at + way[axis] * length).toFixed(3)), true);
}

function deedOf({ key, shiftKey }, stop) {
  if (key in ARROWS) return stop && (() => nudge(stop, ARROWS[key], shiftKey ? 10 : 1));
  const remove = stop?.role === "space" && (() => mayChange() && change({ verb: "remove", stop: stop.id }));
  return {
    n: () => goOn(1),
    p: () => goOn(-1),
    a: addBeside,
    delete: remove,
    backspace: remove,
    escape: () => abandon() || select(null),
    "+": () => zoomBy(1.5),
    "=": () => zoomBy(1.5),
    "-": () => zoomBy(1 / 1.5),
  }[key.toLowerCase()];
}

viewport.addEventListener("keydown", async (event) => {
  if (!town.chart || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    // A move that is not saved yet is the last thing done, so it is the one to undo.
    if (event.key === "z" && abandon()) event.stopPropagation();
    return;
  }
  const deed = deedOf(event, find(town.selected));
  if (!deed) return;
  event.preventDefault();
  await deed();
  if (viewport.contains(document.activeElement)) reveal(town.selected);
});
viewport.addEventListener("focusout", ({ relatedTarget }) => viewport.contains(relatedTarget) || press || release());
