// The notice beside the grid, which every question and every import shares.

import { call } from "../common/connection.js";
import { byId } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import * as board from "./board.js";
import { current, game } from "./game.js";
import { setMode } from "./keypad.js";

const listeners = [];

export const notice = new Notice(byId("sudoku-notice"), dismiss);

/** A puzzle that is found to have one solution has been entered, so digits stop being clues. */
export async function inquire(progress, question, body) {
  const answer = await notice.run(progress, (signal) =>
    call(`page/sudoku/${question}`, body, signal),
  );
  if (answer?.status === "unique") endClues();
  return answer;
}

export function endClues() {
  const isTypingClues = game().mode === "clue";
  if (isTypingClues && !current().doubts) setMode("answer");
}

export const onDismiss = (listener) => listeners.push(listener);

export function dismiss() {
  for (const listener of listeners) listener();
  notice.clear();
  board.setOverlay({});
  board.focus();
}

export const toneOf = (status) => ({ unique: "good", none: "bad" })[status] ?? "warn";
