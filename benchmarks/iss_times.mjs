// Times Interactive-Sudoku-Solver, whose folder is the argument, on the puzzles of standard input.
// For each it prints the verdict, the seconds of its search, and those with its set-up as well.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const WARM_UP_SECONDS = 1;

const load = (path) => import(pathToFileURL(join(process.argv[2], path)));
const { runSolve } = await load("tools/lib/solver_analysis.js");
const { SudokuParser } = await load(`js/sudoku_parser.js${self.VERSION_PARAM}`);
const puzzles = readFileSync(0, "utf8").trim().split("\n");

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

// Node compiles what runs often, so the peer gets to run before it is timed.
for (let spent = 0, turn = 0; spent < WARM_UP_SECONDS; turn++) {
  const input = puzzles[turn % puzzles.length];
  spent += seconds(() => runSolve({ input }, { maxSolutions: 2, maxBacktracks: 5000 }));
}
for (const input of puzzles) {
  let result;
  const whole = seconds(() => {
    result = runSolve({ input }, { maxSolutions: 2 });
  });
  const reading = seconds(() => SudokuParser.parseText(input));
  console.log(result.status, result.elapsedMs / 1000, whole - reading);
}
