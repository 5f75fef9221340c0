// The library's lists of sizes, variants, rules and techniques, asked for once.

import { call } from "../common/connection.js";

let choices;

/** A failure is not remembered, so the next call asks again. */
export function libraryChoices() {
  choices ??= call("page/sudoku/choices", {}).catch((error) => {
    choices = undefined;
    throw error;
  });
  return choices;
}
