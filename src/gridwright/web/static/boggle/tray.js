// The board on the screen, and a word's path across it.

import { byId, element, say, setVariables, shape } from "../common/dom.js";
import { cellName } from "../common/wording.js";

const MOST_TILES_DRAWN = 10_000;
const HOLE = "#";
const tiles = byId("tiles");
const frame = byId("tray").parentElement;
let rows = [[]];
let language;

/** The tiles of a board as the library writes it, to draw before the library has read it. */
export function rowsOf(text) {
  const isSpaced = text.includes(" ");
  const lines = text.split("/").filter(Boolean);
  return lines.length
    ? lines.map((line) => (isSpaced ? line.trim().split(/ +/) : [...line]))
    : [[]];
}

/** The letters on a tile, without its bonus; nothing for a hole, or off the board. */
export function lettersAt([row, column]) {
  const tile = rows[row]?.[column] ?? HOLE;
  return tile === HOLE ? "" : tile.split(":")[0];
}

/** Where a point lies, in tiles from the top left corner. */
export function placeOf({ clientX, clientY }) {
  const { left, top, width, height } = tiles.getBoundingClientRect();
  return [((clientY - top) / height) * rows.length, ((clientX - left) / width) * rows[0].length];
}

export function showBoard(board, nextLanguage) {
  if (JSON.stringify([board, nextLanguage]) === JSON.stringify([rows, language])) return;
  [rows, language] = [board, nextLanguage];
  const [height, width] = [rows.length, rows[0].length];
  const isDrawn = height * width <= MOST_TILES_DRAWN;
  byId("tray").hidden = !isDrawn || !width;
  setVariables(byId("tray"), { columns: width, aspect: width / height });
  byId("trail").setAttribute("viewBox", `0 0 ${width} ${height}`);
  const drawn = isDrawn ? rows.map((row) => element("tr", {}, ...row.map(tileElement))) : [];
  tiles.replaceChildren(element("tbody", {}, ...drawn));
  // What scrolls must be within the keyboard's reach.
  const scrolls = frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
  frame.tabIndex = scrolls ? 0 : -1;
  showPath([], isDrawn ? "" : "This board is too large to draw.");
}

export function showPath(path, caption = "") {
  for (const tile of tiles.querySelectorAll(".traced")) tile.classList.remove("traced", "first");
  path.forEach(([row, column], index) => {
    tiles.rows[row]?.cells[column].classList.add("traced", ...(index ? [] : ["first"]));
  });
  const points = path.map(([row, column]) => [column + 0.5, row + 0.5]).join(" ");
  byId("trail").replaceChildren(...(path.length ? [shape("polyline", { points })] : []));
  say(byId("traced"), caption);
}

/** A hint's count of the words that start on each tile, and the tiles that no word needs. */
export function showStarts({ starts, used_up: usedUp = [] }) {
  const spent = new Set(usedUp.map(String));
  for (const line of tiles.rows) {
    for (const tile of line.cells) {
      const count = starts?.[line.rowIndex][tile.cellIndex];
      tile.classList.toggle("used-up", spent.has(`${[line.rowIndex, tile.cellIndex]}`));
      tile.querySelector(".starts")?.remove();
      if (count) tile.append(element("small", { class: "starts" }, `${count}`));
    }
  }
}

/** Marks the tiles that may have been misread from a picture. */
export function showDoubts(cells = []) {
  for (const mark of tiles.querySelectorAll(".doubt")) mark.remove();
  for (const [row, column] of cells) {
    const mark = element("small", { class: "doubt", role: "img", "aria-label": "doubtful" }, "?");
    tiles.rows[row]?.cells[column]?.append(mark);
  }
}

export function showWord({ word, paths: [path] }) {
  showPath(path, `${word}: ${path.map(cellName).join(" ")}`);
  // Only a board that scrolls within its frame follows the word; the page stays put.
  const first = tiles.querySelector(".first");
  if (!first) return;
  frame.scrollTo(
    first.offsetLeft - frame.clientWidth / 2,
    first.offsetTop - frame.clientHeight / 2,
  );
}

/** Turkish has a capital of its own for i. */
function withCapital(letters) {
  const locale = language === "tr" ? "tr" : "en";
  return letters.charAt(0).toLocaleUpperCase(locale) + letters.slice(1);
}

function tileElement(tile) {
  if (tile === HOLE) return element("td", { class: "hole" }, "hole");
  const [letters, bonus] = tile.split(":");
  // In capitals, ß would look like two letters.
  const face = element("span", {}, letters === "ß" ? letters : withCapital(letters));
  const badge = bonus ? [element("small", {}, bonus.toUpperCase())] : [];
  return element("td", letters.length > 2 ? { class: "long" } : {}, face, ...badge);
}
