// What is on the table, kept across reloads:
//   board     its text, as the library writes it
//   options   language, rules and the like, as the API names them
//   size      of the boards to roll
//   list      the name of an uploaded word list, whose words are kept apart
//   view      words, play or build
//   round     the round in play or just over: {endsAt, words, isOver}
//   order     what is typed under Build, and `built`, the last answer to it

import { call } from "../common/server.js";
import { load, loadLarge, save, saveLarge } from "../common/storage.js";

export const table = {
  board: "",
  options: { language: "en", rules: "classic" },
  size: "",
  list: null,
  view: "words",
  round: null,
  ...load("boggle"),
};

const listeners = [];
let listText = table.list ? loadLarge("words") : undefined;

export const onChange = (listener) => listeners.push(listener);

/** Keeps a change that needs nothing drawn again. */
export function keep(changes) {
  save("boggle", Object.assign(table, changes));
}

export function update(changes) {
  keep(changes);
  for (const listener of listeners) listener();
}

export async function keepList(text) {
  listText = text;
  // A file may come again under the same name, with other words.
  keep({ listVersion: Date.now() });
  await saveLarge("words", text);
}

export const isPlaying = () => Boolean(table.round && !table.round.isOver);

/** Asks with the options and the word list that are in use, unless the body has its own. */
export async function askAbout(path, body, signal) {
  const words = table.list ? await listText : undefined;
  return call(path, { ...table.options, words, ...body }, signal);
}
