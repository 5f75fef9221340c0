// What the library makes of the puzzle being set. An answer goes as soon as the puzzle changes.

import { call } from "../../common/connection.js";
import { byId, say } from "../../common/dom.js";
import { sentence } from "../../common/wording.js";
import { current, game } from "../game.js";
import { inquire, notice, toneOf } from "../notice.js";
import { keyOf } from "../state.js";

let analysed = null;
let isAsking = false;
let findings = {};

/** The `possible` digits, and after a review the `rules` (indexes) and `cells` of one `kind`. */
export const analysis = () => findings;

/** One request at a time: to abandon each would cost the server a worker. */
export async function refreshAnalysis(onAnswer) {
  const key = game().isEditing ? keyOf(current()) : null;
  if (key === analysed) return;
  [analysed, findings] = [key, {}];
  say(byId("analysis"), key ? "Counting the solutions…" : "");
  if (isAsking) return;
  isAsking = true;
  let [asked, answer] = [];
  while (analysed && asked !== analysed) {
    asked = analysed;
    answer = await call("page/sudoku/analyse", current().record).catch(refusal);
  }
  isAsking = false;
  if (!analysed) return;
  findings = { ...findings, possible: answer.possible };
  say(byId("analysis"), answer.title, toneOf(answer.status));
  onAnswer();
}

const refusal = ({ message }) => ({ title: sentence(message), status: "error" });

export function forgetReview(onChange) {
  if (!findings.kind) return;
  findings = { possible: findings.possible };
  onChange();
}

/** Finds the rules and clues that are spare, or that clash. */
export async function review(onAnswer) {
  const answer = await inquire("Reviewing", "review", current().record);
  if (!answer) return;
  const { rules, cells, kind, title, lines, notes, status } = answer;
  findings = { ...findings, rules, cells, kind };
  onAnswer();
  notice.show({ title, lines, notes, tone: toneOf(status) });
}
