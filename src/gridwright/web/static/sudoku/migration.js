// The first release kept one history, which ran from puzzle to puzzle. Each of those puzzles
// becomes a game, and `earlier` and `later` let Undo and Redo still pass from one to the next.

import { findGame, saveGame } from "../common/games.js";
import { fingerprint, load, retire, saveForTab } from "../common/storage.js";
import { patchBetween } from "./patches.js";
import { isBlank, isSame, stateOf } from "./state.js";

export const migrate = () => retire("sudoku", convert);

function convert(stored) {
  const runs = runsOf(stored.games).filter(
    ({ first, steps }) => first === stored.place || steps.length > 1 || !isBlank(steps[0]),
  );
  const ids = runs.map(({ first }) => `${fingerprint(stored)}-${first}`);
  runs.forEach(({ first, steps }, index) => {
    if (findGame(ids[index])) return;
    const place = Math.max(0, Math.min(stored.place - first, steps.length - 1));
    const isOpen = first + place === stored.place;
    saveGame({
      ...gameOf(steps, place),
      id: ids[index],
      earlier: ids[index - 1],
      later: ids[index + 1],
      mode: isOpen ? load("sudoku-mode") : "answer",
      seen: Date.now() - Math.abs(first + place - stored.place),
    });
    if (isOpen) saveForTab("sudoku-open", ids[index]);
  });
}

function runsOf(steps) {
  const runs = [];
  steps.forEach((step, first) => {
    if (first && isSamePuzzle(steps[first - 1], step)) runs.at(-1).steps.push(step);
    else runs.push({ first, steps: [step] });
  });
  return runs;
}

/** A move changed one clue at most. */
function isSamePuzzle(one, other) {
  const [before, after] = [one, other].map(({ record }) => record.puzzle.flat());
  const frame = ({ record, title }) => [{ ...record, puzzle: record.puzzle.length }, title];
  const changed = before.filter((clue, index) => clue !== after[index]);
  return isSame(frame(one), frame(other)) && changed.length <= 1;
}

function gameOf(steps, place) {
  const states = steps.map(({ record, entries, marks, doubts }) => ({
    ...stateOf({ ...record, entries }),
    marks,
    doubts,
  }));
  const { title, shelf } = steps[place];
  return {
    kind: "sudoku",
    name: title,
    state: states[place],
    undos: states.slice(0, place).map((state, index) => patchBetween(states[index + 1], state)),
    redos: states
      .slice(place + 1)
      .map((state, index) => patchBetween(states[place + index], state))
      .reverse(),
    shelf,
    files: { shelf: shelf && "shelf", photo: steps.some(({ doubts }) => doubts) ? "photo" : null },
  };
}
