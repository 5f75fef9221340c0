// A timed round: its clock, the words so far, and the reckoning.

import { runClock, secondsOn, setClock, showClock } from "../common/clock.js";
import { byId, onSubmit, say } from "../common/dom.js";
import { counted, duration } from "../common/wording.js";
import { clearGuess, judgePending, setUpGuesses } from "./guesses.js";
import { dismissHint } from "./hints.js";
import { notice, rollOntoTable } from "./setting.js";
import { isPlaying, table, update } from "./table.js";
import { showWords } from "./words.js";

const URGENT_SECONDS = 10;
const clock = byId("clock");

const pointsOf = (words) => words.reduce((sum, { points }) => sum + points, 0);
const tally = (words) => `${counted(words.length, "word")} · ${counted(pointsOf(words), "point")}`;
const secondsLeft = ({ id, round }) => Math.max(0, round.seconds - secondsOn(id));
const changeRound = (changes) => update({ round: { ...table().round, ...changes } });

export function setUpRound() {
  onSubmit(byId("round-form"), (_, which) => begin(which === "new"));
  byId("finish").addEventListener("click", finish);
  for (const each of [clock, byId("boggle-resume")]) each.addEventListener("click", togglePause);
  setUpGuesses();
  const isRunning = () => isPlaying() && !table().round.isPaused && !byId("boggle").hidden;
  runClock(() => isRunning() && table().id, tick);
}

/** For the list of games. */
export function progressOf(game) {
  if (!game.round) return "Not played";
  return `${tally(game.round.words)} · ${game.round.isOver ? "over" : `${duration(secondsLeft(game))} left`}`;
}

/** `solution` is every word on the board. */
export function showRound(solution) {
  const { round } = table();
  byId("boggle").classList.toggle("playing", isPlaying());
  byId("boggle").classList.toggle("paused", isPlaying() && Boolean(round.isPaused));
  byId("playing").hidden = byId("entry").hidden = clock.hidden = !isPlaying();
  byId("round-form").hidden = isPlaying();
  byId("invitation").hidden = Boolean(round);
  byId("outcome").hidden = byId("review").hidden = !round?.isOver;
  if (isPlaying()) showProgress(round);
  else if (round) showOutcome(round.words, solution);
  judgePending();
}

async function begin(wantsNewBoard) {
  if (wantsNewBoard && !(await rollOntoTable())) return;
  const { id, board, round, scores = [] } = table();
  if (!board || isPlaying()) return;
  clearGuess();
  notice.clear();
  setClock(id, 0);
  update({
    view: "play",
    round: { seconds: Number(byId("minutes").value) * 60, words: [], pending: [] },
    scores: round ? [...scores, pointsOf(round.words)] : scores,
  });
  focusGuess();
}

/** On a phone, the keyboard would cover the board. */
function focusGuess() {
  if (matchMedia("(pointer: fine)").matches) byId("guess").focus();
}

function togglePause() {
  changeRound({ isPaused: !table().round.isPaused });
  if (table().round.isPaused) byId("boggle-resume").focus();
  else focusGuess();
}

function tick() {
  if (!isPlaying()) return;
  const seconds = secondsLeft(table());
  showClock(clock, seconds, table().round.isPaused);
  if (seconds <= URGENT_SECONDS && !clock.classList.contains("urgent")) {
    say(byId("traced"), `${counted(seconds, "second")} left.`, "bad");
  }
  clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  if (!seconds) finish();
}

function finish() {
  dismissHint();
  clearGuess();
  changeRound({ isOver: true });
  byId("final-score").focus();
}

function showProgress({ words }) {
  say(byId("score"), tally(words));
  showWords(byId("found-words"), words);
  tick();
}

function showOutcome(words, solution) {
  const { scores = [] } = table();
  const found = new Set(words.map(({ word }) => word));
  say(byId("final-score"), `You scored ${counted(pointsOf(words), "point")}`);
  const all =
    solution && `${counted(solution.count, "word")} (${counted(solution.points, "point")})`;
  const before = scores.length ? `. Before on this board: ${scores.join(", ")}.` : "";
  say(byId("final-share"), all ? `${words.length} of ${all}${before}` : "");
  showWords(byId("kept-words"), words);
  showWords(byId("missed-words"), solution?.words.filter(({ word }) => !found.has(word)) ?? []);
}
