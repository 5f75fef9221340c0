"""Clues outside the grid. Their cell is in row or column -1 or N: "r0c3" stands above column 3."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, count, takewhile
from typing import TYPE_CHECKING

from gridwright.errors import quote
from gridwright.sudoku.variants.base import Cells, OnCell, digits_at, on_grid
from gridwright.sudoku.variants.clauses import any_of, choose_set, options, restrict, same
from gridwright.sudoku.variants.legend import rivals, spell_out
from gridwright.sudoku.variants.numbers import add_up, constant, digit_of, either
from gridwright.sudoku.variants.pooled_sums import pool_with_earlier_sums
from gridwright.sudoku.variants.shapes import oblong
from gridwright.sudoku.variants.sums import add_up_cells, digit_sets, few

if TYPE_CHECKING:
    from gridwright.sudoku.model.geometry import Geometry, Grid
    from gridwright.sudoku.model.rule import Encoder, Formula
    from gridwright.sudoku.model.sheet import Sheet

DIAGONALS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}


@dataclass(frozen=True)
class OutsideClue(OnCell):
    value: int

    @property
    def label(self) -> str:
        return f"{self.name} of {self.value}"

    def step(self, size: int) -> tuple[int, int]:
        down, across = ((place < 0) - (place >= size) for place in self.cell)
        return down, across

    def seen(self, size: int) -> Cells:
        """The cells in the order in which the clue meets them."""
        (row, column), (down, across) = self.cell, self.step(size)
        ray = ((row + down * far, column + across * far) for far in count(1))
        return tuple(takewhile(lambda cell: on_grid(cell, size), ray))

    def values(self, size: int) -> tuple[int, int]:
        raise NotImplementedError

    def value_of(self, digits: Sequence[int]) -> int:
        raise NotImplementedError

    def validate(self, geometry: Geometry, /) -> None:
        size = geometry.size
        self._require(not on_grid(self.cell, size), "the clue must stand outside the grid")
        self._require_aim(size)
        self._require_within("the value", self.value, *self.values(size))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return self.value_of(digits_at(grid, self.seen(geometry.size))) == self.value

    def draw(self, sheet: Sheet, /) -> None:
        if rivals(sheet, self, [self.cell]):
            spell_out(sheet, self, self.seen(sheet.geometry.size))
        else:
            self._draw_clue(sheet)

    def _draw_clue(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def _require_aim(self, size: int) -> None:
        beside = 0 in self.step(size) and self.seen(size)
        self._require(beside, f"it is not beside a row or a column of the {size}x{size} grid")


@dataclass(frozen=True)
class LittleKiller(OutsideClue):
    """The diagonal in the direction "UL", "UR", "DL" or "DR" adds up to the value."""

    name = "little killer"
    direction: str

    def step(self, size: int) -> tuple[int, int]:
        return DIAGONALS[self.direction]

    def values(self, size: int) -> tuple[int, int]:
        return 1, size * len(self.seen(size))

    def value_of(self, digits: Sequence[int]) -> int:
        return sum(digits)

    def add_clauses(self, encoder: Encoder, /) -> None:
        cells = self.seen(encoder.geometry.size)
        add_up_cells(encoder, cells, constant(encoder.formula, self.value))
        pool_with_earlier_sums(encoder, cells, self.value)

    def _draw_clue(self, sheet: Sheet) -> None:
        sheet.outside_clue(self.cell, str(self.value), direction=DIAGONALS[self.direction])

    def _require_aim(self, size: int) -> None:
        known = self.direction in DIAGONALS
        self._require(known, f"its direction is UL, UR, DL or DR, not {quote(self.direction)}")
        self._require(self.seen(size), f"it does not point into the {size}x{size} grid")


class Sandwich(OutsideClue):
    """The digits between the 1 and the highest digit add up to the value."""

    name = "sandwich"

    def values(self, size: int) -> tuple[int, int]:
        return 0, sum(range(2, size))

    def value_of(self, digits: Sequence[int]) -> int:
        start, end = sorted((digits.index(1), digits.index(len(digits))))
        return sum(digits[start + 1 : end])

    def add_clauses(self, encoder: Encoder, /) -> None:
        formula, size = encoder.formula, encoder.geometry.size
        cells, fillings = self.seen(size), range(2, size)
        crusts = [any_of(formula, (encoder.holds(c, 1), encoder.holds(c, size))) for c in cells]
        before, after = _any_before(formula, crusts), _any_before(formula, crusts[::-1])[::-1]
        inside = [-any_of(formula, (-b, -a)) for b, a in zip(before, after, strict=True)]
        sets = few(chain.from_iterable(digit_sets(fillings, n, self.value) for n in range(size)))
        used = _digits_inside(encoder, cells, inside, fillings)
        chosen = _add_up_used(encoder, used, sets, self.value)
        for gap in range(1, size) if sets is not None else ():
            # The crusts stand this far apart just when the set between them is one digit shorter.
            apart = any_of(formula, [choice for choice, some in chosen if len(some) == gap - 1])
            for place, crust in enumerate(crusts):
                others = [crusts[at] for at in (place - gap, place + gap) if 0 <= at < size]
                formula.add([-apart, -crust, *others])
                for other in others:
                    formula.add([apart, -crust, -other])

    def _draw_clue(self, sheet: Sheet) -> None:
        sheet.outside_clue(self.cell, str(self.value))
        sheet.caption("Plain clues outside: sandwich sums")


class XSum(OutsideClue):
    """The first X digits add up to the value, X being the first of them."""

    name = "X-sum"

    def values(self, size: int) -> tuple[int, int]:
        return 1, sum(range(size + 1))

    def value_of(self, digits: Sequence[int]) -> int:
        return sum(digits[: digits[0]])

    def add_clauses(self, encoder: Encoder, /) -> None:
        formula, digits = encoder.formula, encoder.geometry.digits
        cells = self.seen(len(digits))
        inside = [digit_of(encoder, cells[0]).at_least(place) for place in digits]
        sets = few(chain.from_iterable(digit_sets(digits, n, self.value) for n in digits))
        sets = sets and [some for some in sets if len(some) in some]
        used = _digits_inside(encoder, cells, inside, digits)
        chosen = _add_up_used(encoder, used, sets, self.value)
        for first in digits if sets is not None else ():
            fitting = any_of(formula, [choice for choice, some in chosen if len(some) == first])
            same(formula, fitting, encoder.holds(cells[0], first))

    def _draw_clue(self, sheet: Sheet) -> None:
        sheet.circle(self.cell, 0.4, width=0.02)
        sheet.text(self.cell, str(self.value), size=0.42 if self.value < 100 else 0.3)
        sheet.caption("Circled clues outside: X-sums")


class Skyscraper(OutsideClue):
    """So many digits are higher than all before them."""

    name = "skyscraper"

    def values(self, size: int) -> tuple[int, int]:
        return 1, size

    def value_of(self, digits: Sequence[int]) -> int:
        return len(set(accumulate(digits, max)))

    def add_clauses(self, encoder: Encoder, /) -> None:
        formula, digits = encoder.formula, encoder.geometry.digits
        cells = self.seen(len(digits))
        visible = [formula.true, *formula.new_variables(len(cells) - 1)]
        reached = dict.fromkeys(digits, formula.false)
        for place, cell in enumerate(cells):
            restrict(encoder, cell, range(len(digits) - self.value + place + 2).__contains__)
            for digit, literal in options(encoder, cell).items():
                formula.add((-literal, reached[digit], visible[place]))
                formula.add((-literal, -reached.get(digit + 1, formula.false), -visible[place]))
            height = digit_of(encoder, cell)
            reached = {d: any_of(formula, (reached[d], height.at_least(d))) for d in digits}
        counts = [either(formula, literal, 1) for literal in visible]
        add_up(formula, counts, constant(formula, self.value))

    def _draw_clue(self, sheet: Sheet) -> None:
        sheet.polygon(oblong(self.cell, 0.72, 0.62), width=0.02)
        sheet.text(self.cell, str(self.value), size=0.42 if self.value < 100 else 0.3)
        sheet.caption("Boxed clues outside: skyscrapers")


def _any_before(formula: Formula, literals: Sequence[int]) -> list[int]:
    """For each place, a literal that says that one of those before it holds."""
    return list(accumulate(literals[:-1], lambda *two: any_of(formula, two), initial=formula.false))


def _digits_inside(
    encoder: Encoder, cells: Cells, inside: Sequence[int], digits: range
) -> dict[int, int]:
    """For each digit, a literal that says that its cell in this row or column is inside."""
    formula = encoder.formula
    used = dict(zip(digits, formula.new_variables(len(digits)), strict=True))
    for cell, within in zip(cells, inside, strict=True):
        for digit, literal in options(encoder, cell).items():
            if digit in used:
                formula.add((-literal, -within, used[digit]))
                formula.add((-literal, within, -used[digit]))
    return used


def _add_up_used(
    encoder: Encoder, used: dict[int, int], sets: list[tuple[int, ...]] | None, total: int
) -> list[tuple[int, tuple[int, ...]]]:
    """The used digits have this total. Where its sets are listed, returns a literal for each."""
    formula = encoder.formula
    if sets is not None:
        return list(zip(choose_set(formula, used, sets), sets, strict=True))
    terms = [either(formula, literal, digit) for digit, literal in used.items()]
    add_up(formula, terms, constant(formula, total))
    return []
