// Opening puzzles from text, files and links.

import * as address from "../common/address.js";
import { upload } from "../common/connection.js";
import { byId, onSubmit } from "../common/dom.js";
import { onPick } from "../common/files.js";
import { Notice } from "../common/notice.js";
import { start } from "./game.js";
import { notice } from "./notice.js";
import { openPhoto } from "./photo.js";
import { openShelf } from "./shelf.js";
import { stateOf } from "./state.js";

const dialog = byId("open-dialog");
const dialogNotice = new Notice(dialog.querySelector(".notice"));

/** Takes a File or a string. */
export async function take(content) {
  if (address.follow(content)) return;
  const beside = dialog.open ? dialogNotice : notice;
  const isOpen = content.type?.startsWith("image/")
    ? await openPhoto(content, beside)
    : await openText(content, beside);
  if (isOpen) document.querySelector("dialog[open]")?.close();
}

export function setUpOpening() {
  onSubmit(byId("open-form"), ({ text }) => take(text));
  for (const id of ["puzzle-file", "camera-file", "photo-file"]) onPick(byId(id), take);
}

async function openText(content, beside) {
  const opened = await beside.run("Reading", async (signal) => {
    const reply = await upload("page/sudoku/open", new Blob([content]), signal);
    if (reply.puzzles.some((each) => !each.message)) return reply;
    throw Object.assign(new Error(reply.puzzles[0].message), { notes: reply.notes });
  });
  if (!opened) return false;
  const puzzles = opened.puzzles.filter((each) => !each.message);
  const faults = opened.puzzles.map((each) => each.message).filter(Boolean);
  if (puzzles.length > 1) openShelf(puzzles, content.name);
  else start(stateOf(puzzles[0]), { name: puzzles[0].id ?? content.name, notes: puzzles[0].notes });
  notice.showNotes([...faults.map((fault) => `Skipped ${fault}`), ...(opened.notes ?? [])]);
  return true;
}
