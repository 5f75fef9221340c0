"""The native variant engine: hard sets beside Interactive-Sudoku-Solver (ISS), and a setter's work.

GRIDWRIGHT_ISS names a checkout of ISS, which runs under Node.js. GRIDWRIGHT_SETS may name some of
the sets, parted by commas. Our times are the processor's, from a puzzle that has been read to its
checked verdict.
"""

import csv
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.harness import (
    COMMAND,
    Row,
    at_least,
    main,
    peak_memory,
    public_data,
    scratch,
    two_against_one,
)
from gridwright import sudoku
from gridwright.sudoku import variants

MILLION = 1_000_000


def hard_sets() -> Iterator[Row]:
    for name, texts in _sets().items():
        puzzles = [sudoku.parse(text) for text in texts]
        ours = _least_seconds(partial(_prove_unique, puzzles))
        work = f"{name}, {len(puzzles)} puzzles"
        if folder := os.getenv("GRIDWRIGHT_ISS"):
            search, theirs = _iss_seconds(folder, texts)
            detail = f"of ISS ({ours:.4f} s and {theirs:.4f} s, of which {search:.4f} s is search)"
            yield at_least(work, theirs / ours, 2, detail)
        else:
            yield Row(work, f"{ours:.4f} s")


def open_drafts() -> Iterator[Row]:
    for name in ("killer", "wecoc-1", "thermo", "bicycle-race"):
        seconds = _seconds(partial(_count_a_million, _draft(name)))
        yield _within(f"a million solutions of {name}'s draft", seconds, 5)


def two_cores() -> Iterator[Row]:
    path = scratch("killer-draft.json")
    path.write_text(sudoku.write([_draft("killer")], format="json"), encoding="utf-8")
    yield two_against_one("one count", "sudoku", "count", path, "--limit", 2 * MILLION, rounds=1)


def setters_reports() -> Iterator[Row]:
    for name in ("killer", "wecoc-2"):
        puzzle = _hard_puzzle(name)
        cage = next(rule for rule in puzzle.rules if isinstance(rule, variants.Cage))
        rules = [
            replace(rule, total=(cage.total or 0) + 1) if rule is cage else rule
            for rule in puzzle.rules
        ]
        seconds = _seconds(partial(sudoku.check, replace(puzzle, rules=tuple(rules)), timeout=20))
        yield _within(f"`check` on {name} with a wrong total", seconds, 2)
    puzzles = [next(sudoku.read(path)) for path in _regular_files()]
    middle = median(_seconds(partial(sudoku.analyse, puzzle, timeout=1.5)) for puzzle in puzzles)
    yield _within("`analyse` on the median regular variant", middle, 1)


def memory() -> Iterator[Row]:
    for name in ("wecoc-1", "skyscraper-all-5", "zero-solution-renban"):
        path = public_data(f"sudoku-variants/hard/{name}.json")
        megabytes = peak_memory("sh", "-c", '"$0" sudoku solve "$1" || true', COMMAND, path)
        yield Row(f"memory for {name}", f"{megabytes:.0f} MB", "<= 100 MB", megabytes <= 100)


def _within(work: str, seconds: float, target: int) -> Row:
    return Row(work, f"{seconds:.3f} s", f"<= {target} s", seconds <= target)


def _sets() -> dict[str, list[str]]:
    wanted = os.getenv("GRIDWRIGHT_SETS")
    sets: dict[str, list[str]] = {}
    with public_data("sudoku-variants/hard-strings.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            if not wanted or row["set"] in wanted.split(","):
                sets.setdefault(row["set"], []).append(row["puzzle"])
    return sets


def _iss_seconds(folder: str, texts: list[str]) -> tuple[float, float]:
    """Its search alone, and its search and set-up."""
    script = Path(__file__).with_name("iss_times.mjs")
    output = subprocess.check_output(["node", script, folder], input="\n".join(texts), text=True)
    statuses, searches, wholes = zip(*map(str.split, output.splitlines()), strict=True)
    if set(statuses) != {"unique"}:
        raise AssertionError(f"ISS gave the verdicts {statuses}")
    return sum(map(float, searches)), sum(map(float, wholes))


def _prove_unique(puzzles: list[sudoku.Puzzle]) -> None:
    for puzzle in puzzles:
        if (status := sudoku.solve(puzzle).status) != "unique":
            raise AssertionError(f"a wrong verdict: {status}")


def _count_a_million(puzzle: sudoku.Puzzle) -> None:
    if (counted := sudoku.count(puzzle, limit=MILLION).count) != MILLION:
        raise AssertionError(f"the draft has only {counted} solutions")


def _hard_puzzle(name: str) -> sudoku.Puzzle:
    return next(sudoku.read(public_data(f"sudoku-variants/hard/{name}.json")))


def _regular_files() -> list[Path]:
    return sorted(public_data("sudoku-variants/regular").glob("*.json"))


def _draft(name: str) -> sudoku.Puzzle:
    """No clues, and two fifths of the rules."""
    rules = _hard_puzzle(name).rules
    return sudoku.Puzzle(((0,) * 9,) * 9, rules=tuple(Random(1).sample(rules, len(rules) * 2 // 5)))


def _least_seconds(work: Callable[[], object]) -> float:
    """Quick work is run again, as its first run pays for the imports."""
    first = _seconds(work)
    return first if first > 1 else min(_seconds(work) for _ in range(2))


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


if __name__ == "__main__":
    main(hard_sets, open_drafts, two_cores, setters_reports, memory)
