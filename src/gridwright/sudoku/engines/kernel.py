"""The native engine for plain 9x9 puzzles. See docs/sudoku-kernel.md."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from typing import TYPE_CHECKING

from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright._native import sudoku as kernel

if TYPE_CHECKING:
    from gridwright.sudoku.model.geometry import Cell, Grid
    from gridwright.sudoku.model.puzzle import Puzzle

CELLS = 81
UNSETTLED = kernel.UNSETTLED
_LARGEST_COUNT = 2**64 - 1
_LARGEST_BLOCK = 2048
_SECONDS_A_BLOCK = 0.1

grid_at = kernel.rows_at
"""The rows of one of several grids that are stored as 81 numbers each."""
search_each = kernel.search_each


def cells_of(puzzle: Puzzle) -> bytes:
    return kernel.cells_of_rows(puzzle.clues)


def positions(counts: bytes, found: int, start: int = 0, stop: int | None = None) -> Iterator[int]:
    """Which of the grids that were searched together have this count."""
    while (start := counts.find(found, start, stop)) >= 0:
        yield start
        start += 1


def takes(puzzle: Puzzle) -> bool:
    return puzzle.box == (3, 3) and not puzzle.rules


def search(puzzle: Puzzle, limit: int, deadline: Deadline) -> tuple[int, Grid | None, bool]:
    """Count solutions up to a limit of 1 or more.

    Returns the count, one of the solutions, and False if the time ran out first.
    """
    limit = min(limit, _LARGEST_COUNT)
    return kernel.search(puzzle.clues, puzzle.candidates, limit, deadline.remaining)


def count_each(grids: bytes, limit: int, deadline: Deadline) -> bytes:
    """The number of solutions of each grid of 81 numbers, up to a limit of at most 254.

    Grids that share the lanes are much quicker than one at a time. Raises TimeoutError.
    """
    counts, _ = search_each(grids, CELLS, limit, deadline.remaining)
    if UNSETTLED in counts:
        raise TimeoutError(OUT_OF_TIME)
    return counts


def solution_blocks(puzzle: Puzzle, deadline: Deadline) -> Generator[bytes, None, None]:
    """Every solution, as 81 numbers each, in growing blocks. Raises TimeoutError."""
    lister = kernel.Lister(puzzle.clues, puzzle.candidates)
    wanted = 2
    while not lister.done:
        deadline.check()
        if block := lister.take(wanted, min(deadline.remaining, _SECONDS_A_BLOCK)):
            yield block
        wanted = min(4 * wanted, _LARGEST_BLOCK)


def solutions(puzzle: Puzzle, deadline: Deadline) -> Generator[Grid, None, None]:
    """Every solution, lazily. Raises TimeoutError."""
    for block in solution_blocks(puzzle, deadline):
        for index in range(len(block) // CELLS):
            deadline.check()
            yield grid_at(block, index)


def minimal_puzzles(
    seed: int, numbers: range, deadline: Deadline, orbits: Iterable[Iterable[Cell]] = ()
) -> tuple[bytes, bytes]:
    """Consecutive puzzles of the seed's endless series, and their solutions, as 81 numbers each.

    Each has one solution, and would have several without any one of its orbits of clues.
    A cell that is in no orbit is its own. Only the low 64 bits of the seed count.
    """
    labels = bytearray(range(CELLS))
    for orbit in orbits:
        cells = [9 * row + column for row, column in orbit]
        for cell in cells:
            labels[cell] = min(cells)
    made = kernel.minimal_puzzles(
        seed % 2**64, numbers.start, len(numbers), bytes(labels), deadline.remaining
    )
    if made is None:
        raise TimeoutError(OUT_OF_TIME)
    return made
