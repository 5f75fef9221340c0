"""Marks in cells: parity, fortresses and indexers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from gridwright.sudoku.variants.base import Cells, OnCell, OnCells, Pair, digits_at, neighbours
from gridwright.sudoku.variants.clauses import restrict, same
from gridwright.sudoku.variants.numbers import digit_of, rises
from gridwright.sudoku.variants.shapes import oblong

if TYPE_CHECKING:
    from gridwright.sudoku.model.geometry import Geometry, Grid
    from gridwright.sudoku.model.rule import Encoder
    from gridwright.sudoku.model.sheet import Sheet

# Paler and larger than the bulb of a thermometer, which may share the cell.
_PARITY_GREY = "#dadada"


class Parity(OnCell):
    remainder: ClassVar[int]

    def add_clauses(self, encoder: Encoder, /) -> None:
        restrict(encoder, self.cell, lambda digit: digit % 2 == self.remainder)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return grid[self.cell[0]][self.cell[1]] % 2 == self.remainder


class Odd(Parity):
    """The digit is odd."""

    name, remainder = "odd cell", 1

    def draw(self, sheet: Sheet, /) -> None:
        sheet.circle(self.cell, 0.43, fill=_PARITY_GREY)


class Even(Parity):
    """The digit is even."""

    name, remainder = "even cell", 0

    def draw(self, sheet: Sheet, /) -> None:
        sheet.polygon(oblong(self.cell, 0.78, 0.78), fill=_PARITY_GREY)


class Fortress(OnCells):
    sign: ClassVar[int]
    """1 where the cells stand above their neighbours, and -1 where below."""

    def add_clauses(self, encoder: Encoder, /) -> None:
        for wall in self._walls(encoder.geometry):
            higher, lower = wall[:: self.sign]
            rises(encoder.formula, digit_of(encoder, lower), digit_of(encoder, higher), 1)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        walls = (digits_at(grid, wall) for wall in self._walls(geometry))
        return all((inside - outside) * self.sign > 0 for inside, outside in walls)

    def draw(self, sheet: Sheet, /) -> None:
        sheet.shade(self.cells)
        tip, base = 0.39 + 0.045 * self.sign, 0.39 - 0.045 * self.sign
        for (row, column), outside in self._walls(sheet.geometry):
            down, across = outside[0] - row, outside[1] - column
            chevron = [
                (row + down * out + across * side, column + across * out + down * side)
                for out, side in ((base, -0.11), (tip, 0), (base, 0.11))
            ]
            sheet.line(chevron, colour="#555555", width=0.03)

    def _walls(self, geometry: Geometry) -> Iterator[Pair]:
        inside = set(self.cells)
        for cell in self.cells:
            yield from ((cell, n) for n in neighbours(cell, geometry.size) if n not in inside)


class Maximum(Fortress):
    """Each of the cells is above every neighbour that is not one of them."""

    name, sign = "maximum", 1


class Minimum(Fortress):
    """Each of the cells is below every neighbour that is not one of them."""

    name, sign = "minimum", -1


class Indexer(OnCell):
    """A digit v at place i of some unit puts i at place v."""

    colour: ClassVar[str]
    legend: ClassVar[str]

    def unit(self, geometry: Geometry) -> Cells:
        raise NotImplementedError

    def add_clauses(self, encoder: Encoder, /) -> None:
        unit = self.unit(encoder.geometry)
        own = unit.index(self.cell) + 1
        for digit, cell in enumerate(unit, start=1):
            same(encoder.formula, encoder.holds(self.cell, digit), encoder.holds(cell, own))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        unit = self.unit(geometry)
        digits, place = digits_at(grid, unit), unit.index(self.cell)
        return digits[digits[place] - 1] == place + 1

    def draw(self, sheet: Sheet, /) -> None:
        sheet.shade([self.cell], colour=self.colour)
        sheet.caption(self.legend)


class RowIndexer(Indexer):
    """The digit v at (r, c) puts r at (v, c)."""

    name, colour, legend = "row indexer", "#c9e9c9", "Green cells: row indexers"

    def unit(self, geometry: Geometry) -> Cells:
        return geometry.columns[self.cell[1]].cells


class ColumnIndexer(Indexer):
    """The digit v at (r, c) puts c at (r, v)."""

    name, colour, legend = "column indexer", "#f6cccc", "Red cells: column indexers"

    def unit(self, geometry: Geometry) -> Cells:
        return geometry.rows[self.cell[0]].cells


class BoxIndexer(Indexer):
    """The digit v at place i of its box or region puts i at place v."""

    name, colour, legend = "box indexer", "#ccd4f6", "Blue cells: box indexers"

    def unit(self, geometry: Geometry) -> Cells:
        return geometry.box_of[self.cell].cells

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require(self.cell in geometry.box_of, "the cell is in no region")
