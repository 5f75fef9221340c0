"""Published variant puzzles, read, solved and proved unique; and new ones of each kind.

Times are the processor's, in one process, so they leave out the start of Python.
"""

import csv
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks.harness import Row, main, public_data
from gridwright import sudoku
from gridwright.sudoku.generator.variant_kinds import KINDS

ROUNDS = 3
SEEDS = 5
PEER_GAVE_UP_AFTER = 15


def regular_puzzles() -> Iterator[Row]:
    folder = public_data("sudoku-variants/regular")
    payloads = {row["file"]: row["compressed"] for row in _table(folder / "urls.tsv")}
    roads = {
        "file": lambda name: next(sudoku.read(folder / name)),
        "link": lambda name: sudoku.parse("https://f-puzzles.com/?load=" + payloads[name]),
    }
    expected = _table(folder / "expected.tsv")
    for road, read in roads.items():
        times = [_solving(partial(read, r["file"]), "unique", r["solution"]) for r in expected]
        work = f"{len(times)} regular variants from a {road}"
        yield Row(f"{work}, median", f"{median(times):.3f} s", "<= 0.1 s", median(times) <= 0.1)
        yield Row(f"{work}, slowest", f"{max(times):.2f} s", "<= 15 s", max(times) <= 15)


def hard_puzzles() -> Iterator[Row]:
    folder = public_data("sudoku-variants/hard")
    rows, faster = _table(folder / "results.tsv"), 0
    for row in rows:
        status = row["iss_status"] if row["iss_status"] in ("unique", "multiple") else "none"
        solution = row["published_solution"] if status == "unique" else ""
        read = partial(lambda path: next(sudoku.read(path)), folder / row["file"])
        ours = min(_solving(read, status, solution) for _ in range(ROUNDS))
        theirs = float(row["iss_ms"]) / 1000 if row["iss_ms"] else PEER_GAVE_UP_AFTER
        faster += ours < theirs
        peer = f"{theirs:.3f} s" if row["iss_ms"] else f"no answer in {theirs} s"
        yield Row(Path(row["file"]).stem, f"{ours:.3f} s (ISS: {peer})", "<= 30 s", ours <= 30)
    work = "hard variants faster than Interactive-Sudoku-Solver (ISS)"
    yield Row(work, f"{faster} of {len(rows)}", ">= half", 2 * faster >= len(rows))


def graded_puzzles() -> Iterator[Row]:
    for name, difficulty in product(
        ("killer", "jigsaw", "thermo"), ("easy", "medium", "hard", "expert")
    ):
        make = partial(sudoku.generate, variant=name, difficulty=difficulty)
        usual = median(_seconds(partial(make, seed=seed)) for seed in range(SEEDS))
        yield Row(f"a new {difficulty} {name}, median", f"{usual:.2f} s", "<= 2 s", usual <= 2)


def new_puzzles() -> Iterator[Row]:
    for name, generator in KINDS.items():
        for size in sorted({9, max(generator.sizes)}):
            make = partial(sudoku.generate, variant=name, size=size)
            slowest = max(_seconds(partial(make, seed=seed)) for seed in range(SEEDS))
            work = f"a new {size}x{size} {name}, slowest of {SEEDS} seeds"
            yield Row(work, f"{slowest:.2f} s", "<= 10 s", slowest <= 10)


def _solving(read: Callable[[], sudoku.Puzzle], status: str, solution: str) -> float:
    def solve() -> None:
        result = sudoku.solve(read())
        digits = "".join(str(digit) for row in result.solution or () for digit in row)
        if result.status != status or solution not in ("", digits):
            raise AssertionError(f"a wrong answer for {result.puzzle.title}: {result.status}")

    return _seconds(solve)


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


if __name__ == "__main__":
    main(regular_puzzles, hard_puzzles, new_puzzles, graded_puzzles)
