// The grid on the screen: the server's drawing, and a cell over each of its squares.
//
// An overlay is what an answer adds. All of its parts are optional:
//   grid, marks   shown in place of the player's
//   cells         [{cell, kind, badge, words}], where `kind` is a class and `words` are spoken
//   candidates    a Map from "row,column,digit" to a class
//   links         arrows between candidates

import { byId, element, setVariables } from "../common/dom.js";
import { cellName } from "../common/wording.js";
import { drawArrows, keypadShape } from "./arrows.js";
import { current, size, symbol } from "./game.js";

const DOUBT_BADGES = { doubtful: "?", corrected: "!" };
const grid = byId("grid");
let cells = [];
let selected = [0, 0];
let view = { boxes: [], clashes: [] };
let overlay = {};
let isTouched = false;

export const selection = () => selected;

export function select(cell) {
  selected = cell;
  isTouched = true;
  paint();
  focus();
}

export const focus = () => cells[selected[0]][selected[1]].focus();

export function setOverlay(next) {
  overlay = next;
  paint();
}

export function setView(next) {
  if (next.drawing.svg !== view.drawing?.svg) showDrawing(next.drawing);
  view = next;
  paint();
}

function showDrawing({ svg, width, height, left, top, side }) {
  const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
  byId("drawing").replaceChildren(parsed.documentElement);
  const share = (part, whole) => `${(100 * part) / whole}%`;
  setVariables(byId("sheet"), {
    aspect: width / height,
    left: share(left, width),
    top: share(top, height),
    width: share(side, width),
    height: share(side, height),
  });
}

function build() {
  const hadFocus = grid.contains(document.activeElement);
  cells = current().entries.map((entries, row) =>
    entries.map((_, column) => {
      const cell = element("div", { role: "gridcell" });
      cell.addEventListener("pointerdown", () => select([row, column]));
      // A screen reader moves the focus without pointing.
      cell.addEventListener("focus", () => {
        if (`${selected}` !== `${[row, column]}`) select([row, column]);
      });
      return cell;
    }),
  );
  grid.replaceChildren(...cells.map((row) => element("div", { role: "row" }, ...row)));
  selected = [0, 0];
  if (hadFocus) queueMicrotask(focus);
}

function paint() {
  if (cells.length !== size()) build();
  const { record, entries, marks } = current();
  const scale = symbol(size()).length > 1 ? 0.5 : 0.6;
  setVariables(byId("sudoku"), { size: size(), "digit-scale": scale, ...keypadShape(size()) });
  grid.classList.toggle("variant", Boolean(record.rules));
  const digitAt = (row, column) =>
    record.puzzle[row][column] || (overlay.grid ?? entries)[row][column];
  const remarks = remarksByCell();
  const isCalm = isTouched && !overlay.cells?.length;
  const twin = digitAt(...selected);
  cells.forEach((line, row) => {
    line.forEach((node, column) => {
      const cell = [row, column];
      const digit = digitAt(row, column);
      paintCell(node, {
        cell,
        digit,
        isClue: record.puzzle[row][column] > 0,
        marks: digit ? [] : (overlay.marks ?? marks)[row][column],
        remarks: remarks.get(`${cell}`) ?? [],
        shade: isCalm && (digit && digit === twin ? "twin" : isPeer(cell) && "peer"),
        isSelected: `${cell}` === `${selected}`,
      });
    });
  });
  drawArrows(byId("links"), overlay.links ?? [], size());
}

function isPeer([row, column]) {
  const boxOf = (r, c) => view.boxes[r * size() + c];
  const sharesBox = boxOf(row, column) && boxOf(row, column) === boxOf(...selected);
  return row === selected[0] || column === selected[1] || sharesBox;
}

function remarksByCell() {
  const clashes = overlay.grid ? [] : view.clashes.flatMap((clash) => clash.cells);
  const doubts = current().doubts ?? [];
  const all = [
    ...clashes.map((cell) => ({ cell, kind: "clash", words: "clashes" })),
    ...doubts.map((doubt) => ({ ...doubt, badge: DOUBT_BADGES[doubt.kind], words: doubt.kind })),
    ...(overlay.cells ?? []),
  ];
  return Map.groupBy(all, ({ cell }) => `${cell}`);
}

function paintCell(node, { cell, digit, isClue, marks, remarks, shade, isSelected }) {
  const kinds = [isClue && "clue", shade, ...remarks.map(({ kind }) => kind)];
  node.className = ["cell", ...new Set(kinds.filter(Boolean))].join(" ");
  node.tabIndex = isSelected ? 0 : -1;
  node.setAttribute("aria-selected", isSelected);
  const badge = remarks.findLast((remark) => remark.badge)?.badge;
  if (badge) node.dataset.badge = badge;
  else delete node.dataset.badge;

  const pencilled = marks.length ? `pencilled ${marks.map(symbol).join(" ")}` : "empty";
  const content = digit ? `${isClue ? "clue " : ""}${symbol(digit)}` : pencilled;
  const words = new Set(remarks.map((remark) => remark.words).filter(Boolean));
  node.setAttribute("aria-label", [cellName(cell), content, ...words].join(", "));
  if (marks.length) node.replaceChildren(pencilMarks(cell, marks));
  else if (node.firstElementChild || node.textContent !== (digit ? symbol(digit) : "")) {
    node.textContent = digit ? symbol(digit) : "";
  }
}

function pencilMarks(cell, marks) {
  const { across } = keypadShape(size());
  const spans = marks.map((digit) => {
    const kind = overlay.candidates?.get(`${cell},${digit}`) ?? "";
    const span = element("span", { class: kind }, symbol(digit));
    span.style.gridArea = `${Math.ceil(digit / across)} / ${((digit - 1) % across) + 1}`;
    return span;
  });
  return element("div", { class: "marks", "aria-hidden": true }, ...spans);
}
