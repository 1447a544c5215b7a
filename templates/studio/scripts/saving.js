// Saves a form's changes as they are made. What cannot be saved stays in the page until it is.
import { $, Refusal, complain, el, get, problemList } from "./studio.js";

const PAUSE = 350;

/** One call at a time. Calls that come meanwhile make it run once more. */
export function latest(work) {
  let running = null, isWanted = false;
  async function run() {
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      running = null;
    }
  }
  return () => {
    isWanted = true;
    return (running ??= run());
  };
}

/** Redraws a part of the page, and gives the keyboard back to the control with the same data-key. */
export function redraw(place, ...children) {
  const key = place.contains(document.activeElement) && document.activeElement.dataset.key;
  place.replaceChildren(...children.flat().filter(Boolean));
  if (key) $(`[data-key="${CSS.escape(key)}"]`, place)?.focus();
}

/** `choices` are pairs of a value and its label. A value that is not among them is kept. */
export function select(choices, value, attributes) {
  const all = choices.some(([each]) => String(each) === String(value)) ? choices : [...choices, [value, value]];
  const option = ([each, label]) => el("option", { value: each, selected: String(each) === String(value) }, label);
  return el("select", attributes, all.map(option));
}

/**
 * The page needs #saved and #unsaved. `write(changes, digest)` posts, `reload()` reads the file
 * again, `saved()` follows each save, and `insist(changes)` saves over a change made elsewhere.
 */
export class Saver {
  #pending = {};
  #timer;
  #isWriting = false;
  #changes = 0;

  constructor(file, { write, reload, saved, insist }) {
    Object.assign(this, { file, write, reload, saved, insist });
    addEventListener("beforeunload", (event) => {
      if (!this.isBusy) return;
      this.flush();
      event.preventDefault();
    });
    addEventListener("focusout", () => this.isBusy && !$("#unsaved").children.length && this.flush());
    addEventListener("click", async (event) => {
      const link = event.target.closest("a[href]");
      if (!link || !this.isBusy) return;
      event.preventDefault();
      if (await this.flush()) link.click();
    });
    this.#watch();
  }

  get isBusy() {
    return this.#isWriting || Object.keys(this.#pending).length > 0;
  }

  /** Call it before reading the file. It gives a test of whether the page has moved on since. */
  reading() {
    const before = this.#changes;
    return () => this.isBusy || this.#changes !== before;
  }

  /** Notes how the file was when the page was filled from it. */
  saw({ digest, stamp }) {
    Object.assign(this, { digest, stamp });
  }

  change(changes, pause = PAUSE) {
    this.#changes += 1;
    Object.assign(this.#pending, structuredClone(changes));
    $("#saved").textContent = "Saving…";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), pause);
  }

  /** Whether all is saved. */
  async flush() {
    await this.#save();
    return !this.isBusy;
  }

  #save = latest(async () => {
    const changes = this.#pending;
    if (!Object.keys(changes).length) return;
    this.#pending = {};
    this.#isWriting = true;
    try {
      this.saw(await this.write(changes, this.digest));
    } catch (error) {
      this.#pending = { ...changes, ...this.#pending };
      if (!(error instanceof Refusal)) throw error;
      return this.#offer(error);
    } finally {
      this.#isWriting = false;
    }
    this.#settle();
    this.saved();
  });

  #settle() {
    $("#unsaved").replaceChildren();
    if (!this.isBusy) $("#saved").textContent = `Saved in ${this.file}`;
  }

  #offer(error) {
    const isConflict = error.status === 409;
    const finish = async (first) => {
      await first();
      this.#pending = {};
      this.#settle();
      await this.reload();
    };
    const keep = () => (isConflict ? finish(() => this.insist(this.#pending)) : this.flush());
    const message = `${this.file} was changed elsewhere, so your last change is not saved yet.`;
    $("#saved").textContent = "Not saved";
    $("#unsaved").replaceChildren(
      problemList(isConflict ? [{ message }] : error.problems),
      el("div", { class: "row" },
        el("button", { type: "button", onclick: keep }, isConflict ? "Save my change on top" : "Try again"),
        el("button", { type: "button", onclick: () => finish(() => {}) }, "Drop my change")),
    );
  }

  async #watch() {
    const before = this.stamp;
    const now = await get("pulse", { game: this.file }).catch(() => null);
    if (now && before && before === this.stamp && now.stamp !== before && !this.isBusy) {
      this.stamp = now.stamp;
      await this.reload().catch(complain);
    }
    setTimeout(() => this.#watch(), document.hidden ? 1500 : 300);
  }
}
