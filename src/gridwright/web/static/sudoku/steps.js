// Hints, one level at a time, and the explanation, one step at a time.

import { button } from "../common/dom.js";
import { capitalised } from "../common/wording.js";
import * as board from "./board.js";
import { commit, current } from "./game.js";
import { applyStep } from "./moves.js";
import { inquire, notice, toneOf } from "./notice.js";
import { mapCells, positionOf } from "./state.js";
import { chosenTechniques } from "./techniques.js";

const FULL = 3;

const position = () => ({ ...positionOf(current()), ...chosenTechniques() });

export async function hint(level = 1) {
  const answer = await inquire("Looking", "hint", { ...position(), level });
  if (!answer || !hasSteps(answer)) return;
  const [step] = answer.steps;
  const action =
    level < FULL
      ? button(level === 1 ? "Tell me more" : "Show the step", () => hint(level + 1))
      : button("Apply", () => apply(step), { class: "primary" });
  showStep(answer, 0, `Hint ${level} of ${FULL}`, [action]);
}

export async function explain() {
  const answer = await inquire("Working it out", "explain", position());
  if (answer && hasSteps(answer)) turnTo(answer, 0);
}

function turnTo(answer, index) {
  const turn = (label, to) =>
    button(label, () => answer.steps[to] && turnTo(answer, to), {
      "aria-disabled": !answer.steps[to],
      "data-repeats": "",
    });
  showStep(answer, index, `Step ${index + 1} of ${answer.steps.length}`, [
    turn("Back", index - 1),
    turn("Next", index + 1),
    button("Apply", () => apply(answer.steps[index])),
  ]);
}

function apply(step) {
  commit(applyStep(current(), step));
  board.focus();
}

/** Says why, if there are none. */
function hasSteps({ steps, mistakes, message, status, notes }) {
  if (steps.length) return true;
  board.setOverlay({ cells: wrongCells(mistakes) });
  notice.show({
    title: message,
    lines: mistakes.map(({ text }) => text),
    notes,
    tone: toneOf(status),
  });
  return false;
}

const wrongCells = (mistakes) =>
  mistakes.map(({ cell }) => ({ cell, kind: "wrong", words: "wrong" }));

function showStep({ steps, mistakes, message, notes }, index, place, actions) {
  const step = steps[index];
  const slips = index === 0 ? mistakes : [];
  const overlay = overlayOf(step);
  board.setOverlay({ ...overlay, cells: [...overlay.cells, ...wrongCells(slips)] });
  const rating = step.rating ? ` (${step.rating.toFixed(1)})` : "";
  notice.show({
    title: step.technique ? `${place}: ${capitalised(step.technique)}${rating}` : place,
    lines: [
      ...slips.map(({ text }) => text),
      step.text,
      ...(step.links.length ? ["Solid: if not this, then that. Dashed: if this, not that."] : []),
      ...(message && index === steps.length - 1 ? [message] : []),
    ],
    tone: slips.length ? "warn" : "plain",
    notes,
    actions,
    isPaged: steps.length > 1,
  });
}

/** A variant's grid is crowded already, so only the cells that the step speaks of show theirs. */
function marksOf({ marks, cells, area, candidates, eliminations, placements }) {
  if (!current().record.rules || current().hasAllMarks) return marks;
  const named = [cells, area, candidates, eliminations, placements].flat();
  const shown = new Set(named.map(([row, column]) => `${row},${column}`));
  return mapCells(marks, (digits, row, column) => (shown.has(`${row},${column}`) ? digits : []));
}

function overlayOf(step) {
  const cells = [
    ...step.area.map((cell) => ({ cell, kind: "area" })),
    ...step.cells.map((cell) => ({ cell, kind: "notable", words: "part of the step" })),
  ];
  if (!step.placements.length && !step.eliminations.length) return { cells };
  if (step.eliminations.length || step.links.length) {
    const kinds = { used: step.candidates, placed: step.placements, removed: step.eliminations };
    const candidates = Object.entries(kinds).flatMap(([kind, list]) =>
      list.map((candidate) => [`${candidate}`, kind]),
    );
    const { grid, links } = step;
    return { cells, grid, marks: marksOf(step), links, candidates: new Map(candidates) };
  }
  // A digit that simply falls into place is clearer without every candidate around it.
  const placed = new Map(
    step.placements.map(([row, column, digit]) => [`${[row, column]}`, digit]),
  );
  return {
    cells: [...cells, ...step.placements.map(([r, c]) => ({ cell: [r, c], kind: "placed" }))],
    grid: mapCells(step.grid, (digit, row, column) => placed.get(`${[row, column]}`) ?? digit),
  };
}
