"""The vocabulary of a grid: cells, digits, units and peers."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from math import isqrt
from typing import NamedTuple

Cell = tuple[int, int]
"""Row and column, from 0."""
Grid = tuple[tuple[int, ...], ...]
"""Rows of digits from 1, with 0 for a blank."""
Box = tuple[int, int]
"""The height and width of a box."""
Regions = tuple[tuple[Cell, ...], ...]


class Unit(NamedTuple):
    """Cells that hold every digit once."""

    kind: str
    number: int
    cells: tuple[Cell, ...]

    @property
    def name(self) -> str:
        return f"{self.kind} {self.number}"


class Geometry:
    """The shape of a puzzle. `regions`, as in a jigsaw, take the place of the boxes."""

    def __init__(self, box: Box, regions: Regions | None = None) -> None:
        self.box = box
        self.size = box[0] * box[1]
        self.digits = range(1, self.size + 1)
        self._regions = regions

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple((row, column) for row in range(self.size) for column in range(self.size))

    @cached_property
    def rows(self) -> tuple[Unit, ...]:
        starts = range(0, self.size**2, self.size)
        return _numbered("row", (self.cells[start : start + self.size] for start in starts))

    @cached_property
    def columns(self) -> tuple[Unit, ...]:
        return _numbered("column", (self.cells[start :: self.size] for start in range(self.size)))

    @cached_property
    def boxes(self) -> tuple[Unit, ...]:
        """The boxes or regions, each with its cells in reading order."""
        if self._regions is not None:
            return _numbered("region", map(sorted, self._regions))
        height, width = self.box
        boxes: list[list[Cell]] = [[] for _ in self.digits]
        for cell in self.cells:
            boxes[cell[0] // height * height + cell[1] // width].append(cell)
        return _numbered("box", boxes)

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        return self.rows + self.columns + self.boxes

    @cached_property
    def box_of(self) -> dict[Cell, Unit]:
        """A variant may leave a cell in no region."""
        return {cell: box for box in self.boxes for cell in box.cells}

    def units_of(self, cell: Cell) -> tuple[Unit, ...]:
        lines = self.rows[cell[0]], self.columns[cell[1]]
        return (*lines, self.box_of[cell]) if cell in self.box_of else lines

    def peers(self, cell: Cell) -> set[Cell]:
        return {peer for unit in self.units_of(cell) for peer in unit.cells} - {cell}

    def in_one_unit(self, cells: Sequence[Cell]) -> bool:
        """Whether one row, column or box holds all the cells."""
        if len({row for row, _ in cells}) <= 1 or len({column for _, column in cells}) == 1:
            return True
        box = self.box_of.get(cells[0])
        return box is not None and all(self.box_of.get(cell) is box for cell in cells)


@lru_cache(maxsize=16)
def geometry_of(box: Box, regions: Regions | None = None) -> Geometry:
    """A shared Geometry, so that its units are listed once."""
    return Geometry(box, regions)


def default_box(size: int) -> Box:
    """The squarest box that is no taller than wide: 2x3 for 6, 3x4 for 12, a row for a prime."""
    height = max(side for side in range(1, isqrt(size) + 1) if size % side == 0)
    return height, size // height


def rows_of(cells: Sequence[int]) -> Grid:
    """The grid whose digits these are, in reading order."""
    side = isqrt(len(cells))
    return tuple(tuple(cells[start : start + side]) for start in range(0, len(cells), side))


def cell_name(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def _numbered(kind: str, groups: Iterable[Iterable[Cell]]) -> tuple[Unit, ...]:
    return tuple(Unit(kind, number, tuple(cells)) for number, cells in enumerate(groups, start=1))
