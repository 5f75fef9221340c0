"""How often `scan` reads a phone photo exactly, and how long it takes.

The photos alternate between two halves. The reader was tuned on the first alone.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.harness import COMMAND, Row, main, public_data, timed_command
from gridwright import InputError, sudoku

HALVES = {"tuning": slice(0, None, 2), "held-out": slice(1, None, 2)}


@dataclass(frozen=True)
class Outcome:
    right: bool
    warned: bool
    """A cell was marked, the reading has not exactly one solution, or the photo was refused."""
    seconds: float


def photos(folder: Path, half: str) -> list[tuple[Path, str]]:
    """Each photo of a half, and its true grid as 81 digits."""
    rows = [line.split() for line in (folder / "expected.tsv").read_text().splitlines()[1:]]
    return [(folder / name, grid) for name, grid in rows[HALVES[half]]]


def outcome(photo: Path, grid: str) -> Outcome:
    start = time.perf_counter()
    try:
        scan = sudoku.scan(photo)
    except InputError:
        return Outcome(False, True, time.perf_counter() - start)
    seconds = time.perf_counter() - start
    read = "".join(str(digit) for row in scan.puzzle for digit in row)
    return Outcome(read == grid, bool(scan.doubtful) or scan.status != "unique", seconds)


def _rows(half: str) -> Iterator[Row]:
    outcomes = [outcome(*photo) for photo in photos(public_data("sudoku-photos"), half)]
    total = len(outcomes)
    right = sum(each.right for each in outcomes)
    silent = sum(not each.right and not each.warned for each in outcomes)
    needless = sum(each.right and each.warned for each in outcomes)
    times = [each.seconds for each in outcomes]
    work = f"photos, {half} half"
    yield Row(f"{work}: exactly right", f"{right} of {total}", ">= 95%", right >= 0.95 * total)
    yield Row(f"{work}: wrong, no warning", f"{silent} of {total}", "<= 1%", silent <= total / 100)
    yield Row(f"{work}: right, with a warning", f"{needless} of {total}")
    measured = f"{median(times):.2f} s (slowest {max(times):.2f} s)"
    yield Row(f"{work}: median time", measured, "< 1 s", median(times) < 1)


def tuning_half() -> Iterator[Row]:
    return _rows("tuning")


def held_out_half() -> Iterator[Row]:
    return _rows("held-out")


def whole_command() -> Iterator[Row]:
    sample = photos(public_data("sudoku-photos"), "tuning")[::8]
    seconds = median(timed_command(COMMAND, "sudoku", "scan", photo)() for photo, _ in sample)
    yield Row("`sudoku scan` of one photo, with start-up", f"{seconds:.2f} s", "< 1 s", seconds < 1)


if __name__ == "__main__":
    main(tuning_half, held_out_half, whole_command)
