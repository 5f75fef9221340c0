// A board from a screenshot or a photo: as read, beside the picture, until the player accepts it.

import { byId, onSubmit } from "../common/dom.js";
import { deleteGame, releaseFiles } from "../common/games.js";
import { photoCard, readPicture, savePhoto } from "../common/photos.js";
import { linesOf, onChange, start, table, update } from "./table.js";

const form = byId("board-photo");

/** Says whether a board was read. Progress and failure are told `beside` the input. */
export async function openPhoto(file, page, notice, beside = notice) {
  const reply = await beside.run("Reading the picture", (signal) =>
    readPicture("page/boggle/scan", file, page, signal),
  );
  if (!reply) return false;
  const [scan] = reply.scans;
  const photo = await savePhoto(scan);
  start({ board: scan.text, doubts: scan.doubtful });
  update({ files: { ...table().files, photo } });
  const doubted = { title: "Check the reading", tone: "warn", lines: scan.warnings };
  const clear = { title: "Read clearly.", tone: "good" };
  notice.show({ ...(scan.warnings.length ? doubted : clear), notes: reply.notes });
  return true;
}

/** `openText(text)` puts a typed board on the table, and says whether it did. */
export function setUpPhoto(openText, notice) {
  const showPhoto = photoCard(form, (file, page) => openPhoto(file, page, notice));
  let shownBoard;
  const show = () => {
    const { board, doubts, files } = table();
    showPhoto(Boolean(doubts), files?.photo);
    if (board !== shownBoard) form.elements.text.value = linesOf(board);
    form.elements.text.rows = linesOf(board).split("\n").length;
    shownBoard = board;
  };
  onChange(show);
  show();
  onSubmit(form, async ({ text }) => {
    const read = table();
    if (!(await openText(text))) return;
    update({ doubts: undefined });
    byId("views").querySelector("[aria-pressed=true]").focus();
    // A misreading is no game to go back to.
    if (table().id === read.id || read.round) return;
    deleteGame(read);
    releaseFiles([read.files.photo]);
  });
}
