// The Boggle page: keeps the screen and the address in step with the table.

import * as address from "../common/address.js";
import { byId, press, say } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import { counted } from "../common/wording.js";
import { labelOf, setUpOptions } from "./options.js";
import { setUpRound, showRound } from "./round.js";
import { rollOntoTable, setUpSetting, showBuilt, take } from "./setting.js";
import { askAbout, isPlaying, keep, onChange, table, update } from "./table.js";
import { showBoard, showPath } from "./tray.js";
import { showWords } from "./words.js";

export { take };

const VIEWS = ["words", "play", "build"];
const viewButtons = byId("views").children;
const notice = new Notice(byId("solving-notice"));
/** The words of the board in `question`, once they are known. */
let solution;
let question;

export function enter(parameters) {
  const board = parameters.get("board");
  const options = {
    language: parameters.get("language") ?? "en",
    rules: parameters.get("rules") ?? "classic",
    common: parameters.has("common"),
    min_length: Number(parameters.get("min_length")) || undefined,
  };
  if (board && describe(board, options) !== describe(table.board, table.options)) {
    const view = parameters.has("play") ? "play" : "words";
    keep({ board, options, view, round: null, list: null });
  }
  if (table.board) refresh();
  else rollOntoTable();
}

/** The address's keys, without those that have their defaults. */
function keysOf(board, { language, rules, common, min_length }) {
  return {
    board,
    language: language === "en" ? "" : language,
    rules: rules === "classic" ? "" : rules,
    common: common ? "1" : "",
    min_length,
  };
}

const describe = (board, options) => JSON.stringify(keysOf(board, options));

function refresh() {
  // Whoever is sent a board to play should not be shown its words.
  const play = table.view === "play" ? "1" : "";
  address.write("boggle", { ...keysOf(table.board, table.options), play });
  press(viewButtons, "view", table.view);
  for (const view of VIEWS) byId(`${view}-view`).hidden = view !== table.view;
  for (const each of viewButtons) {
    each.setAttribute("aria-disabled", isPlaying() && each.dataset.view !== "play");
  }
  showPath([]);
  showTitle();
  showBuilt();
  const wanted = describe(table.board, table.options) + table.list + table.listVersion;
  if (table.board && wanted !== question) solve(wanted);
  showRound(solution);
}

function showTitle() {
  const size = solution && `${solution.board.length}×${solution.board[0].length}`;
  const parts = [size, labelOf("rules"), table.list ?? labelOf("language")];
  byId("boggle-title").textContent = parts.filter(Boolean).join(" · ");
}

async function solve(wanted) {
  question = wanted;
  solution = undefined;
  notice.clear();
  const found = await notice.run("Finding the words", (signal) =>
    askAbout("page/boggle/solve", { board: table.board }, signal),
  );
  if (question !== wanted) return;
  solution = found;
  showWords(byId("all-words"), found?.words ?? []);
  const totals = found && `${counted(found.count, "word")}, ${counted(found.points, "point")}`;
  say(byId("totals"), totals ?? "No words to show");
  if (!found) {
    question = undefined;
    byId("tray").hidden = true;
    return;
  }
  showBoard(found.board);
  showTitle();
  showRound(found);
  notice.showNotes(found.notes);
}

onChange(refresh);
setUpSetting();
setUpRound();
setUpOptions().then(showTitle);
for (const each of viewButtons) {
  each.addEventListener("click", () => isPlaying() || update({ view: each.dataset.view }));
}
