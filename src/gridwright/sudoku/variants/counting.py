"""Digits that count: other digits, or the steps to their own twin."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gridwright.sudoku.model.automata import Machine
from gridwright.sudoku.model.constraints import DistinctCount, Stated, Walk
from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import Cells, OnCells, Variant, digits_at
from gridwright.sudoku.variants.legend import draw_cage, rivals, spell_out
from gridwright.sudoku.variants.lines import Line
from gridwright.sudoku.variants.shapes import BULB_RADIUS, toward
from gridwright.sudoku.variants.statements import count_of


class CountingCircles(OnCells):
    """A digit d that stands in the cells does so d times."""

    name = "counting circles"
    says = "A digit in an orange circle says how many of those circles hold that digit."

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        for digit in geometry.digits:
            yield count_of(self.cells, [digit], [0, digit])
        # The digits that occur add up to the number of cells, which no count alone can see.
        for split in geometry.digits[1:]:
            lower, higher = range(1, split), range(split, geometry.size + 1)
            rests = {len(self.cells) - total for total in _totals_of(lower)}
            yield count_of(self.cells, higher, rests & _totals_of(higher))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return all(digit == times for digit, times in Counter(digits_at(grid, self.cells)).items())

    def draw(self, sheet: Sheet, /) -> None:
        for cell in self.cells:
            sheet.circle(cell, 0.36, stroke="#e0861a", width=0.05, over=True)
        sheet.caption("Orange circles: a digit says how many of them hold it")
        if others := rivals(sheet, self, [self.name]):
            for rule in *others, self:
                spell_out(sheet, rule)


@dataclass(frozen=True)
class CountDistinct(Variant):
    """The digit in `cell` is the number of different digits in `cells`."""

    name = "distinct count"
    says = "The ringed digit of a teal cage is the number of different digits in its other cells."
    cell: Cell
    cells: Cells

    @property
    def place(self) -> Cells:
        return self.cell, *self.cells

    @property
    def parts(self) -> tuple[Cells, ...]:
        return (self.cell,), self.cells

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require(self.cells, "it has no cells to count")
        self._require_no_repeat(self.cells)

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield DistinctCount(self.cell, self.cells)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return digits_at(grid, [self.cell]) == [len(set(digits_at(grid, self.cells)))]

    def draw(self, sheet: Sheet, /) -> None:
        sheet.circle(self.cell, 0.33, stroke="#0f8b8d", width=0.04, over=True)
        sheet.caption("Teal cage: the ringed digit counts the different digits in the rest")
        if not draw_cage(sheet, self, self.place, None, "#0f8b8d") or self.cell in self.cells:
            spell_out(sheet, self)


class ValueIndexer(Line):
    """The first digit comes again as many cells past the second as the second digit says."""

    name, fewest, colour, width = "value indexer", 3, "#7a5cc7", 0.05
    says = (
        "The digit at the dot of a violet arrow comes again along it. "
        "The second digit says how many cells past the second cell that is."
    )

    def fits(self, digits: Sequence[int], size: int) -> bool:
        value, steps, *rest = digits
        return rest[steps - 1 : steps] == [value]

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield Walk(self.cells, _VALUE_INDEXING)

    def draw(self, sheet: Sheet, /) -> None:
        start = toward(self.cells[0], self.cells[1], BULB_RADIUS - 0.1)
        sheet.arrow([start, *self.cells[1:]], colour=self.colour, width=self.width, over=True)
        sheet.circle(start, 0.1, fill=self.colour, over=True)
        sheet.caption("Violet arrow: its first digit recurs, as far past the second as that says")


def _count_down(state: tuple[int, ...], digit: int) -> tuple[int, ...] | None:
    """A state is the digit to be found and the steps that are left, once both are known."""
    if len(state) < 2:
        return *state, digit
    value, steps = state
    if steps == 1 and digit != value:
        return None
    return (value, steps - 1) if steps > 1 else (0, 0)


_VALUE_INDEXING = Machine([()], _count_down, accepts=lambda state: state == (0, 0))


def _totals_of(digits: range) -> set[int]:
    """What a choice of the digits can add up to."""
    bounds = ((sum(digits[:n]), sum(digits[::-1][:n])) for n in range(len(digits) + 1))
    return {total for least, most in bounds for total in range(least, most + 1)}
