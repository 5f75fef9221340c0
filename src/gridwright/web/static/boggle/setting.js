// Putting a board on the table: rolled, typed, or built to order.

import { byId, onSubmit } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import { upload } from "../common/server.js";
import { sentence } from "../common/wording.js";
import { askAbout, keep, table, update } from "./table.js";
import { showWords } from "./words.js";

const SECONDS_TO_SEEK_THE_SMALLEST = 10;
const notice = new Notice(byId("boggle-notice"));
const dialog = byId("board-dialog");
const dialogNotice = new Notice(dialog.querySelector(".notice"));
const buildNotice = new Notice(byId("build-notice"));

/** The text of a new board, or undefined if none could be rolled. */
export async function roll() {
  const rolled = await notice.run("Rolling", (signal) =>
    askAbout("page/boggle/roll", { size: table.size || null }, signal),
  );
  return rolled?.text;
}

export async function rollOntoTable() {
  const board = await roll();
  if (board) update({ board, round: null });
}

/** Takes a board as a File or a string. */
export async function take(content) {
  const beside = dialog.open ? dialogNotice : notice;
  const opened = await beside.run("Reading", (signal) =>
    upload("page/boggle/open", new Blob([content]), signal),
  );
  if (!opened) return;
  dialog.close();
  update({ board: opened.text, round: null });
  notice.showNotes(opened.notes);
}

/** The words that the board was built for, as long as it is on the table. */
export function showBuilt() {
  showWords(byId("built-words"), table.built?.text === table.board ? table.built.words : []);
}

export function setUpSetting() {
  byId("roll").addEventListener("click", rollOntoTable);
  dialog.addEventListener("opening", () => {
    const { text } = byId("board-form").elements;
    text.value = table.board.endsWith("/") ? table.board : table.board.replaceAll("/", "\n");
    text.select();
  });
  onSubmit(byId("board-form"), ({ text }) => take(text));

  const form = byId("build-form");
  for (const [name, value] of Object.entries(table.order ?? {})) form.elements[name].value = value;
  form.addEventListener("input", () => keep({ order: Object.fromEntries(new FormData(form)) }));
  onSubmit(form, build);
}

async function build({ hide, size }) {
  const built = await buildNotice.run("Building", async (signal) => {
    const order = size ? { hide, size } : { hide, timeout: SECONDS_TO_SEEK_THE_SMALLEST };
    const reply = await askAbout("page/boggle/build", order, signal);
    if (!reply.text) throw new Error(sentence(reply.message));
    return reply;
  });
  if (!built) return;
  update({ board: built.text, round: null, built });
  buildNotice.clear();
  buildNotice.showNotes(built.notes);
}
