// One cell of the grid: its digit, marks and colours, and the same in words for a screen reader.

import { element, setVariables } from "../common/dom.js";
import { cellName } from "../common/wording.js";
import { keypadShape } from "./arrows.js";
import { size, symbol } from "./game.js";

export const COLOURS = [
  "red",
  "orange",
  "yellow",
  "green",
  "teal",
  "blue",
  "purple",
  "pink",
  "grey",
];
/** In cells: the largest type for marks, and the area that one figure takes at a size of 1. */
const LARGEST_MARKS = { small: 0.32, large: 0.42 };
const AREA_OF_A_FIGURE = 1.2;
const painted = new WeakMap();

/** `marks` are [digit, class]. With `isKeypad`, each digit has a fixed place in the cell. */
export function paintCell(node, content) {
  const signature = JSON.stringify(content);
  if (painted.get(node) === signature) return;
  painted.set(node, signature);
  const { digit, isClue, marks, corners, colours, remarks, shade, isSelected, isCursor } = content;
  const kinds = [isClue && "clue", shade, ...remarks.map(({ kind }) => kind)];
  node.className = ["cell", ...new Set(kinds.filter(Boolean))].join(" ");
  node.tabIndex = isCursor ? 0 : -1;
  node.setAttribute("aria-selected", isSelected);
  node.setAttribute("aria-label", inWords(content));
  const badge = remarks.findLast((remark) => remark.badge)?.badge;
  if (badge) node.dataset.badge = badge;
  else delete node.dataset.badge;
  node.style.backgroundImage = colours.length ? wedges(colours) : "";
  node.replaceChildren(
    ...(digit ? [symbol(digit)] : []),
    ...(corners.length ? [cornerMarks(corners)] : []),
    ...(marks.length ? [content.isKeypad ? keypadMarks(marks) : centreMarks(marks, corners)] : []),
  );
}

function inWords({ cell, digit, isClue, marks, corners, colours, remarks }) {
  const listed = (label, words) => words.length > 0 && `${label} ${words.join(" ")}`;
  const written = [
    digit && `${isClue ? "clue " : ""}${symbol(digit)}`,
    listed(
      "pencilled",
      marks.map(([mark]) => symbol(mark)),
    ),
    listed("corner", corners.map(symbol)),
  ].filter(Boolean);
  const others = [
    listed(
      "coloured",
      colours.map((colour) => COLOURS[colour - 1]),
    ),
    ...new Set(remarks.map(({ words }) => words)),
  ];
  return [cellName(cell), written.join(", ") || "empty", ...others.filter(Boolean)].join(", ");
}

function wedges(colours) {
  const turn = (index) => `${index / colours.length}turn`;
  const stops = colours.map(
    (colour, index) => `var(--${COLOURS[colour - 1]}) ${turn(index)} ${turn(index + 1)}`,
  );
  return `conic-gradient(from 30deg, ${stops})`;
}

const layer = (name, spans) => element("div", { class: name, "aria-hidden": true }, ...spans);
const markSpan = ([digit, kind]) => element("span", { class: kind ?? "" }, symbol(digit));

function keypadMarks(marks) {
  const { across } = keypadShape(size());
  const spans = marks.map(([digit, kind]) => {
    const span = markSpan([digit, kind]);
    span.style.gridArea = `${Math.ceil(digit / across)} / ${((digit - 1) % across) + 1}`;
    return span;
  });
  return layer("marks placed-as-keys", spans);
}

/** The fewer they are, the larger. */
function centreMarks(marks, corners) {
  const made = layer("marks centred", marks.map(markSpan));
  const gaps = symbol(size()).length > 1 ? marks.length / 2 : 0;
  const figures = (made.textContent.length + gaps) * (corners.length ? 2.5 : 1);
  const largest = LARGEST_MARKS[size() > 9 && !corners.length ? "large" : "small"];
  setVariables(made, { scale: Math.min(largest, Math.sqrt(0.75 / AREA_OF_A_FIGURE / figures)) });
  return made;
}

/** They fill the corners, then the top and bottom edges. */
function cornerMarks(digits) {
  const split = digits.length <= 2 ? 2 : Math.ceil(digits.length / 2);
  const edge = (some) => element("div", {}, ...some.map((digit) => markSpan([digit])));
  const made = layer("corners", [edge(digits.slice(0, split)), edge(digits.slice(split))]);
  setVariables(made, { scale: Math.min(0.28, 1.3 / (made.firstChild.textContent.length + 0.5)) });
  return made;
}
