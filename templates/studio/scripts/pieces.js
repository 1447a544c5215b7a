// One request at a time, each for what is most urgent: the view, then the rest of the game.
import { $, Refusal, el, offerToExtend, onChange, post, problemList, refresh, sentence } from "./studio.js";
import { Tile, faceImages, shape } from "./tile.js";

const list = $("#pieces");
const tiles = new Map();
const SHARPNESS = Math.round(4 * Math.min(Math.max(devicePixelRatio, 1.2), 2));
let component = decodeURIComponent(location.hash.slice(1));
let round = 0; // counts saves and changes of view
let listed = -1, swept = -1, failed = -1; // the rounds in which each was last done
let isWorking = false;
let closer = null;

const named = (name) => sentence(name.replaceAll("-", " "));
const choices = () => Object.fromEntries(new FormData($("#view")));
const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) target.tile.isNear = isIntersecting;
  work();
}, { rootMargin: "300px" });

const update = (place, data, make) => refresh(place, data, () => place.replaceChildren(...make()));

function showProblems(place, problems, note = "") {
  const more = problems.length > 8 ? [{ message: `and ${problems.length - 8} more` }] : [];
  const all = [...problems.slice(0, 8), ...more, ...(note ? [{ message: note }] : [])];
  update(place, all, () => (problems.length ? [problemList(all)] : []));
}

function showComponents(components) {
  const nav = $("#components");
  update(nav, components.map(({ name }) => name), () => components.map(({ name }) =>
    el("a", { href: `#${encodeURIComponent(name)}` }, el("span", {}, named(name)), el("small"))));
  components.forEach(({ name, count, faulty }, index) => {
    const link = nav.children[index];
    link.ariaCurrent = name === component ? "true" : null;
    link.lastChild.className = faulty ? "badge" : "";
    link.lastChild.textContent = faulty ? `${faulty} to mend` : (count ?? link.lastChild.textContent);
  });
}

function showListing(answer) {
  if (answer.component !== component) clear();
  component = answer.component;
  $("#title").textContent = named(component);
  for (const option of $("[name=as]").options) option.hidden = !answer.forms.includes(option.value);
  $("[name=as]").hidden = answer.forms.length < 2;
  document.body.classList.toggle("whole-pages", answer.are_pages);
  showComponents(answer.components);
  showProblems($("#unlisted"), answer.problems);
  if (answer.problems.length && !answer.pieces.length) return; // the last good pictures stay
  const keys = new Set(answer.pieces.map(([key]) => key));
  for (const key of tiles.keys()) if (!keys.has(key)) drop(key);
  let next = list.firstChild;
  for (const [key, name, copies] of answer.pieces) {
    if (!tiles.has(key)) {
      tiles.set(key, new Tile(key, lookCloser));
      watcher.observe(tiles.get(key).element);
    }
    const tile = tiles.get(key);
    tile.name(named(component), name, copies);
    if (tile.element === next) next = next.nextSibling;
    else list.insertBefore(tile.element, next);
  }
}

function drop(key) {
  watcher.unobserve(tiles.get(key).element);
  tiles.get(key).element.remove();
  tiles.delete(key);
}

function clear() {
  for (const key of tiles.keys()) drop(key);
  list.removeAttribute("style");
}

function lookCloser(tile) {
  closer = { tile, round: -1 };
  $("#closer h2").textContent = tile.label;
  $("#closer .faces").replaceChildren(...[...tile.faces.children].map((face) => face.cloneNode()));
  $("#closer").style.setProperty("--shape", tile.element.style.getPropertyValue("--shape") || 1);
  $("#closer").showModal();
  work();
}

const look = (wanted, sharpness) => post("pieces/look", { choices: choices(), component, wanted, sharpness });

async function drawCloser(now) {
  const mine = closer, { key, label, likeness } = mine.tile;
  const faces = (await look([[key, likeness && "small"]], 12)).pictures[key]?.faces;
  mine.round = now;
  if (faces && mine === closer) $("#closer .faces").replaceChildren(...faceImages(faces, label));
}

async function draw(due, now) {
  const asked = component;
  due.sort((one, other) => one.urgency() - other.urgency());
  const answer = await look(due.slice(0, 40).map((tile) => [tile.key, tile.likeness]), SHARPNESS);
  if (asked !== component) return;
  showListing(answer);
  listed = now;
  // Those that the listing lacks cannot be drawn, and are not asked for again.
  if (!Object.keys(answer.pictures).length) for (const tile of due) tile.round = now;
  for (const [key, picture] of Object.entries(answer.pictures)) {
    const tile = tiles.get(key);
    tile.round = now;
    tile.show(picture);
    if (!picture.faces) continue;
    shape(tile.element, picture.size, picture.faces.length);
    if (!list.style.length || tile.element === list.firstChild) shape(list, picture.size, picture.faces.length);
  }
}

async function sweep(now) {
  const { components, problems, warnings, is_done } = await post("pieces/sweep", { choices: choices() });
  showComponents(components);
  if (problems.length || is_done || $("#problems").isStale) showProblems($("#problems"), problems);
  $("#problems").isStale = false;
  if (!is_done) return;
  swept = now;
  $("#warnings").hidden = !warnings.length;
  $("#warnings summary").textContent = `${warnings.length} ${warnings.length > 1 ? "warnings" : "warning"}`;
  $("#warnings div").replaceChildren(problemList(warnings, "warn"));
  return problems.length ? "There is something to mend." : "Up to date. Everything fits.";
}

function setState(text) {
  if ($("#state").textContent !== text) $("#state").textContent = text;
}

let verdict = "";

async function work() {
  if (isWorking) return;
  isWorking = true;
  while (failed !== round) {
    const now = round;
    const due = [...tiles.values()].filter((tile) => tile.isNear && tile.round !== now);
    try {
      if (closer && closer.round !== now) await drawCloser(now);
      else if (due.length || listed !== now) {
        if (swept !== now) setState("Drawing…");
        await draw(due, now);
        await new Promise((done) => setTimeout(done, due.length ? 0 : 50)); // to learn what is on view
      } else if (swept !== now) {
        setState("Trying the other pieces…");
        verdict = await sweep(now);
      } else {
        setState(verdict);
        break;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failed = now;
      showProblems($("#problems"), error.problems, tiles.size ? "These are the last good pictures." : "");
      $("#problems").isStale = true;
      setState("Waiting for the next save.");
    }
  }
  isWorking = false;
}

function again() {
  round += 1;
  work();
}

addEventListener("hashchange", () => {
  if (location.hash === "#main") return;
  component = decodeURIComponent(location.hash.slice(1));
  clear();
  $("#title").textContent = named(component);
  scrollTo(0, 0);
  again();
});
$("#backs").addEventListener("change", (event) => {
  event.stopPropagation();
  list.classList.toggle("fronts", !event.target.checked);
});
$("#view").addEventListener("change", ({ target }) => {
  if (target.name === "as") clear();
  again();
});
$("#closer").addEventListener("close", () => (closer = null));
$("#own")?.addEventListener("click", offerToExtend);
onChange(again);
