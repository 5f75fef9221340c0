// Lists of words, grouped by length. Pointing at one, or focusing it, draws its path.

import { button, element } from "../common/dom.js";
import { counted } from "../common/wording.js";
import { showWord } from "./tray.js";

const WORDS_AT_A_TIME = 150;
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const shown = new WeakMap();

/** Each word is a record from the server: `word`, `length`, `points` and `paths`. */
export function showWords(list, words) {
  // A list that is drawn again loses its focus and its place.
  const names = words.map(({ word, points, paths }) => [word, points, paths[0]]).join();
  if (shown.get(list) === names) return;
  shown.set(list, names);
  const groups = [...Map.groupBy(words, ({ length }) => length)].sort(([a], [b]) => b - a);
  list.replaceChildren(...groups.map(([length, group]) => groupElement(length, group)));
  list.querySelector("button")?.setAttribute("tabindex", 0);
  list.onkeydown = (event) => moveFocus(list, event);
}

function groupElement(length, words) {
  const { points } = words[0];
  const isEven = words.every((word) => word.points === points);
  const pay = isEven ? ` · ${counted(points, "point")}${words.length > 1 ? " each" : ""}` : "";
  const summary = element("span", {}, counted(words.length, "word") + pay);
  const title = counted(length, "letter");
  const row = element("div", { class: "row", role: "toolbar", "aria-label": title });
  addWords(row, words, !isEven);
  return element("div", {}, element("h4", {}, `${title} `, summary), row);
}

function addWords(row, words, withPoints) {
  const chips = words.slice(0, WORDS_AT_A_TIME).map((word) => chip(word, withPoints));
  const rest = words.slice(WORDS_AT_A_TIME);
  const more = button(`and ${rest.length.toLocaleString("en")} more…`, () => {
    addWords(row, rest, withPoints).focus();
    more.remove();
  });
  more.tabIndex = -1;
  row.append(...chips, ...(rest.length ? [more] : []));
  return chips[0];
}

function chip(word, withPoints) {
  function point() {
    document.querySelector(".word-list [aria-current]")?.removeAttribute("aria-current");
    made.setAttribute("aria-current", true);
    showWord(word);
  }
  const made = button(word.typed ?? word.word, point, { tabindex: -1 });
  if (withPoints) made.append(" ", element("small", {}, `${word.points}`));
  made.addEventListener("pointerenter", point);
  made.addEventListener("focus", point);
  return made;
}

/** A whole list is one stop for Tab, and the arrows move within it. */
function moveFocus(list, event) {
  const chips = [...list.querySelectorAll("button")];
  const ends = { Home: 0, End: chips.length - 1 };
  const next = chips[ends[event.key] ?? chips.indexOf(event.target) + STEPS[event.key]];
  if (!next) return;
  event.preventDefault();
  list.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
  next.tabIndex = 0;
  next.focus();
}
