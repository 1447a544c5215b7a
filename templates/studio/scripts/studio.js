// What the screens share. Text reaches the page only through `el` and textContent.

export const game = document.body.dataset.game;
export const isBundled = "bundled" in document.body.dataset;
export const $ = (selector, within = document) => within.querySelector(selector);

/** el("button", {class: "primary", onclick}, "Save"). A false or null attribute is left out. */
export function el(tag, attributes = {}, ...children) {
  const made = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flat().filter((child) => child !== false && child != null));
  return made;
}

export function address(path, query = {}) {
  return `${path}?${new URLSearchParams({ game, ...query })}`;
}

export function openGame(name, screen = location.pathname.split("/").pop()) {
  location.assign(address(screen, { game: name }));
}

/** What the studio would not do. Status 409 means that the file was changed elsewhere. */
export class Refusal extends Error {
  constructor(problems, status) {
    super(problems[0]?.message);
    Object.assign(this, { problems, status });
  }
}

async function ask(url, options) {
  const response = await fetch(url, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  const message = response?.status === 413 ? "this is too large" : "the studio does not answer";
  throw new Refusal(answer?.problems ?? [{ message }], response?.status);
}

export const get = (path, query) => ask(address(path, query));

/** A Blob or FormData is sent as it is, and anything else as JSON. */
export function post(path, body = {}, query = {}) {
  const sent = body instanceof Blob || body instanceof FormData
    ? { body }
    : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return ask(address(path, query), { method: "POST", ...sent });
}

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

let shown = new WeakMap();

/** Only if `facts` have changed, so that nothing being typed is lost or announced twice. */
export function refresh(place, facts, make) {
  if (shown.get(place) === JSON.stringify(facts)) return;
  shown.set(place, JSON.stringify(facts));
  make(place);
}

/** The next refresh of each place is made, changed or not. */
export function forgetShown() {
  shown = new WeakMap();
}

/** Each problem with its file and line. `kind` is "bad" or "warn". */
export function problemList(problems, kind = "bad") {
  const item = ({ file, line, message }) => {
    const place = file && file !== "pnp" && el("b", {}, line ? `${file}, line ${line}` : file, ": ");
    return el("li", {}, place || null, place ? message : sentence(message));
  };
  return el("ul", { class: `note ${kind}` }, problems.map(item));
}

let noticeTimer;

/** A passing word at the foot of the window. */
export function say(text) {
  clearTimeout(noticeTimer);
  $("#notice").replaceChildren(el("p", { class: "note good" }, text));
  noticeTimer = setTimeout(() => $("#notice").replaceChildren(), 5000);
}

/** Shows a Refusal until it is dismissed. One that nothing catches comes here by itself. */
export function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  clearTimeout(noticeTimer);
  const dismiss = el("button", { onclick: () => $("#notice").replaceChildren() }, "Dismiss");
  $("#notice").replaceChildren(problemList(error.problems), dismiss);
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  complain(event.reason);
});

export const cancel = (started) => post(`jobs/${started.job}/cancel`);

/**
 * Follows a job that a route has started, showing its progress and a Cancel button in `place`.
 * Gives {result, file(name)}, where `file` makes an address, or null if it was cancelled.
 */
export async function follow(started, place) {
  const step = el("span", { role: "status" }, "Starting…");
  const button = el("button", { type: "button", onclick: () => cancel(started) }, "Cancel");
  const bar = el("div", { class: "working" }, el("progress", { "aria-label": "Working" }), step, button);
  const leave = () => fetch(`jobs/${started.job}/cancel`, { method: "POST", keepalive: true });
  place.replaceChildren(bar);
  addEventListener("pagehide", leave);
  try {
    for (;;) {
      const job = await get(`jobs/${started.job}`);
      const file = (name) => `jobs/${started.job}/${name.split("/").map(encodeURIComponent).join("/")}`;
      if (job.state === "done") return { result: job.result, file };
      if (job.state === "failed") throw new Refusal(job.problems);
      if (job.state === "cancelled") return null;
      if (job.step) step.textContent = `${sentence(job.step)}…`;
    }
  } finally {
    removeEventListener("pagehide", leave);
    bar.remove();
  }
}

/** Offers to start a game that extends the bundled one, and opens that. */
export function offerToExtend() {
  $("#extend").showModal();
}

$("#extend form").addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    openGame((await post("extend", { name: $("#extend input").value })).game);
  } catch (error) {
    $("#extend .faults").replaceChildren(problemList(error.problems));
  }
});
$("#extend [name=cancel]").addEventListener("click", () => $("#extend").close());

// Arrow keys change a closed list at each press, so by keyboard it waits for Enter.
let isByKeys = false;
const chooser = $("#game");
const choose = () => chooser.value !== game && openGame(chooser.value);
chooser.addEventListener("pointerdown", () => (isByKeys = false));
chooser.addEventListener("keydown", ({ key }) => {
  isByKeys = key !== "Enter";
  if (!isByKeys) choose();
});
chooser.addEventListener("keyup", ({ key }) => key === "Enter" && choose());
chooser.addEventListener("change", () => isByKeys || choose());
chooser.addEventListener("blur", choose);

const listeners = [];
let stamp;

/** Calls `listener` once at the start, and then whenever a file is saved, here or elsewhere. */
export function onChange(listener) {
  listeners.push(listener);
  if (stamp) listener();
}

async function pulse() {
  const start = performance.now();
  const now = await get("pulse").catch((error) => error);
  const isClosed = now instanceof Refusal && now.status !== 422;
  $("#closed").hidden = !isClosed;
  if (!isClosed) {
    for (const verb of ["undo", "redo"]) {
      $(`#${verb}`).disabled = !now[verb];
      $(`#${verb}`).title = now[verb] ? `${sentence(verb)}: ${now[verb]}` : "";
    }
    const latest = now.stamp ?? "refused";
    if (latest !== stamp) listeners.forEach((listener) => queueMicrotask(listener));
    stamp = latest;
  }
  const rest = Math.min(Math.max(80, 4 * (performance.now() - start)), 400); // a large folder is slow to scan
  setTimeout(pulse, isClosed ? 3000 : document.hidden ? 1000 : rest);
}

async function turn(verb) {
  say(`${verb === "undo" ? "Undone" : "Redone"}: ${(await post(verb)).label}.`);
}

for (const verb of ["undo", "redo"]) $(`#${verb}`).addEventListener("click", () => turn(verb));
addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, input:not([type=radio], [type=checkbox])");
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  $(event.shiftKey ? "#redo" : "#undo").click();
});
pulse();
