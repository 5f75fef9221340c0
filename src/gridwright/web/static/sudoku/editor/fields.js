// The controls for a draft's fields, and its cells on the grid.

import { button, byId, element, shape } from "../../common/dom.js";
import { capitalised } from "../../common/wording.js";
import { size } from "../game.js";
import { PLACES, VALUES } from "./kinds.js";
import { outsideSelect } from "./outside.js";

/** Made once for a draft, so that typing is never disturbed. */
export function showValues(draft) {
  byId("rule-values").replaceChildren(
    ...(draft?.values ?? []).map((field) => valueControl(draft, field)),
  );
}

function valueControl(draft, { name, kind, required, choices, default: fallback }) {
  const { inputMode = "text", example } = VALUES[kind];
  const placeholder = fallback ?? example ?? (required ? "" : "optional");
  const control = choices
    ? element(
        "select",
        {},
        ...[...(required ? [] : [""]), ...choices].map((each) => new Option(each)),
      )
    : element("input", {
        inputmode: inputMode,
        placeholder,
        autocomplete: "off",
        enterkeyhint: "done",
      });
  control.name = name;
  control.value = draft.texts[name];
  control.addEventListener("input", () => {
    draft.texts[name] = control.value;
  });
  return element("label", {}, capitalised(name), control);
}

/** Where a rule has several lists of cells, a button turns to each. */
export function showPlaces(draft, onChange) {
  const row = byId("rule-places");
  const focused = [...row.children].indexOf(document.activeElement);
  const controls = (draft?.places ?? []).flatMap((field) => placeControls(draft, field, onChange));
  row.replaceChildren(...controls);
  controls[focused]?.focus();
}

function placeControls(draft, field, onChange) {
  const { isGrouped, isOutside } = PLACES[field.kind];
  const groups = draft.groups[field.name];
  const turn = (label, group) => {
    const isActive = draft.field === field && draft.group === group;
    const action = () => {
      draft.turnTo(field, group);
      onChange();
    };
    return button(label, action, { "aria-pressed": isActive });
  };
  if (isOutside) {
    const choose = (cell) => {
      draft.pick("press", cell);
      onChange();
    };
    return [outsideSelect(groups[0][0], choose)];
  }
  const name = capitalised(field.name);
  if (!isGrouped) return draft.places.length > 1 ? [turn(name, 0)] : [];
  const numbered = groups.map((_, group) => turn(group ? `${group + 1}` : `${name} 1`, group));
  return groups.at(-1).length ? [...numbered, turn("Next group", groups.length)] : numbered;
}

/** Draws the draft's lines, and returns its cells as the board's remarks. */
export function sketch(draft) {
  const lines = [];
  const remarks = (draft?.places ?? []).flatMap((field) =>
    draft.groups[field.name].flatMap((cells, group) => {
      const { isOrdered, isGrouped } = PLACES[field.kind];
      const kind = draft.field === field && draft.group === group ? "drafted" : "notable";
      if (isOrdered) lines.push(cells.map(([row, column]) => [column + 0.5, row + 0.5]).join(" "));
      return cells.map((cell, index) => {
        const badge = isOrdered ? index + 1 : isGrouped && group + 1;
        return { cell, kind, badge, words: `in the ${draft.type.name}` };
      });
    }),
  );
  byId("sketch").setAttribute("viewBox", `0 0 ${size()} ${size()}`);
  byId("sketch").replaceChildren(...lines.map((points) => shape("polyline", { points })));
  return remarks;
}
