// The saved games. Each has a key of its own in storage, so that tabs never write over each other.
// All have an `id`, a `kind` (sudoku or boggle), the time `seen`, and `files`: names in storage.

import * as storage from "./storage.js";

const nameOf = (id) => `saved.${id}`;
export const clockOf = (id) => `clock.${id}`;

export const findGame = (id) => storage.load(nameOf(id));
export const saveGame = (game) => storage.save(nameOf(game.id), game);

/** The latest first. */
export function allGames(kind) {
  const games = storage.namesFrom(nameOf("")).map(storage.load);
  return games
    .filter((game) => game && (!kind || game.kind === kind))
    .sort((a, b) => b.seen - a.seen);
}

/** Returns a function that brings the game back. Its files stay until they are released. */
export function deleteGame(game) {
  const clock = storage.load(clockOf(game.id));
  storage.remove(nameOf(game.id));
  storage.remove(clockOf(game.id));
  return () => {
    saveGame(game);
    if (clock) storage.save(clockOf(game.id), clock);
  };
}

/** Removes those of the files that are in no game, and are no word list on offer. */
export function releaseFiles(names) {
  const used = new Set([
    ...allGames().flatMap((game) => Object.values(game.files ?? {})),
    ...(storage.load("word-lists") ?? []).map((list) => list.file),
  ]);
  for (const name of names) if (name && !used.has(name)) storage.removeFile(name);
}

/** The game of one kind that this tab has open. It follows what other tabs do to that game. */
export class OpenGame {
  #kind;
  #blank;
  #listeners = [];
  game;

  /** `blank` stands in while there is no game, and is not saved until it changes. */
  constructor(kind, blank) {
    this.#kind = kind;
    this.#blank = blank;
    this.game = findGame(storage.loadForTab(`${kind}-open`)) ?? this.#latest();
    storage.onSaveElsewhere((name) => name === nameOf(this.game.id) && this.#catchUp());
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.#catchUp());
  }

  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Saves a change that needs nothing drawn again. */
  keep(changes) {
    this.game = { ...this.game, ...changes, seen: Date.now() };
    saveGame(this.game);
    storage.saveForTab(`${this.#kind}-open`, this.game.id);
  }

  update(changes) {
    this.keep(changes);
    this.#announce();
  }

  /** A game with no id is added to the list. */
  open(game) {
    this.game = this.#identified(game);
    this.update({});
  }

  /** Turns to the latest game, if the open one has been deleted. */
  leaveIfDeleted() {
    if (findGame(this.game.id) || !this.game.seen) return;
    this.game = this.#latest();
    this.#announce();
  }

  #latest() {
    return allGames(this.#kind)[0] ?? this.#identified(this.#blank);
  }

  #identified(game) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    return { id, kind: this.#kind, ...game };
  }

  #catchUp() {
    this.game = findGame(this.game.id) ?? this.game;
    this.#announce();
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }
}
