// One Web Worker with the library in it, as the page sees it.

import { release } from "./release.js";

export class Runner {
  #name = `gridwright worker ${crypto.getRandomValues(new Uint32Array(2))}`;
  #worker = new Worker(new URL("./worker.js", import.meta.url), {
    type: "module",
    name: this.#name,
  });
  #listeners;

  /**
   * `onDone` hears when it has started, and then each reply. `onFetch` hears the address of each
   * part that it loads later. `onDeath` hears the cause.
   */
  constructor(listeners) {
    this.#listeners = listeners;
    const reactions = {
      done: (reply) => this.#listeners?.onDone(reply),
      fetching: (address) => this.#listeners?.onFetch(address),
      locked: () => navigator.locks.request(this.#name, () => this.#die("it was closed")),
    };
    this.#worker.onmessage = ({ data }) => reactions[data.kind](data.value);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#die(event.message);
    };
    this.#worker.postMessage(new URL(release.engine, location.href).href);
  }

  ask(operation, bytes) {
    this.#worker.postMessage({ operation, bytes });
  }

  end() {
    this.#listeners = undefined;
    this.#worker.terminate();
  }

  #die(cause) {
    const listeners = this.#listeners;
    this.end();
    listeners?.onDeath(cause);
  }
}
