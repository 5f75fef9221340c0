// The dialog that chooses which techniques hints and explanations may use.

import { byId, element, onSubmit } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import { load, save } from "../common/storage.js";
import { capitalised } from "../common/wording.js";
import { libraryChoices } from "./choices.js";

const OWN = "own";
const dialog = byId("techniques-dialog");
const list = byId("technique-list");
const { set } = byId("techniques-form").elements;
const notice = new Notice(dialog.querySelector(".notice"));
const boxes = () => [...list.querySelectorAll("input")];
let techniques = [];

/** The keys to add to a request: a set's name, or names parted by commas. */
export const chosenTechniques = () =>
  load("techniques") ? { techniques: load("techniques") } : {};

export function setUpTechniques() {
  dialog.addEventListener("opening", fill);
  set.addEventListener("change", tickSet);
  list.addEventListener("change", () => {
    set.value = OWN;
  });
  onSubmit(byId("techniques-form"), () => {
    const names = boxes()
      .filter((box) => box.checked)
      .map((box) => box.value);
    if (set.value === OWN && !names.length) return notice.fail({ message: "Tick at least one." });
    save("techniques", set.value === OWN ? names.join(",") : set.value);
    dialog.close();
  });
}

async function fill() {
  const choices = await notice.run("Loading", libraryChoices);
  if (!choices) return;
  techniques = choices.techniques;
  const chosen = load("techniques") ?? "";
  const sets = new Set(techniques.flatMap((technique) => technique.sets));
  set.replaceChildren(
    new Option("The usual for the puzzle", ""),
    ...[...sets].map((name) => new Option(capitalised(name), name)),
    new Option("Only those ticked", OWN),
  );
  set.value = !chosen || sets.has(chosen) ? chosen : OWN;
  list.replaceChildren(
    ...techniques.map((each) => tickBox(each, chosen.split(",").includes(each.name))),
  );
  tickSet();
}

function tickBox({ name, title, text }, checked) {
  const box = Object.assign(element("input", { type: "checkbox", value: name }), { checked });
  return element("label", { class: "tick", title: text }, box, capitalised(title));
}

function tickSet() {
  if (set.value === OWN) return;
  boxes().forEach((box, index) => {
    box.checked = techniques[index].sets.includes(set.value);
  });
}
