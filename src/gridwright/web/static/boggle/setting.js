// Putting a board on the table: rolled, typed, from a picture, or built to order.

import * as address from "../common/address.js";
import { upload } from "../common/connection.js";
import { button, byId, onSubmit } from "../common/dom.js";
import { onPick } from "../common/files.js";
import { findGame } from "../common/games.js";
import { Notice } from "../common/notice.js";
import { isPicture } from "../common/photos.js";
import { load, save } from "../common/storage.js";
import { sentence } from "../common/wording.js";
import { openPhoto, setUpPhoto } from "./photo.js";
import { askAbout, linesOf, resume, start, table } from "./table.js";

const SECONDS_TO_SEEK_THE_SMALLEST = 10;
const dialog = byId("board-dialog");
const dialogNotice = new Notice(dialog.querySelector(".notice"));
const buildNotice = new Notice(byId("build-notice"));

export const notice = new Notice(byId("boggle-notice"));

/** A board for everyday words spells no rude one. */
const avoided = ({ options }) => (options.common ? "rude" : undefined);

export function roll(game, signal) {
  const request = { size: game.size || null, avoid: avoided(game) };
  return askAbout("page/boggle/roll", request, signal, game);
}

/** Says whether a board was rolled. */
export async function rollOntoTable() {
  const rolled = await notice.run("Rolling", (signal) => roll(table(), signal));
  if (!rolled) return false;
  start({ board: rolled.text });
  notice.showNotes(rolled.notes);
  return true;
}

/** Says where a round has gone, if the game that was left had one in play. */
export function offerReturn(left) {
  notice.clear();
  if (!left?.round || left.round.isOver) return;
  const back = button("Back to it", () => resume(findGame(left.id) ?? left));
  notice.show({
    lines: ["Your round is waiting under Games, with its clock stopped."],
    actions: [back],
  });
}

/** Takes a board as a File or a string. */
export async function take(content) {
  if (address.follow(content)) return;
  const beside = dialog.open ? dialogNotice : notice;
  const isOpen = isPicture(content)
    ? await openPhoto(content, undefined, notice, beside)
    : await openText(content, beside);
  if (isOpen) dialog.close();
}

async function openText(content, beside = notice) {
  const opened = await beside.run("Reading", (signal) =>
    upload("page/boggle/open", new Blob([content]), signal),
  );
  if (!opened) return false;
  notice.clear();
  const kept = opened.text === table().board ? table().hidden : undefined;
  start({ board: opened.text, hidden: opened.hidden?.length ? opened.hidden : kept });
  notice.showNotes(opened.notes);
  return true;
}

export function setUpSetting() {
  byId("roll").addEventListener("click", rollOntoTable);
  onPick(byId("board-file"), take);
  setUpPhoto(openText, notice);
  dialog.addEventListener("opening", () => {
    const { text } = byId("board-form").elements;
    text.value = linesOf(table().board);
    text.select();
  });
  onSubmit(byId("board-form"), ({ text }) => take(text));

  const form = byId("build-form");
  const order = load("boggle-order") ?? {};
  for (const name of ["hide", "size"]) form.elements[name].value = order[name] ?? "";
  form.elements.disjoint.checked = Boolean(order.disjoint);
  form.addEventListener("input", () =>
    save("boggle-order", Object.fromEntries(new FormData(form))),
  );
  onSubmit(form, build);
}

async function build({ hide, size, disjoint }) {
  const built = await buildNotice.run("Building", async (signal) => {
    const order = size ? { size } : { timeout: SECONDS_TO_SEEK_THE_SMALLEST };
    const request = { hide, disjoint: Boolean(disjoint), avoid: avoided(table()), ...order };
    const reply = await askAbout("page/boggle/build", request, signal);
    if (!reply.text) throw new Error(sentence(reply.message));
    return reply;
  });
  if (!built) return;
  start({ board: built.text, hidden: built.hidden, built: built.words });
  buildNotice.clear();
  buildNotice.showNotes(built.notes);
}
