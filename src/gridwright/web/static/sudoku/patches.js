// The difference between two states, small enough that a whole game's history can be saved.
// A patch is a list of [path, value].

import { isSame } from "./state.js";

const isObject = (value) => value?.constructor === Object;
const isTable = (value) => Array.isArray(value) && Array.isArray(value[0]);

export function patchBetween(from, to, path = []) {
  if (isSame(from ?? null, to ?? null)) return [];
  const isRow = typeof path.at(-1) === "number" && typeof path.at(-2) === "string";
  const areLists = (isRow || isTable(from)) && Array.isArray(to) && from.length === to.length;
  if (!areLists && !(isObject(from) && isObject(to))) return [[path, to ?? null]];
  const keys = areLists ? [...to.keys()] : Object.keys({ ...from, ...to });
  return keys.flatMap((key) => patchBetween(from[key], to[key], [...path, key]));
}

export const patched = (state, patch) =>
  patch.reduce((whole, [path, value]) => withValue(whole, path, value), state);

function withValue(whole, [key, ...rest], value) {
  const part = rest.length ? withValue(whole[key], rest, value) : value;
  return Array.isArray(whole) ? whole.with(key, part) : { ...whole, [key]: part };
}
