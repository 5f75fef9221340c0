// The dialog that lists the saved games, to go back to one or to delete it.

import { button, byId, element, icon, shape } from "./dom.js";
import { allGames, deleteGame, releaseFiles } from "./games.js";
import { Notice } from "./notice.js";

const GAMES_AT_A_TIME = 50;
const LARGEST_PICTURED = 25;
const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });
const dialog = byId("games-dialog");
const list = byId("game-list");
const notice = new Notice(dialog.querySelector(".notice"));
let kinds;
let show;
let mostShown;
let deleted = [];

/** Each of `games` has `summary(game)`, `resume(game)` and its `openGame`. */
export function setUpGameList(games, showKind) {
  kinds = games;
  show = showKind;
  dialog.addEventListener("opening", () => {
    mostShown = GAMES_AT_A_TIME;
    fill();
  });
  byId("more-games").addEventListener("click", () => {
    mostShown += GAMES_AT_A_TIME;
    fill();
  });
  dialog.addEventListener("close", () => {
    for (const kind of Object.values(kinds)) kind.openGame.leaveIfDeleted();
    releaseFiles(deleted.flatMap((game) => Object.values(game.files ?? {})));
    deleted = [];
  });
}

function fill() {
  const games = allGames();
  list.replaceChildren(...games.slice(0, mostShown).map(item));
  byId("no-games").hidden = games.length > 0;
  byId("more-games").hidden = games.length <= mostShown;
}

function item(game) {
  const kind = kinds[game.kind];
  const { title, progress, rows } = kind.summary(game);
  const words = element(
    "span",
    {},
    element("strong", {}, title),
    element("span", {}, progress),
    element("small", {}, WHEN.format(game.seen)),
  );
  const resume = button(picture(rows), () => {
    dialog.close();
    kind.resume(game);
    show(game.kind);
  });
  resume.append(words);
  const isOpen = game.id === kind.openGame.game.id && !byId(game.kind).hidden;
  resume.setAttribute("aria-current", isOpen);
  const attributes = { class: "plain", "aria-label": `Delete ${title}` };
  return element(
    "li",
    {},
    resume,
    button(icon("delete"), () => discard(game, title), attributes),
  );
}

function discard(game, title) {
  const bringBack = deleteGame(game);
  deleted.push(game);
  fill();
  const undo = button("Bring it back", () => {
    bringBack();
    notice.clear();
    fill();
    list.querySelector("button").focus();
  });
  notice.show({ lines: [`Deleted ${title}.`], actions: [undo] });
  undo.focus();
}

/** Each cell is a letter to write, or `{kind}` for a square of that class, or nothing. */
function picture(rows) {
  const side = Math.max(rows.length, rows[0].length);
  const [left, top] = [(side - rows[0].length) / 2, (side - rows.length) / 2];
  const drawn = (cell, x, y) =>
    cell.kind
      ? shape("rect", { x: x + 0.1, y: y + 0.1, width: 0.8, height: 0.8, class: cell.kind })
      : shape("text", { x: x + 0.5, y: y + 0.78 }, cell);
  const shapes = (side > LARGEST_PICTURED ? [] : rows).flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell ? [drawn(cell, left + column, top + row)] : [])),
  );
  return shape("svg", { viewBox: `0 0 ${side} ${side}`, "aria-hidden": true }, ...shapes);
}
