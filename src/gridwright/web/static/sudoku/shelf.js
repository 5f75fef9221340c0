// Leafing through a file of several puzzles. Each one that is turned to becomes a game.

import { byId } from "../common/dom.js";
import { fingerprint, loadFile, saveFile } from "../common/storage.js";
import { game, onChange, start } from "./game.js";
import { stateOf } from "./state.js";

/** The file that the open game came from: {id, puzzles, name}, kept in storage as `file`. */
let shelf;

export function setUpShelf() {
  byId("shelf-back").addEventListener("click", () => turnTo(game().shelf.index - 1));
  byId("shelf-next").addEventListener("click", () => turnTo(game().shelf.index + 1));
  onChange(show);
  show();
}

export function openShelf(puzzles, name) {
  const id = fingerprint(puzzles);
  shelf = { id, puzzles, name, file: `shelf.${id}` };
  saveFile(shelf.file, shelf);
  turnTo(0);
}

function turnTo(index) {
  const record = shelf.puzzles[index];
  if (!record) return;
  const place = { shelf: { id: shelf.id, index }, files: { shelf: shelf.file } };
  start(stateOf(record), { name: record.id ?? shelf.name, notes: record.notes, ...place });
}

async function show() {
  const file = game().files?.shelf;
  if (file && file !== shelf?.file) {
    const loaded = await loadFile(file);
    if (file === game().files?.shelf) shelf = { ...loaded, file };
  }
  const place = game().shelf;
  byId("shelf").hidden = !place || place.id !== shelf?.id;
  if (byId("shelf").hidden) return;
  byId("shelf-place").textContent = `${place.index + 1} of ${shelf.puzzles.length}`;
  byId("shelf-back").setAttribute("aria-disabled", place.index === 0);
  byId("shelf-next").setAttribute("aria-disabled", !shelf.puzzles[place.index + 1]);
}
