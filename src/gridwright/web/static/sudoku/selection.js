// The selected cells, and the cursor among them. The editor can divert the picking to itself.

let cells = [[0, 0]];
let cursor = [0, 0];
let isTouched = false;
let isSticky = false;
let diversion = null;
let listener;

const without = (cell) => cells.filter((each) => `${each}` !== `${cell}`);

export const selection = () => ({
  cells,
  cursor,
  isTouched,
  isSticky,
  isDiverted: Boolean(diversion),
});

export function onSelect(next) {
  listener = next;
}

export function reset() {
  [cells, cursor, isTouched] = [[[0, 0]], [0, 0], false];
}

export function select(next, nextCursor = next.at(-1)) {
  [cells, cursor, isTouched] = [next, nextCursor, true];
  listener();
}

/** While it is on, each tap adds a cell or takes it out, as Ctrl does for a click. */
export function setSticky(isOn) {
  isSticky = isOn;
  if (!isOn) cells = [cursor];
  if (isOn && !isTouched) cells = [];
}

/** `picker` has `press(cell)`, `drag(cell)` and `release()`. With null, cells are selected again. */
export function divert(picker) {
  diversion = picker;
}

export function press(cell, isAdding = false) {
  diversion?.press(cell);
  if (diversion || !(isAdding || isSticky)) select([cell]);
  else select(without(cell).length < cells.length ? without(cell) : [...cells, cell], cell);
}

export function drag(cell) {
  diversion?.drag(cell, cursor);
  select(diversion ? [cell] : [...without(cell), cell]);
}

export const release = () => diversion?.release();
