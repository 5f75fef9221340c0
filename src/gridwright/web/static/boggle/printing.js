// The dialog that makes a PDF of the board.

import * as address from "../common/address.js";
import { download } from "../common/connection.js";
import { byId, onSubmit } from "../common/dom.js";
import { offerFile } from "../common/files.js";
import { Notice } from "../common/notice.js";
import { optionsOf, table } from "./table.js";

const dialog = byId("print-dialog");
const notice = new Notice(dialog.querySelector(".notice"));

export const setUpPrinting = () => onSubmit(byId("print-form"), print);

async function print({ paper, solutions, code }) {
  const { board, hidden } = table();
  const page = { paper, solutions: Boolean(solutions), site: code && address.site() };
  const file = await notice.run("Preparing", async (signal) =>
    download("api/boggle/print", { ...(await optionsOf(table())), board, hidden, ...page }, signal),
  );
  if (!file) return;
  notice.showNotes(file.notes);
  offerFile(file, "boggle.pdf");
  if (!file.notes.length) dialog.close();
}
