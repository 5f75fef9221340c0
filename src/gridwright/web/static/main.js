// Starts the page, and shows the game that the address names.

import * as boggle from "./boggle/page.js";
import * as address from "./common/address.js";
import { setUpDialogs } from "./common/dialogs.js";
import { byId, press } from "./common/dom.js";
import { onImport } from "./common/files.js";
import { load, save } from "./common/storage.js";
import { setUpTheme } from "./common/theme.js";
import * as sudoku from "./sudoku/page.js";

const GAMES = { sudoku, boggle };
const tabs = document.querySelectorAll("[data-game]");
let shown;

function show(name, parameters = new URLSearchParams()) {
  shown = Object.hasOwn(GAMES, name) ? name : "sudoku";
  save("game", shown);
  for (const game of Object.keys(GAMES)) byId(game).hidden = game !== shown;
  press(tabs, "game", shown);
  document.title = `${byId(shown).dataset.name} · Gridwright`;
  address.giveTo(shown);
  GAMES[shown].enter(parameters);
}

function followAddress() {
  const { game, parameters } = address.read();
  show(game || load("game"), parameters);
}

setUpTheme();
setUpDialogs();
onImport((content) => GAMES[shown].take(content));
for (const tab of tabs) tab.addEventListener("click", () => show(tab.dataset.game));
window.addEventListener("hashchange", followAddress);
followAddress();
