// Python's memory just after its imports, kept on the device, from which it starts much sooner.
//
// It is made here and not by the build, since it is larger than all that a first visit fetches.
// A browser that has no room for it, or no store, starts the slow way each time.

/** Writing it at once would hold up the first answers. */
const MILLISECONDS_BEFORE_KEEPING = 1000;

const storeName = (engine) => `snapshot ${new URL(".", engine)}`;
/** What Pyodide sets up depends on what the browser can do. */
const key = (engine) => `${engine}.snapshot?${encodeURIComponent(navigator.userAgent)}`;

export async function keptSnapshot(engine) {
  try {
    const kept = await caches.match(key(engine), { cacheName: storeName(engine) });
    return await kept?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export function keepSnapshot(engine, bytes) {
  const replace = async () => {
    await forgetSnapshot(engine);
    await (await caches.open(storeName(engine))).put(key(engine), new Response(bytes));
  };
  setTimeout(() => replace().catch(() => undefined), MILLISECONDS_BEFORE_KEEPING);
}

export const forgetSnapshot = (engine) => caches.delete(storeName(engine));
