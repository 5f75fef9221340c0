// The Boggle page: keeps the screen and the address in step with the open game.

import * as address from "../common/address.js";
import { byId, press, say } from "../common/dom.js";
import { findGame } from "../common/games.js";
import { Notice } from "../common/notice.js";
import { capitalised, counted } from "../common/wording.js";
import { dismissHint, setUpHints } from "./hints.js";
import { labelOf, setUpOptions } from "./options.js";
import { setUpPrinting } from "./printing.js";
import { progressOf, setUpRound, showRound } from "./round.js";
import { notice, offerReturn, rollOntoTable, setUpSetting, take } from "./setting.js";
import { keysOf, openAddress } from "./sharing.js";
import {
  askAboutBoard,
  isPlaying,
  keyOf,
  onChange,
  openGame,
  resume,
  table,
  update,
} from "./table.js";
import { rowsOf, showBoard, showDoubts } from "./tray.js";
import { showWords } from "./words.js";

export { openGame, resume, take };

const VIEWS = ["words", "play", "build"];
const viewButtons = byId("views").children;
const solvingNotice = new Notice(byId("solving-notice"));
/** The words of the board that `solved` names, once they are known. */
let solution;
let solved;
let shownId;

export function enter(parameters) {
  const notes = openAddress(parameters);
  refresh();
  notice.showNotes(notes);
}

export function summary(game) {
  const rows = rowsOf(game.board).map((row) =>
    row.map((tile) => (tile === "#" ? "" : capitalised(tile[0]))),
  );
  return { title: `Boggle ${titleOf(game, rows)}`, progress: progressOf(game), rows };
}

function titleOf({ options, list }, rows) {
  const size = rows[0].length ? `${rows.length}×${rows[0].length}` : "";
  const parts = [size, labelOf("rules", options), list ?? labelOf("language", options)];
  return parts.filter(Boolean).join(" · ");
}

function showTitle() {
  say(byId("boggle-title"), titleOf(table(), solution?.board ?? rowsOf(table().board)));
}

function refresh() {
  const { id, board, view, built } = table();
  address.write("boggle", keysOf(table()));
  press(viewButtons, "view", view);
  for (const each of VIEWS) byId(`${each}-view`).hidden = each !== view;
  byId("views").hidden = isPlaying();
  if (id !== shownId) {
    dismissHint();
    offerReturn(findGame(shownId));
    showWords(byId("built-words"), built ?? []);
  }
  shownId = id;
  if (keyOf(table()) !== solved) {
    [solved, solution] = [keyOf(table()), undefined];
    showBoard(rowsOf(board), table().options.language);
    if (board) solve(solved);
  }
  showDoubts(table().doubts);
  showTitle();
  showRound(solution);
  if (!board && !byId("boggle").hidden) rollOntoTable();
}

async function solve(key) {
  solvingNotice.clear();
  showWords(byId("all-words"), []);
  say(byId("totals"), "Words");
  const found = await solvingNotice.run("Finding the words", (signal) =>
    askAboutBoard("page/boggle/solve", {}, signal),
  );
  if (solved !== key) return;
  if (!found) {
    solved = undefined;
    say(byId("totals"), "No words to show");
    return;
  }
  solution = found;
  showWords(byId("all-words"), found.words);
  say(byId("totals"), `${counted(found.count, "word")}, ${counted(found.points, "point")}`);
  showBoard(found.board, table().options.language);
  showDoubts(table().doubts);
  showTitle();
  showRound(found);
  solvingNotice.showNotes(found.notes);
}

onChange(refresh);
setUpSetting();
setUpRound();
setUpHints();
setUpPrinting();
byId("share-dialog").addEventListener("opening", () => {
  byId("unshared-list").hidden = byId("boggle").hidden || !table().list;
});
setUpOptions().then(showTitle);
for (const each of viewButtons)
  each.addEventListener("click", () => update({ view: each.dataset.view }));
