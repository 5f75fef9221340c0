// Picking cells with a finger or a mouse.

import { byId } from "../common/dom.js";
import { isSecondTap } from "../common/taps.js";
import { size } from "./game.js";
import { drag, press, release, selection } from "./selection.js";

/** A drag takes a cell only near its middle, so that a diagonal does not clip its neighbours. */
const REACH = 0.46;
const grid = byId("grid");

function placeOf({ clientX, clientY }) {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return [((clientY - top) / height) * size(), ((clientX - left) / width) * size()];
}

const isInside = (cell) => cell.every((index) => index >= 0 && index < size());

export function setUpPointer() {
  grid.addEventListener("pointerdown", (event) => {
    const cell = placeOf(event).map(Math.floor);
    if (event.button || !isInside(cell)) return;
    grid.setPointerCapture(event.pointerId);
    const isRepeat = isSecondTap(event) && `${cell}` === `${selection().cursor}`;
    if (!isRepeat) press(cell, event.ctrlKey || event.metaKey || event.shiftKey);
  });
  grid.addEventListener("pointermove", (event) => {
    if (!grid.hasPointerCapture(event.pointerId)) return;
    const place = placeOf(event);
    const cell = place.map(Math.floor);
    const isNear = Math.hypot(...place.map((at, axis) => at - cell[axis] - 0.5)) < REACH;
    if (isNear && isInside(cell)) dragTo(cell);
  });
  grid.addEventListener("pointerup", release);
  // The focus follows the cursor, and not the browser's idea of what was hit.
  grid.addEventListener("mousedown", (event) => event.preventDefault());
}

/** A fast drag reports only some of the cells that it crosses. */
function dragTo(cell) {
  const from = selection().cursor;
  const steps = Math.max(...cell.map((index, axis) => Math.abs(index - from[axis])));
  for (let step = 1; step <= steps; step++) {
    drag(from.map((index, axis) => Math.round(index + ((cell[axis] - index) * step) / steps)));
  }
}
