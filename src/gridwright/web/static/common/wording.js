// Small pieces of English.

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** The library's messages start in lower case, since the command puts a place before them. */
export function sentence(text) {
  const started = /^[a-z]+[ :,]/.test(text) ? capitalised(text) : text;
  return /[.!?:"]$/.test(started) ? started : `${started}.`;
}

export function duration(seconds) {
  const padded = (number) => `${number % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${start}:${padded(seconds)}`;
}

export const cellName = ([row, column]) => `r${row + 1}c${column + 1}`;
