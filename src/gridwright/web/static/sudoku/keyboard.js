// Playing by keyboard. The keys work wherever the focus is, but in a field or a dialog.

import { byId, isTyping } from "../common/dom.js";
import { commit, current, game, redo, size, undo } from "./game.js";
import { setMode, symbols, written } from "./keypad.js";
import { dismiss } from "./notice.js";
import { drag, select, selection } from "./selection.js";
import { mapCells } from "./state.js";
import { togglePause } from "./timing.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ERASERS = ["Backspace", "Delete", "0", "."];
const MODE_KEYS = { z: "answer", x: "corner", c: "pencil", v: "colour" };
const MILLISECONDS_BETWEEN_FIGURES = 900;
/** The figure that was just typed, which a second may turn into a number past 9. */
let pending = null;

export const isOnGrid = ({ target }) => byId("grid").contains(target) || target === document.body;

/** `first` may take a key before all else. Each handler says whether it did. */
export function setUpKeyboard(first) {
  document.addEventListener("keydown", (event) => {
    if (byId("sudoku").hidden || document.querySelector("dialog[open]") || isTyping(event)) return;
    const handlers = game().isPaused ? [pause] : [first, shortcut, move, type, switchMode, pause];
    if (handlers.some((handle) => handle(event))) event.preventDefault();
  });
}

const isPlain = ({ ctrlKey, metaKey, altKey }) => !(ctrlKey || metaKey || altKey);

function shortcut({ ctrlKey, metaKey, shiftKey, key }) {
  const selectAll = () =>
    select(mapCells(current().entries, (_, ...cell) => cell).flat(), selection().cursor);
  const held = { z: shiftKey ? redo : undo, y: redo, a: selectAll };
  const action = key === "Escape" ? putAway : (ctrlKey || metaKey) && held[key.toLowerCase()];
  if (action) action();
  return Boolean(action);
}

function putAway() {
  select([selection().cursor]);
  dismiss();
}

function move({ key, altKey, metaKey, shiftKey, ctrlKey }) {
  const [row, column] = selection().cursor;
  const [down, across] = ARROWS[key] ?? [];
  const ends = { Home: [row, 0], End: [row, size() - 1] };
  const cell =
    key in ARROWS ? [row + down, column + across].map((at) => (at + size()) % size()) : ends[key];
  if (!cell || altKey || metaKey) return false;
  if (shiftKey || ctrlKey) drag(cell);
  else select([cell]);
  return true;
}

function switchMode(event) {
  const other = game().mode === "answer" ? "pencil" : "answer";
  const mode = event.key === " " ? isOnGrid(event) && other : MODE_KEYS[event.key.toLowerCase()];
  if (!mode || !isPlain(event)) return false;
  setMode(mode);
  return true;
}

function pause(event) {
  if (event.key.toLowerCase() !== "p" || !isPlain(event) || byId("sudoku-clock").hidden)
    return false;
  togglePause();
  return true;
}

function type(event) {
  const figure = /^Digit(\d)$/.exec(event.code)?.[1];
  const isCorner = event.altKey && !event.ctrlKey && figure !== undefined;
  if (!isPlain(event) && !isCorner) return false;
  // A key that gives its figure only with Shift, as on a French keyboard, is no pencil mark.
  const isPencilled = event.shiftKey && figure !== undefined && event.key !== figure;
  const key = isCorner || isPencilled ? figure : event.key;
  const mode = (isCorner && "corner") || (isPencilled && "pencil") || game().mode;
  const { cells } = selection();
  const joined = continues(pending, cells) ? digitOf(pending.key + key) : 0;
  if (joined) {
    commit(written(pending.before, joined, mode), pending.before !== pending.after);
    pending = null;
    return true;
  }
  const digit = digitOf(key);
  if (!digit && !ERASERS.includes(key)) return false;
  const before = current();
  commit(written(before, digit, mode));
  pending = { key, cells, before, after: current(), time: Date.now() };
  return true;
}

function continues(typed, cells) {
  const isRecent = typed && Date.now() - typed.time < MILLISECONDS_BETWEEN_FIGURES;
  return isRecent && typed.cells === cells && typed.after === current();
}

function digitOf(text) {
  const all = symbols();
  const forms = [text, text.toUpperCase(), text.toLowerCase()];
  return forms.map((form) => all.indexOf(form) + 1).find(Boolean) ?? 0;
}
