// A Sudoku from a photo: clues and answers as read, beside the picture, until the player accepts them.

import { byId } from "../common/dom.js";
import { photoCard, savePhoto } from "../common/photos.js";
import * as board from "./board.js";
import { commit, current, game, onChange, start } from "./game.js";
import { setMode } from "./keypad.js";
import { switchKind } from "./moves.js";
import { notice } from "./notice.js";
import { select, selection } from "./selection.js";
import { at, stateOf } from "./state.js";

/** `details` are the game's, and `notes` are about the whole picture. */
export async function startReading(scan, details, notes = []) {
  const corrected = new Set(scan.corrected.map(String));
  const doubts = scan.doubtful.map((cell) => ({
    cell,
    kind: corrected.has(`${cell}`) ? "corrected" : "doubtful",
  }));
  const files = { ...details.files, photo: await savePhoto(scan) };
  start({ ...stateOf(scan), doubts }, { ...details, files });
  if (doubts.length) select([doubts[0].cell]);
  const key = scan.entries ? ["Clues are bold, and your own answers blue."] : [];
  const said = {
    lines: [...scan.warnings, ...key],
    notes: [...new Set([...notes, ...(scan.notes ?? [])])],
  };
  if (scan.warnings.length) notice.show({ title: "Check the reading", tone: "warn", ...said });
  else notice.show({ title: "Read clearly. It has one solution.", tone: "good", ...said });
}

export function setUpPhoto(openPage) {
  const showPhoto = photoCard(byId("photo"), openPage);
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
