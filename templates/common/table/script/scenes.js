// Sets the table for the chosen scene. The browser's history keeps the choice and the player's working.
const chooser = byId("scene");
const chosen = () => data.scenes[chooser.selectedIndex] ?? { name: "", items: [], answer: "" };

function remember() {
  history.replaceState({ scene: chosen().name, index: chooser.selectedIndex, ...working() }, "");
}

function showAnswer(shown) {
  byId("answer").textContent = shown ? chosen().answer : "";
  byId("reveal").textContent = shown ? "Hide the answer" : "Show the answer";
  byId("reveal").setAttribute("aria-expanded", shown);
}

function opening(scene) {
  if (!scene.items.length) return "Nothing could be read for this table.";
  if (data.board) return `${scene.name}. Read the story, then press a decoder, or drag it onto a card.`;
  const turns = scene.items.some((item) => item.sides.length > 1);
  return `${scene.name}. ${turns ? "Press a card to turn it over." : "Nothing here turns over."}`;
}

function setTable(saved = {}) {
  const scene = chosen();
  for (const tool of tools) tool.element.remove();
  for (const id of ["tray", "file", "pieces"]) byId(id).replaceChildren();
  table.classList.toggle("small", Boolean(scene.small));
  table.classList.toggle("large", Boolean(scene.large));
  pieces = scene.items.map((item, index) =>
    addPiece(item, byId(data.board && index === 0 ? "file" : "pieces"), piecePressed));
  for (const piece of pieces) if (piece.notes.length) addNote(piece, remember);
  // The tray follows the order of play: the clue cards' decoders, and last the case file's.
  const kinds = new Set([...pieces.slice(1), ...pieces.slice(0, 1)].map((piece) => piece.tool));
  tools = [...kinds].filter((kind) => kind in DECODERS).map(addTool);
  tools.forEach(listen);
  restoreWorking(saved);
  byId("verdict").hidden = !scene.answer;
  showAnswer(false);
  say(opening(scene));
  refit();
  remember();
}

for (const scene of data.scenes) chooser.add(new Option(scene.name));
chooser.hidden = !data.scenes.length;
chooser.onchange = () => setTable();
byId("reveal").onclick = () => {
  showAnswer(!byId("answer").textContent);
  bringIntoView(byId("verdict"));
};
if (data.board) addBoard(data.board, remember);

// The kit may have been proved again since, with other scenes.
const saved = history.state && data.scenes[history.state.index]?.name === history.state.scene ? history.state : {};
chooser.selectedIndex = saved.index ?? 0;
setTable(saved);

let tableWidth = table.clientWidth;
addEventListener("resize", () => {
  if (tableWidth !== table.clientWidth) refit();
  tableWidth = table.clientWidth;
});
new ResizeObserver(() => document.documentElement.style.setProperty("--dock", `${dock.offsetHeight}px`)).observe(dock);
