// A picture that was read, which stays beside the puzzle until the player accepts the reading.

import { fingerprint, loadFile, saveFile } from "./storage.js";

/** Some systems give a HEIC file no type. */
export const isPicture = ({ type = "", name = "" }) =>
  /^image\/|^application\/pdf$/.test(type) || /\.(heic|heif|pdf)$/i.test(name);

/** Returns its name in storage. A scan has a `preview` of what a browser cannot show. */
export async function savePhoto(file, { preview, ...reading }) {
  const name = `photo.${fingerprint([file.size, reading])}`;
  const bytes = preview && Uint8Array.from(atob(preview), (character) => character.charCodeAt(0));
  await saveFile(name, bytes ? new Blob([bytes], { type: "image/jpeg" }) : file);
  return name;
}

/** Returns a function that shows or hides the card, with the photo of a name in it. */
export function photoCard(card) {
  const image = card.querySelector("img");
  let shown;
  for (const type of ["load", "error"]) {
    image.addEventListener(type, () => image.toggleAttribute("hidden", type === "error"));
  }
  return async (isShown, name) => {
    card.hidden = !isShown;
    if (!isShown || name === shown) return;
    shown = name;
    image.hidden = true;
    const file = await loadFile(name);
    if (!file || name !== shown) return;
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(file);
  };
}
