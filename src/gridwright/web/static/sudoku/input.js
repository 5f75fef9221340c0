// Writing in the grid, by keyboard and by the keypad.

import { button, byId, isTyping, press, setVariables } from "../common/dom.js";
import { load, save } from "../common/storage.js";
import * as board from "./board.js";
import * as game from "./game.js";
import { restart, setClue, setEntry, toggleMark } from "./moves.js";
import { dismiss } from "./notice.js";

const MOVES = { clue: setClue, answer: setEntry, pencil: toggleMark };
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ERASERS = ["Backspace", "Delete", "0", "."];
const MILLISECONDS_BETWEEN_FIGURES = 900;
const LONGEST_ROW_OF_KEYS = 9;

const modeButtons = byId("modes").children;
let mode;
/** The figure that was just typed, which a second may turn into a number past 9. */
let pending = null;

export function setMode(next) {
  mode = next;
  save("sudoku-mode", mode);
  press(modeButtons, "mode", mode);
  byId("keypad").dataset.mode = mode;
}

export function refreshControls() {
  byId("undo").setAttribute("aria-disabled", !game.canUndo());
  byId("redo").setAttribute("aria-disabled", !game.canRedo());
  const all = symbols();
  const keypad = byId("keypad");
  if (keypad.textContent === all.join("")) return;
  keypad.replaceChildren(...all.map((symbol, index) => button(symbol, () => write(index + 1))));
  const rows = Math.ceil(all.length / LONGEST_ROW_OF_KEYS);
  setVariables(keypad, { "keys-in-a-row": Math.ceil(all.length / rows) });
}

export function setUpInput() {
  setMode(load("sudoku-mode") ?? "clue");
  for (const each of modeButtons) each.addEventListener("click", () => setMode(each.dataset.mode));
  byId("erase").addEventListener("click", () => write(0));
  byId("undo").addEventListener("click", game.undo);
  byId("redo").addEventListener("click", game.redo);
  byId("restart").addEventListener("click", () => game.commit(restart(game.current())));
  document.addEventListener("keydown", (event) => {
    if (byId("sudoku").hidden || document.querySelector("dialog[open]") || isTyping(event)) return;
    if (event.key === "Escape") dismiss();
    else if (shortcut(event) || moveAbout(event) || type(event)) event.preventDefault();
  });
}

const symbols = () => game.current().entries.map((_, index) => game.symbol(index + 1));

function write(digit) {
  game.commit(MOVES[mode](game.current(), board.selection(), digit));
}

function shortcut({ ctrlKey, metaKey, shiftKey, key }) {
  const action = { z: shiftKey ? game.redo : game.undo, y: game.redo }[key.toLowerCase()];
  if (!(ctrlKey || metaKey) || !action) return false;
  action();
  return true;
}

function moveAbout({ key, target, altKey, metaKey }) {
  if (altKey || metaKey || !(byId("grid").contains(target) || target === document.body)) {
    return false;
  }
  const [row, column] = board.selection();
  const size = game.size();
  if (key === " ") setMode(mode === "answer" ? "pencil" : "answer");
  else if (key === "Home" || key === "End") board.select([row, key === "Home" ? 0 : size - 1]);
  else if (key in ARROWS) {
    const [down, across] = ARROWS[key];
    board.select([(row + down + size) % size, (column + across + size) % size]);
  } else return false;
  return true;
}

function type(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  // A key that gives its figure only with Shift, as on a French keyboard, is no pencil mark.
  const figure = /^Digit(\d)$/.exec(event.code)?.[1];
  const isPencilled = event.shiftKey && figure !== undefined && event.key !== figure;
  const key = isPencilled ? figure : event.key;
  const move = MOVES[isPencilled ? "pencil" : mode];
  const cell = board.selection();
  const joined = continues(pending, cell) ? digitOf(pending.key + key) : 0;
  if (joined) {
    game.commit(move(pending.before, cell, joined), pending.before !== pending.after);
    pending = null;
    return true;
  }
  const digit = digitOf(key);
  if (!digit && !ERASERS.includes(key)) return false;
  const before = game.current();
  game.commit(move(before, cell, digit));
  pending = { key, cell, before, after: game.current(), time: Date.now() };
  return true;
}

function continues(typed, cell) {
  const isRecent = typed && Date.now() - typed.time < MILLISECONDS_BETWEEN_FIGURES;
  return isRecent && typed.cell === cell && typed.after === game.current();
}

function digitOf(text) {
  const all = symbols();
  const forms = [text, text.toUpperCase(), text.toLowerCase()];
  return forms.map((form) => all.indexOf(form) + 1).find(Boolean) ?? 0;
}
