// The open game. Beside what all games have:
//   state           as it stands; `undos` and `redos` are stacks of patches to it
//   name            what to call it, if the puzzle has no title
//   notes           what the library could not read in it, which may change the answer
//   mode            what a digit writes
//   shelf           its place in a file of several: {id, index}
//   isEditing, isPaused, isSolved

import { allGames, findGame, OpenGame } from "../common/games.js";
import { migrate } from "./migration.js";
import { patchBetween, patched } from "./patches.js";
import { blankGrid, isBlank, keyOf, stateOf } from "./state.js";

const newGame = (state) => ({ state, undos: [], redos: [], mode: "clue" });

migrate();
export const openGame = new OpenGame("sudoku", newGame(stateOf({ puzzle: blankGrid(9) })));

export const game = () => openGame.game;
export const current = () => game().state;
export const size = () => current().record.puzzle.length;
export const symbol = (digit) => [...(current().record.alphabet ?? "")][digit - 1] ?? `${digit}`;
export const onChange = (listener) => openGame.onChange(listener);
export const update = (changes) => openGame.update(changes);

export function titleOf({ state, name }) {
  const side = state.record.puzzle.length;
  const kind = state.record.rules ? "Variant Sudoku" : "Sudoku";
  return state.about.title || name || `${kind} ${side}×${side}`;
}

/** `amending` replaces the last step, as when 1 becomes 12. */
export function commit(state, amending = false) {
  const { undos } = game();
  const before = amending ? patched(current(), undos.at(-1)) : current();
  const undo = patchBetween(state, before);
  if (!undo.length && !amending) return;
  const kept = amending ? undos.slice(0, -1) : undos;
  update({ state, undos: undo.length ? [...kept, undo] : kept, redos: [], later: null });
}

/** Adds the puzzle to the list, or resumes its game. Digits that came with it are one more move. */
export function start(state, details = {}) {
  const saved = allGames("sudoku").find((each) => keyOf(each.state) === keyOf(state));
  if (!saved) return resume({ ...newGame(state), ...details });
  const files = { ...saved.files, ...details.files };
  const about = Object.values(state.about).some(Boolean) ? state.about : saved.state.about;
  const doubts = state.doubts ?? saved.state.doubts;
  const name = saved.name || details.name;
  resume({ ...saved, ...details, name, files, state: { ...saved.state, about, doubts } });
  if (state.entries.flat().some(Boolean)) commit({ ...current(), entries: state.entries });
}

export function resume(saved) {
  const needsClues = saved.isEditing || saved.state.doubts || isBlank(saved.state);
  openGame.open({ ...saved, mode: needsClues ? "clue" : "answer" });
}

export const canUndo = () => Boolean(game().undos.length || findGame(game().earlier));
export const canRedo = () => Boolean(game().redos.length || findGame(game().later));
export const undo = () => travel("undos", "redos", game().earlier);
export const redo = () => travel("redos", "undos", game().later);

function travel(from, to, neighbour) {
  const patch = game()[from].at(-1);
  if (patch) {
    const state = patched(current(), patch);
    const back = patchBetween(state, current());
    update({ state, [from]: game()[from].slice(0, -1), [to]: [...game()[to], back] });
  } else if (findGame(neighbour)) resume(findGame(neighbour));
}
