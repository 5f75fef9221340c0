// Leafing through a file or a picture of several puzzles. Each one that is turned to becomes a game.

import { byId } from "../common/dom.js";
import { allGames } from "../common/games.js";
import { fingerprint, loadFile, saveFile } from "../common/storage.js";
import { game, onChange, resume, start } from "./game.js";
import { startReading } from "./photo.js";
import { isSame, stateOf } from "./state.js";

/** The file that the open game came from: {id, puzzles, name}, kept in storage as `file`. */
let shelf;

export function setUpShelf() {
  byId("shelf-back").addEventListener("click", () => turnTo(game().shelf.index - 1));
  byId("shelf-next").addEventListener("click", () => turnTo(game().shelf.index + 1));
  onChange(show);
  show();
}

/** `notes` are shown with the first grid of a picture. */
export function openShelf(puzzles, name, notes) {
  const id = fingerprint(puzzles);
  shelf = { id, puzzles, name, file: `shelf.${id}` };
  saveFile(shelf.file, shelf);
  return turnTo(0, notes);
}

function turnTo(index, notes) {
  const record = shelf.puzzles[index];
  if (!record) return;
  const place = { shelf: { id: shelf.id, index }, files: { shelf: shelf.file } };
  const details = { name: record.id ?? shelf.name, ...place };
  if (record.preview) return turnToReading(record, details, notes);
  start(stateOf(record), { ...details, notes: record.notes });
}

/** To start a reading again would undo the player's corrections. */
function turnToReading(scan, details, notes) {
  const saved = allGames("sudoku").find((each) => isSame(each.shelf, details.shelf));
  return saved ? resume(saved) : startReading(scan, details, notes);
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
