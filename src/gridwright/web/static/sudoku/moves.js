// What a player can do. Each move takes a state, some cells and a digit, and gives a new state.

import { at, mapCells, stateOf } from "./state.js";

function changed(grid, cells, change) {
  const chosen = new Set(cells.map(String));
  return mapCells(grid, (value, row, column) =>
    chosen.has(`${row},${column}`) ? change(value) : value,
  );
}

const doubtsBeside = ({ doubts }, cells) =>
  doubts?.filter((doubt) => !cells.map(String).includes(`${doubt.cell}`));

export function setClue(state, cells, digit) {
  return {
    ...state,
    record: { ...state.record, puzzle: changed(state.record.puzzle, cells, () => digit) },
    entries: changed(state.entries, cells, () => 0),
    doubts: doubtsBeside(state, cells),
  };
}

function setEntry(state, cells, digit) {
  const open = cells.filter((cell) => !at(state.record.puzzle, cell));
  const entries = changed(state.entries, open, () => digit);
  return { ...state, entries, doubts: doubtsBeside(state, open) };
}

/** Clues become answers, and answers clues. */
export function switchKind(state, cells) {
  return cells.reduce((before, cell) => {
    const withClue = setClue(before, [cell], at(before.entries, cell));
    return setEntry(withClue, [cell], at(before.record.puzzle, cell));
  }, state);
}

/** Takes the digit out if all of the cells have it, and else puts it in all. */
function toggle(state, layer, cells, digit) {
  const isInAll = cells.every((cell) => at(state[layer], cell).includes(digit));
  const toggled = (digits) => {
    const others = digits.filter((each) => each !== digit);
    return isInAll ? others : [...others, digit].sort((a, b) => a - b);
  };
  return { ...state, [layer]: changed(state[layer], cells, toggled) };
}

const isEmpty = (state, cell) => !at(state.record.puzzle, cell) && !at(state.entries, cell);

const pencil = (layer) => (state, cells, digit) =>
  toggle(
    state,
    layer,
    cells.filter((cell) => isEmpty(state, cell)),
    digit,
  );

/** What each mode writes, and the layer that it writes in. */
export const MODES = {
  clue: { write: setClue },
  answer: { write: setEntry },
  pencil: { write: pencil("marks"), layer: "marks" },
  corner: { write: pencil("corners"), layer: "corners" },
  colour: { write: (state, ...move) => toggle(state, "colours", ...move), layer: "colours" },
};

/** Clears one layer at a time: digits, then marks, then colours, but the mode's own before others. */
export function erase(state, cells, mode) {
  if (mode === "clue") return setClue(state, cells, 0);
  const holds = (layer) => cells.some((cell) => at(state[layer], cell).length);
  const isColouring = mode === "colour" && holds("colours");
  if (!isColouring && cells.some((cell) => at(state.entries, cell)))
    return setEntry(state, cells, 0);
  const layer = [MODES[mode].layer, "marks", "corners", "colours"].filter(Boolean).find(holds);
  return layer ? { ...state, [layer]: changed(state[layer], cells, () => []) } : state;
}

export function fillIn(state, grid) {
  const entries = mapCells(state.record.puzzle, (clue, row, column) =>
    clue ? 0 : grid[row][column],
  );
  return { ...state, entries };
}

export const restart = (state) => ({ ...state, ...stateOf({ ...state.record, ...state.about }) });

/** Carries out a step. It brings in the step's marks only for a player who needs them. */
export function applyStep(state, step) {
  let grid = step.grid;
  for (const [row, column, digit] of step.placements)
    grid = changed(grid, [[row, column]], () => digit);
  if (!step.eliminations.length && !state.hasAllMarks) return fillIn(state, grid);
  const removed = new Set(step.eliminations.map(String));
  const marks = mapCells(step.marks, (digits, row, column) =>
    digits.filter((digit) => !removed.has(`${[row, column, digit]}`)),
  );
  return { ...fillIn(state, grid), marks, hasAllMarks: true };
}
