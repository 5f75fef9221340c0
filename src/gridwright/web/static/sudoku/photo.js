// A Sudoku from a photo: the grid as read, beside the picture, until the player accepts it.

import { byId } from "../common/dom.js";
import { upload } from "../common/server.js";
import { loadLarge, saveLarge } from "../common/storage.js";
import { sentence } from "../common/wording.js";
import * as board from "./board.js";
import { commit, current, gameOf, onChange, start } from "./game.js";
import { setMode } from "./input.js";
import { notice } from "./notice.js";

const image = byId("photo-image");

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
  await saveLarge("photo", file);
  showPicture(file);
  start({ ...gameOf(scan, file.name), doubts });
  setMode("clue");
  if (doubts.length) board.select(doubts[0].cell);
  const lines = [...scan.warnings, ...(scan.notes ?? []).map(sentence)];
  if (scan.warnings.length) notice.show({ title: "Check the reading", lines, tone: "warn" });
  else notice.show({ title: "Read clearly. It has one solution.", lines, tone: "good" });
  return true;
}

export async function setUpPhoto() {
  const refresh = () => {
    byId("photo").hidden = !current().doubts;
  };
  onChange(refresh);
  refresh();
  // The server reads some types, such as TIFF, that a browser cannot show.
  for (const type of ["load", "error"]) {
    image.addEventListener(type, () => image.toggleAttribute("hidden", type === "error"));
  }
  byId("photo-done").addEventListener("click", () => {
    commit({ ...current(), doubts: undefined });
    setMode("answer");
    board.focus();
  });
  const kept = await loadLarge("photo");
  if (kept && !image.src) showPicture(kept);
}

function showPicture(file) {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(file);
}
