// The dialog for a new puzzle: generated, or empty to type into.

import { byId, onSubmit } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import { call } from "../common/server.js";
import { load, save } from "../common/storage.js";
import { capitalised } from "../common/wording.js";
import * as board from "./board.js";
import { blankGrid, gameOf, start } from "./game.js";
import { setMode } from "./input.js";

const DEFAULTS = { size: "9", difficulty: "easy", variant: "", symmetry: "rotational" };
const dialog = byId("new-dialog");
const form = byId("new-form");
const fields = form.elements;
const notice = new Notice(dialog.querySelector(".notice"));

export async function setUpMaking() {
  onSubmit(form, generate);
  byId("empty").addEventListener("click", () => {
    begin(gameOf({ puzzle: blankGrid(Number(fields.size.value)) }), "clue");
  });
  fields.variant.addEventListener("change", fitToVariant);
  const choices = await call("page/sudoku/choices", {}).catch((error) => notice.fail(error));
  const chosen = { ...DEFAULTS, ...load("sudoku-new") };
  for (const [name, values] of Object.entries(choices ?? {})) {
    const label = (value) => (name === "size" ? `${value}×${value}` : capitalised(value));
    fields[name].append(...values.map((value) => new Option(label(value), value)));
    fields[name].value = chosen[name];
  }
  fitToVariant();
}

/** The scale of difficulty covers plain puzzles only. */
function fitToVariant() {
  fields.difficulty.disabled = fields.symmetry.disabled = fields.variant.value !== "";
}

async function generate(chosen) {
  save("sudoku-new", chosen);
  const request = { ...chosen, size: Number(chosen.size), variant: chosen.variant || null };
  const made = await notice.run("Generating", (signal) =>
    call("api/sudoku/generate", request, signal),
  );
  if (!made) return;
  const kind = chosen.variant || made.difficulty || "new";
  begin(gameOf(made, `${capitalised(kind)} ${chosen.size}×${chosen.size}`), "answer");
}

function begin(game, mode) {
  dialog.close();
  start(game);
  setMode(mode);
  board.focus();
}
