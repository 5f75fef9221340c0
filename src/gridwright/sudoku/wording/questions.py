"""What is asked of each puzzle in a batch, in a form that can travel to a worker."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gridwright._deadline import Deadline
from gridwright.sudoku.engines import kernel
from gridwright.sudoku.model.results import Count, Result, Status, status_of
from gridwright.sudoku.solver import count, solve, wants_sat

if TYPE_CHECKING:
    from gridwright.sudoku.model.geometry import Grid
    from gridwright.sudoku.model.puzzle import Puzzle

# Whatever is unfinished by then is asked again alone, where it has its own time limit.
_SECONDS_TOGETHER = 0.5


class _Question:
    kernel_limit: int
    """How far the kernel counts for each puzzle."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.options = options
        self.engine_options = options["engine"], options["solver"], options["encoding"]
        self.by_sat = wants_sat(*self.engine_options, options.get("proof"))
        self._seconds = min(Deadline(options["timeout"]).remaining, _SECONDS_TOGETHER)

    def is_native(self, puzzle: Puzzle) -> bool:
        return not self.by_sat and kernel.takes(puzzle)

    def ask_together(self, grids: bytes, stride: int = kernel.CELLS) -> tuple[bytes, bytes]:
        """Counts and solutions of plain grids. One that is UNSETTLED must be asked alone."""
        return kernel.search_each(grids, stride, self.kernel_limit, self._seconds)


class Solving(_Question):
    """Takes the options of `solve`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(options)
        self.kernel_limit = 1 if options["first"] else 2

    def ask(self, puzzle: Puzzle) -> Result:
        return solve(puzzle, **self.options)

    def status(self, found: int) -> Status:
        return Status.SOLVED if found and self.options["first"] else status_of(found)

    def answer(self, puzzle: Puzzle, found: int, grid: Grid) -> Result:
        return Result(puzzle, self.status(found), grid if found else None)


class Counting(_Question):
    """Takes the options of `count`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(options)
        self._limit: int = options["limit"]
        self.kernel_limit = min(self._limit + 1, kernel.UNSETTLED - 1)

    def ask(self, puzzle: Puzzle) -> Count:
        return count(puzzle, **self.options)

    def ask_together(self, grids: bytes, stride: int = kernel.CELLS) -> tuple[bytes, bytes]:
        counts, solutions = super().ask_together(grids, stride)
        if self.kernel_limit <= self._limit:
            counts = counts.replace(bytes([self.kernel_limit]), bytes([kernel.UNSETTLED]))
        return counts, solutions

    def answer(self, puzzle: Puzzle, found: int, grid: Grid) -> Count:
        return Count(puzzle, min(found, self._limit), found <= self._limit, status_of(found))
