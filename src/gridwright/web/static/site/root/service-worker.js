// Keeps the site on the device. The build puts `self.release` above this:
//   version   changes with any file of the site
//   files     the checksum of each, by its path
//   offline   the paths to keep from the start; the others are kept once they are used
//
// A version takes over only when all that it needs is stored. Its files have its hash, or their own,
// in their paths, so a page that is open goes on with its old ones, and never meets a new one.

const { version, files, offline } = self.release;
const { scope } = self.registration;
// Other sites, and other copies of this one, may share the origin.
const FAMILY = `gridwright ${scope} `;
const OWN = FAMILY + version;
const PAGE = "index.html";

const pathOf = (address) => address.split(/[?#]/)[0].slice(scope.length) || PAGE;
const withoutHash = (path) => path.replace(/-[0-9a-f]{6,}\b/, "");
const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(greet(event.source, event.data)));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(respond(event.request));
});

async function install() {
  const used = await usedBefore();
  const wanted = (path) => offline.includes(path) || used.has(withoutHash(path));
  await Promise.all(Object.keys(files).filter(wanted).map(keep));
  await keepPage();
  await self.skipWaiting();
}

/** So that a word list that worked offline still does after an update. */
async function usedBefore() {
  const lists = (await cacheNames()).map(async (name) => (await caches.open(name)).keys());
  return new Set((await Promise.all(lists)).flat().map(({ url }) => withoutHash(pathOf(url))));
}

/** The checksum refuses a file that is half uploaded, or a host's page for a missing one. */
async function keep(path) {
  const stored = path === withoutHash(path) ? undefined : await caches.match(path);
  const response = stored ?? (await fetch(path, { integrity: files[path], cache: "no-cache" }));
  await (await caches.open(OWN)).put(path, response);
}

/** A host may add to a page, so this one is known by its version and not by a checksum. */
async function keepPage() {
  const text = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!text.includes(version)) throw new Error(`${PAGE} is not of version ${version}`);
  const headers = { "content-type": "text/html; charset=utf-8" };
  await (await caches.open(OWN)).put(PAGE, new Response(text, { headers }));
}

async function respond(request) {
  const path = pathOf(request.url);
  const own = () => caches.match(path, { cacheName: OWN, ignoreVary: true });
  const stored = await own();
  if (stored) return stored;
  // With no room to keep it, the file is still served.
  if (Object.hasOwn(files, path)) await keep(path).catch(() => undefined);
  return (await own()) ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** Each page reports once it is served from here. The last one of an old version frees its files. */
async function greet(page, reported) {
  const parts = reported.parts.map(pathOf).filter((path) => Object.hasOwn(files, path));
  await Promise.allSettled(parts.map(keep));
  page.postMessage(version);
  const others = (await cacheNames()).filter((name) => name !== OWN);
  const isAlone = (await self.clients.matchAll()).length === 1;
  const { installing, waiting } = self.registration;
  if (reported.version !== version || !isAlone || installing || waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
