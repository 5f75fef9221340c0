// The open game. Beside what all games have:
//   board     its text, as the library writes it
//   options   language, rules and the like, as the API names them
//   list      the name of an uploaded word list, whose words are in `files.words`
//   hidden    the words that the board was built for, which count; `built` has their paths
//   doubts    after a picture, which is `files.photo`, the tiles to check
//   size      of the boards to roll from here
//   view      words, play or build
//   round     in play or just over: {seconds, words, pending, isOver, isPaused}
//   scores    of the rounds before it

import { call } from "../common/connection.js";
import { allGames, OpenGame } from "../common/games.js";
import { textOf } from "./lists.js";
import { migrate } from "./migration.js";

const DEFAULTS = { language: "en", rules: "classic" };

migrate();
export const openGame = new OpenGame("boggle", {
  board: "",
  options: DEFAULTS,
  size: "",
  view: "words",
});

export const table = () => openGame.game;
export const onChange = (listener) => openGame.onChange(listener);
export const update = (changes) => openGame.update(changes);
export const resume = (saved) => openGame.open(saved);
export const isPlaying = () => Boolean(table().round && !table().round.isOver);

/** A board as it is typed. One of a single row needs its slash. */
export const linesOf = (board) => (board.endsWith("/") ? board : board.replaceAll("/", "\n"));

/** What makes two games the same, but for an uploaded list, which no address can hold. */
export function publicKeyOf({ board, options: { language, rules, common, min_length }, hidden }) {
  return JSON.stringify([board, language, rules, Boolean(common), min_length, hidden ?? []]);
}

export const keyOf = (game) => publicKeyOf(game) + (game.files?.words ?? "");

/** Adds a board to the list, or resumes its game. What is not given is as in the open game. */
export function start(given) {
  const { options, size, list, files, view } = table();
  const game = { options, size, list, files: { words: files?.words }, view, ...given };
  const saved = allGames("boggle").find((each) => keyOf(each) === keyOf(game));
  const isUnderWay = saved?.round && !saved.round.isOver;
  const allFiles = { photo: saved?.files?.photo, ...game.files };
  resume({ ...saved, ...game, files: allFiles, ...(isUnderWay ? { view: "play" } : {}) });
}

/** A game's options and word list, as the keys of a request. */
export async function optionsOf({ options, list, files }) {
  return { ...options, words: list ? await textOf({ name: list, file: files.words }) : undefined };
}

export async function askAbout(operation, body, signal, game = table()) {
  return call(operation, { ...(await optionsOf(game)), ...body }, signal);
}

/** Asks about a game's board, on which the words that it was built for count. */
export function askAboutBoard(operation, body, signal, game = table()) {
  return askAbout(operation, { board: game.board, hidden: game.hidden, ...body }, signal, game);
}
