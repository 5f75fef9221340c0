"""How often `scan` reads a phone photo exactly, clean or written in, and how long it takes.

The photos of each set alternate between two halves. The reader was tuned on the first alone.
"""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.harness import COMMAND, Row, main, public_data, timed_command
from gridwright import InputError, sudoku

HALVES = {"tuning": slice(0, None, 2), "held-out": slice(1, None, 2)}
# Model-labelled, since the set does not say: the columns that are printed in each row.
PEN_CLUES = {
    "pen-image1002.jpg": "19 234678 28 456 159 456 28 234678 19",
    "pen-image2002.jpg": "38 1345 489 78 258 23 126 5679 27",
    "pen-image2004.jpg": "236 167 678 78 28 23 234 349 478",
}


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
    right = _digits(scan.puzzle) == grid and scan.entries is None
    return Outcome(right, bool(scan.warnings), seconds)


def _digits(rows: Iterable[Iterable[int]] | None) -> str:
    return "".join(map(str, chain(*rows))) if rows else "0" * 81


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
    yield Row(f"{work}: median time", measured, "<= 0.5 s", median(times) <= 0.5)


class Played(NamedTuple):
    path: Path
    clues: str
    digits: str
    """The clues and the handwriting together."""

    @property
    def written(self) -> list[int]:
        return [at for at in range(81) if self.digits[at] != self.clues[at]]


class PlayedOutcome(NamedTuple):
    photo: Played
    clues: str
    entries: str
    doubtful: set[int]
    corrected: set[int]

    @property
    def has_exact_clues(self) -> bool:
        return self.clues == self.photo.clues

    @property
    def misread(self) -> list[int]:
        """The handwritten digits that are not among the entries."""
        return [at for at in self.photo.written if self.entries[at] != self.photo.digits[at]]


def handwritten_photos(folder: Path, part: str) -> list[Played]:
    """A half of those with pasted digits, or with `pen` the three that were filled in by pen."""
    rows = [line.split("\t") for line in (folder / "expected.tsv").read_text().splitlines()[1:]]
    every = [
        Played(folder / name, clues or _printed(digits, PEN_CLUES[name].split()), digits)
        for name, clues, digits in rows
    ]
    chosen = [photo for photo in every if (photo.path.name in PEN_CLUES) == (part == "pen")]
    return chosen if part == "pen" else chosen[HALVES[part]]


def _printed(digits: str, columns: list[str]) -> str:
    return "".join(digits[at] if str(at % 9 + 1) in columns[at // 9] else "0" for at in range(81))


def played_outcome(photo: Played) -> PlayedOutcome:
    try:
        scan = sudoku.scan(photo.path)
    except InputError:
        return PlayedOutcome(photo, _digits(None), _digits(None), set(range(81)), set())
    doubtful, corrected = (
        {9 * r + c for r, c in cells} for cells in (scan.doubtful, scan.corrected)
    )
    return PlayedOutcome(photo, _digits(scan.puzzle), _digits(scan.entries), doubtful, corrected)


def _handwritten_rows(half: str) -> Iterator[Row]:
    played = handwritten_photos(public_data("sudoku-handwritten"), half)
    start = time.perf_counter()
    outcomes = list(map(played_outcome, played))
    seconds = (time.perf_counter() - start) / len(played)
    work, total = f"handwritten, {half} half", len(played)
    exact = sum(each.has_exact_clues for each in outcomes)
    yield Row(f"{work}: clues exact", f"{exact} of {total}", ">= 95%", exact >= 0.95 * total)
    written = sum(len(photo.written) for photo in played)
    right = written - sum(len(each.misread) for each in outcomes)
    measured = f"{right} of {written} ({right / written:.1%})"
    yield Row(f"{work}: digits right", measured, ">= 98%", right >= 0.98 * written)
    helped = sum(len(each.corrected & {*each.photo.written} - {*each.misread}) for each in outcomes)
    yield Row(f"{work}: of them, corrected by the rules", str(helped))
    silent = sum(len({*each.misread} - each.doubtful) for each in outcomes)
    yield Row(f"{work}: digits wrong, not marked", str(silent))
    yield Row(f"{work}: cells marked", str(sum(len(each.doubtful) for each in outcomes)))
    yield Row(f"{work}: mean time", f"{seconds:.2f} s")


def handwritten_tuning_half() -> Iterator[Row]:
    return _handwritten_rows("tuning")


def handwritten_held_out_half() -> Iterator[Row]:
    return _handwritten_rows("held-out")


def pen() -> Iterator[Row]:
    """Each photo, and then each of its cells that is wrong or marked."""
    for photo in handwritten_photos(public_data("sudoku-handwritten"), "pen"):
        read, cells = played_outcome(photo), []
        for at in range(81):
            entry = photo.digits[at] if at in photo.written else "0"
            truth, seen = _told(photo.clues[at], entry), _told(read.clues[at], read.entries[at])
            mark = "!" if at in read.corrected else "?" if at in read.doubtful else ""
            if seen != truth or mark:
                place = f"{photo.path.name}, r{at // 9 + 1}c{at % 9 + 1}"
                cells.append((seen != truth, Row(place, f"{truth}, read as {seen}{mark}")))
        yield Row(photo.path.name, f"{81 - sum(wrong for wrong, _ in cells)} of 81 cells right")
        yield from (row for _, row in cells)


def _told(clue: str, entry: str) -> str:
    return f"clue {clue}" if clue != "0" else f"entry {entry}" if entry != "0" else "blank"


def tuning_half() -> Iterator[Row]:
    return _rows("tuning")


def held_out_half() -> Iterator[Row]:
    return _rows("held-out")


def whole_command() -> Iterator[Row]:
    sample = photos(public_data("sudoku-photos"), "tuning")[::8]
    seconds = median(timed_command(COMMAND, "sudoku", "scan", photo)() for photo, _ in sample)
    yield Row("`sudoku scan` of one photo, with start-up", f"{seconds:.2f} s", "< 1 s", seconds < 1)


if __name__ == "__main__":
    main(
        tuning_half,
        held_out_half,
        handwritten_tuning_half,
        handwritten_held_out_half,
        pen,
        whole_command,
    )
