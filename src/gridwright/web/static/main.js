// Starts the page, and shows the game that the address names.

import * as boggle from "./boggle/page.js";
import * as address from "./common/address.js";
import { setUpDialogs } from "./common/dialogs.js";
import { byId, press } from "./common/dom.js";
import { onImport } from "./common/files.js";
import { setUpGameList } from "./common/game-list.js";
import { setUpSharing } from "./common/share.js";
import { loadForTab, saveForTab } from "./common/storage.js";
import { ignoreSecondTaps } from "./common/taps.js";
import { setUpTheme } from "./common/theme.js";
import { dispatch } from "./site/engine.js";
import { setUpOffline } from "./site/offline.js";
import { markUnavailable, release } from "./site/release.js";
import * as sudoku from "./sudoku/page.js";

const GAMES = { sudoku, boggle };
const tabs = document.querySelectorAll("[data-game]");
let shown;

function show(name, parameters = new URLSearchParams()) {
  shown = Object.hasOwn(GAMES, name) ? name : "sudoku";
  saveForTab("game", shown);
  for (const game of Object.keys(GAMES)) byId(game).hidden = game !== shown;
  document.body.dataset.shown = shown;
  press(tabs, "game", shown);
  document.title = `${byId(shown).dataset.name} · Gridwright`;
  address.giveTo(shown);
  GAMES[shown].enter(parameters);
}

function followAddress() {
  const { game, parameters } = address.read();
  document.querySelector("dialog[open]")?.close();
  show(game || loadForTab("game"), parameters);
}

if (release) {
  dispatch();
  markUnavailable();
  setUpOffline();
}
setUpTheme();
setUpDialogs();
setUpSharing();
setUpGameList(GAMES, show);
ignoreSecondTaps();
onImport((content) => GAMES[shown].take(content));
for (const tab of tabs) tab.addEventListener("click", () => show(tab.dataset.game));
window.addEventListener("hashchange", followAddress);
followAddress();
