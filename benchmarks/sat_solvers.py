"""The SAT route: encodings against solvers, large grids, diagnosis, and how soon work stops."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from benchmarks import harness
from benchmarks.harness import BYTECODE, COMMAND, Row
from gridwright import InputError, sudoku
from gridwright.sudoku.engines.sat.encoding import Encoding
from tests.support.sat import DROPPED_CLUE, UNIQUE, shuffled_grid
from tests.support.sudoku import puzzle_lines

SOLVERS = ("cadical195", "glucose4", "minisat22", "minisat", "picosat", "cadical", "cryptominisat5")
ENCODINGS = ("minimal", "efficient", "extended", "reduced")


def against_a_script() -> Iterator[Row]:
    """The whole command on one thread, beside a script that keeps one solver for all puzzles."""
    script = Path(__file__).with_name("sat_baseline.py")
    for name, step in ("17-clue", 10), ("top1465", 1):
        lines = puzzle_lines(harness.public_data(f"sudoku-9x9/{name}.txt"))[::step]
        path = harness.scratch(f"sat-{name}.txt")
        path.write_text("".join(f"{line}\n" for line in lines))
        commands = {
            "script": (sys.executable, script, path),
            "ours": (COMMAND, "sudoku", "solve", "--engine=sat", "--jobs=1", path),
        }
        best = harness.best_of(
            {key: harness.timed_command(*words, env=BYTECODE) for key, words in commands.items()}
        )
        ours, theirs = (1000 * best[key] / len(lines) for key in ("ours", "script"))
        detail = f"({ours:.2f} ms a puzzle against {theirs:.2f})"
        yield harness.at_least(f"`--engine sat`, {name}", theirs / ours, 1.5, detail)


def encodings_and_solvers() -> Iterator[Row]:
    """The mean time to build the formula of a very hard 9x9, solve it and prove it unique."""
    puzzles = list(islice(sudoku.read(harness.public_data("sudoku-9x9/hardest.txt")), 5))
    for encoding in ENCODINGS:
        formula = Encoding(puzzles[0], encoding).formula
        contenders = {
            solver: harness.timed(partial(_prove_unique, puzzles, solver, encoding))
            for solver in SOLVERS
        }
        try:
            seconds = harness.best_of(contenders, rounds=2)
        except InputError as missing:
            raise harness.UnavailableError(str(missing)) from None
        yield Row(
            f"{encoding}: {formula.variable_count} variables, {formula.clause_count:,} clauses",
            ", ".join(
                f"{solver} {1000 * taken / len(puzzles):.0f} ms"
                for solver, taken in seconds.items()
            ),
        )


def large_grids() -> Iterator[Row]:
    """The whole command. Memory is that of its largest process."""
    files = harness.public_data("sudoku-large").glob("table*.txt")
    for path in sorted(files, key=lambda path: path.stat().st_size):
        runs = [_run("solve", "--engine=sat", "--jobs=1", path) for _ in range(3)]
        seconds, megabytes = min(runs)
        met = seconds <= 5 and megabytes <= 2048
        yield Row(path.stem, f"{seconds:.2f} s, {megabytes} MB", "5 s, 2 GB", met)


def empty_grid() -> Iterator[Row]:
    seconds, megabytes = _run("solve", _grid_file(6, 0))
    yield Row("the empty 36x36", f"{seconds:.2f} s, {megabytes} MB", "10 s", seconds <= 10)


def diagnosis() -> Iterator[Row]:
    puzzles = {
        "a clue dropped": DROPPED_CLUE,
        "one clue wrong": "4" + UNIQUE[1:],
        "two clues wrong": "44" + UNIQUE[2:],
    }
    contenders = {name: harness.timed(partial(sudoku.check, p)) for name, p in puzzles.items()}
    for name, seconds in harness.best_of(contenders).items():
        yield Row(f"check, 9x9, {name}", f"{1000 * seconds:.1f} ms", "1 s", seconds < 1)


def stopping() -> Iterator[Row]:
    """The time from Ctrl-C to the end of the command."""
    hard, huge = _grid_file(7, 0.45), _grid_file(12, 0)
    runs = {
        "a hard 49x49": ("solve", hard),
        "a hard 49x49, minisat22": ("solve", hard, "--solver=minisat22"),
        "a hard 49x49, kissat404": ("solve", hard, "--solver=kissat404"),
        "a 25x25, minimal encoding": ("solve", _grid_file(5, 0.45), "--encoding=minimal"),
        "a 16x16, minimal encoding": ("count", _grid_file(4, 0.35), "--encoding=minimal"),
        "building the empty 144x144": ("solve", huge),
        "counting the empty 9x9": ("count", "." * 81, f"--limit={10**15}"),
    }
    for name, arguments in runs.items():
        with _start(*arguments) as process:
            time.sleep(2)
            sent = time.perf_counter()
            process.send_signal(signal.SIGINT)
        lag = time.perf_counter() - sent
        yield Row(f"Ctrl-C in {name}", f"{lag:.2f} s", "1 s", lag < 1 and process.returncode == 130)


def _prove_unique(puzzles: list[sudoku.Puzzle], solver: str, encoding: str) -> None:
    for puzzle in puzzles:
        assert sudoku.solve(puzzle, solver=solver, encoding=encoding).status == "unique"


def _grid_file(box_side: int, share: float) -> Path:
    path = harness.scratch(f"sat-{box_side}-{share}.txt")
    rows = shuffled_grid(Random(1), (box_side, box_side), share)
    path.write_text("".join(" ".join(map(str, row)) + "\n" for row in rows))
    return path


def _start(*arguments: object) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [COMMAND, "sudoku", *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # A shell's background job inherits an ignored SIGINT.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    )


def _run(*arguments: object) -> tuple[float, int]:
    start = time.perf_counter()
    with _start(*arguments) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 1)
    return time.perf_counter() - start, usage.ru_maxrss // 1024


if __name__ == "__main__":
    harness.main(
        against_a_script, encodings_and_solvers, large_grids, empty_grid, diagnosis, stopping
    )
