import { $, Refusal, el, follow, get, onChange, post, problemList, say } from "./studio.js";
import { showKit } from "./sheets.js";

const form = $("#choices");
const fields = form.elements;
let changes = 0; // to the choices or the files
let saves = 0;
let command = "";
let made = null; // the command and the save that the sheets on show are of
let isMaking = false;

const valueOf = (name) => (fields[name].type === "checkbox" ? fields[name].checked : fields[name].value);

function showWhatApplies() {
  for (const part of form.querySelectorAll("[data-when]:not([data-when=''])")) {
    part.hidden = !part.dataset.when.split(" ").every((condition) => {
      const [name, values] = condition.split("=");
      return values ? values.split("|").includes(valueOf(name)) : valueOf(name);
    });
  }
}

/** By the names of the command's options. The printer's are all sent, so that they are remembered. */
function choices() {
  const applies = (name) => $("#printer").parentNode.contains(fields[name]) || !fields[name].closest?.("[hidden]");
  const given = [...new FormData(form)].filter(([name]) => name === "as" || applies(name));
  const { kind, sides, size, ...rest } = Object.fromEntries(given);
  const isTurned = !["fold", "single"].includes(sides);
  return {
    ...rest,
    paper: rest.paper === "other" ? size || "?" : rest.paper,
    layout: isTurned ? "duplex" : sides,
    backs: isTurned ? sides : "paired",
    booklet: kind === "booklet",
    class_set: kind === "class" ? rest.class_set || "?" : "",
  };
}

function showPrinter({ choices: { layout, backs, ...rest }, file }) {
  const has = (name) => [...fields[name].options].some(({ value }) => value === rest[name]);
  if (!has("red_strength")) fields.red_strength.append(el("option", {}, rest.red_strength));
  if (!has("paper")) Object.assign(rest, { size: rest.paper, paper: "other" });
  const values = { ...rest, sides: layout === "duplex" ? backs : layout, x: 0, y: 0 };
  for (const [name, value] of Object.entries(values)) if (fields[name]) fields[name].value = value;
  $("#saved").hidden = !file;
  $("#saved code").textContent = file;
}

/** A problem with a field is told by the field's label, and beside it. */
function showProblems(problems = []) {
  for (const old of form.querySelectorAll(".fault")) old.remove();
  for (const field of fields) field.ariaInvalid = null;
  const worded = problems.map((problem) => {
    const name = problem.file === "paper" ? "size" : problem.file;
    const field = !problem.line && fields.namedItem(name ?? "");
    if (!field?.closest) return problem;
    field.ariaInvalid = "true";
    field.closest("details")?.setAttribute("open", "");
    field.after(el("span", { class: "fault" }, problem.message));
    return { ...problem, file: $("b", field.closest("label")).textContent };
  });
  $("#problems").replaceChildren(...(problems.length ? [problemList(worded)] : []));
}

function caught(error) {
  if (!(error instanceof Refusal)) throw error;
  showProblems(error.problems);
}

/** A line never breaks between an option's dashes and its name. */
function showCommand(line) {
  $("#command").replaceChildren(...line.split(/(--\S+)/).map((part, index) => (index % 2 ? el("span", {}, part) : part)));
}

const state = () => `${saves} ${command}`;

/** Shows the command for the choices as they are now, and gives it. */
async function changed() {
  const now = ++changes;
  showWhatApplies();
  const answer = await post("print/command", { choices: choices() }).catch((error) => error);
  if (now !== changes) return answer.command;
  command = answer.command ?? "";
  showCommand(command);
  $(".command").hidden = !command;
  $("#outdated").hidden = !made || made === state();
  showProblems(answer.problems);
  return command;
}

async function make(what) {
  if (isMaking) return;
  isMaking = true;
  $("#make").ariaDisabled = "true";
  const chosen = choices();
  const asked = `${saves} ${await changed()}`;
  try {
    const started = await post(`print/${what}`, { choices: chosen });
    $("#outcome").scrollIntoView({ block: "start" });
    const done = await follow(started, $("#progress"));
    if (done) {
      showKit(done.result, started.job, done.file);
      made = asked;
      $("#outdated").hidden = made === state();
      if (made === state()) showCommand(done.result.command);
      $("#total").focus({ preventScroll: true });
    } else {
      say("Cancelled.");
      $("#make").focus();
    }
  } catch (error) {
    caught(error);
  } finally {
    isMaking = false;
    $("#make").ariaDisabled = null;
  }
}

async function showOffer() {
  const { title, forms, has_cases, languages } = await get("print/offer");
  $("#title").textContent = title;
  for (const radio of fields.as) radio.closest("label").hidden = !forms.includes(radio.value);
  if (!forms.includes(fields.as.value)) fields.as.value = "box";
  fields.cases.closest("label").hidden = !has_cases;
  const { value, options } = fields.language;
  const offered = Object.entries(languages).map(([code, name]) => el("option", { value: code, lang: code }, name));
  fields.language.replaceChildren(options[0], ...offered);
  fields.language.value = value in languages ? value : "";
  if (!isMaking) await changed();
}

form.addEventListener("change", changed);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  make("kit");
});
$("#test-sheet").addEventListener("click", () => make("test-sheet"));
$("#remember").addEventListener("click", async () => {
  showPrinter(await post("print/remember", { choices: choices() }));
  say("This printer is remembered.");
  changed();
});
$("#copy").addEventListener("click", () => {
  getSelection().selectAllChildren($("#command"));
  navigator.clipboard.writeText($("#command").textContent).then(() => say("Copied."), () => {});
});

showWhatApplies();
const printer = await get("print/printer");
showPrinter(printer);
await changed();
$("#make").disabled = false;
if (printer.problems.length) $("#saved").after(problemList(printer.problems));
let isFirst = true;
onChange(() => {
  if (!isFirst) saves += 1;
  isFirst = false;
  showOffer().catch(caught);
});
