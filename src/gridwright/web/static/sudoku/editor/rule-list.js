// The list of the puzzle's rules, in which one is chosen to change or delete.

import { button, byId, element } from "../../common/dom.js";
import { isSame } from "../state.js";
import { ruleNames } from "../view.js";
import { analysis } from "./analysis.js";
import { rules } from "./changes.js";

const list = byId("set-rules");
let shown;

export function showRuleList(selected, choose) {
  const { rules: flagged = [], kind } = analysis();
  const items = rules().map((rule, index) => ({
    rule,
    name: ruleNames()?.[index] ?? "…",
    flag: flagged.includes(index) ? kind : "",
    isSelected: isSame(rule, selected),
  }));
  if (isSame(items, shown)) return;
  shown = items;
  const focused = [...list.children].indexOf(document.activeElement);
  list.replaceChildren(
    ...items.map(({ rule, name, flag, isSelected }) => {
      const made = button(name, () => choose(rule), { "aria-pressed": isSelected, class: flag });
      if (flag) made.append(" ", element("small", {}, flag));
      return made;
    }),
  );
  list.children[focused]?.focus();
}
