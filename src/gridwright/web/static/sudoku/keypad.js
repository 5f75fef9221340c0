// The digit pad, the modes and the tools beside them.

import { button, byId, press, setVariables } from "../common/dom.js";
import * as board from "./board.js";
import { COLOURS } from "./cell.js";
import { canRedo, canUndo, commit, current, game, redo, symbol, undo, update } from "./game.js";
import { erase, MODES, restart } from "./moves.js";
import { selection, setSticky } from "./selection.js";
import { at } from "./state.js";

const LONGEST_ROW_OF_KEYS = 9;
/** Past the first, a grid can be enlarged. Past the second, it always is. */
const LARGEST_SIDES = { plain: 9, whole: 25 };
const keypad = byId("keypad");
const modeButtons = byId("modes").children;
let isZoomed = false;

export const symbols = () => current().entries.map((_, index) => symbol(index + 1));

export function setMode(mode) {
  if (mode !== game().mode && !game().isEditing) update({ mode });
}

/** The state after a digit, or 0 to erase, is written in the selected cells. */
export function written(state, digit, mode = game().mode) {
  const { cells } = selection();
  if (!digit) return erase(state, cells, mode);
  return mode === "colour" && digit > COLOURS.length
    ? state
    : MODES[mode].write(state, cells, digit);
}

export function setUpKeypad() {
  for (const each of modeButtons) each.addEventListener("click", () => setMode(each.dataset.mode));
  const actions = {
    erase: () => commit(written(current(), 0)),
    undo,
    redo,
    restart: () => commit(restart(current())),
    several: () => {
      setSticky(!selection().isSticky);
      board.paint();
      refreshKeypad();
    },
    zoom: () => {
      isZoomed = !isZoomed;
      refreshKeypad();
      board.focus();
    },
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

export function refreshKeypad() {
  const { mode } = game();
  const all = symbols();
  press(modeButtons, "mode", mode);
  byId("undo").setAttribute("aria-disabled", !canUndo());
  byId("redo").setAttribute("aria-disabled", !canRedo());
  byId("several").setAttribute("aria-pressed", selection().isSticky);
  byId("zoom").hidden = all.length <= LARGEST_SIDES.plain || all.length > LARGEST_SIDES.whole;
  byId("zoom").setAttribute("aria-pressed", isZoomed);
  const isEnlarged = all.length > LARGEST_SIDES[isZoomed ? "plain" : "whole"];
  byId("sheet").classList.toggle("zoomed", isEnlarged);
  keypad.dataset.mode = mode;
  if (keypad.textContent !== all.join("")) buildKeys(all);
  markKeys(mode);
}

function buildKeys(all) {
  const keys = all.map((text, index) => {
    const key = button(text, () => commit(written(current(), index + 1)));
    if (COLOURS[index]) setVariables(key, { colour: `var(--${COLOURS[index]})` });
    return key;
  });
  keypad.replaceChildren(...keys);
  const rows = Math.ceil(all.length / LONGEST_ROW_OF_KEYS);
  setVariables(byId("sudoku"), { "key-rows": rows, "keys-in-a-row": Math.ceil(all.length / rows) });
  keypad.classList.toggle("long", all.length > LARGEST_SIDES.whole);
}

/** A key shows that its digit is used up, and that it is pencilled in the cell at the cursor. */
function markKeys(mode) {
  const { record, entries } = current();
  const placed = Map.groupBy([record.puzzle, entries].flat(2), (digit) => digit);
  const { cursor } = selection();
  const isEmpty = !at(record.puzzle, cursor) && !at(entries, cursor);
  const marks =
    isEmpty || mode === "colour" ? at(current()[MODES[mode].layer ?? "marks"], cursor) : [];
  [...keypad.children].forEach((key, index) => {
    key.classList.toggle("used-up", placed.get(index + 1)?.length >= entries.length);
    key.classList.toggle("held", marks.includes(index + 1));
    key.setAttribute("aria-disabled", mode === "colour" && !COLOURS[index]);
  });
}
