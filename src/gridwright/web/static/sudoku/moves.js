// What a player can do to a game. Each move gives a new game.

import { gameOf, mapCells } from "./game.js";

const withCell = (grid, [row, column], value) => grid.with(row, grid[row].with(column, value));
const at = (grid, [row, column]) => grid[row][column];

export function setClue(game, cell, digit) {
  return {
    ...game,
    record: { ...game.record, puzzle: withCell(game.record.puzzle, cell, digit) },
    entries: withCell(game.entries, cell, 0),
    doubts: game.doubts?.filter((doubt) => `${doubt.cell}` !== `${cell}`),
  };
}

/** With 0, it erases the digit or, if there is none, the marks. */
export function setEntry(game, cell, digit) {
  if (at(game.record.puzzle, cell)) return game;
  if (digit || at(game.entries, cell)) {
    return { ...game, entries: withCell(game.entries, cell, digit) };
  }
  return { ...game, marks: withCell(game.marks, cell, []) };
}

export function toggleMark(game, cell, digit) {
  if (!digit) return setEntry(game, cell, 0);
  if (at(game.record.puzzle, cell) || at(game.entries, cell)) return game;
  const marks = at(game.marks, cell);
  const toggled = marks.includes(digit)
    ? marks.filter((mark) => mark !== digit)
    : [...marks, digit].sort((a, b) => a - b);
  return { ...game, marks: withCell(game.marks, cell, toggled) };
}

export function fillIn(game, grid) {
  const entries = mapCells(game.record.puzzle, (clue, row, column) =>
    clue ? 0 : grid[row][column],
  );
  return { ...game, entries };
}

export const restart = (game) => ({ ...game, ...gameOf(game.record, game.title) });

/** Carries out a step. It brings in the step's marks only for a player who needs them. */
export function applyStep(game, step) {
  let grid = step.grid;
  for (const [row, column, digit] of step.placements) grid = withCell(grid, [row, column], digit);
  const removed = new Set(step.eliminations.map(String));
  const marks = mapCells(step.marks, (digits, row, column) =>
    removed.size || game.marks[row][column].length
      ? digits.filter((digit) => !removed.has(`${[row, column, digit]}`))
      : [],
  );
  return { ...fillIn(game, grid), marks };
}
