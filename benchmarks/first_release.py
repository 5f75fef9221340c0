"""Whole commands with one job, against the first release: python -m benchmarks.first_release

GRIDWRIGHT_FIRST_RELEASE names the Python of an environment that has it installed.
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks import harness
from benchmarks.against import Installation, command
from benchmarks.boggle_speed import enable, large_on_one_line, rolled
from benchmarks.sudoku_speed import puzzle_file
from gridwright import _native

ROUNDS = 4


def works() -> Iterator[tuple[str, tuple[object, ...], float, float]]:
    """Each with its targets, for the widest build and the baseline. The files outweigh start-up."""
    solve, score = ("sudoku", "solve"), ("boggle", "score", "--words", enable())
    yield "`sudoku solve`, a million 17-clue", (*solve, puzzle_file("17-clue", 10**6)), 1.3, 1
    yield "`sudoku solve`, 200,000 of top1465", (*solve, puzzle_file("top1465", 200_000)), 1.3, 1.5
    yield "`sudoku solve`, 48,766 hardest", (*solve, puzzle_file("hardest", 48_766)), 1.3, 1.5
    yield "`boggle score`, a million 4x4", (*score, rolled(4, 10**6)), 1.5, 1.5
    yield "`boggle score`, one 1000x1000", (*score, large_on_one_line(1000)), 1.5, 2


def against_the_first_release() -> Iterator[harness.Row]:
    if not (python := os.getenv("GRIDWRIGHT_FIRST_RELEASE")):
        raise harness.UnavailableError("GRIDWRIGHT_FIRST_RELEASE is not set")
    ours = Installation(Path(sys.executable), harness.scratch("our-cache"))
    theirs = Installation(Path(python), harness.scratch("their-cache"))
    for work, arguments, widest, baseline in works():
        for simd, target in {_native.SIMD: widest, "baseline": baseline}.items():
            figure = command(*arguments, "--jobs", 1, simd=simd)
            with figure(ours) as our_round, figure(theirs) as their_round:
                best = harness.best_of({"ours": our_round, "theirs": their_round}, ROUNDS)
            detail = f"({best['ours']:.2f} s, {best['theirs']:.2f} s)"
            ratio = best["theirs"] / best["ours"]
            yield harness.at_least(f"{work}, {simd}, against the release", ratio, target, detail)


if __name__ == "__main__":
    harness.main(against_the_first_release)
