// A Sudoku from a photo: clues and answers as read, beside the picture, until the player accepts them.

import { upload } from "../common/connection.js";
import { byId } from "../common/dom.js";
import { photoCard, savePhoto } from "../common/photos.js";
import * as board from "./board.js";
import { commit, current, game, onChange, start } from "./game.js";
import { setMode } from "./keypad.js";
import { switchKind } from "./moves.js";
import { notice } from "./notice.js";
import { select, selection } from "./selection.js";
import { at, stateOf } from "./state.js";

export async function openPhoto(file, beside) {
  const scan = await beside.run("Reading the photo", (signal) =>
    upload("page/sudoku/scan", file, signal),
  );
  if (!scan) return false;
  const corrected = new Set(scan.corrected.map(String));
  const doubts = scan.doubtful.map((cell) => ({
    cell,
    kind: corrected.has(`${cell}`) ? "corrected" : "doubtful",
  }));
  const photo = await savePhoto(file, scan);
  start({ ...stateOf(scan), doubts }, { name: file.name, files: { photo } });
  if (doubts.length) select([doubts[0].cell]);
  const key = scan.entries ? ["Clues are bold, and your own answers blue."] : [];
  const said = { lines: [...scan.warnings, ...key], notes: scan.notes };
  if (scan.warnings.length) notice.show({ title: "Check the reading", tone: "warn", ...said });
  else notice.show({ title: "Read clearly. It has one solution.", tone: "good", ...said });
  return true;
}

export function setUpPhoto() {
  const showPhoto = photoCard(byId("photo"));
  const show = () => showPhoto(Boolean(current().doubts), game().files?.photo);
  onChange(show);
  show();
  byId("photo-switch").addEventListener("click", () => {
    commit(switchKind(current(), selection().cells));
    followReading();
    board.focus();
  });
  byId("photo-done").addEventListener("click", () => {
    commit({ ...current(), doubts: undefined });
    setMode("answer");
    board.focus();
  });
}

/** While a reading is checked, typing over a clue gives a clue, and over an answer an answer. */
export function followReading() {
  const { doubts, record, entries } = current();
  const { cursor } = selection();
  if (doubts && at(record.puzzle, cursor)) setMode("clue");
  else if (doubts && at(entries, cursor)) setMode("answer");
}
