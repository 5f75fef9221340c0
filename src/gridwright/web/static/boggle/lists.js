// The word lists that the user has uploaded. Each is {name, file}, and stays until it is deleted.

import { releaseFiles } from "../common/games.js";
import { fingerprint, load, loadFile, save, saveFile } from "../common/storage.js";

let latest = {};

export const offeredLists = () => load("word-lists") ?? [];

const others = (file) => offeredLists().filter((list) => list.file !== file);

export const offerList = (list) => save("word-lists", [...others(list.file), list]);

export async function addList(name, text) {
  const list = { name, file: `words.${fingerprint(text)}` };
  await saveFile(list.file, text);
  offerList(list);
  return list;
}

/** Games that use the list keep it. */
export function deleteList(file) {
  save("word-lists", others(file));
  releaseFiles([file]);
}

export async function textOf({ name, file }) {
  if (latest.file !== file) latest = { file, text: loadFile(file) };
  const text = await latest.text;
  if (text !== undefined) return text;
  latest = {};
  throw new Error(`The word list ${name} is no longer stored. Upload it again under Options.`);
}
