// Hints during a round, one level at a time. None names a word.

import { button, byId } from "../common/dom.js";
import { Notice } from "../common/notice.js";
import { askAboutBoard, table } from "./table.js";
import { showStarts } from "./tray.js";

const FULL = 3;
const notice = new Notice(byId("hint-notice"), dismissHint);

export function setUpHints() {
  byId("boggle-hint").addEventListener("click", () => hint(1));
}

/** A hint stops being true when a word is found. */
export function dismissHint() {
  notice.clear();
  showStarts({});
}

async function hint(level) {
  const found = table().round.words.map(({ word }) => word);
  const answer = await notice.run("Looking", (signal) =>
    askAboutBoard("page/boggle/hint", { found, level }, signal),
  );
  if (!answer) return;
  showStarts(answer);
  const hasMore = level < FULL && answer.remaining > 0;
  const actions = hasMore ? [button("Tell me more", () => hint(level + 1))] : [];
  notice.show({ title: `Hint ${level} of ${FULL}`, lines: answer.lines, actions });
}
