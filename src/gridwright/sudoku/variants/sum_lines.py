"""Lines on which digits are added up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import dist
from typing import TYPE_CHECKING

from gridwright.sudoku.variants.base import Cells, Variant, cell_names, digits_at
from gridwright.sudoku.variants.clauses import options
from gridwright.sudoku.variants.legend import spell_out
from gridwright.sudoku.variants.lines import Line
from gridwright.sudoku.variants.numbers import Number, sum_of
from gridwright.sudoku.variants.shapes import BULB_RADIUS, toward
from gridwright.sudoku.variants.sums import equal_sums, terms_of

if TYPE_CHECKING:
    from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
    from gridwright.sudoku.model.rule import Encoder
    from gridwright.sudoku.model.sheet import Sheet

_ARROW_GREY = "#8c8c8c"


@dataclass(frozen=True)
class Arrow(Variant):
    """The cells add up to the bulb. A bulb of several cells reads as one decimal number."""

    name = "arrow"
    bulb: Cells
    cells: Cells

    def __str__(self) -> str:
        return f"{self.name} ({cell_names(self.bulb)} = {cell_names(self.cells)})"

    @property
    def place(self) -> Cells:
        return self.bulb + self.cells

    @property
    def root(self) -> Cell:
        """The cell of the bulb from which the line sets out."""
        return min(self.bulb, key=lambda cell: dist(cell, self.cells[0]))

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require(self.bulb and self.cells, "it needs a bulb and a line")
        self._require_no_repeat(self.bulb)
        self._require_no_repeat(self.cells)

    def add_clauses(self, encoder: Encoder, /) -> None:
        most = encoder.geometry.size * len(self.cells)
        if len(self.bulb) == 1:
            equal_sums(encoder, [self.bulb, self.cells])
        elif len(self.bulb) > len(str(most)):
            encoder.formula.add([])
        else:
            total = sum_of(encoder.formula, terms_of(encoder, self.cells), 0, most)
            self._spell(encoder, total, "", [])

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        written = "".join(map(str, digits_at(grid, self.bulb)))
        return written == str(sum(digits_at(grid, self.cells)))

    def draw(self, sheet: Sheet, /) -> None:
        if len(self.bulb) > 1:
            sheet.line(self.bulb, colour=_ARROW_GREY, width=2 * BULB_RADIUS + 0.045)
            sheet.line(self.bulb, colour="paper", width=2 * BULB_RADIUS - 0.045)
        else:
            sheet.circle(self.root, BULB_RADIUS, stroke=_ARROW_GREY, width=0.045, over=True)
        shaft = [toward(self.root, self.cells[0], BULB_RADIUS), *self.cells]
        sheet.arrow(shaft, colour=_ARROW_GREY, width=0.045, over=True)
        if list(self.bulb) != sorted(self.bulb):
            # A solver reads a bulb from left to right and from the top down.
            spell_out(sheet, self, self.bulb, self.cells)

    def _spell(self, encoder: Encoder, total: Number, written: str, unless: list[int]) -> None:
        """Tie the total to each way of going on from the digits that the bulb begins with."""
        if written and int(written) > total.high:
            encoder.formula.add(unless)
        elif len(unless) == len(self.bulb):
            encoder.formula.add([*unless, total.at_least(int(written))])
            encoder.formula.add([*unless, total.at_most(int(written))])
        else:
            for digit, literal in options(encoder, self.bulb[len(unless)]).items():
                self._spell(encoder, total, written + str(digit), [*unless, -literal])


class SumLine(Line):
    """Some groups of its cells all have one total."""

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        raise NotImplementedError

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        # Setters disagree on whether a cell that the line crosses twice counts twice.
        self._require_no_repeat(self.cells[1:] if self.closed else self.cells)

    @property
    def closed(self) -> bool:
        return len(self.cells) > 2 and self.cells[0] == self.cells[-1]

    def add_clauses(self, encoder: Encoder, /) -> None:
        equal_sums(encoder, self.groups(encoder.geometry))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return len({sum(digits_at(grid, group)) for group in self.groups(geometry)}) <= 1


class RegionSumLine(SumLine):
    """Box borders cut the line into pieces with one total. A closed loop is cut nowhere else."""

    name, colour, looks = "region sum line", "#8fd3f7", "Blue line"

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        box_of = geometry.box_of
        path = [cell for cell in self.cells[self.closed :] if cell in box_of]
        pieces = [tuple(piece) for _, piece in groupby(path, lambda cell: box_of[cell].number)]
        if self.closed and len(pieces) > 1 and box_of[path[0]] == box_of[path[-1]]:
            return [pieces[-1] + pieces[0], *pieces[1:-1]]
        return pieces


class DoubleArrow(SumLine):
    """The inner digits add up to the sum of the two ends."""

    name, fewest, colour, width = "double arrow", 2, "#d9739f", 0.06
    looks = "Red line between circles"

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        return [(self.cells[0], self.cells[-1]), self.cells[1:-1]]

    def draw(self, sheet: Sheet, /) -> None:
        self._draw_between_circles(sheet)


class ZipperLine(SumLine):
    """Digits equally far from the middle share one total, which a middle cell holds."""

    name, colour, looks = "zipper line", "#c5b3f0", "Lavender line"

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        half = range((len(self.cells) + 1) // 2)
        return [tuple(sorted({self.cells[place], self.cells[-1 - place]})) for place in half]

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require(not self.closed, "a closed loop has no middle")

    def draw(self, sheet: Sheet, /) -> None:
        super().draw(sheet)
        if len(self.cells) % 2:
            sheet.circle(self.cells[len(self.cells) // 2], 0.24, fill=self.colour)
