// One piece on the Pieces screen: its faces, its name and its faults.
import { el, problemList } from "./studio.js";

export function faceImages(faces, label) {
  return faces.map((png, index) => el("img", {
    src: `data:image/png;base64,${png}`,
    alt: `${label}, ${index ? "back" : "front"}`,
    class: index ? "back" : "front",
  }));
}

export class Tile {
  likeness = "";
  round = -1; // of saves, in which it was last drawn
  changedAt = 0;
  isNear = false;

  constructor(key, lookCloser) {
    this.key = key;
    this.faces = el("button", { class: "faces", type: "button", onclick: () => lookCloser(this) });
    this.caption = el("b");
    this.flag = el("span", { class: "badge", hidden: true });
    this.faults = el("div");
    const words = el("p", {}, this.caption, " ", this.flag);
    this.element = el("li", { class: "tile", "data-id": key }, this.faces, words, this.faults);
    this.element.tile = this;
  }

  name(kind, name, copies) {
    this.label = `${kind} ${name || this.key}`;
    this.caption.textContent = `${name || (/^\d/.test(this.key) ? this.label : this.key)}${copies > 1 ? ` × ${copies}` : ""}`;
    this.faces.setAttribute("aria-label", `${this.label}: look closer`);
  }

  show({ faces, likeness, problems, overflows, is_outdated }) {
    if (faces) {
      if (this.likeness) this.changedAt = Date.now();
      this.likeness = likeness;
      this.faces.replaceChildren(...faceImages(faces, this.label));
    }
    const kept = this.likeness ? "Last good picture" : "Cannot be drawn";
    this.flag.textContent = overflows ? "Text overflows" : is_outdated ? kept : "Has a fault";
    this.flag.hidden = !(problems.length || is_outdated);
    this.element.classList.toggle("faulty", !this.flag.hidden);
    this.faults.replaceChildren(...(problems.length ? [problemList(problems.slice(0, 3))] : []));
  }

  /** Lowest first: what is in the window, and of that what changed last, as it may well again. */
  urgency() {
    const { top, bottom } = this.element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight ? -1 - this.changedAt : Math.abs(top);
  }
}

/** Gives a tile the shape of a piece of this size in mm. The list's sets the columns and the blanks. */
export function shape(element, [width, height], sides) {
  const pixels = Math.min(Math.max(width * 2.3, 110), 900);
  element.style.setProperty("--width", `${Math.round(pixels)}px`);
  element.style.setProperty("--shape", width / height);
  element.style.setProperty("--sides", sides);
}
