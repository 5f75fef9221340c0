// Changing the puzzle's rules. The library judges each change before it is made.

import { call } from "../../common/connection.js";
import { commit, current, game } from "../game.js";
import { isSame } from "../state.js";

let queue = Promise.resolve();

export const rules = () => current().record.rules ?? [];

function recordWith(original, rule) {
  const index = rules().findIndex((each) => isSame(each, original));
  const changed = rules().toSpliced(index < 0 ? rules().length : index, 1, ...(rule ? [rule] : []));
  return { ...current().record, rules: changed.length ? changed : undefined };
}

export const deleteRule = (rule) => commit({ ...current(), record: recordWith(rule, null) });

/** Adds the rule, or puts it in the place of `original`. Changes are made in the order given. */
export function setRule(original, rule) {
  const { id } = game();
  const change = queue.then(async () => {
    if (id !== game().id) return;
    const draft = recordWith(original, rule);
    const reply = await call("page/sudoku/validate", draft);
    // As the library writes it, so that the puzzle's address finds this game again.
    const written = reply.rules[draft.rules.indexOf(rule)];
    if (id !== game().id || isSame(original, written)) return;
    if (rules().some((each) => isSame(each, written)))
      throw new Error("The puzzle has that rule already.");
    commit({ ...current(), record: recordWith(original, written) });
  });
  queue = change.catch(() => {});
  return change;
}
