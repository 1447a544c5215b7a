// Cases: the list, and the open case's words. Each change is saved, and then judged from the file.
import { $, Refusal, el, follow, game, get, post, problemList, say } from "./studio.js";
import { Saver, latest, redraw } from "./saving.js";
import { choosePicture, offerPack, tryCase } from "./cases/dialogs.js";
import { showHand, showWishes, wishes } from "./cases/hand.js";
import { badges, showVerdict, tally } from "./cases/verdict.js";

const TEXTS = ["title", "story", "ending"];
const spoilers = () => $("#spoilers").checked;
let pack = null;
let open = null; // its index and number, its `written` keys, and its `cards` by person
let portraits = [];
let judged = null;
let turn = 0;

const send = (verb, index, digest, changes) =>
  post(`cases/${verb}`, { digest, number: open?.number, changes }, { index });

/** By mistake, two cases may have one number. */
const placeOf = (rows, number) =>
  open && rows[open.index]?.number === number ? open.index : rows.findIndex((row) => row.number === number);

const saver = new Saver(game, {
  write: (changes, digest) => send("save", open.index, digest, changes),
  reload: () => Promise.all([load(), loadPortraits()]),
  saved: () => Promise.all([judge(), drawFile()]),
  async insist(changes) {
    const { rows, digest } = await get("cases/list");
    const index = placeOf(rows, open.number);
    if (index >= 0) return send("save", index, digest, changes);
    const whole = { number: open.number, ...open.written, ...changes };
    whole.cards ??= Object.values(open.cards);
    return send("add", rows.length, digest, whole);
  },
});

function change(changes, pause = 0) {
  Object.assign(open.written, changes);
  saver.change("cards" in changes ? { number: open.number, ...changes } : changes, pause);
}

function showRows() {
  const row = (each, index) => {
    const parts = [
      el("b", {}, String(each.number)),
      el("span", { class: "name" }, each.title),
      el("span", { class: "marks" }, badges(each, true)),
    ];
    if (!pack.choices) return el("li", { class: "case" }, parts, each.reasons.map((why) => el("span", { class: "why hint" }, why)));
    const onclick = async () => (await saver.flush()) && openCase(index);
    const attributes = { type: "button", class: "case", "data-key": index, onclick };
    return el("li", {}, el("button", { ...attributes, "aria-current": index === open?.index && "true" }, parts));
  };
  const { scrollTop } = $("#rows");
  redraw($("#rows"), pack.rows.map(row));
  $("#rows").scrollTop = scrollTop;
  $("#tally").textContent = tally(pack.rows);
}

async function load(number = open?.number ?? Number(location.hash.slice(1))) {
  const mine = ++turn, isStale = saver.reading();
  const found = await get("cases/list", { spoilers: spoilers() }).catch((error) => error);
  if (mine !== turn || isStale()) return;
  $("#waiting").hidden = true;
  $("#problems").replaceChildren(...(found.problems.length ? [problemList(found.problems)] : []));
  $("#desk").inert = found instanceof Refusal;
  if (found instanceof Refusal) return saver.saw(await get("pulse"));
  pack = found;
  $("#pack-title").textContent = pack.title;
  $("#none").hidden = pack["has-cases"];
  $("#desk").hidden = $("#tools").hidden = !pack["has-cases"];
  $("#desk").classList.toggle("list-only", !pack.choices);
  $("#new-case").hidden = !(pack.choices && pack["is-own"]);
  $("#new-pack").classList.toggle("primary", !pack["is-own"]);
  $(".spoilers").hidden = !pack.choices && pack.rows.every((row) => row.verdict === "solvable");
  $("#not-own").hidden = pack["is-own"];
  for (const part of ["words", "hand", "extras"]) $(`#${part}`).disabled = !pack["is-own"];
  $("#desk").classList.toggle("read-only", !pack["is-own"]);
  const index = placeOf(pack.rows, number);
  if (pack.choices && pack.rows.length) return openCase(Math.max(index, 0), found);
  saver.saw(found);
  open = null;
  $("#writing").hidden = $("#judging").hidden = true;
  showRows();
}

