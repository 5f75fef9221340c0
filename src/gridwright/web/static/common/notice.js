// The place beside an input that tells of its work: progress, the result or the error.

import { button, element, setVariables } from "./dom.js";
import { sentence } from "./wording.js";

const MILLISECONDS_BEFORE_PROGRESS = 350;

/** The library indents the parts of an argument by two spaces a level. */
function paragraphs(text) {
  return text.split("\n").map((line) => {
    const made = element("p", {}, line.trim());
    const depth = (line.length - line.trimStart().length) / 2;
    made.classList.toggle("part", depth > 0);
    setVariables(made, { depth });
    return made;
  });
}

export class Notice {
  #root;
  #words = element("div", { role: "status" });
  #actions = element("div", { class: "row" });
  #work = new AbortController();

  constructor(root) {
    this.#root = root;
    root.append(this.#words, this.#actions);
    root.closest("dialog")?.addEventListener("close", () => this.clear());
  }

  /**
   * `actions` are buttons. If one had the focus, the one in its place gets it. Those that turn
   * pages stand above the words, so that they stay under the pointer.
   */
  show({ title, lines = [], tone = "plain", actions = [], isPaged = false }) {
    const focused = [...this.#actions.children].indexOf(document.activeElement);
    const heading = title ? [element("strong", {}, title)] : [];
    this.#words.replaceChildren(...heading, ...lines.flatMap(paragraphs));
    this.#words.scrollTop = 0;
    this.#root.classList.toggle("paged", isPaged);
    this.#actions.replaceChildren(...actions);
    this.#root.dataset.tone = tone;
    // What scrolls must be within the keyboard's reach.
    if (this.#words.scrollHeight > this.#words.clientHeight) this.#words.tabIndex = 0;
    else this.#words.removeAttribute("tabindex");
    if (focused >= 0) (actions[focused] ?? actions[0])?.focus();
    this.#root.scrollIntoView({ block: "nearest" });
  }

  showNotes(notes = []) {
    if (notes.length) this.show({ lines: notes.map(sentence) });
  }

  fail(error) {
    this.show({ lines: [sentence(error.message)], tone: "bad" });
  }

  /** Also abandons the work under way, whose answer would come too late to be true. */
  clear() {
    this.#work.abort();
    this.#words.replaceChildren();
    this.#words.removeAttribute("tabindex");
    this.#actions.replaceChildren();
    delete this.#root.dataset.tone;
  }

  /** Runs `work(signal)` in place of any earlier work. Resolves to undefined if it fails. */
  async run(progress, work) {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const stop = button("Stop", () => this.clear());
    const timer = setTimeout(() => {
      if (!signal.aborted) this.show({ lines: [`${progress}…`], actions: [stop] });
    }, MILLISECONDS_BEFORE_PROGRESS);
    try {
      const result = await work(signal);
      if (signal.aborted) return undefined;
      if (stop.isConnected || this.#root.dataset.tone === "bad") this.clear();
      return result;
    } catch (error) {
      if (!signal.aborted) this.fail(error);
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}
