// A game as the keys of an address, and back.

import { allGames } from "../common/games.js";
import { publicKeyOf, resume, start, table } from "./table.js";

/** In base64, so that the address does not give the words away at a glance. */
function packed(words) {
  const bytes = new TextEncoder().encode(words.join(","));
  const text = btoa(String.fromCharCode(...bytes));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpacked(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  return new TextDecoder("utf-8", { fatal: true }).decode(bytes).split(",");
}

/** Without the keys that have their defaults. Whoever is sent a board to play sees no words. */
export function keysOf({ board, options: { language, rules, common, min_length }, hidden, view }) {
  return {
    board,
    language: language === "en" ? "" : language,
    rules: rules === "classic" ? "" : rules,
    common: common ? "1" : "",
    min_length,
    hidden: hidden && packed(hidden),
    play: view === "play" || hidden ? "1" : "",
  };
}

/** Opens the address's board, if it has one that is not open. Returns notes on what it skipped. */
export function openAddress(parameters) {
  const options = {
    language: parameters.get("language") ?? "en",
    rules: parameters.get("rules") ?? "classic",
    common: parameters.has("common"),
    min_length: Number(parameters.get("min_length")) || undefined,
  };
  const game = { board: parameters.get("board"), options };
  const notes = [];
  try {
    if (parameters.get("hidden")) game.hidden = unpacked(parameters.get("hidden"));
  } catch {
    notes.push("the maker's words in this address are damaged, so they do not count");
  }
  if (!game.board || publicKeyOf(game) === publicKeyOf(table())) return notes;
  const view = parameters.has("play") ? "play" : "words";
  const saved = allGames("boggle").find((each) => publicKeyOf(each) === publicKeyOf(game));
  const suitsList = options.language === table().options.language && !options.common;
  if (saved) resume({ ...saved, view: saved.round ? "play" : view });
  else start({ ...game, view, ...(suitsList ? {} : { list: null, files: {} }) });
  return notes;
}
