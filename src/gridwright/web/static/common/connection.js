// The one way to the library, which is behind a server or, in the static site, in a Web Worker.
// Either gives `post(operation, body, signal)`, which resolves to {isRefused, content, notes}.
// The body is JSON text or a file, and the content a Blob.
//
// An operation is named by its route, as "page/sudoku/hint". Each function here rejects with the
// library's message and `notes` if it refuses, and with the signal's reason once that is aborted.
// While the library is away, the user is told, and the request is sent again until it is back.

import * as engine from "../site/engine.js";
import { release } from "../site/release.js";
import { AwayError } from "./away.js";
import { warn } from "./banner.js";
import * as server from "./server.js";

const MILLISECONDS_BETWEEN_TRIES = 1000;
const library = release ? engine : server;
/** For each request that is to be sent again, what it waits for. */
const waiting = new Map();

/** A JSON request, and its JSON reply. */
export const call = async (operation, request, signal) =>
  JSON.parse(await (await download(operation, request, signal)).text());

/** A file's bytes as the request, and a JSON reply. */
export const upload = async (operation, file, signal) =>
  JSON.parse(await (await ask(operation, file, signal)).text());

/** A JSON request, and its reply as a Blob with the library's `notes`. */
export const download = (operation, request, signal) =>
  ask(operation, JSON.stringify(request), signal);

/** Why no request is being worked on, if that is so. */
export function hindrance() {
  const [awaited] = waiting.values();
  if (awaited) return `Waiting for ${awaited}`;
  return engine.isStarting() ? "Loading the solver" : undefined;
}

async function ask(operation, body, signal) {
  const { isRefused, content, notes } = await patiently(operation, body, signal);
  if (!isRefused) return Object.assign(content, { notes });
  const refusal = JSON.parse(await content.text());
  throw Object.assign(new Error(refusal.message), { notes: refusal.notes });
}

async function patiently(operation, body, signal) {
  const ticket = Symbol(operation);
  try {
    for (;;) {
      try {
        return await library.post(operation, body, signal);
      } catch (error) {
        if (!(error instanceof AwayError)) throw error;
        waiting.set(ticket, error.awaited);
        warn("away", `${error.message} Play on: nothing is lost.`);
      }
      await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_TRIES));
    }
  } finally {
    waiting.delete(ticket);
    if (!waiting.size) warn("away");
  }
}
