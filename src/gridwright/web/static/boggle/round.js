// A timed round: the clock, each word as it is judged, and the reckoning.

import { byId, onSubmit, say } from "../common/dom.js";
import { counted, sentence } from "../common/wording.js";
import { forgetPath, setUpDragging } from "./dragging.js";
import { roll } from "./setting.js";
import { askAbout, isPlaying, keep, table, update } from "./table.js";
import { showPath } from "./tray.js";
import { showWords } from "./words.js";

const URGENT_SECONDS = 10;
const TICK_MILLISECONDS = 200;
const guess = byId("guess");
/** Words are judged one at a time, in the order in which they were given. */
let judging = Promise.resolve();
let isFinishing = false;

export function setUpRound() {
  onSubmit(byId("round-form"), (_, which) => begin(which === "new"));
  onSubmit(byId("guess-form"), submit);
  byId("finish").addEventListener("click", finish);
  guess.addEventListener("input", forgetPath);
  setUpDragging((letters) => {
    guess.value = letters;
  }, submit);
  setInterval(tick, TICK_MILLISECONDS);
}

/** `solution` is every word on the board. */
export function showRound(solution) {
  const { round } = table;
  byId("tray").classList.toggle("playing", isPlaying());
  byId("playing").hidden = !isPlaying();
  byId("round-form").hidden = isPlaying();
  byId("invitation").hidden = Boolean(round);
  byId("outcome").hidden = byId("review").hidden = !round?.isOver;
  if (isPlaying()) showProgress();
  else if (round && solution) showOutcome(round.words, solution);
}

async function begin(wantsNewBoard) {
  const board = wantsNewBoard ? await roll() : table.board;
  if (!board) return;
  const endsAt = Date.now() + Number(byId("minutes").value) * 60_000;
  guess.value = "";
  say(byId("ruling"), "");
  update({ board, round: { endsAt, words: [], isOver: false } });
  // On a phone, the keyboard would cover the board.
  if (matchMedia("(pointer: fine)").matches) guess.focus();
}

function tick() {
  if (!isPlaying()) return;
  const seconds = Math.max(0, Math.ceil((table.round.endsAt - Date.now()) / 1000));
  const clock = byId("clock");
  say(clock, `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`);
  if (seconds <= URGENT_SECONDS && !clock.classList.contains("urgent")) {
    say(byId("traced"), `${counted(seconds, "second")} left.`, "bad");
  }
  clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  if (!seconds) finish();
}

async function finish() {
  if (isFinishing) return;
  isFinishing = true;
  await judging;
  isFinishing = false;
  if (!isPlaying()) return;
  update({ round: { ...table.round, isOver: true } });
  byId("final-score").focus();
}

function submit() {
  const word = guess.value.trim();
  guess.value = "";
  forgetPath();
  showPath([]);
  const { round, board } = table;
  if (word && !isFinishing) judging = judging.then(() => judge(word, board, round));
}

async function judge(typed, board, round) {
  const ruling = byId("ruling");
  try {
    const word = await askAbout("page/boggle/word", { board, word: typed });
    if (round.words.some((found) => found.word === word.word)) {
      say(ruling, `${word.word}: already found.`);
    } else if (word.reason) say(ruling, `${typed}: ${word.reason}.`, "bad");
    else {
      say(ruling, `${word.word}: ${counted(word.points, "point")}.`, "good");
      round.words.push(word);
      keep({});
      if (isPlaying()) showProgress();
    }
  } catch (error) {
    say(ruling, sentence(error.message), "bad");
  }
}

const pointsOf = (words) => words.reduce((sum, { points }) => sum + points, 0);

function showProgress() {
  const { words } = table.round;
  say(byId("score"), `${counted(words.length, "word")} · ${counted(pointsOf(words), "point")}`);
  showWords(byId("found-words"), words);
  tick();
}

function showOutcome(words, solution) {
  const found = new Set(words.map(({ word }) => word));
  const missed = solution.words.filter(({ word }) => !found.has(word));
  say(byId("final-score"), `You scored ${counted(pointsOf(words), "point")}`);
  const all = `${counted(solution.count, "word")} (${counted(solution.points, "point")})`;
  say(byId("final-share"), `${words.length} of ${all}`);
  showWords(byId("kept-words"), words);
  showWords(byId("missed-words"), missed);
}
