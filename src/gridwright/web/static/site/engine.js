// The library in Web Workers. `common/connection.js` describes the interface.
//
// Python cannot be interrupted without headers that a static host does not send, so a search is
// stopped by ending its worker. Games are kept by the page, so that loses only the time to start one.

import { AwayError } from "../common/away.js";
import { keepPart, keepSite } from "./offline.js";
import { release } from "./release.js";
import { Runner } from "./runner.js";

/** Past this, a job is not waited for: it is ended if abandoned, and others go round it. */
const MILLISECONDS_OF_A_QUICK_JOB = 1000;
/** The second answers moves while the first is in a long search. */
const MOST_WORKERS = 2;
const MOST_DEATHS_OF_A_JOB = 2;
const FIRST_REFUSAL_CODE = 400;

/** Each is {runner, isStarted, job, isSlow, timer}. */
const workers = new Set();
let queue = [];

export const isStarting = () => workers.size > 0 && ![...workers].some((each) => each.isStarted);

export async function post(operation, body, signal) {
  if (release.unavailable[operation]) throw new Error(release.unavailable[operation]);
  const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
  signal?.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers();
  const abandon = () => {
    reject(signal.reason);
    dispatch();
  };
  signal?.addEventListener("abort", abandon);
  queue.push({ operation, bytes, signal, resolve, reject, deaths: 0 });
  dispatch();
  return promise.finally(() => signal?.removeEventListener("abort", abandon));
}

/** Gives each free worker a job, and sees to it that there is a worker for the next. */
export function dispatch() {
  queue = queue.filter((job) => !job.signal?.aborted);
  for (const worker of workers) {
    if (worker.isSlow && worker.job.signal?.aborted) dismiss(worker);
    else if (worker.isStarted && !worker.job && queue.length) assign(worker, queue.shift());
  }
  const isHeldUp = queue.length > 0 && [...workers].every((worker) => worker.isSlow);
  if (!workers.size || (isHeldUp && workers.size < MOST_WORKERS)) hire();
}

function hire() {
  const worker = {};
  worker.runner = new Runner({
    onDone: (reply) => finish(worker, reply),
    onFetch: keepPart,
    onDeath: (cause) => replace(worker, cause),
  });
  workers.add(worker);
}

function assign(worker, job) {
  worker.job = job;
  worker.runner.ask(job.operation, job.bytes);
  worker.timer = setTimeout(() => {
    worker.isSlow = true;
    dispatch();
  }, MILLISECONDS_OF_A_QUICK_JOB);
}

function finish(worker, reply) {
  clearTimeout(worker.timer);
  worker.job?.resolve({
    isRefused: reply.code >= FIRST_REFUSAL_CODE,
    content: new Blob([reply.body], { type: reply.type }),
    notes: reply.notes,
  });
  Object.assign(worker, { isStarted: true, job: undefined, isSlow: false });
  dispatch();
  // Until now, the rest of the site would have shared the network with what the user waited for.
  if (!worker.job) keepSite();
}

function dismiss(worker) {
  clearTimeout(worker.timer);
  worker.runner.end();
  workers.delete(worker);
}

function replace(worker, cause) {
  dismiss(worker);
  const { job, isStarted } = worker;
  if (!isStarted) return giveUp(cause);
  if (job && ++job.deaths < MOST_DEATHS_OF_A_JOB) queue.unshift(job);
  else job?.reject(new Error("the solver broke down twice on this; it may need more memory"));
  dispatch();
}

/** The connection sends the jobs again after a pause, and that starts another worker. */
function giveUp(cause) {
  if (workers.size) return;
  const message = `The solver could not be loaded${cause ? ` (${cause})` : ""}.`;
  for (const job of queue.splice(0)) job.reject(new AwayError(message, "the solver"));
}
