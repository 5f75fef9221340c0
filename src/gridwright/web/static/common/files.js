// Files and text on their way in, by picking, pasting or dropping, and files on their way out.

import { element, isTyping } from "./dom.js";

const MILLISECONDS_TO_START_DOWNLOAD = 60_000;

/** `take` gets a File or a string. Text that is aimed at a field is left to that field. */
export function onImport(take) {
  const handle = (event, data) => {
    const content = contentOf(data, event.type === "paste");
    if (!content || (typeof content === "string" && isTyping(event))) return;
    event.preventDefault();
    take(content);
  };
  document.addEventListener("paste", (event) => handle(event, event.clipboardData));
  document.addEventListener("drop", (event) => handle(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}

/** A spreadsheet copies cells as text and as a picture. A file manager copies a file and its name. */
function contentOf(data, isPasted) {
  const [file] = data.files;
  const text = data.getData("text/plain");
  const isPictureOfText = isPasted && file?.type.startsWith("image/") && text.trim();
  return file && (!isPictureOfText || text.trim().endsWith(file.name)) ? file : text;
}

export function onPick(input, take) {
  input.addEventListener("change", () => {
    const [file] = input.files;
    // Otherwise the same file could not be picked again.
    input.value = "";
    if (file) take(file);
  });
}

export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function offerFile(blob, name) {
  const href = URL.createObjectURL(new Blob([blob], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_START_DOWNLOAD);
}
