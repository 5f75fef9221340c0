// The first release kept one board, with the settings beside it. It becomes a game.

import { setClock } from "../common/clock.js";
import { findGame, saveGame } from "../common/games.js";
import { fingerprint, retire, save, saveForTab } from "../common/storage.js";
import { offerList } from "./lists.js";

export const migrate = () => retire("boggle", convert);

function convert(stored) {
  const { board, options, size, view, round, order, built } = stored;
  const id = fingerprint(stored);
  if (findGame(id)) return;
  if (order) save("boggle-order", order);
  if (stored.list) offerList({ name: stored.list, file: "words" });
  const settings = {
    kind: "boggle",
    options,
    size,
    list: stored.list,
    files: { words: stored.list && "words" },
  };
  const builtFor = (text) =>
    built?.text === text ? { built: built.words, hidden: built.words.map(({ word }) => word) } : {};
  if (built && built.text !== board) {
    const seen = Date.now() - 1;
    saveGame({
      ...settings,
      ...builtFor(built.text),
      id: `${id}-built`,
      board: built.text,
      view: "build",
      seen,
    });
  }
  if (!board) return;
  const left = round && Math.max(0, round.endsAt - Date.now());
  const resumed = round && {
    seconds: Math.ceil(left / 1000),
    words: round.words,
    pending: [],
    isOver: round.isOver,
  };
  saveGame({ ...settings, ...builtFor(board), id, board, view, round: resumed, seen: Date.now() });
  setClock(id, 0);
  saveForTab("boggle-open", id);
}
