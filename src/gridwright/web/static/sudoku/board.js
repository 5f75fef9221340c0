// The grid on the screen: a cell over each square of the drawing.
//
// An overlay is what an answer, or the editor, adds. All of its parts are optional:
//   grid, marks   shown in place of the player's
//   cells         [{cell, kind, badge, words}], where `kind` is a class and `words` are spoken
//   candidates    a Map from "row,column,digit" to a class
//   links         arrows between candidates

import { byId, element, setVariables } from "../common/dom.js";
import { drawArrows, keypadShape } from "./arrows.js";
import { paintCell } from "./cell.js";
import { current, size, symbol } from "./game.js";
import { select, selection } from "./selection.js";
import { at } from "./state.js";

const DOUBT_BADGES = { doubtful: "?", corrected: "!" };
const grid = byId("grid");
let nodes = [];
let view = { boxes: [], clashes: [] };
const overlays = { editor: {}, answer: {} };

export function focus() {
  const node = at(nodes, selection().cursor);
  node.focus({ preventScroll: true });
  if (byId("sheet").classList.contains("zoomed"))
    node.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function setOverlay(next, owner = "answer") {
  overlays[owner] = next;
  paint();
}

/** The boxes and the clashes, as the library sees them. */
export function setView(next) {
  view = next;
  paint();
}

function build() {
  const hadFocus = grid.contains(document.activeElement);
  nodes = current().entries.map((entries, row) =>
    entries.map((_, column) => {
      const node = element("div", { role: "gridcell" });
      // A screen reader moves the focus without pointing.
      node.addEventListener("focus", () => {
        if (`${selection().cursor}` !== `${[row, column]}`) select([[row, column]]);
      });
      return node;
    }),
  );
  grid.replaceChildren(...nodes.map((row) => element("div", { role: "row" }, ...row)));
  if (hadFocus) queueMicrotask(focus);
}

export function paint() {
  if (nodes.length !== size()) build();
  const { record, entries, marks, corners, colours, hasAllMarks } = current();
  const overlay = { ...overlays.editor, ...overlays.answer };
  const hasTwoFigures = symbol(size()).length > 1;
  setVariables(byId("sudoku"), {
    size: size(),
    "digit-scale": hasTwoFigures ? 0.52 : 0.62,
    "mark-gap": hasTwoFigures ? "0.3em" : "0em",
    ...keypadShape(size()),
  });
  const hasRules = Boolean(record.rules?.length);
  grid.classList.toggle("variant", hasRules);
  const digitAt = (cell) => at(record.puzzle, cell) || at(overlay.grid ?? entries, cell);
  const remarks = remarksByCell(overlay);
  const { cells, cursor, isTouched, isDiverted } = selection();
  const selected = new Set(isDiverted ? [] : cells.map(String));
  const isCalm = isTouched && selected.size === 1 && !overlay.cells?.length;
  const twin = isCalm && digitAt(cursor);
  const isFull = !hasRules && Boolean(overlay.marks || hasAllMarks);
  const isKeypad =
    overlay.links?.length > 0 || (size() <= 9 && (isFull || Boolean(overlay.candidates)));
  grid.classList.toggle("linked", overlay.links?.length > 0);
  nodes.forEach((line, row) => {
    line.forEach((node, column) => {
      const cell = [row, column];
      const digit = digitAt(cell);
      const ownCorners = digit || overlay.marks ? [] : at(corners, cell);
      const kindOf = (mark) =>
        overlay.candidates?.get(`${cell},${mark}`) ?? (mark === twin ? "twin" : "");
      paintCell(node, {
        cell,
        digit,
        alphabet: record.alphabet,
        isClue: at(record.puzzle, cell) > 0,
        marks: digit ? [] : at(overlay.marks ?? marks, cell).map((mark) => [mark, kindOf(mark)]),
        isKeypad: isKeypad && !ownCorners.length,
        corners: ownCorners,
        colours: at(colours, cell),
        remarks: remarks.get(`${cell}`) ?? [],
        shade: isCalm && (digit && digit === twin ? "twin" : isPeer(cell, cursor) && "peer"),
        isSelected: selected.has(`${cell}`),
        isCursor: `${cell}` === `${cursor}`,
      });
    });
  });
  drawArrows(byId("links"), overlay.links ?? [], size());
}

function isPeer([row, column], cursor) {
  const boxOf = (r, c) => view.boxes[r * size() + c];
  const sharesBox = boxOf(row, column) && boxOf(row, column) === boxOf(...cursor);
  return row === cursor[0] || column === cursor[1] || sharesBox;
}

function remarksByCell(overlay) {
  const clashes = overlays.answer.grid ? [] : view.clashes.flatMap((clash) => clash.cells);
  const doubts = current().doubts ?? [];
  const all = [
    ...clashes.map((cell) => ({ cell, kind: "clash", words: "clashes" })),
    ...doubts.map((doubt) => ({ ...doubt, badge: DOUBT_BADGES[doubt.kind], words: doubt.kind })),
    ...(overlay.cells ?? []),
  ];
  return Map.groupBy(all, ({ cell }) => `${cell}`);
}
