// The library in a Web Worker. The build fills in the three names in capitals.

import "./RUNTIME_SCRIPT";
import { loadPyodide } from "./LOADER_SCRIPT";

const { wasm, boot, parts, paths, lock } = FILE_INDEX;
const address = (file) => new URL(file, import.meta.url).href;

/**
 * Resolves to `{ answer(operation, bytes) }`, which returns what the server would:
 * `{ code, type, body, notes }`. `onFetch` hears the file of each part that is fetched later.
 */
export async function start({ onFetch } = {}) {
  const runtime = { "pyodide.asm.wasm": unzipped(wasm), "python_stdlib.zip": unzipped(boot) };
  const downloads = [download(parts.core).then((reply) => reply.arrayBuffer())];
  // Pyodide would wait for ever after a failed download, so those are watched here.
  const [python, core] = await Promise.all([
    startPython(runtime),
    ...downloads,
    ...Object.values(runtime),
  ]);
  const fetchPart = (name) => {
    if (name === "core") return new Uint8Array(core);
    onFetch?.(parts[name]);
    return downloadNow(parts[name]);
  };
  const ask = python.pyimport("site_entry").start(JSON.stringify(paths), fetchPart);
  return {
    answer(operation, bytes) {
      const [code, type, body, notes] = ask(operation, bytes);
      return { code, type, body, notes };
    },
  };
}

/** Pyodide fetches its files by fixed names, so `fetch` answers to those while it starts. */
async function startPython(runtime) {
  const original = globalThis.fetch;
  globalThis.fetch = (url) => runtime[String(url).split("/").pop()];
  try {
    return await loadPyodide({ indexURL: address("."), lockFileContents: lock });
  } finally {
    globalThis.fetch = original;
  }
}

async function download(file) {
  const reply = await fetch(address(file));
  if (!reply.ok) throw new Error(`${file} could not be fetched (${reply.status})`);
  return reply;
}

/** The files are compressed already, since a plain host may not do it. */
async function unzipped(file) {
  const stream = (await download(file)).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": "application/wasm" } });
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
