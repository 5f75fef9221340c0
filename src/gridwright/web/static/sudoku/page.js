// The Sudoku page: keeps the screen and the address in step with the game.

import * as address from "../common/address.js";
import { secondsOn } from "../common/clock.js";
import { openDialog } from "../common/dialogs.js";
import { button, byId, say } from "../common/dom.js";
import { duration } from "../common/wording.js";
import { arrive, isArriving } from "./arrival.js";
import * as board from "./board.js";
import { setUpDownloads } from "./downloads.js";
import { editorKey, refreshEditor, setUpEditor } from "./editor/panel.js";
import { current, game, onChange, openGame, resume, start, titleOf } from "./game.js";
import { setUpKeyboard } from "./keyboard.js";
import { refreshKeypad, setUpKeypad } from "./keypad.js";
import { setUpMaking } from "./making.js";
import { notice } from "./notice.js";
import { openPhoto, setUpOpening, take } from "./opening.js";
import { followReading, setUpPhoto } from "./photo.js";
import { setUpPointer } from "./pointer.js";
import * as questions from "./questions.js";
import { bringRulesForward, setUpRules } from "./rules.js";
import { onSelect, reset } from "./selection.js";
import { setUpShelf } from "./shelf.js";
import { documentOf, isBlank, isSame, mapCells, stateOf } from "./state.js";
import { explain, hint } from "./steps.js";
import { setUpTechniques } from "./techniques.js";
import { setUpTiming } from "./timing.js";
import { forgetView, refreshView } from "./view.js";

export { openGame, resume, take };

const QUESTIONS = { ...questions, hint, explain };
/** The game as it was last drawn. */
let shown = {};

export function enter(parameters) {
  const shared = parameters.get("puzzle");
  const line = shared?.replaceAll(".", "0");
  const isNew = shared && shared !== sharedText() && line !== sharedText();
  // The page's own form of a plain puzzle opens without waiting for the library.
  if (isNew && /^\d{81}$/.test(line)) {
    start(stateOf({ puzzle: line.match(/.{9}/g).map((row) => [...row].map(Number)) }));
  } else {
    if (isNew || parameters.has("packed")) arrive(isNew ? shared : location.href).then(refresh);
    refresh();
    if (!isArriving() && !game().seen) invite();
  }
}

export function summary(saved) {
  const { record, entries } = saved.state;
  const rows = mapCells(record.puzzle, (clue, row, column) => ({
    kind: clue ? "clue" : entries[row][column] ? "entry" : "empty",
  }));
  const count = (kind) => rows.flat().filter((cell) => cell.kind === kind).length;
  const filled = `${count("entry")} of ${count("entry") + count("empty")} filled`;
  const played = `${saved.isSolved ? "Solved" : filled} · ${duration(secondsOn(saved.id))}`;
  return { title: titleOf(saved), progress: saved.isEditing ? "Being set" : played, rows };
}

/**
 * The puzzle as text that the library reads: a line if that says it all, or else JSON.
 * A blank is 0, since a chat program would cut final dots off the address.
 */
function sharedText() {
  const { puzzle, ...rest } = documentOf(current());
  if (puzzle.length !== 9 || Object.keys(rest).length) return JSON.stringify({ puzzle, ...rest });
  return isBlank(current()) ? "" : puzzle.flat().join("");
}

function invite() {
  const actions = [button("New puzzle", () => openDialog("new-dialog"), { class: "primary" })];
  notice.show({ lines: ["Type in a puzzle, paste one, or have one made."], actions });
}

function refresh() {
  const isAnother = shown.id !== game().id;
  const hasMoved = !isSame(shown.state, current());
  shown = game();
  if (isAnother) {
    reset();
    forgetView();
    byId("sudoku").querySelector(".side").scrollTo(0, 0);
  }
  if (isAnother || hasMoved) {
    notice.clear();
    board.setOverlay({});
    bringRulesForward(isAnother);
  }
  refreshEditor();
  refreshKeypad();
  refreshView();
  const { author } = current().about;
  say(byId("sudoku-title"), titleOf(game()));
  say(byId("author"), author ? `by ${author}` : "");
  if (!isArriving()) address.write("sudoku", { puzzle: sharedText() });
}

onChange(refresh);
onSelect(() => {
  followReading();
  board.paint();
  board.focus();
  refreshKeypad();
});
setUpKeypad();
setUpKeyboard(editorKey);
setUpPointer();
setUpTiming();
setUpRules();
setUpOpening();
setUpShelf();
setUpPhoto(openPhoto);
setUpMaking();
setUpTechniques();
setUpDownloads();
setUpEditor();
for (const each of document.querySelectorAll("[data-asks]")) {
  each.addEventListener("click", () => {
    board.setOverlay({});
    bringRulesForward(false);
    QUESTIONS[each.dataset.asks]();
  });
}
