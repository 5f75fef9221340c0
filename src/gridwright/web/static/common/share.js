// The dialog that shares the page's address.

import { byId, copyFrom, say } from "./dom.js";

export function setUpSharing() {
  byId("share-dialog").addEventListener("opening", () => {
    byId("address").value = location.href;
    say(byId("copied"), "");
  });
  byId("copy").addEventListener("click", () => copyFrom(byId("address"), byId("copied")));
}
