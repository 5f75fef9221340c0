"""Canonical forms on one thread: python -m benchmarks.equivalence"""

from collections.abc import Iterator

from benchmarks import harness
from benchmarks.sudoku_speed import puzzle_file, puzzles
from gridwright import sudoku

PUZZLES = 200_000
TARGET = 50_000


def forms() -> Iterator[harness.Row]:
    command = harness.COMMAND, "sudoku", "canonical", puzzle_file("17-clue", PUZZLES)
    grid = sudoku.Puzzle(sudoku.solve(puzzles("17-clue", 1)[0]).solution)
    seconds = harness.best_of(
        {
            "file": harness.timed_command(*command, "--jobs", 1),
            "a full grid": harness.timed(lambda: sudoku.canonical(grid)),
            "the empty grid": harness.timed(lambda: sudoku.canonical("." * 81)),
        },
        rounds=3,
    )
    rate = PUZZLES / seconds.pop("file")
    work = "`sudoku canonical`, 17-clue puzzles"
    yield harness.Row(work, f"{rate:,.0f} a second", f">= {TARGET:,}", rate >= TARGET)
    for name, taken in seconds.items():
        yield harness.Row(f"`canonical` of {name}", f"{taken * 1000:.2f} ms")


if __name__ == "__main__":
    harness.main(forms)
