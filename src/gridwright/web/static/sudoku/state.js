// One moment of a game. A state is never changed, only replaced:
//   record        the puzzle as the API takes it: `puzzle`, and any `box`, `rules` and so on
//   about         the setter's `title`, `author` and `prose`
//   entries       the player's digits
//   marks         pencil marks in the centre; `corners` and `colours` are lists of digits too
//   hasAllMarks   whether the marks began as every candidate, so that a missing one is ruled out
//   doubts        after a photo, the cells to check: [{cell, kind}]

export const mapCells = (grid, change) =>
  grid.map((cells, row) => cells.map((value, column) => change(value, row, column)));

export const at = (grid, [row, column]) => grid[row][column];
export const blankGrid = (size) => Array.from({ length: size }, () => Array(size).fill(0));
export const isSame = (one, other) =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

/** A state from one of the library's records. */
export function stateOf({
  puzzle,
  box,
  alphabet,
  candidates,
  rules,
  entries,
  title,
  author,
  prose,
}) {
  const none = mapCells(puzzle, () => []);
  const narrowed = (digits) => (digits.length < puzzle.length ? digits : []);
  return {
    record: { puzzle, box, alphabet, candidates, rules },
    about: { title, author, prose },
    entries: entries ?? blankGrid(puzzle.length),
    marks: candidates ? mapCells(candidates, narrowed) : none,
    corners: none,
    colours: none,
    hasAllMarks: Boolean(candidates),
  };
}

const withoutBlanks = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value?.length));

/** What makes two games the same puzzle. */
export function keyOf({ record: { puzzle, box, alphabet, candidates, rules } }) {
  return JSON.stringify(withoutBlanks({ puzzle, box, alphabet, candidates, rules }));
}

/** The puzzle with its setter's words, in the library's JSON. */
export const documentOf = ({ record, about }) => withoutBlanks({ ...record, ...about });

export const isBlank = ({ record }) => !record.rules?.length && !record.puzzle.flat().some(Boolean);

/** The puzzle with the player's work. A few pencilled marks rule nothing out, so they stay out. */
export function positionOf({ record, entries, marks, hasAllMarks }) {
  if (!hasAllMarks) return { ...record, entries };
  const every = record.puzzle.map((_, index) => index + 1);
  const candidates = mapCells(marks, (digits, row, column) =>
    digits.length ? digits : (record.candidates?.[row][column] ?? every),
  );
  return { ...record, entries, candidates };
}
