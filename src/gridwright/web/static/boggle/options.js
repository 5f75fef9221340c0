// The dialog of options: language, edition, size, and a word list of one's own.

import { call } from "../common/connection.js";
import { byId, onSubmit, say } from "../common/dom.js";
import { base64Of, onPick } from "../common/files.js";
import { Notice } from "../common/notice.js";
import { counted, sentence } from "../common/wording.js";
import { addList, deleteList, offeredLists } from "./lists.js";
import { roll } from "./setting.js";
import { askAbout, askAboutBoard, start, table } from "./table.js";

const dialog = byId("options-dialog");
const fields = byId("options-form").elements;
const notice = new Notice(dialog.querySelector(".notice"));
/** For `language` and `rules`, what each value is called. */
let labels = {};

/** What an option's value is called, such as French for fr. */
export const labelOf = (name, options) => labels[name]?.[options[name]] ?? options[name];

export async function setUpOptions() {
  dialog.addEventListener("opening", fill);
  fields.list.addEventListener("change", () => showList());
  onPick(byId("words-file"), takeList);
  byId("drop-list").addEventListener("click", () => {
    deleteList(fields.list.value);
    fillLists(offeredLists(), "");
    fields.list.focus();
  });
  onSubmit(byId("options-form"), apply);
  labels = (await call("page/boggle/choices", {}).catch((error) => notice.fail(error))) ?? {};
  for (const [name, texts] of Object.entries(labels)) {
    fields[name].append(...Object.entries(texts).map(([value, text]) => new Option(text, value)));
    fields[name].value = table().options[name];
  }
}

function fill() {
  const { options, size, list, files } = table();
  for (const name of ["language", "rules", "min_length"]) fields[name].value = options[name] ?? "";
  fields.common.checked = Boolean(options.common);
  fields.size.value = size;
  const others = offeredLists().filter(({ file }) => file !== files?.words);
  fillLists(
    list ? [...others, { name: list, file: files.words }] : others,
    list ? files.words : "",
  );
}

function fillLists(lists, chosen, words) {
  const own = lists.map(({ name, file }) => new Option(name, file));
  fields.list.replaceChildren(new Option("Bundled", ""), ...own);
  fields.list.value = chosen;
  showList(words);
}

function showList(words = "") {
  byId("drop-list").hidden = !fields.list.value;
  fields.common.disabled = Boolean(fields.list.value);
  say(byId("list-name"), words);
}

async function takeList(file) {
  const read = await notice.run("Reading", async (signal) => {
    const language = fields.language.value || table().options.language;
    const charset = fields.charset.value.trim() || null;
    return call("page/boggle/list", { data: await base64Of(file), language, charset }, signal);
  });
  if (!read) return;
  const list = await addList(file.name, read.words);
  const words = [
    `${file.name}: ${counted(read.count, "word")}.`,
    ...(read.notes ?? []).map(sentence),
  ];
  fillLists(offeredLists(), list.file, words.join(" "));
}

/** A board is no use in a language, such as one with another alphabet, that has no word on it. */
async function suits(game, signal) {
  if (game.options.language === table().options.language) return true;
  return (await askAboutBoard("page/boggle/solve", {}, signal, game)).count > 0;
}

/** Other options make another game of the board, so a round keeps those that it began with. */
async function apply({ language, rules, min_length, common, size, list }) {
  const options = {
    ...table().options,
    common: Boolean(common),
    min_length: Number(min_length) || undefined,
  };
  if (language) Object.assign(options, { language, rules });
  const name = list ? fields.list.selectedOptions[0].text : null;
  const { board, hidden, built } = table();
  const game = { options, size, list: name, files: list ? { words: list } : {} };
  const chosen = await notice.run("Checking", async (signal) => {
    await askAbout("page/boggle/options", { size: size || null }, signal, game);
    const isKept = size === table().size && (await suits({ ...game, board, hidden }, signal));
    return isKept ? { board, hidden, built } : { board: (await roll(game, signal)).text };
  });
  if (!chosen) return;
  dialog.close();
  start({ ...game, ...chosen });
}
