// The page's side of the service worker, which keeps the site on the device.

import { warn } from "../common/banner.js";
import { button, byId, say } from "../common/dom.js";
import { release } from "./release.js";

const MILLISECONDS_BEFORE_KEEPING = 1000;
/** Only HTTPS and localhost have it. */
const { serviceWorker } = navigator;
const parts = new Set();
let isKeeping = false;

export function setUpOffline() {
  byId("about-site").hidden = false;
  // A phone that is short of room may else drop the games. In a tab, asking might bring a prompt.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist();
  if (!serviceWorker) return showState("To keep this site for offline use, open it by HTTPS.");
  serviceWorker.addEventListener("controllerchange", report);
  serviceWorker.addEventListener("message", ({ data: version }) => {
    showState("This site is kept on your device, and works offline.");
    if (version === release.version) return;
    const reload = button("Reload", () => location.reload());
    const later = button("Later", () => warn("update"), { class: "plain" });
    warn("update", "A new version is ready.", reload, later);
  });
  // From a home screen, the page may run for weeks with no load that would look for a new version.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await serviceWorker.ready).update().catch(() => undefined);
  });
  report();
}

export function keepSite() {
  if (isKeeping) return;
  isKeeping = true;
  setTimeout(() => {
    serviceWorker
      ?.register("service-worker.js")
      .catch(() => showState("This browser did not keep the site for offline use."));
  }, MILLISECONDS_BEFORE_KEEPING);
}

/** On a first visit, a word list may be fetched before there is a service worker to see it. */
export function keepPart(address) {
  if (!serviceWorker?.controller) parts.add(address);
}

function report() {
  serviceWorker.controller?.postMessage({ version: release.version, parts: [...parts] });
}

function showState(text) {
  say(byId("offline"), text);
}
