// A picture that was read, which stays beside the puzzle until the player accepts the reading.
// The library gives each reading a `preview`: {jpeg, page, pages}.

import { call, upload } from "./connection.js";
import { base64Of } from "./files.js";
import { fingerprint, loadFile, saveFile } from "./storage.js";

/** The file that was read last, whose other pages are on offer until the tab is closed. */
let latest;

/** Some systems give a HEIC file no type. */
export const isPicture = ({ type = "", name = "" }) =>
  /^image\/|^application\/pdf$/.test(type) || /\.(heic|heif|pdf)$/i.test(name);

const nameOf = (preview) => `photo.${fingerprint(preview)}`;

/** Resolves to {scans, notes}, with a scan for each grid on the page. */
export async function readPicture(operation, file, page, signal) {
  const reply = page
    ? await call(operation, { image: await base64Of(file), page }, signal)
    : await upload(operation, file, signal);
  const previews = reply.scans.map((scan) => scan.preview);
  latest = { ...previews[0], file, names: previews.map(nameOf) };
  return reply;
}

/** Resolves to its name in storage. */
export async function savePhoto({ preview }) {
  const bytes = Uint8Array.from(atob(preview.jpeg), (character) => character.charCodeAt(0));
  await saveFile(nameOf(preview), new Blob([bytes], { type: "image/jpeg" }));
  return nameOf(preview);
}

/**
 * Returns a function that shows or hides the card, with the photo of a name in it.
 * `openPage(file, page)` is called when the player chooses another page.
 */
export function photoCard(card, openPage) {
  const image = card.querySelector("img");
  const pages = card.querySelector("select");
  let shown;
  pages.addEventListener("change", async () => {
    await openPage(latest.file, pages.selectedIndex + 1);
    pages.selectedIndex = latest.page - 1;
  });
  for (const type of ["load", "error"]) {
    image.addEventListener(type, () => image.toggleAttribute("hidden", type === "error"));
  }
  return async (isShown, name) => {
    card.hidden = !isShown;
    if (isShown) offerPages(pages, name);
    if (!isShown || name === shown) return;
    shown = name;
    image.hidden = true;
    const file = await loadFile(name);
    if (!file || name !== shown) return;
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(file);
  };
}

function offerPages(list, name) {
  list.hidden = !latest?.names.includes(name) || latest.pages === 1;
  if (list.hidden) return;
  const { page, pages } = latest;
  const option = (_, index) => new Option(`Page ${index + 1} of ${pages}`);
  if (list.length !== pages) list.replaceChildren(...Array.from({ length: pages }, option));
  list.selectedIndex = page - 1;
}
