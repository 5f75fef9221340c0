// Opening puzzles from text, files and links, and leafing through a file of several.

import { byId, onSubmit } from "../common/dom.js";
import { onPick } from "../common/files.js";
import { Notice } from "../common/notice.js";
import { upload } from "../common/server.js";
import { loadLarge, saveLarge } from "../common/storage.js";
import { current, gameOf, onChange, start } from "./game.js";
import { setMode } from "./input.js";
import { notice } from "./notice.js";
import { openPhoto } from "./photo.js";

const dialog = byId("open-dialog");
const dialogNotice = new Notice(dialog.querySelector(".notice"));
/** The last file of several puzzles. A game from it has its `id`, and a place on it. */
let shelf;

/** Takes a File or a string, and says whether it opened. */
export async function take(content) {
  const beside = dialog.open ? dialogNotice : notice;
  const isOpen = content.type?.startsWith("image/")
    ? await openPhoto(content, beside)
    : await openText(content, beside);
  if (isOpen) document.querySelector("dialog[open]")?.close();
  return isOpen;
}

export async function setUpOpening() {
  onSubmit(byId("open-form"), ({ text }) => take(text));
  for (const id of ["puzzle-file", "camera-file", "photo-file"]) onPick(byId(id), take);
  byId("shelf-back").addEventListener("click", () => leaf(-1));
  byId("shelf-next").addEventListener("click", () => leaf(1));
  onChange(showShelf);
  shelf = (await loadLarge("shelf")) ?? shelf;
  showShelf();
}

async function openText(content, beside) {
  const opened = await beside.run("Reading", async (signal) => {
    const reply = await upload("page/sudoku/open", new Blob([content]), signal);
    if (reply.puzzles.every((each) => each.message)) throw new Error(reply.puzzles[0].message);
    return reply;
  });
  if (!opened) return false;
  const puzzles = opened.puzzles.filter((each) => !each.message);
  const faults = opened.puzzles.map((each) => each.message).filter(Boolean);
  if (puzzles.length > 1) {
    shelf = { id: Date.now(), puzzles, name: content.name };
    await saveLarge("shelf", shelf);
    takeFromShelf(0);
  } else start(gameOf(puzzles[0], puzzles[0].title ?? content.name));
  setMode("answer");
  notice.showNotes([...faults.map((fault) => `Skipped ${fault}`), ...(opened.notes ?? [])]);
  return true;
}

function leaf(by) {
  const index = current().shelf.index + by;
  if (shelf.puzzles[index]) takeFromShelf(index);
}

function takeFromShelf(index) {
  const record = shelf.puzzles[index];
  start({ ...gameOf(record, record.title ?? shelf.name), shelf: { id: shelf.id, index } });
}

function showShelf() {
  const place = current().shelf;
  byId("shelf").hidden = !place || place.id !== shelf?.id;
  if (byId("shelf").hidden) return;
  byId("shelf-place").textContent = `${place.index + 1} of ${shelf.puzzles.length}`;
  byId("shelf-back").setAttribute("aria-disabled", place.index === 0);
  byId("shelf-next").setAttribute("aria-disabled", !shelf.puzzles[place.index + 1]);
}
