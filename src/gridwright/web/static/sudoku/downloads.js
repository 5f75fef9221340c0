// The dialog that exports the puzzle: as a PDF, a formula, a game to open again, or a link.

import * as address from "../common/address.js";
import { download } from "../common/connection.js";
import { byId, copyFrom, onSubmit } from "../common/dom.js";
import { offerFile } from "../common/files.js";
import { Notice } from "../common/notice.js";
import { current, game } from "./game.js";
import { documentOf } from "./state.js";

const dialog = byId("download-dialog");
const notice = new Notice(dialog.querySelector(".notice"));

/** For each button, the route that answers it and what to send beside the puzzle. */
const EXPORTS = {
  pdf: ({ paper, solutions, code }) => [
    "print",
    {
      paper,
      solutions: Boolean(solutions),
      title: (!current().about.title && game().name) || null,
      site: code && address.site(),
    },
  ],
  cnf: ({ encoding }) => ["encode", { encoding }],
  // Pencil marks stay out: read back as candidates, a wrong one would bind the solver.
  json: () => ["convert", { entries: current().entries }],
  link: () => ["convert", { format: "link" }],
};

export function setUpDownloads() {
  onSubmit(byId("download-form"), exportAs);
  dialog.addEventListener("opening", () => {
    byId("exported").hidden = true;
  });
}

async function exportAs(chosen, form) {
  const [route, options] = EXPORTS[form](chosen);
  const request = { puzzle: JSON.stringify(documentOf(current())), ...options };
  const file = await notice.run("Preparing", (signal) =>
    download(`api/sudoku/${route}`, request, signal),
  );
  if (!file) return;
  notice.showNotes(file.notes);
  if (form === "link") return showLink((await file.text()).trim());
  offerFile(file, `sudoku.${form}`);
  if (!file.notes?.length) dialog.close();
}

function showLink(link) {
  byId("exported").hidden = false;
  byId("link").value = link;
  copyFrom(byId("link"), byId("link-copied"));
}
