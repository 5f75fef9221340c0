// Spelling a word by dragging across the tiles, or by tapping them in turn.

import { byId } from "../common/dom.js";
import { isPlaying } from "./table.js";
import { lettersAt, placeOf, showPath } from "./tray.js";

/** A drag takes a tile only near its middle, so that a diagonal does not clip its neighbours. */
const REACH = 0.42;
const tray = byId("tray");
let path = [];
let hasDragged = false;

export function forgetPath() {
  path = [];
}

/** `onSpell` hears the letters so far, and `onRelease` that a drag has ended. */
export function setUpDragging(onSpell, onRelease) {
  function visit(cell) {
    const index = path.findIndex((each) => `${each}` === `${cell}`);
    path = index < 0 ? [...path, cell] : path.slice(0, index + 1);
    showPath(path);
    onSpell(path.map(lettersAt).join(""));
  }

  tray.addEventListener("pointerdown", (event) => {
    const cell = placeOf(event).map(Math.floor);
    if (!isPlaying() || !lettersAt(cell)) return;
    event.preventDefault();
    tray.setPointerCapture(event.pointerId);
    if (!touchesLast(cell) && !path.some((each) => `${each}` === `${cell}`)) forgetPath();
    hasDragged = false;
    visit(cell);
  });
  tray.addEventListener("pointermove", (event) => {
    if (!tray.hasPointerCapture(event.pointerId)) return;
    const place = placeOf(event);
    const cell = place.map(Math.floor);
    const isNear = Math.hypot(...place.map((at, axis) => at - cell[axis] - 0.5)) < REACH;
    const isOnPath = path.slice(0, -2).some((each) => `${each}` === `${cell}`);
    if (!isNear || isOnPath || !touchesLast(cell) || !lettersAt(cell)) return;
    hasDragged = true;
    visit(cell);
  });
  tray.addEventListener("pointerup", () => {
    if (hasDragged) onRelease();
    hasDragged = false;
  });
}

function touchesLast([row, column]) {
  const last = path.at(-1);
  return Boolean(last) && Math.max(Math.abs(row - last[0]), Math.abs(column - last[1])) === 1;
}
