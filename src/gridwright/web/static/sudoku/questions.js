// Solving, counting, rating and checking, and their answers on the grid.

import { button } from "../common/dom.js";
import { cellName } from "../common/wording.js";
import * as board from "./board.js";
import { commit, current, symbol } from "./game.js";
import { fillIn, setClue } from "./moves.js";
import { endClues, inquire, notice, toneOf } from "./notice.js";
import { select } from "./selection.js";

const MOST_FIX_BUTTONS = 12;
const MOST_FIXES_IN_A_BADGE = 2;

function tell({ title, lines, notes, status }, actions = []) {
  notice.show({ title, lines, notes, tone: toneOf(status), actions });
}

const withEntries = () => ({ ...current().record, entries: current().entries });

export async function solve() {
  const answer = await inquire("Solving", "solve", withEntries());
  if (!answer) return;
  if (answer.solution) commit(fillIn(current(), answer.solution));
  tell(answer);
}

export async function count() {
  const answer = await inquire("Counting", "count", current().record);
  if (answer) tell(answer);
}

export async function rate() {
  const answer = await inquire("Rating", "rate", current().record);
  if (answer) tell(answer);
}

export async function marks() {
  const answer = await inquire("Pencilling", "marks", withEntries());
  if (!answer) return;
  commit({ ...current(), marks: answer.marks, hasAllMarks: true });
  endClues();
}

export async function check() {
  const answer = await inquire("Checking", "check", withEntries());
  if (!answer) return;
  const marked = (cells, kind, words) => (cells ?? []).map((cell) => ({ cell, kind, words }));
  const fixesByCell = Map.groupBy(answer.fixes, ({ cell }) => `${cell}`);
  board.setOverlay({
    marks: answer.fixes.length ? undefined : answer.possible,
    cells: [
      ...marked(answer.fixes.length ? [] : answer.differences, "notable", "solutions differ here"),
      ...marked(answer.contradiction?.cells, "notable", "part of the contradiction"),
      ...marked(answer.erase, "wrong", "erase this"),
      ...marked(answer.mistakes, "wrong", "wrong"),
      ...[...fixesByCell.values()].map(remarkOnFixes),
    ],
  });
  const shown = answer.mistakes ? { ...answer, status: "mistaken" } : answer;
  if (answer.fixes.length <= MOST_FIX_BUTTONS) tell(shown, answer.fixes.map(fixButton));
  else tell({ ...shown, lines: [...answer.lines, ...answer.fix_lines] });
}

function remarkOnFixes(fixes) {
  const signs = fixes.map(({ value }) => (value ? symbol(value) : "×"));
  const more = signs.length > MOST_FIXES_IN_A_BADGE ? "…" : "";
  return {
    cell: fixes[0].cell,
    kind: "fix",
    badge: signs.slice(0, MOST_FIXES_IN_A_BADGE).join(" ") + more,
    words: `fix: ${fixes.map(({ value }) => (value ? symbol(value) : "erase")).join(" or ")}`,
  };
}

function fixButton({ cell, value }) {
  const label = value ? `${symbol(value)} at ${cellName(cell)}` : `Erase ${cellName(cell)}`;
  return button(label, () => {
    commit(setClue(current(), [cell], value));
    select([cell]);
    check();
  });
}
