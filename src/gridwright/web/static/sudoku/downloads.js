// The dialog that saves the puzzle as a PDF, a formula or a game to open again.

import { byId, onSubmit } from "../common/dom.js";
import { saveFile } from "../common/files.js";
import { Notice } from "../common/notice.js";
import { download } from "../common/server.js";
import { current } from "./game.js";

/** For each ending of a file's name, the route that makes it and what to send. */
const FILES = {
  pdf: ({ paper, solutions }) => [
    "print",
    { ...current().record, paper, solutions: Boolean(solutions), title: current().title || null },
  ],
  cnf: ({ encoding }) => ["encode", { ...current().record, encoding }],
  // Pencil marks stay out: read back as candidates, a wrong one would bind the solver.
  json: () => ["convert", { ...current().record, entries: current().entries }],
};

export function setUpDownloads() {
  const notice = new Notice(byId("download-dialog").querySelector(".notice"));
  onSubmit(byId("download-form"), async (chosen, ending) => {
    const [route, body] = FILES[ending](chosen);
    const file = await notice.run("Preparing", (signal) =>
      download(`api/sudoku/${route}`, body, signal),
    );
    if (!file) return;
    saveFile(new Blob([file], { type: "application/octet-stream" }), `sudoku.${ending}`);
    byId("download-dialog").close();
  });
}
