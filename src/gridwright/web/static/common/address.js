// The address names the game and its puzzle, as in #boggle?board=arm/bes/nim.
// People keep addresses, so what is written here must open for ever.

let owner;

/** The page's own address, with no game. */
export const site = () => location.origin + location.pathname;

export function read() {
  const [game, ...rest] = location.hash.slice(1).split("?");
  return { game, parameters: new URLSearchParams(rest.join("?")) };
}

/** From now on, only this game may write the address. */
export function giveTo(game) {
  owner = game;
}

export function write(game, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value);
  const query = new URLSearchParams(given).toString().replaceAll("%2F", "/");
  const hash = query ? `#${game}?${query}` : `#${game}`;
  if (game === owner && hash !== location.hash) history.replaceState(null, "", hash);
}

/** Goes to the text if it is an address of this page, on any host, and says whether it was. */
export function follow(text) {
  const hash = typeof text === "string" && /^\S*?(#(sudoku|boggle)\?\S+)$/.exec(text.trim())?.[1];
  if (!hash) return false;
  history.replaceState(null, "", hash);
  window.dispatchEvent(new Event("hashchange"));
  return true;
}
