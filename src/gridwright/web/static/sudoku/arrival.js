// A puzzle in the address that only the library can read. Until it has, a dialog keeps the player
// off the last game, and the address stays as it came, so that a reload loses nothing.

import { openDialog } from "../common/dialogs.js";
import { byId } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import { openText } from "./opening.js";

const dialog = byId("arrival-dialog");
const notice = new Notice(dialog.querySelector(".notice"));
let awaited;

export const isArriving = () => awaited !== undefined;

/** Resolves once the puzzle is open, refused or given up. A refusal stays in the dialog. */
export async function arrive(text) {
  const own = Symbol(text);
  awaited = own;
  openDialog(dialog.id);
  await openText(text, notice);
  if (awaited !== own) return;
  awaited = undefined;
  if (!notice.hasFailed) dialog.close();
}
