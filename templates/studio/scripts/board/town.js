// The board as the files have it, with the moves that are still on their way to them.
import { Refusal, complain, get, isBundled, offerToExtend, post, sentence } from "../studio.js";

const SETTLE = 500; // ms after the last arrow key, so that a run of them is one step to undo
const APART = 28; // mm from a new space to its neighbour

/** `state` is the studio's last answer, and `chart` the last that could be read. */
export const town = { state: {}, chart: null, selected: null, said: "" };
const watchers = [];
const unsaved = new Map(); // places, by id
let queue = Promise.resolve();
let era = 0; // a refusal ends one, and with it the changes that were waiting
let held = null;

export const watch = (watcher) => watchers.push(watcher);
const tell = () => watchers.forEach((watcher) => watcher());

export function stops() {
  return (town.chart?.stops ?? []).map((stop) => {
    const at = unsaved.get(stop.id) ?? stop.at;
    const [x, y, width, height] = stop.box;
    const box = [x + at[0] - stop.at[0], y + at[1] - stop.at[1], width, height];
    return { ...stop, at, box, middle: [box[0] + width / 2, box[1] + height / 2] };
  });
}

export const find = (id) => stops().find((stop) => stop.id === id);
export const neighbours = (id) =>
  town.chart.steps.filter((step) => step.includes(id)).map(([a, b]) => (a === id ? b : a));
export const canJoin = (a, b) =>
  a.id !== b.id && [a.role, b.role].includes("space") && ![a.role, b.role].includes("sign");
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The point of its edge that is nearest to `point`. */
export function edge({ role, box: [x, y, width, height], middle }, point) {
  if (role === "lot" || role === "sign") {
    return [Math.min(Math.max(point[0], x), x + width), Math.min(Math.max(point[1], y), y + height)];
  }
  const share = Math.min(1, width / 2 / (distance(middle, point) || 1));
  return middle.map((from, axis) => from + (point[axis] - from) * share);
}

export function select(id) {
  if (id === town.selected) return;
  release();
  town.selected = id;
  tell();
}

export const isLocked = () => isBundled || town.state.is_pack || !town.state.chart;

/** Says why not, if nothing may be changed. */
export function mayChange() {
  if (isBundled) offerToExtend();
  else if (isLocked()) {
    const message = town.state.is_pack ? "a pack has no board of its own" : "mend the file first";
    complain(new Refusal([{ message }]));
  }
  return !isLocked();
}

function take(state) {
  town.state = state;
  town.chart = state.chart ?? town.chart;
  if (!find(town.selected)) town.selected = null;
}

/** One at a time, so that each change is made to the file that the last one left. */
function inTurn(task) {
  const done = queue.then(task).finally(tell);
  queue = done.catch(() => {});
  return done;
}

async function read() {
  take(await get("board/state").catch((error) => ({ problems: error.problems })));
}

export const reload = () => inTurn(read);

export function settled() {
  release();
  return queue;
}

export function change(asked) {
  release();
  const mine = era;
  return inTurn(async () => {
    try {
      if (mine !== era || !mayChange()) return;
      const answer = await post("board/change", { seen: town.state.seen, change: asked });
      town.selected = answer.added ?? town.selected;
      town.said = `Saved: ${answer.label}.`;
      take(answer.state);
    } catch (error) {
      era += 1;
      complain(error);
      await read();
    } finally {
      if (unsaved.get(asked.stop) === asked.at) unsaved.delete(asked.stop);
    }
  });
}

/** Shows it at a new place, on the board. `release` saves that. */
export function hold(id, to, settles = false) {
  if (held?.id !== id) release();
  const stop = find(id);
  if (!stop) return;
  const at = to.map((length, axis) => {
    const before = stop.at[axis] - stop.box[axis];
    const most = town.chart.size[axis] - stop.box[axis + 2] + before;
    return Math.max(Math.ceil(before - 0.001), Math.min(length, Math.floor(most + 0.001)));
  });
  clearTimeout(held?.timer);
  held = { id, at, timer: settles && setTimeout(release, SETTLE) };
  unsaved.set(id, at);
  if (settles) town.said = `${sentence(stop.name)}: ${at[0]} across, ${at[1]} down.`;
  tell();
}

export function release() {
  if (!held) return;
  const { id, at, timer } = held;
  clearTimeout(timer);
  held = null;
  change({ verb: "move", stop: id, at });
}

/** Puts back what is held. Says whether anything was. */
export function letGo() {
  if (!held) return false;
  clearTimeout(held.timer);
  unsaved.delete(held.id);
  held = null;
  tell();
  return true;
}

/** Adds a space where there is most room: one step from the selected thing, or else anywhere. */
export function addBeside() {
  if (!mayChange()) return null;
  const all = stops();
  const from = all.find(({ id, role }) => id === town.selected && role !== "sign");
  const [width, height] = town.chart.size;
  const round = (turn) => {
    const way = [Math.cos((turn * Math.PI) / 12), Math.sin((turn * Math.PI) / 12)];
    const start = edge(from, from.middle.map((length, axis) => length + way[axis] * from.box[2]));
    return start.map((length, axis) => length + way[axis] * (APART - 11.5));
  };
  const anywhere = (cell) => [((cell % 20) + 0.5) * width / 20, (Math.floor(cell / 20) + 0.5) * height / 20];
  const room = ([x, y]) =>
    Math.min(x, y, width - x, height - y, ...all.filter((stop) => stop !== from).map((stop) => distance([x, y], edge(stop, [x, y]))));
  const spots = Array.from({ length: from ? 24 : 400 }, (_, index) => (from ? round : anywhere)(index));
  const best = spots.reduce((a, b) => (room(b) > room(a) ? b : a));
  return change({ verb: "add", at: best.map((length) => Math.max(0, Math.round(length))), beside: from ? [from.id] : [] });
}
