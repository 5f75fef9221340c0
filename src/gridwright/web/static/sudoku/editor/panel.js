// The editor: pick a rule, mark its cells, type its number; or select one to change or delete it.

import { byId, onSubmit, say } from "../../common/dom.js";
import { capitalised } from "../../common/wording.js";
import * as board from "../board.js";
import { libraryChoices } from "../choices.js";
import { commit, current, game, update } from "../game.js";
import { isOnGrid } from "../keyboard.js";
import { notice, onDismiss } from "../notice.js";
import * as selection from "../selection.js";
import { isSame, mapCells } from "../state.js";
import { onView } from "../view.js";
import { analysis, forgetReview, refreshAnalysis, review } from "./analysis.js";
import { deleteRule, rules, setRule } from "./changes.js";
import { Draft } from "./draft.js";
import { showPlaces, showValues, sketch } from "./fields.js";
import { showRing } from "./outside.js";
import { showRuleList } from "./rule-list.js";

/** The two tools that are not rules. */
const [CLUES, SELECT] = ["", "select"];
const MOST_POSSIBLE_DIGITS_SHOWN = 9;
const tool = byId("tool");
const about = byId("about-form").elements;
/** The library's description of each class of rule, by name. */
let types;
let draft = null;
let editedId;

const draftOf = (rule) => new Draft(types.get(rule.rule), rule);

export function setUpEditor() {
  byId("edit").addEventListener("click", () => setEditing(!game().isEditing));
  byId("edit-done").addEventListener("click", () => setEditing(false));
  byId("review-rules").addEventListener("click", () => review(draw));
  byId("shows-possible").addEventListener("change", draw);
  byId("rule-cancel").addEventListener("click", begin);
  byId("rule-delete").addEventListener("click", remove);
  tool.addEventListener("change", begin);
  onSubmit(byId("rule-form"), submit);
  byId("about-form").addEventListener("change", ({ target: { name, value } }) => {
    commit({ ...current(), about: { ...current().about, [name]: value.trim() || undefined } });
  });
  onDismiss(() => forgetReview(draw));
  onView(() => showRuleList(draft?.original, choose));
}

function setEditing(isEditing) {
  notice.clear();
  update({ isEditing, isPaused: false, mode: isEditing ? "clue" : "answer" });
  if (isEditing) tool.focus();
  else board.focus();
}

export function refreshEditor() {
  const id = game().isEditing ? game().id : undefined;
  byId("sudoku").classList.toggle("editing", Boolean(id));
  byId("edit").setAttribute("aria-pressed", Boolean(id));
  if (!id && !editedId) return;
  refreshAnalysis(draw);
  for (const field of about) {
    if (field !== document.activeElement) field.value = current().about[field.name] ?? "";
  }
  const isAnother = id !== editedId;
  editedId = id;
  if (isAnother) tool.value = CLUES;
  if (id && !types) loadTypes();
  const isGone = draft?.original && !rules().some((rule) => isSame(rule, draft.original));
  if (isAnother || isGone) begin();
  else draw();
}

async function loadTypes() {
  const choices = await libraryChoices().catch((error) => notice.fail(error));
  if (!choices || types) return;
  types = new Map(choices.rules.map((type) => [type.rule, type]));
  const byName = choices.rules.toSorted((a, b) => a.name.localeCompare(b.name));
  byId("rule-tools").append(...byName.map(({ name, rule }) => new Option(capitalised(name), rule)));
}

/** Starts afresh with the chosen tool. */
function begin() {
  const type = types?.get(tool.value);
  setDraft(type ? new Draft(type) : null);
}

function choose(rule) {
  if (!types) return;
  setDraft(draftOf(rule));
  byId("rule-form").scrollIntoView({ block: "nearest" });
}

function setDraft(next) {
  const hadFocus = byId("rule-form").contains(document.activeElement);
  draft = next;
  selection.divert(draft || tool.value === SELECT ? PICKER : null);
  showValues(draft);
  draw();
  if (hadFocus) board.focus();
}

const PICKER = {
  press: (cell) => (draft ? pick("press", cell) : selectAt(cell)),
  drag(cell, from) {
    // Shift with an arrow starts from the cursor, where nothing was pressed.
    if (draft && !draft.cells.length) pick("drag", from);
    if (draft) pick("drag", cell);
  },
  release() {
    draft?.advance();
    draw();
  },
};

function pick(gesture, cell) {
  if (!draft.place || draft.place.isOutside) return;
  draft.pick(gesture, cell);
  draw();
}

function selectAt(cell) {
  const rule =
    types && rules().findLast((each) => draftOf(each).cells.some((at) => isSame(at, cell)));
  if (rule) choose(rule);
}

async function submit() {
  const given = draft;
  if (given.missing) {
    return notice.fail({ message: `The ${given.type.name} needs its ${given.missing.name}.` });
  }
  notice.clear();
  // The next rule can be drawn while the library judges this one.
  begin();
  try {
    await setRule(given.original, given.toRule(current().entries.length));
  } catch (error) {
    if (!draft?.cells.length) setDraft(given);
    notice.fail(error);
  }
}

function remove() {
  if (draft.original) deleteRule(draft.original);
  else begin();
}

/** Takes the keys that mean something else while a rule is being drawn or selected. */
export function editorKey(event) {
  const { key, ctrlKey, metaKey } = event;
  if (!selection.selection().isDiverted || ctrlKey || metaKey) return false;
  const field = byId("rule-values").querySelector("input");
  if (key === " " && isOnGrid(event)) {
    selection.press(selection.selection().cursor);
    selection.release();
  } else if (key === "Enter" && isOnGrid(event) && draft) submit();
  else if (key === "Escape" && draft) begin();
  else if (key === "Delete" || key === "Backspace") draft && remove();
  else if (/^\d$/.test(key) && field) {
    field.focus();
    field.value = key;
    field.dispatchEvent(new Event("input"));
  } else return /^[\w.]$/.test(key);
  return true;
}

function draw() {
  byId("sudoku").classList.toggle("drafting", selection.selection().isDiverted);
  byId("rule-form").hidden = !draft;
  byId("rule-delete").hidden = !draft?.original;
  say(byId("rule-add"), draft?.original ? "Save" : "Add");
  const advice = tool.value === SELECT ? "Tap a cell of a rule, or choose it in the list." : "";
  say(byId("rule-advice"), draft ? `${draft.type.sentence} ${draft.place?.prompt ?? ""}` : advice);
  showPlaces(draft, draw);
  showRing(draft?.cells[0], draft?.place?.isOutside && placeOutside);
  showRuleList(draft?.original, choose);
  board.setOverlay(editedId ? overlay() : { cells: sketch(null) }, "editor");
}

function placeOutside(cell) {
  draft.pick("press", cell);
  draw();
  board.focus();
}

function overlay() {
  const { possible, rules: flagged = [], cells = [], kind } = analysis();
  const ruleCells = types ? flagged.flatMap((index) => draftOf(rules()[index]).cells) : [];
  const found = [...ruleCells, ...cells].map((cell) => ({ cell, kind, words: kind }));
  // A cell that can hold anything, or nearly, is clearer with no marks.
  const most = Math.min(current().entries.length - 1, MOST_POSSIBLE_DIGITS_SHOWN);
  const isShown = possible && byId("shows-possible").checked;
  const marks = mapCells(current().entries, (_, row, column) =>
    isShown && possible[row][column].length <= most ? possible[row][column] : [],
  );
  return { cells: [...found, ...sketch(draft)], marks, grid: mapCells(marks, () => 0) };
}
