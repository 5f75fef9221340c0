"""Rules on a group of cells: cages, extra regions, quadruples and clones."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import combinations, product
from typing import TYPE_CHECKING

from gridwright.sudoku.variants.base import (
    Cells,
    OnCells,
    all_differ,
    cell_names,
    connected_parts,
    digits_at,
)
from gridwright.sudoku.variants.clauses import differ, equal, places, restrict
from gridwright.sudoku.variants.legend import has_room, rivals, spell_out
from gridwright.sudoku.variants.sums import add_up_distinct

if TYPE_CHECKING:
    from gridwright.sudoku.model.geometry import Geometry, Grid
    from gridwright.sudoku.model.rule import Encoder
    from gridwright.sudoku.model.sheet import Sheet

_CLONE_TINTS = "#fde9b8", "#d3ebf7", "#e3d9f5", "#d8efd3", "#f9dbe3"


@dataclass(frozen=True)
class Cage(OnCells):
    """A killer cage: no repeats, and the digits add up to the total, if it has one."""

    name = "cage"
    total: int | None = None

    @property
    def label(self) -> str:
        return self.name if self.total is None else f"{self.name} of {self.total}"

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        if self.total is not None:
            self._require_within("the total", self.total, 1, geometry.size * len(self.cells))

    def add_clauses(self, encoder: Encoder, /) -> None:
        differ(encoder, self.cells)
        if self.total is not None and len(self.cells) <= encoder.geometry.size:
            add_up_distinct(encoder, self.cells, self.total)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        digits = digits_at(grid, self.cells)
        return all_differ(digits) and self.total in (None, sum(digits))

    def draw(self, sheet: Sheet, /) -> None:
        crossed = rivals(sheet, self, (("cage", cell) for cell in self.cells))
        corner_taken = any(min(other.place) == min(self.cells) for other in crossed)
        sheet.cage(self.cells, None if self.total is None or corner_taken else str(self.total))
        if crossed or _is_split(self.cells, sheet):
            for cage in *crossed, self:
                spell_out(sheet, cage)


class ExtraRegion(OnCells):
    """No repeats."""

    name = "extra region"

    def add_clauses(self, encoder: Encoder, /) -> None:
        differ(encoder, self.cells)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return all_differ(digits_at(grid, self.cells))

    def draw(self, sheet: Sheet, /) -> None:
        sheet.shade(self.cells)
        # Shading alone would run two regions that touch into one.
        sheet.cage(self.cells, colour="#a0a0a0")
        sheet.caption("No repeats in a grey region")
        crossed = rivals(sheet, self, (("region", cell) for cell in self.cells))
        if crossed or _is_split(self.cells, sheet):
            spell_out(sheet, self)


@dataclass(frozen=True)
class Quadruple(OnCells):
    """Each digit stands in the four cells at least as often as it is listed."""

    name = "quadruple"
    digits: tuple[int, ...]

    @property
    def label(self) -> str:
        return " ".join([self.name, *map(str, self.digits[:5])])

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require(len(self.cells) == 4, "it needs four cells")
        self._require(len(self.digits) <= 4, "four cells cannot hold more than four digits")
        for digit in self.digits:
            self._require_within("a digit", digit, 1, geometry.size)

    def add_clauses(self, encoder: Encoder, /) -> None:
        for digit, times in Counter(self.digits).items():
            for cells in combinations(self.cells, len(self.cells) - times + 1):
                encoder.formula.add(places(encoder, cells, digit))
        if len(self.digits) == len(self.cells):
            for cell in self.cells:
                restrict(encoder, cell, self.digits.__contains__)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return Counter(self.digits) <= Counter(digits_at(grid, self.cells))

    def draw(self, sheet: Sheet, /) -> None:
        top, left = min(self.cells)
        if set(self.cells) != set(product((top, top + 1), (left, left + 1))):
            spell_out(sheet, self)
        elif has_room(sheet, self, frozenset(self.cells)):
            self._draw_circle(sheet)

    def _draw_circle(self, sheet: Sheet) -> None:
        row, column = (sum(axis) / 4 for axis in zip(*self.cells, strict=True))
        sheet.circle((row, column), 0.29, fill="paper", stroke="ink", over=True)
        rows = [self.digits[:2], self.digits[2:]] if len(self.digits) > 2 else [self.digits]
        size = 0.21 if max(self.digits, default=0) < 10 else 0.15
        for number, digits in enumerate(rows):
            down = (number - (len(rows) - 1) / 2) * 0.2
            sheet.text((row + down, column), " ".join(map(str, digits)), size=size)


@dataclass(frozen=True)
class Clone(OnCells):
    """Each cell equals the copy at the same place in the list."""

    name = "clone"
    copies: Cells

    def __str__(self) -> str:
        return f"{self.name} ({cell_names(self.cells)} = {cell_names(self.copies)})"

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_on_grid(self.copies, geometry)
        self._require(len(self.cells) == len(self.copies), "its two parts differ in size")

    def add_clauses(self, encoder: Encoder, /) -> None:
        for cell, copy in zip(self.cells, self.copies, strict=True):
            equal(encoder, cell, copy)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return digits_at(grid, self.cells) == digits_at(grid, self.copies)

    def draw(self, sheet: Sheet, /) -> None:
        row, column = min(self.cells + self.copies)
        tint = _CLONE_TINTS[(2 * row + column) % len(_CLONE_TINTS)]
        for part in self.cells, self.copies:
            sheet.shade(part, colour=tint)
            sheet.cage(part, colour="#a0a0a0")
        sheet.caption("Tinted areas of one shape and colour are clones")
        pairs = zip(self.cells, self.copies, strict=True)
        shifts = {(a[0] - b[0], a[1] - b[1]) for a, b in pairs}
        if len(shifts) > 1 or rivals(sheet, self, [tint]) or _is_split(self.cells, sheet):
            spell_out(sheet, self, self.cells, self.copies)


def _is_split(cells: Cells, sheet: Sheet) -> bool:
    return len(connected_parts(cells, sheet.geometry.size)) > 1
