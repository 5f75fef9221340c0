"""Lines on which digits are compared with one another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import TYPE_CHECKING, ClassVar

from gridwright.sudoku.variants.base import OnCells, all_differ, digits_at
from gridwright.sudoku.variants.clauses import (
    among,
    any_of,
    choose_set,
    differ,
    digits_used,
    equal,
    relate,
    same,
)
from gridwright.sudoku.variants.legend import rivals, spell_out
from gridwright.sudoku.variants.numbers import digit_of, rises
from gridwright.sudoku.variants.shapes import BULB_RADIUS, around, toward

if TYPE_CHECKING:
    from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
    from gridwright.sudoku.model.rule import Encoder
    from gridwright.sudoku.model.sheet import Sheet


class Line(OnCells):
    """One path of cells. It may come back to a cell, as a closed loop does."""

    fewest: ClassVar[int] = 1
    colour: ClassVar[str] = "#c8c8c8"
    width: ClassVar[float] = 0.15
    looks: ClassVar[str] = ""
    """How the legend under a printed grid names such lines, where they need one."""

    def fits(self, digits: Sequence[int], size: int) -> bool:
        raise NotImplementedError

    def validate(self, geometry: Geometry, /) -> None:
        self._require_within("its length", len(self.cells), self.fewest, 2 * geometry.size**2)
        self._require_on_grid(self.cells, geometry)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return self.fits(digits_at(grid, self.cells), geometry.size)

    def draw(self, sheet: Sheet, /) -> None:
        self._draw_path(sheet, self.colour)
        self._add_legend(sheet)

    def _draw_path(self, sheet: Sheet, colour: str) -> None:
        sheet.line(self.cells, colour=colour, width=self.width)
        for other in rivals(sheet, self, map(frozenset, pairwise(self.cells))):
            # The branches of one line share steps, and a narrower line shows on a wider one.
            blends = isinstance(other, Line) and (
                other.width <= self.width or other.colour == colour
            )
            if blends and other.label != self.label:
                spell_out(sheet, other)
                spell_out(sheet, self)

    def _add_legend(self, sheet: Sheet) -> None:
        if self.looks:
            sheet.caption(f"{self.looks}: {self.name.removesuffix(' line')}")

    def _draw_between(self, sheet: Sheet, reach: Callable[[Cell, Cell], float]) -> None:
        """Stop short of the ends, whose outlines stay hollow so that other marks show through."""
        start, end = (toward(a, b, reach(a, b)) for a, b in (self.cells[:2], self.cells[:-3:-1]))
        sheet.line([start, *self.cells[1:-1], end], colour=self.colour, width=self.width, over=True)
        self._add_legend(sheet)

    def _draw_between_circles(self, sheet: Sheet) -> None:
        self._draw_between(sheet, lambda *_: BULB_RADIUS + self.width / 2)
        for end in self.cells[0], self.cells[-1]:
            sheet.circle(end, BULB_RADIUS, stroke=self.colour, width=0.05, over=True)


class Thermometer(Line):
    """Digits rise from the bulb, which is the first cell."""

    name, width = "thermometer", 0.3
    step: ClassVar[int] = 1

    def fits(self, digits: Sequence[int], size: int) -> bool:
        return all(b - a >= self.step for a, b in pairwise(digits))

    def add_clauses(self, encoder: Encoder, /) -> None:
        for a, b in pairwise(self.cells):
            rises(encoder.formula, digit_of(encoder, a), digit_of(encoder, b), self.step)

    def draw(self, sheet: Sheet, /) -> None:
        super().draw(sheet)
        sheet.circle(self.cells[0], 0.38, fill=self.colour)


class SlowThermometer(Thermometer):
    """Digits never fall from the bulb, which is the first cell."""

    name, step, looks = "slow thermometer", 0, "Hollow bulb"

    def draw(self, sheet: Sheet, /) -> None:
        super().draw(sheet)
        sheet.circle(self.cells[0], 0.29, fill="paper")


class Palindrome(Line):
    """The digits read the same backwards."""

    name, width, looks = "palindrome", 0.24, "Plain grey line"

    def fits(self, digits: Sequence[int], size: int) -> bool:
        return digits == digits[::-1]

    def add_clauses(self, encoder: Encoder, /) -> None:
        for place in range(len(self.cells) // 2):
            equal(encoder, self.cells[place], self.cells[-1 - place])


class BetweenLine(Line):
    """The inner digits lie strictly between those at the ends."""

    name, fewest, colour, width = "between line", 2, "#a8a8a8", 0.09

    def fits(self, digits: Sequence[int], size: int) -> bool:
        low, high = sorted((digits[0], digits[-1]))
        return all(low < digit < high for digit in digits[1:-1])

    def add_clauses(self, encoder: Encoder, /) -> None:
        formula = encoder.formula
        first, *inner, last = (digit_of(encoder, cell) for cell in self.cells)
        rising = formula.new_variable()
        for digit in inner:
            for low, high, other_way in (first, last, -rising), (last, first, rising):
                rises(formula, low, digit, 1, [other_way])
                rises(formula, digit, high, 1, [other_way])

    def draw(self, sheet: Sheet, /) -> None:
        self._draw_between_circles(sheet)


class Lockout(Line):
    """The ends differ by at least half the size, and the inner digits lie outside their range."""

    name, fewest, colour, width, looks = "lockout line", 2, "#aabeef", 0.12, "Line between diamonds"

    def fits(self, digits: Sequence[int], size: int) -> bool:
        low, high = sorted((digits[0], digits[-1]))
        return high - low >= size // 2 and not any(low <= d <= high for d in digits[1:-1])

    def add_clauses(self, encoder: Encoder, /) -> None:
        formula, gap = encoder.formula, encoder.geometry.size // 2
        relate(encoder, self.cells[0], self.cells[-1], lambda a, b: abs(a - b) >= gap)
        first, *inner, last = (digit_of(encoder, cell) for cell in self.cells)
        for digit in inner:
            above = formula.new_variable()
            for end in first, last:
                rises(formula, end, digit, 1, [-above])
                rises(formula, digit, end, 1, [above])

    def draw(self, sheet: Sheet, /) -> None:
        self._draw_between(sheet, lambda a, b: 0.46 if a[0] == b[0] or a[1] == b[1] else 0.36)
        for end in self.cells[0], self.cells[-1]:
            diamond = around(end, [(-0.44, 0), (0, 0.44), (0.44, 0), (0, -0.44)])
            sheet.polygon(diamond, stroke="#4a62c9", over=True)


class Renban(Line):
    """The digits make a run with no repeats, in any order."""

    name, colour, width, looks = "renban", "#f2a6f2", 0.22, "Pink line"

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        digits = digits_at(grid, set(self.cells))
        return all_differ(digits) and max(digits) - min(digits) == len(digits) - 1

    def add_clauses(self, encoder: Encoder, /) -> None:
        cells, digits = tuple(sorted(set(self.cells))), encoder.geometry.digits
        differ(encoder, cells)
        runs = [digits[start : start + len(cells)] for start in range(len(digits) - len(cells) + 1)]
        choose_set(encoder.formula, digits_used(encoder, cells), runs)


class Nabner(Line):
    """Any two digits on the line differ by at least 2."""

    name, colour, looks = "nabner", "#ecd36a", "Gold line"

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return all(b - a >= 2 for a, b in pairwise(sorted(digits_at(grid, set(self.cells)))))

    def add_clauses(self, encoder: Encoder, /) -> None:
        cells = tuple(sorted(set(self.cells)))
        if 2 * len(cells) - 1 > encoder.geometry.size:
            encoder.formula.add([])
            return
        differ(encoder, cells)
        for used, next_used in pairwise(digits_used(encoder, cells).values()):
            encoder.formula.add((-used, -next_used))


@dataclass(frozen=True)
class Whisper(Line):
    """Successive digits differ by at least the gap: by default half the size, rounded up."""

    name, colour = "whisper", "#8fe08f"
    gap: int | None = None

    @property
    def label(self) -> str:
        return self.name if self.gap is None else f"{self.name} of {self.gap}"

    def least_gap(self, size: int) -> int:
        return (size + 1) // 2 if self.gap is None else self.gap

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_within("the gap", self.least_gap(geometry.size), 0, geometry.size)

    def fits(self, digits: Sequence[int], size: int) -> bool:
        return all(abs(a - b) >= self.least_gap(size) for a, b in pairwise(digits))

    def add_clauses(self, encoder: Encoder, /) -> None:
        gap = self.least_gap(encoder.geometry.size)
        for first, second in pairwise(self.cells):
            relate(encoder, first, second, lambda a, b: abs(a - b) >= gap)

    def tint(self, size: int) -> tuple[str, str]:
        """A colour and its name: German whispers are green, and Dutch ones orange."""
        others = {0: (self.colour, "Green"), -1: ("#ffbe78", "Orange")}
        return others.get(self.least_gap(size) - (size + 1) // 2, ("#c2d67a", "Olive"))

    def draw(self, sheet: Sheet, /) -> None:
        gap, (colour, looks) = self.least_gap(sheet.geometry.size), self.tint(sheet.geometry.size)
        self._draw_path(sheet, colour)
        if looks == "Olive":
            row, column = self.cells[0]
            sheet.text((row - 0.3, column - 0.3), str(gap), size=0.22)
        by = "its number" if looks == "Olive" else gap
        sheet.caption(f"{looks} line: neighbours differ by at least {by}")


class BandedLine(Line):
    """Any three successive digits come from three different bands."""

    @staticmethod
    def bands(size: int) -> Callable[[int], int]:
        raise NotImplementedError

    def fits(self, digits: Sequence[int], size: int) -> bool:
        bands = list(map(self.bands(size), digits))
        return all(all_differ(bands[start : start + 3]) for start in range(len(bands)))

    def add_clauses(self, encoder: Encoder, /) -> None:
        formula, digits = encoder.formula, encoder.geometry.digits
        band_of = self.bands(len(digits))
        for band in range(3):
            members = [digit for digit in digits if band_of(digit) == band]
            within = [any_of(formula, among(encoder, cell, members)) for cell in self.cells]
            for a, b in combinations(within[:3], 2):
                formula.add((-a, -b))
            if len(within) >= 3:
                formula.add(within[:3])
            for earlier, later in zip(within, within[3:], strict=False):
                same(formula, earlier, later)


class EntropicLine(BandedLine):
    """Any three successive digits are a low, a middle and a high one."""

    name, colour, looks = "entropic line", "#ffd3b0", "Peach line"

    @staticmethod
    def bands(size: int) -> Callable[[int], int]:
        outer = (size + 1) // 3
        return lambda digit: (digit > outer) + (digit > size - outer)


class ModularLine(BandedLine):
    """Any three successive digits leave different remainders on division by 3."""

    name, colour, looks = "modular line", "#7fd1c7", "Teal line"

    @staticmethod
    def bands(size: int) -> Callable[[int], int]:
        return lambda digit: digit % 3
