// Under Node.js: prints the modules that Python's start-up loads, and those that some requests do.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// Node.js would also print the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.stack ?? error);
  process.exit(1);
});

const { pyodide, stdlib, part, paths, requests } = JSON.parse(readFileSync(process.argv[2]));
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide({ stdLibURL: stdlib });
const loaded = () => python.runPython("import sys; list(sys.modules)").toJs();

const entry = python.pyimport("site_entry");
const boot = loaded();
entry.load(JSON.stringify({ core: paths }), new Uint8Array(readFileSync(part)));
const ask = entry.start(() => undefined);
for (const [operation, body] of requests) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const [code, , reply] = ask(operation, new TextEncoder().encode(text));
  if (code !== 200) throw new Error(`${operation}: ${new TextDecoder().decode(reply)}`);
}
console.log(JSON.stringify({ boot, all: loaded() }));
