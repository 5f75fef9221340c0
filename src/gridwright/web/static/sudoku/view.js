// What the library sees in the game as it stands: the drawing, the rules in words, and clashes.

import { call } from "../common/connection.js";
import { byId, say } from "../common/dom.js";
import { counted, sentence } from "../common/wording.js";
import * as board from "./board.js";
import { current, game, update } from "./game.js";
import { showRules } from "./rules.js";
import { showDrawing, showLines } from "./sheet.js";
import { at, isBlank, isSame } from "./state.js";

const NOTHING = { boxes: [], clashes: [], rules: [], sentences: [] };
const listeners = [];
let view = NOTHING;
/** The question that `view` answers. */
let answered;
let isAsking = false;

const question = () => ({ ...current().record, entries: current().entries });

/** Each rule with its cells, once the library has named those of the puzzle as it stands. */
export const ruleNames = () =>
  isSame(answered?.rules, current().record.rules) ? view.rules : null;
export const onView = (listener) => listeners.push(listener);

export function forgetView() {
  [view, answered] = [NOTHING, undefined];
  showLines(current().record);
}

/** One request at a time, however fast the typing; the last is about the game as it stands. */
export async function refreshView() {
  show();
  if (isAsking) return;
  isAsking = true;
  byId("grid").setAttribute("aria-busy", true);
  while (!isSame(answered, question())) {
    const asked = question();
    const reply = await call("page/sudoku/view", asked).catch((error) => ({ ...NOTHING, error }));
    if (!isSame(asked, question())) continue;
    [view, answered] = [reply, asked];
    if (view.drawing) showDrawing(view.drawing);
    if (Boolean(view.solved) !== Boolean(game().isSolved)) update({ isSolved: view.solved });
    show();
  }
  byId("grid").setAttribute("aria-busy", false);
  isAsking = false;
}

function show() {
  const now = question();
  const isUnchanged = (cell) =>
    ["puzzle", "entries"].every((grid) => at(answered[grid], cell) === at(now[grid], cell));
  const clashes = view.clashes.filter(({ cells }) => cells.every(isUnchanged));
  const isSolved = Boolean(view.solved) && isSame(answered, now);
  board.setView({ boxes: view.boxes, clashes });
  byId("sheet").classList.toggle("solved", isSolved);
  showRules(view);
  say(byId("clashes"), ...status(clashes, isSolved));
  for (const listener of listeners) listener();
}

function status([first, ...others], isSolved) {
  if (view.error) return [sentence(view.error.message), "bad"];
  if (!answered && current().record.rules?.length) return ["Drawing the rules…"];
  if (first) {
    const more = others.length ? ` And ${counted(others.length, "other")}.` : "";
    return [sentence(first.text) + more, "bad"];
  }
  if (isSolved) return ["Solved.", "good"];
  if (game().mode !== "clue" || game().isEditing || current().doubts) return [""];
  return [
    isBlank(current())
      ? "Type the clues, or start with New."
      : "Choose Answer when the clues are in.",
  ];
}
