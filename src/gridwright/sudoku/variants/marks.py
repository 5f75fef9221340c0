"""Marks in cells: parity, fortresses and indexers."""

from collections.abc import Iterator
from typing import ClassVar

from gridwright.sudoku.model.constraints import Pair, Stated
from gridwright.sudoku.model.geometry import Geometry, Grid
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import CellPair, Cells, OnCell, OnCells, digits_at, neighbours
from gridwright.sudoku.variants.shapes import oblong
from gridwright.sudoku.variants.statements import both_or_neither, count_of, holds, rise_by, table

# Paler and larger than the bulb of a thermometer, which may share the cell.
_PARITY_GREY = "#dadada"


class Parity(OnCell):
    remainder: ClassVar[int]

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield count_of([self.cell], geometry.digits[1 - self.remainder :: 2], [1])

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return grid[self.cell[0]][self.cell[1]] % 2 == self.remainder


class Odd(Parity):
    """The digit is odd."""

    name, remainder = "odd cell", 1
    says = "A cell with a grey circle holds an odd digit."

    def draw(self, sheet: Sheet, /) -> None:
        sheet.circle(self.cell, 0.43, fill=_PARITY_GREY)


class Even(Parity):
    """The digit is even."""

    name, remainder = "even cell", 0
    says = "A cell with a grey square holds an even digit."

    def draw(self, sheet: Sheet, /) -> None:
        sheet.polygon(oblong(self.cell, 0.78, 0.78), fill=_PARITY_GREY)


class Fortress(OnCells):
    sign: ClassVar[int]
    """1 where the cells stand above their neighbours, and -1 where below."""

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        for wall in self._walls(geometry):
            higher, lower = wall[:: self.sign]
            yield Pair(lower, higher, table(geometry.size, rise_by, 1))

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

    def _walls(self, geometry: Geometry) -> Iterator[CellPair]:
        inside = set(self.cells)
        for cell in self.cells:
            yield from ((cell, n) for n in neighbours(cell, geometry.size) if n not in inside)


class Maximum(Fortress):
    """Each of the cells is above every neighbour that is not one of them."""

    name, sign = "maximum", 1
    says = (
        "A grey cell with arrows that point outward is higher than each neighbour that they point"
        " to."
    )


class Minimum(Fortress):
    """Each of the cells is below every neighbour that is not one of them."""

    name, sign = "minimum", -1
    says = (
        "A grey cell with arrows that point inward is lower than each neighbour that they point "
        "from."
    )


class Indexer(OnCell):
    """A digit v at place i of some unit puts i at place v."""

    colour: ClassVar[str]
    legend: ClassVar[str]

    def unit(self, geometry: Geometry) -> Cells:
        raise NotImplementedError

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        unit = self.unit(geometry)
        own = unit.index(self.cell) + 1
        for digit, cell in enumerate(unit, start=1):
            if cell != self.cell:
                yield both_or_neither(holds(self.cell, digit), holds(cell, own))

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
    says = (
        "The digit in a green cell names the row in which its column holds the green cell's own "
        "row number."
    )

    def unit(self, geometry: Geometry) -> Cells:
        return geometry.columns[self.cell[1]].cells


class ColumnIndexer(Indexer):
    """The digit v at (r, c) puts c at (r, v)."""

    name, colour, legend = "column indexer", "#f6cccc", "Red cells: column indexers"
    says = (
        "The digit in a red cell names the column in which its row holds the red cell's own "
        "column number."
    )

    def unit(self, geometry: Geometry) -> Cells:
        return geometry.rows[self.cell[0]].cells


class BoxIndexer(Indexer):
    """The digit v at place i of its box or region puts i at place v."""

    name, colour, legend = "box indexer", "#ccd4f6", "Blue cells: box indexers"
    says = (
        "The digit in a blue cell names the place, in reading order, at which its box holds the "
        "number of the blue cell's own place."
    )

    def unit(self, geometry: Geometry) -> Cells:
        return geometry.box_of[self.cell].cells

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require(self.cell in geometry.box_of, "the cell is in no region")
