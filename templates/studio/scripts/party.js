// Party: choosing a brief, and its form. The brief in the folder is the only state that lasts.
import { $, Refusal, address, el, get, post, problemList } from "./studio.js";
import { Saver, latest } from "./saving.js";
import { brief, party } from "./party/state.js";
import { showGuests } from "./party/guests.js";
import { showSetting } from "./party/setting.js";
import "./party/edition.js";

const showProblems = ({ problems }) => $("#problems").replaceChildren(...(problems.length ? [problemList(problems)] : []));
const read = () => get("party/brief", { brief });
const write = (changes, digest) => post("party/save", { changes, digest }, { brief });

async function load() {
  const isStale = party.saver.reading();
  const found = await read().catch((error) => error);
  if (isStale() || party.uploads) return;
  showProblems(found);
  $("#plan").inert = found instanceof Refusal;
  if (found instanceof Refusal) return party.saver.saw(await get("pulse", { game: brief }));
  party.saver.saw(found);
  const items = found.written.suspects;
  const isListed = Array.isArray(items) && items.length === found.guests.length;
  party.written = found.written;
  const shown = new Map(party.guests.map(({ keys, portrait }) => [keys.name, portrait]));
  party.guests = found.guests.map((keys, index) => (
    { keys, written: isListed ? items[index] : null, portrait: shown.get(keys.name) }));
  const notes = typeof items !== "string" ? found.notes : [
    `These guests come from ${items}. A change here copies them into the brief, and leaves that file as it is.`,
    ...found.notes,
  ];
  $("#news").replaceChildren(...notes.map((note) => el("p", { class: "note" }, note)));
  $("#plan").hidden = false;
  showSetting();
  showGuests(true);
}

function welcome(briefs) {
  const link = (name) => el("a", { class: "button", href: address("party", { brief: name }) }, name);
  $("#welcome").hidden = false;
  $("#earlier").hidden = !briefs.length;
  $("#earlier").append(...briefs.map(link));
}

$("#start").addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    location.assign(address("party", await post("party/start", Object.fromEntries(new FormData(event.target)))));
  } catch (error) {
    $("#start .faults").replaceChildren(problemList(error.problems));
  }
});

const { briefs, choices } = await get("party/briefs");
$("#waiting").hidden = true;
if (brief) {
  party.choices = choices;
  party.saver = new Saver(brief, {
    write,
    reload: load,
    saved: latest(async () => showProblems(await read().catch((error) => error))),
    insist: async (changes) => write(changes, (await read()).digest),
  });
  $("#others").hidden = false;
  $("#saved").textContent = `Saved in ${brief}`;
  await load();
} else {
  welcome(briefs);
}
