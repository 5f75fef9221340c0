// A board from a screenshot or a photo: as read, beside the picture, until the player accepts it.

import { upload } from "../common/connection.js";
import { byId, onSubmit } from "../common/dom.js";
import { deleteGame, releaseFiles } from "../common/games.js";
import { photoCard, savePhoto } from "../common/photos.js";
import { cellName } from "../common/wording.js";
import { linesOf, onChange, start, table, update } from "./table.js";

const form = byId("board-photo");

/** Says whether a board was read. */
export async function openPhoto(file, beside, notice) {
  const scan = await beside.run("Reading the picture", (signal) =>
    upload("page/boggle/scan", file, signal),
  );
  if (!scan) return false;
  start({ board: scan.text, doubts: scan.doubtful });
  update({ files: { ...table().files, photo: await savePhoto(file, scan) } });
  const lines = [`Doubtful (?): ${scan.doubtful.map(cellName).join(", ")}.`];
  const doubted = { title: "Check the reading", tone: "warn", lines };
  const clear = { title: "Read clearly.", tone: "good" };
  notice.show({ ...(scan.doubtful.length ? doubted : clear), notes: scan.notes });
  return true;
}

/** `openText(text)` puts a typed board on the table, and says whether it did. */
export function setUpPhoto(openText) {
  const showPhoto = photoCard(form);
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
