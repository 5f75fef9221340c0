// The dialog for a new puzzle: generated, or empty to type into or to set.

import { call } from "../common/connection.js";
import { byId, onSubmit } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import { load, save } from "../common/storage.js";
import { capitalised } from "../common/wording.js";
import * as board from "./board.js";
import { libraryChoices } from "./choices.js";
import { start } from "./game.js";
import { notice as gridNotice } from "./notice.js";
import { blankGrid, stateOf } from "./state.js";

const DEFAULTS = { size: "9", difficulty: "easy", variant: "", symmetry: "rotational" };
const dialog = byId("new-dialog");
const fields = byId("new-form").elements;
const notice = new Notice(dialog.querySelector(".notice"));

export function setUpMaking() {
  onSubmit(byId("new-form"), generate);
  const empty = () => stateOf({ puzzle: blankGrid(Number(fields.size.value || DEFAULTS.size)) });
  byId("empty").addEventListener("click", () => begin(empty(), { isEditing: false }));
  byId("empty-variant").addEventListener("click", () => begin(empty(), { isEditing: true }));
  fields.variant.addEventListener("change", fitSymmetry);
  dialog.addEventListener("opening", fill);
}

async function fill() {
  if (fields.size.length) return;
  const choices = await notice.run("Loading", libraryChoices);
  if (!choices) return;
  for (const [name, chosen] of Object.entries({ ...DEFAULTS, ...load("sudoku-new") })) {
    const label = (value) => (name === "size" ? `${value}×${value}` : capitalised(value));
    fields[name].append(...choices[name].map((value) => new Option(label(value), value)));
    fields[name].value = chosen;
  }
  fitSymmetry();
}

/** A variant has few clues to arrange, or none. */
function fitSymmetry() {
  fields.symmetry.disabled = fields.variant.value !== "";
}

async function generate(given) {
  const chosen = fields.size.length ? given : DEFAULTS;
  save("sudoku-new", chosen);
  const request = { ...chosen, size: Number(chosen.size), variant: chosen.variant || null };
  const made = await notice.run("Generating", (signal) =>
    call("api/sudoku/generate", request, signal),
  );
  if (!made) return;
  const kind = [made.difficulty, chosen.variant].filter(Boolean).join(" ") || "new";
  begin(stateOf(made), { name: `${capitalised(kind)} ${chosen.size}×${chosen.size}` });
  gridNotice.showNotes(made.notes);
}

function begin(state, details) {
  dialog.close();
  start(state, details);
  gridNotice.clear();
  board.focus();
}
