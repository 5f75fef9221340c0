"""Lines on which digits are compared with one another."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from operator import eq
from typing import ClassVar

from gridwright.sudoku.model.automata import Machine
from gridwright.sudoku.model.constraints import (
    IMPOSSIBLE,
    AllDifferent,
    Digits,
    DigitSets,
    Pair,
    Stated,
    Walk,
)
from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import Cells, OnCells, all_differ, digits_at
from gridwright.sudoku.variants.legend import has_room, rivals, spell_out
from gridwright.sudoku.variants.shapes import BULB_RADIUS, around, toward
from gridwright.sudoku.variants.statements import (
    along,
    among_all,
    listed_sets,
    rise_by,
    stand_apart,
    table,
)


class Line(OnCells):
    """One path of cells. It may come back to a cell, as a closed loop does."""

    placed_as = "path"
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

    def _ends_first(self) -> Cells:
        return self.cells[0], self.cells[-1], *dict.fromkeys(self.cells[1:-1])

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

    def _draw_tag(self, sheet: Sheet, text: str) -> bool:
        """A number or a letter in the corner of the first cell. Returns whether there was room."""
        row, column = self.cells[0]
        if is_free := has_room(sheet, self, ("cage corner", self.cells[0])):
            sheet.text((row - 0.3, column - 0.3), text, size=0.22)
        return is_free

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
    says = "Digits on a thermometer rise from its bulb."
    step: ClassVar[int] = 1

    def fits(self, digits: Sequence[int], size: int) -> bool:
        return all(b - a >= self.step for a, b in pairwise(digits))

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        return along(self.cells, table(geometry.size, rise_by, self.step))

    def draw(self, sheet: Sheet, /) -> None:
        super().draw(sheet)
        sheet.circle(self.cells[0], 0.38, fill=self.colour)


class SlowThermometer(Thermometer):
    """Digits never fall from the bulb, which is the first cell."""

    name, step, looks = "slow thermometer", 0, "Hollow bulb"
    says = "Digits on a thermometer with a hollow bulb rise or stay the same from the bulb."

    def draw(self, sheet: Sheet, /) -> None:
        super().draw(sheet)
        sheet.circle(self.cells[0], 0.29, fill="paper")


class Palindrome(Line):
    """The digits read the same backwards."""

    name, width, looks = "palindrome", 0.24, "Plain grey line"
    says = "Digits on a plain grey line read the same from both ends."

    def fits(self, digits: Sequence[int], size: int) -> bool:
        return digits == digits[::-1]

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        for place in range(len(self.cells) // 2):
            yield Pair(self.cells[place], self.cells[-1 - place], table(geometry.size, eq))


class BetweenLine(Line):
    """The inner digits lie strictly between those at the ends."""

    name, fewest, colour, width = "between line", 2, "#a8a8a8", 0.09
    says = (
        "Digits on a grey line between two circles lie strictly between the digits in the circles."
    )

    def fits(self, digits: Sequence[int], size: int) -> bool:
        low, high = sorted((digits[0], digits[-1]))
        return all(low < digit < high for digit in digits[1:-1])

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        if len(self.cells) > 2:
            yield Walk(self._ends_first(), _ends_machine(gap=2, inside=True))

    def draw(self, sheet: Sheet, /) -> None:
        self._draw_between_circles(sheet)


@dataclass(frozen=True)
class Lockout(Line):
    """The ends differ by at least the gap, and the inner digits lie outside their range."""

    name, fewest, colour, width, looks = "lockout line", 2, "#aabeef", 0.12, "Line between diamonds"
    says = (
        "The diamonds at the ends of a line differ by at least the gap, and the digits on the "
        "line lie strictly outside their range."
    )

    gap: int | None = field(default=None, kw_only=True)

    @property
    def label(self) -> str:
        return self.name if self.gap is None else f"{self.name} of {self.gap}"

    def least_gap(self, size: int) -> int:
        return size // 2 if self.gap is None else self.gap

    def sentence(self, size: int, /) -> str:
        if self.least_gap(size) == size // 2:
            return self.says.replace("the gap", str(size // 2))
        return self.says.replace("the gap", "its number").replace("a line", "a numbered line")

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_within("the gap", self.least_gap(geometry.size), 0, geometry.size)

    def fits(self, digits: Sequence[int], size: int) -> bool:
        low, high = sorted((digits[0], digits[-1]))
        is_outside = not any(low <= digit <= high for digit in digits[1:-1])
        return is_outside and high - low >= self.least_gap(size)

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield Walk(self._ends_first(), _ends_machine(self.least_gap(geometry.size), inside=False))

    def draw(self, sheet: Sheet, /) -> None:
        self._draw_between(sheet, lambda a, b: 0.46 if a[0] == b[0] or a[1] == b[1] else 0.36)
        for end in self.cells[0], self.cells[-1]:
            diamond = around(end, [(-0.44, 0), (0, 0.44), (0.44, 0), (0, -0.44)])
            sheet.polygon(diamond, stroke="#4a62c9", over=True)
        if (gap := self.least_gap(sheet.geometry.size)) != sheet.geometry.size // 2:
            self._draw_tag(sheet, str(gap))
            sheet.caption("A number by a diamond: the least difference between the line's ends")


class Renban(Line):
    """The digits make a run with no repeats, in any order."""

    name, colour, width, looks = "renban", "#f2a6f2", 0.22, "Pink line"
    says = "Digits on a pink line make a run with no repeats, in any order."

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        digits = digits_at(grid, set(self.cells))
        return all_differ(digits) and max(digits) - min(digits) == len(digits) - 1

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        cells, digits = tuple(dict.fromkeys(self.cells)), geometry.digits
        starts = range(len(digits) - len(cells) + 1)
        yield DigitSets(cells, tuple(frozenset(digits[at : at + len(cells)]) for at in starts))


class Nabner(Line):
    """Any two digits on the line differ by at least 2."""

    name, colour, looks = "nabner", "#ecd36a", "Gold line"
    says = "No two digits anywhere on a gold line are equal or consecutive."

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return all(b - a >= 2 for a, b in pairwise(sorted(digits_at(grid, set(self.cells)))))

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        cells = tuple(dict.fromkeys(self.cells))
        if 2 * len(cells) - 1 > geometry.size:
            yield IMPOSSIBLE
        elif sets := listed_sets(cells, geometry, _has_no_run):
            yield from sets
        else:
            yield AllDifferent(cells)
            yield from among_all(cells, table(geometry.size, stand_apart, 2))


@dataclass(frozen=True)
class Whisper(Line):
    """Successive digits differ by at least the gap: by default half the size, rounded up."""

    name, colour = "whisper", "#8fe08f"
    says = (
        "Neighbours along a whisper line differ by at least its gap, which is 5 on a 9x9 unless "
        "it is given."
    )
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

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        return along(self.cells, table(geometry.size, stand_apart, self.least_gap(geometry.size)))

    def sentence(self, size: int, /) -> str:
        looks = self.tint(size)[1].lower()
        line = "a green line" if looks == "green" else f"an {looks} line"
        gap = "its number" if looks == "olive" else self.least_gap(size)
        return f"Neighbours along {line} differ by at least {gap}."

    def tint(self, size: int) -> tuple[str, str]:
        """A colour and its name: German whispers are green, and Dutch ones orange."""
        others = {0: (self.colour, "Green"), -1: ("#ffbe78", "Orange")}
        return others.get(self.least_gap(size) - (size + 1) // 2, ("#c2d67a", "Olive"))

    def draw(self, sheet: Sheet, /) -> None:
        gap, (colour, looks) = self.least_gap(sheet.geometry.size), self.tint(sheet.geometry.size)
        self._draw_path(sheet, colour)
        if looks == "Olive":
            self._draw_tag(sheet, str(gap))
        by = "its number" if looks == "Olive" else gap
        sheet.caption(f"{looks} line: neighbours differ by at least {by}")


class SequenceLine(Line):
    """Successive digits have one constant difference, which may be 0."""

    name, colour, looks = "sequence line", "#9aa9c4", "Slate line"
    says = "Digits along a slate line go up or down in equal steps, or are all the same."

    def fits(self, digits: Sequence[int], size: int) -> bool:
        return len({b - a for a, b in pairwise(digits)}) <= 1

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        if len(self.cells) > 2:
            yield Walk(self.cells, _SEQUENCE)


def _has_no_run(digits: Digits) -> bool:
    return all(digit + 1 not in digits for digit in digits)


def _step_evenly(last_two: tuple[int, ...], digit: int) -> tuple[int, ...] | None:
    if len(last_two) == 2 and digit != 2 * last_two[1] - last_two[0]:
        return None
    return (*last_two, digit)[-2:]


_SEQUENCE = Machine([()], _step_evenly)


@lru_cache(maxsize=64)
def _ends_machine(gap: int, *, inside: bool) -> Machine:
    """Reads two ends that differ by the gap or more, then digits inside or outside them."""

    def step(ends: tuple[int, ...], digit: int) -> tuple[int, ...] | None:
        if not ends:
            return (digit,)
        if len(ends) == 1:
            return tuple(sorted((ends[0], digit))) if stand_apart(ends[0], digit, gap) else None
        allowed = ends[0] < digit < ends[1] if inside else digit < ends[0] or digit > ends[1]
        return ends if allowed else None

    return Machine([()], step)
