"""This installation beside another one, such as a release: python -m benchmarks.against PYTHON

It does the work of `make bench`, on smaller files, through the command and the public library only.
The two take turns, and each counts with its best round. A ratio above 1 means that ours is worse.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import harness
from benchmarks.boggle_speed import enable, large, rolled
from benchmarks.sudoku_speed import OPEN_PUZZLE, SETS, puzzle_file, puzzles

FEWEST_ROUNDS = 2

# Times the statement once for each line that it is sent.
_TIMER = """
import os, sys, timeit
from pathlib import Path
from gridwright import boggle, sudoku
exec(sys.argv[1])
timer = timeit.Timer(sys.argv[2], "import gc; gc.enable()", globals=globals())
for _ in sys.stdin:
    print(timer.timeit(1), flush=True)
"""


class Installation(NamedTuple):
    python: Path
    cache: Path

    @property
    def command(self) -> Path:
        return self.python.with_name("gridwright")

    @property
    def environment(self) -> dict[str, str]:
        return {**harness.BYTECODE, "XDG_CACHE_HOME": str(self.cache)}


Measure = Callable[[], float]
Figure = Callable[[Installation], AbstractContextManager[Measure]]
"""Readies one installation, and gives the function that measures one round on it."""


def command(*arguments: object, stdin: Path | None = None, simd: str = "") -> Figure:
    def measure(side: Installation) -> float:
        environment = side.environment | ({"GRIDWRIGHT_SIMD": simd} if simd else {})
        return harness.timed_command(side.command, *arguments, env=environment, stdin=stdin)()

    return lambda side: nullcontext(partial(measure, side))


def first_run(*arguments: object) -> Figure:
    def measure(side: Installation) -> float:
        with tempfile.TemporaryDirectory() as empty:
            environment = side._replace(cache=Path(empty)).environment
            return harness.timed_command(side.command, *arguments, env=environment)()

    return lambda side: nullcontext(partial(measure, side))


def memory(*arguments: object, stdin: Path | None = None) -> Figure:
    def measure(side: Installation) -> float:
        return harness.peak_memory(side.command, *arguments, env=side.environment, stdin=stdin)

    return lambda side: nullcontext(partial(measure, side))


def call(statement: str, *setup: str) -> Figure:
    @contextmanager
    def figure(side: Installation) -> Iterator[Measure]:
        with subprocess.Popen(
            [side.python, "-c", _TIMER, "\n".join(setup), statement],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **side.environment},
            text=True,
        ) as timer:

            def measure() -> float:
                print(file=timer.stdin, flush=True)
                return float(timer.stdout.readline() or sys.exit(f"{side.python} failed"))

            yield measure

    return figure


def lines_of(path: Path) -> str:
    return f"lines = Path({str(path)!r}).read_text().split()"


def sudoku_figures() -> Iterator[tuple[str, Figure]]:
    as_array = (
        "import numpy",
        "cells = numpy.frombuffer(''.join(lines).replace('.', '0').encode(), numpy.uint8)",
        "array = (cells - ord('0')).reshape(-1, 9, 9)",
    )
    for name, count in SETS.items():
        setup = lines_of(puzzle_file(name, count)), *as_array
        yield f"sudoku.solve_many, an array, {name}", call("sudoku.solve_many(array)", *setup)
    hard = lines_of(puzzle_file("hardest", 1_000))
    yield "sudoku.solve_many, a list", call("list(sudoku.solve_many(lines))", hard)
    yield "sudoku.solve, one at a time", call("list(map(sudoku.solve, lines))", hard)
    yield "sudoku.solve_many, SAT", call("list(sudoku.solve_many(lines[:20], engine='sat'))", hard)
    yield "sudoku.count", call(f"sudoku.count({OPEN_PUZZLE!r})")
    yield "sudoku count", command("sudoku", "count", OPEN_PUZZLE, "--jobs", 1)

    many = puzzle_file("17-clue", 200_000)
    solve = partial(command, "sudoku", "solve")
    for name in ("line", "csv", "json"):
        yield f"sudoku solve, 200,000 17-clue, {name}", solve(many, "--jobs", 1, "--format", name)
    yield "sudoku solve, standard input", solve(stdin=many)
    yield "sudoku solve, standard input, peak memory", memory("sudoku", "solve", stdin=many)
    yield "sudoku solve, 20,000 hard, two jobs", solve(puzzle_file("hardest", 20_000), "--jobs", 2)
    by_sat = puzzle_file("hardest", 100), "--engine", "sat"
    yield "sudoku solve, 100 by SAT, one job", solve(*by_sat, "--jobs", 1)
    yield "sudoku solve, 100 by SAT, two jobs", solve(*by_sat, "--jobs", 2)
    yield "sudoku solve, start-up, a line", solve(puzzles("hardest", 1)[0])
    yield "sudoku solve, start-up, a file", solve(harness.ROOT / "examples" / "classic.txt")


def boggle_figures() -> Iterator[tuple[str, Figure]]:
    words = f"words = boggle.Dictionary.from_file({str(enable())!r})"
    for side in (4, 5):
        setup = words, lines_of(rolled(side, 5_000))
        yield (
            f"boggle.score_many, {side}x{side}",
            call("list(boggle.score_many(lines, words))", *setup),
        )
    for side, jobs in (50, 1), (250, 1), (1000, 1), (1000, 2):
        setup = words, lines_of(large(side)), "board = boggle.Board(lines)"
        statement = f"boggle.solve(board, words, jobs={jobs}).points"
        yield f"boggle.solve, {side}x{side}, jobs={jobs}", call(statement, *setup)
    dwyl = harness.public_data("boggle/word-lists/dwyl-words.txt")
    no_cache = "os.environ['XDG_CACHE_HOME'] = os.devnull"
    load = f"boggle.Dictionary.from_file({str(dwyl)!r})"
    yield "boggle.Dictionary.from_file, 4.9 MB, no cache", call(load, no_cache)

    score = "boggle", "score", rolled(4, 50_000), "--words", enable()
    yield "boggle score, 50,000 4x4, one job", command(*score, "--jobs", 1)
    yield "boggle score, 50,000 4x4, two jobs", command(*score, "--jobs", 2)
    solve = "boggle", "solve", large(1000), "--words", enable(), "--format"
    yield "boggle solve, 1000x1000, two jobs", command(*solve, "words", "--jobs", 2)
    yield "boggle solve, 1000x1000, peak memory", memory(*solve, "json")
    one_board = "boggle", "solve", "pers/latg/sine/ters"
    yield "boggle solve, start-up", command(*one_board)
    yield "boggle solve, start-up, first run", first_run(*one_board)


def take_turns(ours: Measure, theirs: Measure, until: float) -> tuple[float, float, int]:
    """The best of each, and the number of rounds. Who goes first alternates."""
    results: dict[Measure, list[float]] = {ours: [], theirs: []}
    order = [ours, theirs]
    while len(results[ours]) < FEWEST_ROUNDS or time.monotonic() < until:
        for measure in order:
            results[measure].append(measure())
        order.reverse()
    return min(results[ours]), min(results[theirs]), len(results[ours])


def compare(figures: dict[str, Figure], other: Path, seconds: float) -> None:
    ours = Installation(Path(sys.executable), harness.scratch("our-cache"))
    theirs = Installation(other, harness.scratch("their-cache"))
    end = time.monotonic() + seconds
    print("| work | ours | theirs | ratio | rounds |\n|---|---|---|---|---|")
    for done, (work, figure) in enumerate(figures.items()):
        now = time.monotonic()
        until = now + (end - now) / (len(figures) - done)
        with figure(ours) as our_round, figure(theirs) as their_round:
            our, their, rounds = take_turns(our_round, their_round, until)
        shown = (f"{n:.1f} MB" if "memory" in work else f"{n * 1e3:.2f} ms" for n in (our, their))
        print(f"| {work}", *shown, f"{our / their:.3f}", f"{rounds} |", sep=" | ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=Path, help="the other installation's Python")
    parser.add_argument("words", nargs="*", help="measure only the work that names one of these")
    parser.add_argument("--seconds", type=float, default=60, help="in all; 60 by default")
    options = parser.parse_args()
    if not options.python.with_name("gridwright").exists():
        parser.error(f"there is no gridwright command beside {options.python}")
    try:
        every = [*sudoku_figures(), *boggle_figures()]
    except harness.UnavailableError as reason:
        parser.error(str(reason))
    words = options.words or [""]
    figures = {work: figure for work, figure in every if any(word in work for word in words)}
    if not figures:
        parser.error("no work has such a name")
    compare(figures, options.python, options.seconds)


if __name__ == "__main__":
    main()
