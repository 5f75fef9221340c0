// The library in a Web Worker. The build fills in the names in capitals.

import "./RUNTIME_SCRIPT";
import { loadPyodide } from "./LOADER_SCRIPT";
import { forgetSnapshot, keepSnapshot, keptSnapshot } from "./SNAPSHOTS_SCRIPT";

const { wasm, native, boot, parts, paths, lock } = FILE_INDEX;
const NATIVE_PATH = "/parts/gridwright/_native.so";
const ownFetch = fetch.bind(globalThis);
const address = (file) => new URL(file, import.meta.url).href;

/**
 * Resolves to `{ answer(operation, bytes) }`, which returns what the server would:
 * `{ code, type, body, notes }`. `onFetch` hears the file of each part that is fetched later.
 */
export async function start({ onFetch } = {}) {
  const code = { "pyodide.asm.wasm": unzipped(wasm), "_native.so": unzipped(native) };
  const snapshot = await keptSnapshot(import.meta.url);
  const python = await (snapshot ? restored(code, snapshot) : booted(code));
  const ask = python.pyimport("site_entry").start((name) => {
    onFetch?.(parts[name]);
    return downloadNow(parts[name]);
  });
  return {
    answer(operation, bytes) {
      const [code, type, body, notes] = ask(operation, bytes);
      return { code, type, body, notes };
    },
  };
}

async function booted(code) {
  const [python, core] = await Promise.all([
    startPython({ ...code, "python_stdlib.zip": unzipped(boot) }, { _makeSnapshot: true }),
    download(parts.core).then((reply) => reply.arrayBuffer()),
  ]);
  python.pyimport("site_entry").load(JSON.stringify(paths), new Uint8Array(core));
  keepSnapshot(import.meta.url, python.makeMemorySnapshot());
  return python;
}

/** All that was in the archive of the standard library is in the snapshot. */
async function restored(code, snapshot) {
  await Promise.all(Object.values(code));
  try {
    const files = { ...code, "python_stdlib.zip": Promise.resolve(new Response()) };
    return await startPython(files, { _loadSnapshot: snapshot });
  } catch (error) {
    await forgetSnapshot(import.meta.url);
    throw error;
  }
}

/** Pyodide fetches its files by fixed names, so `fetch` answers to those while it starts. */
async function startPython(files, options) {
  const create = globalThis._createPyodideModule;
  globalThis.fetch = (url) => files[String(url).split("/").pop()];
  // Linked before Python starts, our module has the same addresses each time, as a snapshot needs.
  globalThis._createPyodideModule = (settings) =>
    create(Object.assign(settings, { dynamicLibraries: [NATIVE_PATH] }));
  try {
    const starting = loadPyodide({ indexURL: address("."), lockFileContents: lock, ...options });
    // Pyodide would wait for ever after a failed download, so those are watched here.
    return (await Promise.all([starting, ...Object.values(files)]))[0];
  } finally {
    Object.assign(globalThis, { fetch: ownFetch, _createPyodideModule: create });
  }
}

async function download(file) {
  const reply = await ownFetch(address(file));
  if (!reply.ok) throw new Error(`${file} could not be fetched (${reply.status})`);
  return reply;
}

/**
 * The files are compressed already, since a plain host may not do it. Each is read to its end
 * here, so that one that is cut short fails too.
 */
async function unzipped(file) {
  const stream = (await download(file)).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer();
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
}

/** Python cannot await in the middle of an import. Only the worker waits, not the page. */
function downloadNow(file) {
  const request = new XMLHttpRequest();
  request.open("GET", address(file), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}
