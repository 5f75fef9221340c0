// The library's drawing of the grid and its rules, and where the cells lie on it.

import { byId, parsedSvg, setVariables, shape } from "../common/dom.js";

const FRAME = 0.08;
const sheet = byId("sheet");
let drawing;
let margin = 0;

export function showDrawing(next) {
  if (next.svg === drawing?.svg) return;
  place(next, parsedSvg(next.svg));
}

/** Bare lines, so that a puzzle can be played before the library has answered. */
export function showLines({ puzzle, box, rules }) {
  const side = puzzle.length;
  const isBoxed = side === 9 && !box && !rules?.length;
  const lines = Array.from({ length: side + 1 }, (_, at) => {
    const isThick = at % (isBoxed ? 3 : side) === 0;
    return shape("path", {
      d: `M${at} 0V${side}M0 ${at}H${side}`,
      class: isThick ? "thick" : "thin",
    });
  });
  const [edge, whole] = [FRAME / 2, side + FRAME];
  const svg = shape("svg", { viewBox: `${-edge} ${-edge} ${whole} ${whole}` }, ...lines);
  place({ width: whole, height: whole, left: edge, top: edge, side }, svg);
}

/** Leaves at least this share of the grid's side free all round it. */
export function setMargin(share) {
  margin = share;
  measure();
}

function place(next, svg) {
  drawing = next;
  byId("drawing").replaceChildren(svg);
  measure();
}

function measure() {
  const { width, height, left, top, side } = drawing;
  const lack = (room) => Math.max(0, margin * side - room);
  const across = lack(left) + width + lack(width - left - side);
  const down = lack(top) + height + lack(height - top - side);
  const box = (x, y, wide, high) =>
    [y / down, 1 - (x + wide) / across, 1 - (y + high) / down, x / across]
      .map((share) => `${100 * share}%`)
      .join(" ");
  setVariables(sheet, {
    aspect: across / down,
    "grid-width": `${(100 * side) / across}%`,
    "drawing-inset": box(lack(left), lack(top), width, height),
    "grid-inset": box(lack(left) + left, lack(top) + top, side, side),
  });
}
