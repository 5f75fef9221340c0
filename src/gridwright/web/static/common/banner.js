// Warnings about the page as a whole, which stay for as long as they are true.

import { byId, element } from "./dom.js";

const warnings = new Map();

/** With no text, the warning of that name is taken down. `actions` are buttons. */
export function warn(name, text, ...actions) {
  if (warnings.get(name)?.firstChild.data === text) return;
  if (text) warnings.set(name, element("p", {}, text, ...actions));
  else warnings.delete(name);
  byId("banner").replaceChildren(...warnings.values());
}
