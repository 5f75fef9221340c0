// The Sudoku page: keeps the screen and the address in step with the game.

import * as address from "../common/address.js";
import { byId, element, say } from "../common/dom.js";
import { call } from "../common/server.js";
import { counted, sentence } from "../common/wording.js";
import * as board from "./board.js";
import { setUpDownloads } from "./downloads.js";
import { current, onChange, size } from "./game.js";
import { refreshControls, setUpInput } from "./input.js";
import { setUpMaking } from "./making.js";
import { notice } from "./notice.js";
import { setUpOpening, take } from "./opening.js";
import { setUpPhoto } from "./photo.js";
import * as questions from "./questions.js";
import { explain, hint } from "./steps.js";

export { take };

const QUESTIONS = { ...questions, hint, explain };
let isViewing = false;

export function enter(parameters) {
  const shared = parameters.get("puzzle");
  const isNew = shared && shared !== sharedText() && shared.replaceAll(".", "0") !== sharedText();
  refresh();
  if (isNew) take(shared);
}

/**
 * The puzzle as text that the library reads: a line if that says it all, or else JSON.
 * A blank is 0, since a chat program would cut final dots off the address.
 */
function sharedText() {
  const { puzzle, ...rest } = current().record;
  if (size() !== 9 || Object.values(rest).some(Boolean)) return JSON.stringify(current().record);
  return puzzle.flat().some(Boolean) ? puzzle.flat().join("") : "";
}

function refresh() {
  notice.clear();
  board.setOverlay({});
  refreshControls();
  byId("sudoku-title").textContent = current().title || `Sudoku ${size()}×${size()}`;
  address.write("sudoku", { puzzle: sharedText() });
  refreshView();
}

/** One request at a time, however fast the typing; the last is about the game as it stands. */
async function refreshView() {
  if (isViewing) return;
  isViewing = true;
  byId("grid").setAttribute("aria-busy", true);
  for (let asked; asked !== current(); ) {
    asked = current();
    try {
      const view = await call("page/sudoku/view", { ...asked.record, entries: asked.entries });
      if (asked === current()) showView(view);
    } catch (error) {
      say(byId("clashes"), sentence(error.message), "bad");
    }
  }
  byId("grid").setAttribute("aria-busy", false);
  isViewing = false;
}

function showView(view) {
  board.setView(view);
  const items = (texts) => texts.map((text) => element("li", {}, text));
  byId("rules").hidden = !view.rules.length;
  byId("captions").replaceChildren(...items(view.drawing.captions));
  byId("rule-list").replaceChildren(...items(view.rules));

  const [first, ...others] = view.clashes;
  const { record, entries } = current();
  if (first) {
    const more = others.length ? ` And ${counted(others.length, "other")}.` : "";
    say(byId("clashes"), sentence(first.text) + more, "bad");
  } else if (view.solved) say(byId("clashes"), "Solved.", "good");
  else if (record.rules || [record.puzzle, entries].flat(2).some(Boolean)) say(byId("clashes"), "");
  else say(byId("clashes"), "Type the clues, or start with New, Open or Photo.");
}

onChange(refresh);
setUpInput();
setUpOpening();
setUpPhoto();
setUpMaking();
setUpDownloads();
for (const each of document.querySelectorAll("[data-asks]")) {
  each.addEventListener("click", () => {
    board.setOverlay({});
    QUESTIONS[each.dataset.asks]();
  });
}
