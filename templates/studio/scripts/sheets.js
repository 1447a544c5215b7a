// A kit that has been made: its count, what to buy, and each file with its pages.
import { $, address, counted, el, problemList } from "./studio.js";

const AT_FIRST = 6; // pages of a file
const SIDES = { one: "one side", both: "both sides", fronts: "the fronts" };

function how(file, layout) {
  if (file.sides === "backs") return "Turn those over, and print these on their backs";
  if (!file.sheets) return "One large sheet, for a print shop";
  const amount = counted(file.sheets, layout === "single" ? "piece" : "sheet");
  return `${amount} of ${file.stock}, ${SIDES[file.sides]}`;
}

function fileCard(file, kit, job, link) {
  const page = (number) => el("img", {
    loading: "lazy",
    src: address(`print/sheet/${job}/${number}`, { file: file.name }),
    alt: `Page ${number} of ${file.name}`,
  });
  const numbers = Array.from({ length: file.pages }, (_, index) => index + 1);
  const shown = file.pages > AT_FIRST ? AT_FIRST - 1 : AT_FIRST;
  const pages = el("div", { class: "pages" }, numbers.slice(0, shown).map(page));
  const download = el("a", {
    class: "button", href: link(file.name), download: file.name, "aria-label": `Download ${file.name}`,
  }, "Download");
  const showAll = ({ target }) => {
    target.replaceWith(...numbers.slice(shown).map(page));
    download.focus({ preventScroll: true });
  };
  if (file.pages > AT_FIRST) pages.append(el("button", { type: "button", onclick: showAll }, `Show all ${file.pages} pages`));
  const words = el("div", {},
    el("h3", {}, file.name, " ", file.is_optional && el("span", { class: "badge" }, "optional")),
    el("p", { class: "hint" }, how(file, kit.layout)));
  return el("section", { class: "panel stack" }, el("div", { class: "lead" }, words, download), pages);
}

export function showKit(kit, job, link) {
  const { heavy, light, paper } = kit.stock;
  const needs = kit.layout === "single" ? { shop: true } : { heavy, paper, "light-card": light };
  for (const decoder of kit.decoders) needs[decoder] = true;
  for (const item of $("#shopping").children) {
    item.hidden = !needs[item.dataset.need];
    $("b", item)?.replaceChildren(counted(needs[item.dataset.need], "sheet"));
  }
  $("#shopping").previousElementSibling.hidden = !Object.values(needs).some(Boolean);
  const isTurned = kit.layout === "duplex" && kit.files.some((file) => file.sides !== "one");
  $("#total").textContent = kit.total;
  $("#advice").textContent = `Print at actual size${isTurned ? `, and flip on the ${kit.flip}` : ""}. `
    + `Start with ${kit.files[0].name}.`;
  Object.assign($("#zip"), { href: link(kit.zip), download: kit.zip });
  $("#warnings").replaceChildren(...(kit.warnings.length ? [problemList(kit.warnings, "warn")] : []));
  $("#files").replaceChildren(...kit.files.map((file) => fileCard(file, kit, job, link)));
  $("#blank").hidden = true;
  $("#kit").hidden = false;
}
