"""The symmetries of a pattern of clues."""

from collections.abc import Callable
from functools import cache

from gridwright.sudoku.model.geometry import Cell

Orbit = tuple[int, ...]
"""Cells, numbered in reading order, that hold clues together or not at all."""

_Move = Callable[[int, int, int], Cell]


def _half_turn(row: int, column: int, last: int) -> Cell:
    return last - row, last - column


def _quarter_turn(row: int, column: int, last: int) -> Cell:
    return column, last - row


def _left_to_right(row: int, column: int, last: int) -> Cell:
    return row, last - column


def _top_to_bottom(row: int, column: int, last: int) -> Cell:
    return last - row, column


def _transpose(row: int, column: int, last: int) -> Cell:
    return column, row


SYMMETRIES: dict[str, tuple[_Move, ...]] = {
    "none": (),
    "rotational": (_half_turn,),
    "quarter-turn": (_quarter_turn,),
    "mirror": (_left_to_right,),
    "flip": (_top_to_bottom,),
    "diagonal": (_transpose,),
    "full": (_quarter_turn, _left_to_right),
}


@cache
def orbits_of(symmetry: str, size: int) -> tuple[Orbit, ...]:
    def orbit(start: int) -> Orbit:
        cells = [divmod(start, size)]
        for cell in cells:
            cells += {move(*cell, size - 1) for move in SYMMETRIES[symmetry]} - set(cells)
        return tuple(sorted(row * size + column for row, column in cells))

    return tuple(sorted({orbit(cell) for cell in range(size * size)}))


@cache
def cell_orbits_of(symmetry: str, size: int) -> tuple[tuple[Cell, ...], ...]:
    return tuple(tuple(divmod(cell, size) for cell in orbit) for orbit in orbits_of(symmetry, size))


def clue_counts_of(symmetry: str, size: int) -> set[int]:
    """The numbers of clues that a pattern with this symmetry can have."""
    counts = {0}
    for orbit in orbits_of(symmetry, size):
        counts |= {count + len(orbit) for count in counts}
    return counts
