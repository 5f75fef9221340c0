// The game's clock. A pause hides the grid.

import { runClock, secondsOn, showClock } from "../common/clock.js";
import { byId } from "../common/dom.js";
import * as board from "./board.js";
import { game, onChange, update } from "./game.js";

const clock = byId("sudoku-clock");

function runningId() {
  const { id, seen, mode, isPaused, isSolved } = game();
  return seen && mode !== "clue" && !isPaused && !isSolved && !byId("sudoku").hidden && id;
}

function show() {
  const { id, isPaused, mode } = game();
  clock.hidden = mode === "clue" && !isPaused;
  showClock(clock, secondsOn(id), isPaused);
  byId("sudoku").classList.toggle("paused", Boolean(isPaused));
}

export function togglePause() {
  update({ isPaused: !game().isPaused });
  if (game().isPaused) byId("sudoku-resume").focus();
  else board.focus();
}

export function setUpTiming() {
  for (const each of [clock, byId("sudoku-resume")]) each.addEventListener("click", togglePause);
  onChange(show);
  runClock(runningId, show);
  show();
}
