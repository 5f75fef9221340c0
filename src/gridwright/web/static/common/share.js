// The dialog that shares the page's address, as text and as a QR code.

import { call } from "./connection.js";
import { byId, copyFrom, parsedSvg, say } from "./dom.js";
import { Notice } from "./notice.js";

const dialog = byId("share-dialog");
const notice = new Notice(dialog.querySelector(".notice"));

export function setUpSharing() {
  dialog.addEventListener("opening", fill);
  byId("copy").addEventListener("click", () => copyFrom(byId("address"), byId("copied")));
}

/** The library packs a long address, such as a variant's, so that it fits a code. */
async function fill() {
  const address = location.href;
  byId("address").value = address;
  byId("qr").replaceChildren();
  say(byId("copied"), "");
  const shared = await notice.run("Drawing the QR code", (signal) =>
    call("page/share", { address }, signal),
  );
  if (!shared) return;
  if (shared.address !== address) byId("address").value = shared.address;
  notice.showNotes(shared.notes);
  if (!shared.svg) return;
  const code = parsedSvg(shared.svg);
  code.setAttribute("aria-label", "QR code of the address");
  byId("qr").replaceChildren(code);
}
