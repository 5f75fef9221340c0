// The words of a round. Each is saved as pending until the library has judged it, in the order given.

import { byId, onSubmit, say } from "../common/dom.js";
import { counted, sentence } from "../common/wording.js";
import { forgetPath, setUpDragging } from "./dragging.js";
import { dismissHint } from "./hints.js";
import { askAboutBoard, isPlaying, table, update } from "./table.js";
import { showPath } from "./tray.js";

const guess = byId("guess");
const ruling = byId("ruling");
let isJudging = false;

export function setUpGuesses() {
  onSubmit(byId("guess-form"), submit);
  guess.addEventListener("input", forgetPath);
  setUpDragging((letters) => {
    guess.value = letters;
  }, submit);
}

export function clearGuess() {
  guess.value = "";
  say(ruling, "");
  forgetPath();
  showPath([]);
}

function submit() {
  const word = guess.value.trim();
  const { round } = table();
  if (!word || !isPlaying()) return;
  clearGuess();
  update({ round: { ...round, pending: [...round.pending, word] } });
}

export async function judgePending() {
  const pending = table().round?.pending ?? [];
  say(byId("pending"), pending.length ? `To be judged: ${pending.join(", ")}` : "");
  if (isJudging || !pending.length) return;
  isJudging = true;
  const { id } = table();
  const [typed] = pending;
  const verdict = await askAboutBoard("page/boggle/word", { word: typed }).catch((error) => ({
    error,
  }));
  isJudging = false;
  if (table().id === id && table().round.pending[0] === typed) record(typed, verdict);
  else judgePending();
}

function record(typed, { error, reason, ...word }) {
  const { round } = table();
  let { words } = round;
  if (error) say(ruling, `${typed}: ${sentence(error.message)}`, "bad");
  else if (words.some((found) => found.word === word.word)) say(ruling, `${typed}: already found.`);
  else if (reason) say(ruling, `${typed}: ${reason}.`, "bad");
  else {
    say(ruling, `${typed}: ${counted(word.points, "point")}.`, "good");
    words = [...words, { ...word, typed }];
  }
  update({ round: { ...round, words, pending: round.pending.slice(1) } });
  if (words !== round.words) dismissHint();
}
