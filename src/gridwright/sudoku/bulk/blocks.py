"""Blocks: plain 9x9 puzzles that are searched together as bytes, with no Python object for each."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from gridwright._native import sudoku as native
from gridwright.sudoku.engines.kernel import CELLS, UNSETTLED
from gridwright.sudoku.formats import LineRun, Record
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Outcome

_MOST_GATHERED = 512
# A block is a small share of what has been read, so a short or interactive series is never
# read ahead, and it is closed early if the puzzles are slow to come.
_READ_PER_GATHERED = 16
_SECONDS_TO_GATHER = 0.005


class PuzzleBlock:
    """Puzzles that were given as objects, or as rows of an array."""

    def __init__(self, data: bytes, puzzles: Sequence[Puzzle] = ()) -> None:
        self.data = data
        self._puzzles = puzzles

    def __len__(self) -> int:
        return len(self.data) // CELLS

    def puzzle(self, index: int) -> Puzzle:
        return self._puzzles[index] if self._puzzles else Puzzle(native.rows_at(self.data, index))

    def part(self, start: int, stop: int) -> PuzzleBlock:
        return PuzzleBlock(self.data[CELLS * start : CELLS * stop], self._puzzles[start:stop])


Block = LineRun | PuzzleBlock


class Settled(NamedTuple):
    """The answers for the puzzles of a block from `start` up to `stop`."""

    block: Block
    counts: bytes
    solutions: bytes
    conclude: Callable[[Puzzle, Outcome], Any]
    start: int
    stop: int

    def answer(self, index: int) -> Any:
        found = self.counts[index]
        grid = native.rows_at(self.solutions, index) if found else None
        return self.conclude(self.block.puzzle(index), Outcome(found, grid))

    def answers(self) -> Iterator[Any]:
        return map(self.answer, range(self.start, self.stop))

    def places(self, found: int) -> Iterator[int]:
        """Which of the puzzles have this count."""
        place = self.start
        while (place := self.counts.find(found, place, self.stop)) >= 0:
            yield place
            place += 1

    def samples(self) -> dict[int, Any]:
        """For each count that occurs, the answer for the first puzzle that has it."""
        samples, left = {}, self.counts[self.start : self.stop]
        while left:
            samples[left[0]] = self.answer(next(self.places(left[0])))
            left = left.translate(None, left[:1])
        return samples

    def without_unsettled(self) -> Iterator[Settled | Puzzle]:
        """The settled stretches, and between them the puzzles that must be searched alone."""
        start = self.start
        for stop in *self.places(UNSETTLED), self.stop:
            if start < stop:
                yield self._replace(start=start, stop=stop)
            if stop < self.stop:
                yield self.block.puzzle(stop)
            start = stop + 1


def one_by_one(items: Iterable[Record | Block]) -> Iterator[Record]:
    for item in items:
        if isinstance(item, Block):
            yield from map(item.puzzle, range(len(item)))
        else:
            yield item


def in_parts(items: Iterable[Record | Block], most: int) -> Iterator[Record | Block]:
    """The items, with no block longer than `most`."""
    for item in items:
        if isinstance(item, Block):
            yield from (item.part(start, start + most) for start in range(0, len(item), most))
        else:
            yield item


def gathered(
    items: Iterable[Record | Block], may_join: Callable[[Puzzle], bool]
) -> Iterator[Record | Block]:
    """The items, with neighbouring puzzles joined into blocks."""
    waiting: list[Puzzle] = []
    began = time.monotonic()
    try:
        for number, item in enumerate(items):
            if not (isinstance(item, Puzzle) and may_join(item)):
                yield from _emptied(waiting)
                yield item
                continue
            waiting.append(item)
            is_full = len(waiting) >= min(number // _READ_PER_GATHERED, _MOST_GATHERED)
            if is_full or time.monotonic() - began > _SECONDS_TO_GATHER:
                yield from _emptied(waiting)
                began = time.monotonic()
    except Exception:
        yield from _emptied(waiting)  # the puzzles before a failure still get their answers
        raise
    yield from _emptied(waiting)


def _emptied(waiting: list[Puzzle]) -> Sequence[Puzzle | Block]:
    puzzles, waiting[:] = waiting[:], []
    if len(puzzles) < 2:
        return puzzles
    return [PuzzleBlock(b"".join(native.cells_of_rows(each.clues) for each in puzzles), puzzles)]
