// Buttons that open and close dialogs, or pick files.

import { byId } from "./dom.js";

export function openDialog(id) {
  byId(id).dispatchEvent(new Event("opening"));
  byId(id).showModal();
}

export function setUpDialogs() {
  document.addEventListener("click", (event) => {
    const pressed = event.target.closest("button");
    if (!pressed || pressed.ariaDisabled === "true") return;
    const { opens, picks, closes } = pressed.dataset;
    if (picks) byId(picks).click();
    if (closes !== undefined) pressed.closest("dialog").close();
    if (opens) openDialog(opens);
  });
}