/** `seen` is how the file was before this was read. It counts only once the form shows that. */
async function openCase(index, seen) {
  const mine = ++turn, isStale = saver.reading();
  const found = await get("cases/case", { index, spoilers: spoilers() });
  if (mine !== turn || isStale()) return;
  if (seen) saver.saw(seen);
  if (found.row.number !== open?.number) $("#file .sheet").hidden = true;
  open = { index, number: found.row.number, written: found.written, cards: found.cards };
  history.replaceState(null, "", `#${open.number}`);
  $("#writing").hidden = $("#judging").hidden = false;
  $("#case-name").textContent = `Case ${open.number}`;
  for (const key of TEXTS) {
    const text = typeof found.written[key] === "string" ? found.written[key].trim() : "";
    if ($(`#${key}`).value !== text) $(`#${key}`).value = text;
  }
  $("#ending-field").hidden = found["has-ending"] && !spoilers();
  $("#ending-hidden").hidden = !$("#ending-field").hidden;
  $("#dealing").replaceChildren();
  showWishes(pack);
  showHand(open, pack.choices, change);
  show(found);
  $("#rows [aria-current]").scrollIntoView({ block: "nearest", container: "nearest" });
  drawFile();
}

function show(found) {
  judged = found;
  pack.rows[open.index] = found.row;
  showRows();
  const forget = async () => change({ answer: null });
  showVerdict(found, portraits, pack["is-own"] && forget);
}

const judge = latest(async () => {
  const asked = open;
  const found = await get("cases/case", { index: open.index, spoilers: spoilers() });
  if (asked === open) show(found);
});

const drawFile = latest(async () => {
  const asked = open;
  $("#file").ariaBusy = true;
  const file = await get("cases/file", { index: open.index, ending: !$("#ending-field").hidden })
    .catch((error) => error);
  if (asked !== open) return;
  $("#file").ariaBusy = false;
  $("#file-problems").replaceChildren(...(file.problems.length ? [problemList(file.problems)] : []));
  if (!file.picture) return;
  $("#file img").src = file.picture;
  $("#file .sheet").hidden = false;
});

async function loadPortraits() {
  // A game without them, or with faulty art, says so in the list or under the case file.
  portraits = (await get("cases/portraits").catch(() => null))?.portraits ?? [];
  if (open) show(judged);
}

/** A button's work, which starts once all is saved. */
function onPress(id, work) {
  $(id).addEventListener("click", async () => (await saver.flush()) && work());
}

for (const key of TEXTS) {
  $(`#${key}`).addEventListener("input", ({ target }) => change({ [key]: target.value }, 500));
}

$("#spoilers").addEventListener("change", async ({ target }) => {
  if (await saver.flush()) await load();
  else target.checked = !target.checked;
});

onPress("#new-pack", () => offerPack(pack));
onPress("#try", () => tryCase(open.index));
onPress("#choose-picture", () => choosePicture(open.written.picture, (picture) => change({ picture })));

onPress("#new-case", async () => {
  const { number } = pack.new;
  saver.saw(await send("add", pack.rows.length, saver.digest, pack.new));
  await load(number);
  $("#title").focus();
  $("#title").select();
});

onPress("#delete", async () => {
  const { index, number } = open;
  saver.saw(await send("delete", index, saver.digest));
  $("#writing").hidden = true;
  await load((pack.rows[index + 1] ?? pack.rows[index - 1])?.number);
  say(`Deleted case ${number}. Undo brings it back.`);
  $("#new-case").focus();
});

onPress("#deal", async () => {
  if ($("#dealing .working")) return;
  const { number, index } = open;
  try {
    const dealt = await follow(await post("cases/deal", wishes(), { index }), $("#dealing"));
    if (!dealt || open?.number !== number) return;
    Object.assign(open.written, dealt.result);
    saver.change(dealt.result, 0);
    if (await saver.flush()) await openCase(open.index);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    $("#dealing").replaceChildren(problemList(error.problems.map(({ message }) => ({ message }))));
  }
});

loadPortraits();
load();
