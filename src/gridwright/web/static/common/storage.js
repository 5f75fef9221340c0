// What outlives a reload. If storage is full or forbidden, the user is told, and values are held
// in memory until there is room.

import { warn } from "./banner.js";

const PREFIX = "gridwright.1.";
const FULL = "The browser's storage is full or turned off";
const unsaved = new Map();

function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const read = (store, name) => attempt(() => JSON.parse(window[store].getItem(PREFIX + name)));

export const load = (name) => unsaved.get(name) ?? read("localStorage", name) ?? null;

export function save(name, value) {
  unsaved.set(name, value);
  flush();
}

export function remove(name) {
  unsaved.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
  flush();
}

export const isAllSaved = () => !unsaved.size;

/** The names that start with these words. */
export function namesFrom(start) {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) =>
    key.startsWith(PREFIX),
  );
  const names = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...names].filter((name) => name.startsWith(start));
}

function flush() {
  for (const [name, value] of unsaved) {
    attempt(() => {
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
      unsaved.delete(name);
    });
  }
  warn(
    "full",
    unsaved.size ? `${FULL}: this game is not saved. Delete some under Games.` : undefined,
  );
}

/** Hears the name of whatever another tab saves. */
export function onSaveElsewhere(listener) {
  window.addEventListener("storage", ({ key, newValue }) => {
    if (newValue && key.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/** Each tab has its own value, and a new tab starts from the latest. */
export const loadForTab = (name) => read("sessionStorage", name) ?? load(name);

export function saveForTab(name, value) {
  attempt(() => sessionStorage.setItem(PREFIX + name, JSON.stringify(value)));
  save(name, value);
}

/** Hands over the browser's value and then this tab's, and drops both once all is saved. */
export function retire(name, convert) {
  const values = ["localStorage", "sessionStorage"].map((store) => read(store, name));
  for (const value of values.filter(Boolean)) convert(value);
  if (!isAllSaved()) return;
  attempt(() => sessionStorage.removeItem(PREFIX + name));
  remove(name);
}

/** A short name that the same value always gets. */
export function fingerprint(value) {
  const text = JSON.stringify(value);
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return `${text.length.toString(36)}-${hash.toString(36)}`;
}

// Word lists, books of puzzles and photos are too large for the stores above.

const unsavedFiles = new Map();

export async function loadFile(name) {
  const stored = () => inDatabase("readonly", (store) => store.get(name)).catch(() => undefined);
  return unsavedFiles.get(name) ?? stored();
}

export async function saveFile(name, value) {
  unsavedFiles.set(name, value);
  try {
    await inDatabase("readwrite", (store) => store.put(value, name));
    unsavedFiles.delete(name);
  } catch {
    warn("file", `${FULL}: the file that you opened will be gone after a reload.`);
  }
}

export const removeFile = (name) =>
  inDatabase("readwrite", (store) => store.delete(name)).catch(() => undefined);

function inDatabase(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${PREFIX}large`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("values");
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result);
  }).then(
    (database) =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction("values", mode);
        const request = use(transaction.objectStore("values"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
        database.close();
      }),
  );
}
