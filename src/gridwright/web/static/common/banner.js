// Warnings about the page as a whole, which stay for as long as they are true.

import { byId, element } from "./dom.js";

const warnings = new Map();

/** With no text, the warning of that name is taken down. */
export function warn(name, text) {
  if (warnings.get(name) === text) return;
  warnings.set(name, text);
  const texts = [...warnings.values()].filter(Boolean);
  byId("banner").replaceChildren(...texts.map((each) => element("p", {}, each)));
}
