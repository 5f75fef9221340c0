// A Sudoku from a photo: the grid as read, beside the picture, until the player accepts it.

import { upload } from "../common/connection.js";
import { byId } from "../common/dom.js";
import { fingerprint, loadFile, saveFile } from "../common/storage.js";
import * as board from "./board.js";
import { commit, current, game, onChange, start } from "./game.js";
import { setMode } from "./keypad.js";
import { notice } from "./notice.js";
import { select } from "./selection.js";
import { stateOf } from "./state.js";

const image = byId("photo-image");
/** The name in storage of the picture that is shown. */
let shown;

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
  const photo = `photo.${fingerprint([file.size, scan.puzzle])}`;
  await saveFile(photo, file);
  start({ ...stateOf(scan), doubts }, { name: file.name, files: { photo } });
  if (doubts.length) select([doubts[0].cell]);
  const said = { lines: scan.warnings, notes: scan.notes };
  if (scan.warnings.length) notice.show({ title: "Check the reading", tone: "warn", ...said });
  else notice.show({ title: "Read clearly. It has one solution.", tone: "good", ...said });
  return true;
}

export function setUpPhoto() {
  onChange(show);
  show();
  // The server reads some types, such as TIFF, that a browser cannot show.
  for (const type of ["load", "error"]) {
    image.addEventListener(type, () => image.toggleAttribute("hidden", type === "error"));
  }
  byId("photo-done").addEventListener("click", () => {
    commit({ ...current(), doubts: undefined });
    setMode("answer");
    board.focus();
  });
}

async function show() {
  byId("photo").hidden = !current().doubts;
  const name = game().files?.photo;
  if (!current().doubts || name === shown) return;
  shown = name;
  image.hidden = true;
  const file = await loadFile(name);
  if (!file || name !== shown) return;
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(file);
}
