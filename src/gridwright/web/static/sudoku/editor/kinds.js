// The kinds of field that the library's rules have. The editor knows these, and no rule.
// Whatever is entered goes to the library as it is, which says what is wrong with it.

const isAt = (cell) => (other) => `${other}` === `${cell}`;
const without = (cells, cell) => cells.filter((other) => !isAt(cell)(other));
const joined = (cells, cell) => (cells.some(isAt(cell)) ? cells : [...cells, cell]);
const toggled = (cells, cell) => (cells.some(isAt(cell)) ? without(cells, cell) : [...cells, cell]);

/** Going back shortens a path. Only its first cell may come again, to close a loop. */
function extended(cells, cell) {
  const index = cells.findLastIndex(isAt(cell));
  const isLoop = index === 0 && cells.length > 2;
  return index < 0 || isLoop ? [...cells, cell] : cells.slice(0, index + 1);
}

const latest = (count) => (cells, cell) => joined(cells, cell).slice(-count);
const single = { press: (_, cell) => [cell], drag: latest(1), isSingle: true };
const set = { press: toggled, drag: joined, prompt: "Tap or drag its cells." };

/** Fields that are picked on the grid. Each keeps a list of cells, or for `groups` several. */
export const PLACES = {
  cell: { ...single, prompt: "Tap its cell." },
  outside: {
    ...single,
    drag: (cells) => cells,
    isOutside: true,
    prompt: "Tap a place outside the grid.",
  },
  cells: set,
  groups: { ...set, isGrouped: true, prompt: "Tap or drag the cells of each group." },
  path: {
    press: (cells, cell) =>
      cells.length && isAt(cell)(cells.at(-1)) ? cells.slice(0, -1) : extended(cells, cell),
    drag: extended,
    isOrdered: true,
    prompt: "Tap or drag its cells in order.",
  },
  pair: { press: latest(2), drag: latest(2), prompt: "Tap its two cells." },
  square: { ...set, prompt: "Tap or drag its four cells." },
};

const number = (text) => (/^-?\d+$/.test(text) ? Number(text) : text);
const parts = (text, separator) =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
const numbers = (text) => parts(text, /[\s,]+/).map(number);
/** Up to 9x9, digits need nothing between them. */
const digits = (text, size) => numbers(size <= 9 ? [...text].join(" ") : text);
const lists = (read) => (text, size) => parts(text, /[,;]/).map((part) => read(part, size));
const spaced = (values) => values.join(" ");
const listed = (values) => values.map(spaced).join(", ");

/** Fields that are typed or chosen. */
export const VALUES = {
  number: { read: number, write: String, inputMode: "numeric" },
  choice: { read: number, write: String },
  numbers: { read: numbers, write: spaced, example: "10 1" },
  digits: { read: digits, write: spaced, example: "1 2 2" },
  digit_sets: { read: lists(digits), write: listed, example: "1 2, 3 4" },
  number_pairs: { read: lists(numbers), write: listed, example: "1 2, 3 4" },
};
