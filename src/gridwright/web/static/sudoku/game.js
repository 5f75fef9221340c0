// The game in progress, with its history. A game is never changed, only replaced:
//   record    the puzzle as the API takes it: `puzzle`, and any `box`, `rules` and so on
//   entries   the player's digits
//   marks     the player's pencil marks
//   title     what to call it
//   doubts    after a photo, the cells to check: [{cell, kind}]

import { load, save } from "../common/storage.js";

const MOST_STEPS_KEPT = 200;
const MOST_CELLS_SAVED = 30_000;

export const mapCells = (grid, change) =>
  grid.map((cells, row) => cells.map((value, column) => change(value, row, column)));

export const blankGrid = (size) => Array.from({ length: size }, () => Array(size).fill(0));

/** A game from one of the server's records. */
export function gameOf({ puzzle, box, alphabet, candidates, rules, entries }, title = "") {
  const open = (row, column) => candidates?.[row][column] ?? [];
  return {
    record: { puzzle, box, alphabet, candidates, rules },
    entries: entries ?? blankGrid(puzzle.length),
    marks: mapCells(puzzle, (_, row, column) =>
      open(row, column).length < puzzle.length ? open(row, column) : [],
    ),
    title,
  };
}

const saved = load("sudoku");
const games = saved?.games ?? [gameOf({ puzzle: blankGrid(9) })];
let place = saved?.place ?? 0;
const listeners = [];

export const current = () => games[place];
export const size = () => current().record.puzzle.length;
export const symbol = (digit) => [...(current().record.alphabet ?? "")][digit - 1] ?? `${digit}`;
export const canUndo = () => place > 0;
export const canRedo = () => place < games.length - 1;
export const onChange = (listener) => listeners.push(listener);

/** `amending` replaces the last step, as when 1 becomes 12. */
export function commit(game, amending = false) {
  if (JSON.stringify(game) === JSON.stringify(current())) return false;
  games.splice(amending ? place : place + 1, Infinity, game);
  if (games.length > MOST_STEPS_KEPT) games.shift();
  moveTo(games.length - 1);
  return true;
}

/** Opens another puzzle. Even the same one counts as a change, so that all is drawn afresh. */
export function start(game) {
  if (!commit(game)) moveTo(place);
}

export const undo = () => canUndo() && moveTo(place - 1);
export const redo = () => canRedo() && moveTo(place + 1);

/** The puzzle with the player's work. A cell with no marks may hold any of its candidates. */
export function position() {
  const { record, entries, marks } = current();
  if (!marks.flat(2).length) return { ...record, entries };
  const every = record.puzzle.map((_, index) => index + 1);
  const candidates = mapCells(marks, (digits, row, column) =>
    digits.length ? digits : (record.candidates?.[row][column] ?? every),
  );
  return { ...record, entries, candidates };
}

function moveTo(index) {
  place = index;
  const reach = Math.floor(MOST_CELLS_SAVED / 2 / size() ** 2);
  const first = Math.max(0, place - reach);
  if (!save("sudoku", { games: games.slice(first, place + reach + 1), place: place - first })) {
    save("sudoku", { games: [current()], place: 0 });
  }
  for (const listener of listeners) listener();
}
