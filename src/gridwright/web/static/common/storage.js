// What outlives a reload. Each tab keeps its own games, and a new tab starts from the latest.
// Storage may be full or forbidden, and the page must work all the same.

const STORES = ["sessionStorage", "localStorage"];
const keyOf = (name) => `gridwright.1.${name}`;

export function load(name) {
  try {
    const texts = STORES.map((store) => window[store].getItem(keyOf(name)));
    return JSON.parse(texts.find(Boolean) ?? "null");
  } catch {
    return null;
  }
}

/** Whether it was kept. */
export function save(name, value) {
  try {
    const text = JSON.stringify(value);
    for (const store of STORES) window[store].setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

/** Word lists, books of puzzles and photos are too large for the stores above. */
export const loadLarge = (name) => inDatabase("readonly", (store) => store.get(name));

export const saveLarge = (name, value) =>
  inDatabase("readwrite", (store) => store.put(value, name));

function inDatabase(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(keyOf("large"));
    opening.onupgradeneeded = () => opening.result.createObjectStore("values");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("values", mode);
      const request = use(transaction.objectStore("values"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}
