// The place beside an input that tells of its work: progress, the result or the error.

import { hindrance } from "./connection.js";
import { button, element, icon, setVariables } from "./dom.js";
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

  /** Outside a dialog, it has a button that closes it, and then calls `onClose`. */
  constructor(root, onClose) {
    this.#root = root;
    root.append(this.#actions, this.#words);
    const dialog = root.closest("dialog");
    const close = () => {
      this.clear();
      onClose?.();
    };
    // The event comes late, and by then the dialog may be open again, with new work.
    if (dialog) dialog.addEventListener("close", () => dialog.open || close());
    else root.append(button(icon("close"), close, { class: "plain", "aria-label": "Close" }));
  }

  /**
   * `actions` are buttons. If one had the focus, the one in its place gets it. Those that turn
   * pages stand above the words, so that they stay under the pointer. `notes` are the library's.
   */
  show({ title, lines = [], notes = [], tone = "plain", actions = [], isPaged = false }) {
    const focused = [...this.#actions.children].indexOf(document.activeElement);
    const heading = title ? [element("strong", {}, title)] : [];
    const texts = [...lines, ...notes.map(sentence)];
    this.#words.replaceChildren(...heading, ...texts.flatMap(paragraphs));
    this.#root.classList.toggle("paged", isPaged);
    this.#actions.replaceChildren(...actions);
    this.#root.dataset.tone = tone;
    if (focused >= 0) (actions[focused] ?? actions[0])?.focus({ preventScroll: true });
    // Only the column of controls scrolls, so the board stays where it is.
    const isTall = this.#root.offsetHeight > this.#root.closest(".side, dialog").clientHeight / 2;
    this.#root.scrollIntoView({ block: isTall || isPaged ? "start" : "nearest" });
  }

  showNotes(notes = []) {
    if (notes.length) this.show({ notes });
  }

  fail({ message, notes }) {
    this.show({ lines: [sentence(message)], notes, tone: "bad" });
  }

  get hasFailed() {
    return this.#root.dataset.tone === "bad";
  }

  /** Also abandons the work under way, whose answer would come too late to be true. */
  clear() {
    this.#work.abort();
    this.#words.replaceChildren();
    this.#actions.replaceChildren();
    delete this.#root.dataset.tone;
  }

  /** Runs `work(signal)` in place of any earlier work. Resolves to undefined if it fails. */
  async run(progress, work) {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const stop = button("Stop", () => this.clear());
    let shown;
    const timer = setInterval(() => {
      const words = hindrance() ?? progress;
      if (signal.aborted || words === shown) return;
      shown = words;
      this.show({ lines: [`${words}…`], tone: "busy", actions: [stop] });
    }, MILLISECONDS_BEFORE_PROGRESS);
    try {
      const result = await work(signal);
      if (signal.aborted) return undefined;
      if (["busy", "bad"].includes(this.#root.dataset.tone)) this.clear();
      return result;
    } catch (error) {
      if (!signal.aborted) this.fail(error);
      return undefined;
    } finally {
      clearInterval(timer);
    }
  }
}
