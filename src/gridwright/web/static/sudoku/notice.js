// The notice beside the grid, which every question and every import shares.

import { byId } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import { call } from "../common/server.js";
import * as board from "./board.js";

export const notice = new Notice(byId("sudoku-notice"));

export const inquire = (progress, question, body) =>
  notice.run(progress, (signal) => call(`page/sudoku/${question}`, body, signal));

export function dismiss() {
  notice.clear();
  board.setOverlay({});
  board.focus();
}

export const toneOf = (status) => ({ unique: "good", none: "bad" })[status] ?? "warn";
