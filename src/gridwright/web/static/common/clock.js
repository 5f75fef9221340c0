// The time spent on a game. It runs only while the game is in view, and is saved apart from the
// game, so that a tab that merely ticks never writes over another's moves.

import { say } from "./dom.js";
import { clockOf } from "./games.js";
import { load, save } from "./storage.js";
import { duration } from "./wording.js";

const TICK_MILLISECONDS = 500;

export const secondsOn = (id) => Math.floor((load(clockOf(id))?.spent ?? 0) / 1000);

export function setClock(id, milliseconds) {
  save(clockOf(id), { spent: milliseconds, at: Date.now() });
}

/** `runningId()` gives the id of the game whose time is running, if any. */
export function runClock(runningId, onTick) {
  let lastTick = Date.now();
  document.addEventListener("visibilitychange", () => {
    lastTick = Date.now();
  });
  setInterval(() => {
    const id = !document.hidden && !document.querySelector("dialog[open]") && runningId();
    if (id) {
      // Two windows on one game must not both count the same second.
      const { spent, at } = load(clockOf(id)) ?? { spent: 0, at: 0 };
      setClock(id, spent + Math.max(0, Date.now() - Math.max(lastTick, at)));
    }
    lastTick = Date.now();
    onTick();
  }, TICK_MILLISECONDS);
}

/** The clock's button, which also pauses. */
export function showClock(button, seconds, isPaused) {
  say(button.querySelector("[role=timer]"), duration(seconds));
  button.setAttribute("aria-pressed", Boolean(isPaused));
}
