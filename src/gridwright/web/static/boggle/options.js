// The dialog of options: language, edition, size, and a word list of one's own.

import { byId, onSubmit, say } from "../common/dom.js";
import { onPick } from "../common/files.js";
import { Notice } from "../common/notice.js";
import { call, upload } from "../common/server.js";
import { counted, sentence } from "../common/wording.js";
import { roll } from "./setting.js";
import { keep, keepList, table, update } from "./table.js";

const dialog = byId("options-dialog");
const form = byId("options-form");
const fields = form.elements;
const notice = new Notice(dialog.querySelector(".notice"));
/** A list that has been uploaded, and waits for Apply. */
let draft;

/** What an option's value is called, such as French for fr. */
export function labelOf(name) {
  const value = table.options[name];
  return [...fields[name].options].find((option) => option.value === value)?.text ?? value;
}

export async function setUpOptions() {
  dialog.addEventListener("opening", fill);
  fields.language.addEventListener("change", showList);
  onPick(byId("words-file"), takeList);
  byId("drop-list").addEventListener("click", () => {
    draft = null;
    showList();
    fields.language.focus();
  });
  onSubmit(form, apply);
  const choices = await call("page/boggle/choices", {}).catch((error) => notice.fail(error));
  for (const [name, labels] of Object.entries(choices ?? {})) {
    fields[name].append(...Object.entries(labels).map(([value, text]) => new Option(text, value)));
    fields[name].value = table.options[name];
  }
  showList();
}

function fill() {
  for (const name of ["language", "rules", "min_length"]) {
    fields[name].value = table.options[name] ?? "";
  }
  fields.common.checked = Boolean(table.options.common);
  fields.size.value = table.size;
  draft = table.list && { name: table.list };
  showList();
}

function showList() {
  byId("drop-list").hidden = !draft;
  fields.common.disabled = Boolean(draft) || fields.language.value !== "en";
  const size = draft?.count ? `: ${counted(draft.count, "word")}` : "";
  const notes = (draft?.notes ?? []).map(sentence);
  say(byId("list-name"), draft ? [`${draft.name}${size}.`, ...notes].join(" ") : "");
}

async function takeList(file) {
  const list = await notice.run("Reading", (signal) => upload("page/boggle/list", file, signal));
  if (list) draft = { ...list, name: file.name };
  showList();
}

async function apply({ language, rules, min_length, common, size }) {
  const options = { language, rules, common: Boolean(common) };
  if (min_length) options.min_length = Number(min_length);
  const isValid = await notice.run("Checking", (signal) =>
    call("page/boggle/options", { ...options, size: size || null }, signal),
  );
  if (!isValid) return;
  if (draft?.words) await keepList(draft.words);
  const isResized = size !== table.size;
  keep({ options, size, list: draft?.name ?? null, round: null });
  update({ board: (isResized && (await roll())) || table.board });
  dialog.close();
}
