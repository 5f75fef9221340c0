// Opening puzzles from text, files and links.

import * as address from "../common/address.js";
import { call, upload } from "../common/connection.js";
import { byId, onSubmit } from "../common/dom.js";
import { base64Of, onPick } from "../common/files.js";
import { Notice } from "../common/notice.js";
import { isPicture, readPicture } from "../common/photos.js";
import { libraryChoices } from "./choices.js";
import { start } from "./game.js";
import { notice } from "./notice.js";
import { startReading } from "./photo.js";
import { openShelf } from "./shelf.js";
import { stateOf } from "./state.js";

const dialog = byId("open-dialog");
const fields = byId("open-form").elements;
const dialogNotice = new Notice(dialog.querySelector(".notice"));

/** The dialog's format, charset and page count only while they are in view. */
const isToldHow = () => dialog.open && byId("reading").open;

/** Takes a File or a string. */
export async function take(content) {
  if (address.follow(content)) return;
  const beside = dialog.open ? dialogNotice : notice;
  const isOpen = isPicture(content)
    ? await openPhoto(content, isToldHow() && fields.page.valueAsNumber, beside)
    : await openText(content, beside);
  if (isOpen) document.querySelector("dialog[open]")?.close();
}

export function setUpOpening() {
  onSubmit(byId("open-form"), ({ text }) => take(text));
  for (const id of ["puzzle-file", "camera-file", "photo-file"]) onPick(byId(id), take);
  byId("reading").addEventListener("toggle", fillFormats);
}

async function fillFormats() {
  const choices = await dialogNotice.run("Loading", libraryChoices);
  if (!choices || fields.from_format.length > 1) return;
  const formats = Object.entries(choices.from_format);
  fields.from_format.append(...formats.map(([name, what]) => new Option(`${name}: ${what}`, name)));
}

export async function openPhoto(file, page, beside = notice) {
  const reply = await beside.run("Reading the photo", (signal) =>
    readPicture("page/sudoku/scan", file, page, signal),
  );
  if (!reply) return false;
  const { scans, notes = [] } = reply;
  if (scans.length === 1) await startReading(scans[0], { name: file.name }, notes);
  else {
    const told = [`This shows ${scans.length} grids; Next puzzle goes through them`, ...notes];
    await openShelf(scans, file.name, told);
  }
  return true;
}

/** Typed text has no charset. */
async function read(content, signal) {
  const file = new Blob([content]);
  if (!isToldHow()) return upload("page/sudoku/open", file, signal);
  const charset = (content instanceof File && fields.charset.value.trim()) || null;
  const request = { data: await base64Of(file), from_format: fields.from_format.value || null };
  return call("page/sudoku/open-as", { ...request, charset }, signal);
}

export async function openText(content, beside = notice) {
  const opened = await beside.run("Reading", async (signal) => {
    const reply = await read(content, signal);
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
