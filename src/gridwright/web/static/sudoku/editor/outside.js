// The places round the grid, for rules whose clue stands outside it.

import { byId, element, setVariables } from "../../common/dom.js";
import { size } from "../game.js";
import { setMargin } from "../sheet.js";

function places() {
  const side = size();
  const within = (name, cellAt) =>
    Array.from({ length: side }, (_, index) => ({
      cell: cellAt(index),
      name: `${name} ${index + 1}`,
    }));
  return [
    ...within("Above column", (column) => [-1, column]),
    ...within("Below column", (column) => [side, column]),
    ...within("Left of row", (row) => [row, -1]),
    ...within("Right of row", (row) => [row, side]),
    { cell: [-1, -1], name: "Top left corner" },
    { cell: [-1, side], name: "Top right corner" },
    { cell: [side, -1], name: "Bottom left corner" },
    { cell: [side, side], name: "Bottom right corner" },
  ];
}

/** For a pointer. With no `choose`, the ring is taken away. */
export function showRing(chosen, choose) {
  setMargin(choose ? 1 / size() : 0);
  const spots = (choose ? places() : []).map(({ cell, name }) => {
    const spot = element("div", { title: name, class: `${cell}` === `${chosen}` ? "drafted" : "" });
    setVariables(spot, { row: cell[0], column: cell[1] });
    spot.addEventListener("click", () => choose(cell));
    return spot;
  });
  byId("ring").replaceChildren(...spots);
}

/** The same choice for a keyboard or a screen reader. */
export function outsideSelect(chosen, choose) {
  const all = places();
  const select = element(
    "select",
    { "aria-label": "Place" },
    element("option", { disabled: "" }, "Choose a place outside the grid"),
    ...all.map(({ name }) => new Option(name)),
  );
  select.selectedIndex = all.findIndex(({ cell }) => `${cell}` === `${chosen}`) + 1;
  select.addEventListener("change", () => choose(all[select.selectedIndex - 1].cell));
  return select;
}
