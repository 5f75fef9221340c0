"""Rules on a group of cells: killer cages, extra regions, quadruples and clones."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from operator import eq

from gridwright.sudoku.model.constraints import AllDifferent, Pair, Stated, Sum
from gridwright.sudoku.model.geometry import Geometry, Grid, default_box
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import Cells, OnCells, all_differ, digits_at
from gridwright.sudoku.variants.cages import Contains
from gridwright.sudoku.variants.legend import draw_cage, has_room, is_split, rivals, spell_out
from gridwright.sudoku.variants.statements import table

_CLONE_TINTS = "#fde9b8", "#d3ebf7", "#e3d9f5", "#d8efd3", "#f9dbe3"


@dataclass(frozen=True)
class Cage(OnCells):
    """A killer cage: no repeats, and the digits add up to the total, if it has one."""

    name = "cage"
    says = "Digits in a cage do not repeat, and add up to the number in its corner if it has one."
    total: int | None = None

    @property
    def label(self) -> str:
        return self.name if self.total is None else f"{self.name} of {self.total}"

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        if self.total is not None:
            self._require_within("the total", self.total, 1, geometry.size * len(self.cells))

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield AllDifferent(self.cells)
        if self.total is not None:
            yield Sum(self.cells, self.total)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        digits = digits_at(grid, self.cells)
        return all_differ(digits) and self.total in (None, sum(digits))

    def draw(self, sheet: Sheet, /) -> None:
        if not draw_cage(sheet, self, self.cells, None if self.total is None else str(self.total)):
            spell_out(sheet, self)


class ExtraRegion(OnCells):
    """No repeats."""

    name = "extra region"
    says = "Digits do not repeat in a grey region."

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield AllDifferent(self.cells)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return all_differ(digits_at(grid, self.cells))

    def draw(self, sheet: Sheet, /) -> None:
        sheet.shade(self.cells)
        # Shading alone would run two regions that touch into one.
        sheet.cage(self.cells, colour="#a0a0a0")
        sheet.caption("No repeats in a grey region")
        crossed = rivals(sheet, self, (("region", cell) for cell in self.cells))
        if crossed or is_split(self.cells, sheet):
            spell_out(sheet, self)


class Quadruple(Contains):
    """Each digit stands in the four cells at least as often as it is listed."""

    name = "quadruple"
    placed_as = "square"
    says = (
        "The four cells around a circle hold each of its digits at least as often as it is listed."
    )

    @property
    def label(self) -> str:
        return " ".join([self.name, *map(str, self.digits[:5])])

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require(len(self.cells) == 4, "it needs four cells")
        self._require(len(self.digits) <= 4, "four cells cannot hold more than four digits")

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
    placed_as = "path"
    says = "Tinted areas of one shape and colour hold the same digits in the same places."
    copies: Cells

    @property
    def parts(self) -> tuple[Cells, ...]:
        return self.cells, self.copies

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_on_grid(self.copies, geometry)
        self._require(len(self.cells) == len(self.copies), "its two parts differ in size")

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        for cell, copy in zip(self.cells, self.copies, strict=True):
            yield Pair(cell, copy, table(geometry.size, eq))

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
        if len(shifts) > 1 or rivals(sheet, self, [tint]) or is_split(self.cells, sheet):
            spell_out(sheet, self)


def windows(size: int) -> list[ExtraRegion]:
    """Windoku's regions: of a box's shape, one cell in from the edge and one apart."""
    height, width = default_box(size)
    return [
        ExtraRegion(tuple((top + r, left + c) for r in range(height) for c in range(width)))
        for top in range(1, size - height, height + 1)
        for left in range(1, size - width, width + 1)
    ]
