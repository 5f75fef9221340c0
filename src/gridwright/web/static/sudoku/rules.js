// The card with a puzzle's rules. On a phone it stands first until play begins.

import { byId, element, say } from "../common/dom.js";
import { sentence } from "../common/wording.js";
import { current, game } from "./game.js";

const card = byId("rules");

export function setUpRules() {
  byId("rules-read").addEventListener("click", () => bringRulesForward(false));
}

export const bringRulesForward = (isForward) => card.classList.toggle("forward", isForward);

export function showRules({ sentences, rules }) {
  const prose = current().about.prose ?? "";
  const notes = game().notes ?? [];
  card.hidden = game().isEditing || !(rules.length || prose || notes.length);
  say(byId("unread"), notes.map(sentence).join(" "), "warn");
  say(byId("prose"), prose);
  fill(
    byId("sentences"),
    sentences.filter((said) => !prose.includes(said)),
  );
  fill(byId("rule-list"), rules);
  byId("rule-list").parentElement.hidden = !rules.length;
}

function fill(list, texts) {
  if (list.textContent === texts.join("")) return;
  list.replaceChildren(...texts.map((text) => element("li", {}, text)));
}
