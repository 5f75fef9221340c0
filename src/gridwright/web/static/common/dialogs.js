// Buttons that open and close dialogs or pick files, and the dialog that shares the address.

import { byId, say } from "./dom.js";

export function setUpDialogs() {
  document.addEventListener("click", (event) => {
    const pressed = event.target.closest("button");
    if (!pressed) return;
    const { opens, picks, closes } = pressed.dataset;
    if (picks) byId(picks).click();
    if (closes !== undefined) pressed.closest("dialog").close();
    if (opens) {
      byId(opens).dispatchEvent(new Event("opening"));
      byId(opens).showModal();
    }
  });
  byId("share-dialog").addEventListener("opening", () => {
    byId("address").value = location.href;
    say(byId("copied"), "");
  });
  byId("copy").addEventListener("click", copyAddress);
}

async function copyAddress() {
  byId("address").select();
  try {
    await navigator.clipboard.writeText(location.href);
    say(byId("copied"), "Copied.", "good");
  } catch {
    // Only localhost and HTTPS get the clipboard.
    say(byId("copied"), "The address is selected: copy it from there.");
  }
}
