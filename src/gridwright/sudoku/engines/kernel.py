"""The vector kernel, the engine for plain 9x9 puzzles. See docs/sudoku-kernel.md."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright._native import sudoku as native
from gridwright.sudoku.engines.interface import Engine, Listing
from gridwright.sudoku.model.results import Outcome

if TYPE_CHECKING:
    from gridwright.sudoku.model.geometry import Grid
    from gridwright.sudoku.model.puzzle import Puzzle

CELLS = 81
UNSETTLED = native.UNSETTLED

_LARGEST_COUNT = 2**64 - 1
_LARGEST_GROUP = 2048
_SECONDS_A_GROUP = 0.1


class PackedGrids(Sequence["Grid"]):
    """9x9 grids that stay as 81 bytes each until they are asked for."""

    def __init__(self, cells: bytes) -> None:
        self.cells = cells

    def __len__(self) -> int:
        return len(self.cells) // CELLS

    def __getitem__(self, place: Any) -> Any:
        chosen = range(len(self))[place]
        if isinstance(chosen, range):
            return PackedGrids(self.cells[CELLS * chosen.start : CELLS * chosen.stop])
        return native.rows_at(self.cells, chosen)

    def __iter__(self) -> Iterator[Grid]:
        return map(partial(native.rows_at, self.cells), range(len(self)))


class Kernel(Engine):
    @staticmethod
    def takes(puzzle: Puzzle) -> bool:
        return puzzle.box == (3, 3) and not puzzle.rules

    def solve(self, puzzle: Puzzle, enough: int, deadline: Deadline) -> Outcome:
        found, grid, finished = native.search(
            puzzle.clues, puzzle.candidates, min(enough, _LARGEST_COUNT), deadline.remaining
        )
        return Outcome(found, grid, None if finished else TimeoutError(OUT_OF_TIME))

    def listing(self, puzzle: Puzzle, deadline: Deadline) -> Listing:
        lister = native.Lister(puzzle.clues, puzzle.candidates)
        wanted = 2
        while not lister.done:
            deadline.check()
            if cells := lister.take(wanted, min(deadline.remaining, _SECONDS_A_GROUP)):
                yield PackedGrids(cells)
            wanted = min(4 * wanted, _LARGEST_GROUP)

    def takes_in_block(self, puzzle: Puzzle) -> bool:
        return puzzle.candidates is None

    def search_block(
        self, cells: bytes, stride: int, enough: int, seconds: float
    ) -> tuple[bytes, bytes]:
        most = min(enough, UNSETTLED - 1)
        counts, solutions = native.search_each(cells, stride, most, seconds)
        if most < enough:
            counts = counts.replace(bytes([most]), bytes([UNSETTLED]))
        return counts, solutions
