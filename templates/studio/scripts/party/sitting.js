// One guest's dialog: a photo and its crop, or a look, and their traits.
import { $, Refusal, el, get, problemList, say, sentence } from "../studio.js";
import { latest, redraw, select } from "../saving.js";
import { alter, brief, givePhoto, keepFace, likeness, listOf, nameOf, party, portraitOf, saveGuests } from "./state.js";

const USUAL_FOCUS = [50, 38];
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ANSWERS = [["", "Either"], ["true", "Yes"], ["false", "No"]];
const crop = $("#crop"), whole = $("#crop img");
let guest, place, shape, afterwards;

const within = (low, value, high) => Math.min(high, Math.max(low, value));
const showFaults = (problems) => $("#guest-faults").replaceChildren(...(problems ? [problemList(problems)] : []));

/** Across and down, in hundredths. */
function focus() {
  const typed = guest.keys.focus?.toLowerCase();
  if (!typed) return USUAL_FOCUS;
  const numbers = typed.match(/\d+(\.\d+)?/g);
  const side = (near, far) => (typed.includes(near) ? 0 : typed.includes(far) ? 100 : 50);
  return numbers?.length === 2 ? numbers.map(Number) : [side("left", "right"), side("top", "bottom")];
}

/** The frame only shows what the portrait keeps. The portrait itself comes from the kit's templates. */
function showCrop() {
  const [x, y] = focus(), ratio = whole.naturalWidth / whole.naturalHeight;
  const [width, height] = [shape / ratio, ratio / shape].map((share) => 100 * Math.min(1, share || 1));
  const start = (middle, length) => `${within(0, middle - length / 2, 100 - length)}%`;
  Object.assign($("#frame").style, { left: start(x, width), top: start(y, height), width: `${width}%`, height: `${height}%` });
  Object.assign($("#spot").style, { left: `${x}%`, top: `${y}%` });
  $("#focus").textContent = `It is ${x}% across and ${y}% down.`;
}

const showPortrait = latest(async () => {
  const asked = guest, portrait = await portraitOf(guest);
  if (asked !== guest) return;
  guest.portrait = portrait;
  shape = portrait.shape;
  $("#likeness").replaceChildren(likeness(portrait, "Their portrait, as it will print"));
  showFaults(portrait.problem && [{ message: portrait.problem }]);
  showCrop();
});

function choice(label, key, options) {
  const onchange = ({ target }) => {
    alter(guest, { [key]: target.value });
    saveGuests();
    showPortrait();
  };
  return el("label", { class: "field" }, label, select(options, guest.keys[key] ?? "", { "data-key": key, onchange }));
}

async function show() {
  const { name, photo } = guest.keys, { looks, traits } = party.choices;
  const worded = (id) => sentence(id.replaceAll("-", " "));
  const own = listOf("traits").map(nameOf).filter((each) => each && !(traitKey(each).replaceAll(" ", "-") in traits));
  $("#guest-heading").textContent = name || "A guest";
  $("#choose-photo").textContent = photo ? "Another photo…" : "Use a photo…";
  $("#no-photo").hidden = !photo;
  $("#looks").hidden = $("#keep-face").hidden = Boolean(photo);
  $("#cropping").hidden = true;
  redraw($("#looks"), Object.entries(looks).map(([key, parts]) =>
    choice(worded(key), key, [["", "Any"], ...parts.map((part) => [part, worded(part)])])));
  redraw($("#fixed"), own.map((each) => choice(sentence(each), traitKey(each), ANSWERS)),
    Object.entries(traits).map(([id, label]) => choice(label, id, ANSWERS)));
  showPortrait();
  const found = photo && (await get("party/photo", { brief, name: photo }).catch(() => null)); // the portrait says why
  if (!found || guest.keys.photo !== photo) return;
  whole.src = found.picture;
  $("#cropping").hidden = false;
}

/** The key under which a guest has a trait of the party's own. */
export const traitKey = (name) => name.trim().toLowerCase().replace(/[ _-]+/g, " ");

export function openGuest(chosen, then) {
  [guest, place, afterwards] = [chosen, party.guests.indexOf(chosen), then];
  $("#likeness").replaceChildren(...(guest.portrait ? [likeness(guest.portrait)] : []));
  show();
  $("#guest").showModal();
}

/** After the brief was read again. */
export function refreshGuest() {
  if (!$("#guest").open) return;
  const same = party.guests.find((each) => each.keys.name === guest.keys.name);
  if (!same) return $("#guest").close();
  guest = same;
  show();
}

function aim(x, y) {
  alter(guest, { focus: [x, y].map((share) => `${Math.round(within(0, share, 100))}%`).join(" ") });
  showCrop();
  showPortrait();
}

function aimAt({ clientX, clientY }) {
  const box = whole.getBoundingClientRect();
  aim((100 * (clientX - box.left)) / box.width, (100 * (clientY - box.top)) / box.height);
}

whole.addEventListener("load", showCrop);
crop.addEventListener("pointerdown", (event) => {
  crop.setPointerCapture(event.pointerId);
  aimAt(event);
});
crop.addEventListener("pointermove", (event) => crop.hasPointerCapture(event.pointerId) && aimAt(event));
crop.addEventListener("lostpointercapture", () => saveGuests());
crop.addEventListener("keydown", (event) => {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  aim(...focus().map((share, axis) => share + STEPS[event.key][axis] * (event.shiftKey ? 10 : 2)));
  saveGuests(500);
});

async function takePhoto(file) {
  try {
    await givePhoto(guest, file);
    saveGuests();
    await show();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showFaults(error.problems);
  }
}

$("#choose-photo").addEventListener("click", () => $("#photo").click());
$("#photo").addEventListener("change", ({ target }) => {
  if (target.files.length) takePhoto(target.files[0]);
  target.value = "";
});
$("#guest").addEventListener("drop", ({ dataTransfer: { files } }) => files.length && takePhoto(files[0]));
$("#no-photo").addEventListener("click", () => {
  alter(guest, { photo: "", focus: "" });
  saveGuests();
  show();
  $("#choose-photo").focus();
});
$("#keep-face").addEventListener("click", async () => {
  await keepFace(guest);
  saveGuests();
  show();
});
$("#remove").addEventListener("click", () => {
  party.guests = party.guests.filter((each) => each !== guest);
  saveGuests();
  $("#guest").close();
  say(`Removed ${guest.keys.name}. Undo brings them back.`);
});
$("#done").addEventListener("click", () => $("#guest").close());
$("#guest").addEventListener("close", () => {
  afterwards();
  ($(`#guests [data-key="${place}"]`) ?? $("#adding textarea")).focus();
});
