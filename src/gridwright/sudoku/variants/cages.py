"""Cages other than the killer's. Each has a colour of its own and a line in the legend."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import ClassVar

from gridwright import _limits
from gridwright.errors import LimitError
from gridwright.sudoku.model.constraints import AllDifferent, Digits, Stated, Sum, digit_sets
from gridwright.sudoku.model.geometry import Geometry, Grid, cell_name
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import OnCells, all_differ, digits_at
from gridwright.sudoku.variants.legend import LONGEST_CAGE_LABEL, draw_cage, spell_out
from gridwright.sudoku.variants.statements import count_of, listed_sets


class ColouredCage(OnCells):
    colour: ClassVar[str]
    legend: ClassVar[str]

    @property
    def corner(self) -> str:
        """What stands in the cage's corner."""
        raise NotImplementedError

    def draw(self, sheet: Sheet, /) -> None:
        corner = self.corner if len(self.corner) <= LONGEST_CAGE_LABEL else None
        sheet.caption(self.legend)
        if not draw_cage(sheet, self, self.cells, corner, self.colour) or corner is None:
            spell_out(sheet, self)


@dataclass(frozen=True)
class SumCage(ColouredCage):
    """The digits, which may repeat, add up to the total. Each may count some number of times."""

    name, colour, legend = "sum", "#1f6fd0", "Blue cage: its total, and digits may repeat"
    says = "Digits in a blue cage add up to the number in its corner, and may repeat."
    placed_as = "path"
    total: int
    weights: tuple[int, ...] = ()

    @property
    def label(self) -> str:
        return f"{'weighted ' if self.weights else ''}{self.name} of {self.total}"

    @property
    def corner(self) -> str:
        return str(self.total)

    def sentence(self, size: int, /) -> str:
        return f"The digits obey {self._equation()}." if self.weights else self.says

    def validate(self, geometry: Geometry, /) -> None:
        self._require(self.cells, "it has no cells")
        self._require_on_grid(self.cells, geometry)
        self._require(len(self.weights) in (0, len(self.cells)), "it needs a weight for each cell")
        if not self.weights:
            self._require_no_repeat(self.cells)
            self._require_within("the total", self.total, 0, geometry.size * len(self.cells))

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield Sum(self.cells, self.total, self.weights)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        digits = digits_at(grid, self.cells)
        terms = zip(digits, self.weights or [1] * len(digits), strict=True)
        return sum(digit * weight for digit, weight in terms) == self.total

    def draw(self, sheet: Sheet, /) -> None:
        if self.weights:
            sheet.shade(self.cells, colour="#dbe8f9")
            sheet.caption(self._equation())
        else:
            super().draw(sheet)

    def _equation(self) -> str:
        terms = (
            f"{'-' if weight < 0 else '+'} {f'{abs(weight)} × ' if abs(weight) != 1 else ''}{name}"
            for weight, name in zip(self.weights, map(cell_name, self.cells), strict=True)
        )
        return f"{' '.join(terms).removeprefix('+ ')} = {self.total}"


@dataclass(frozen=True)
class RellikCage(ColouredCage):
    """No repeats, and no choice of one or more of the digits has the total."""

    name, colour = "rellik cage", "#d02f2f"
    legend = "Red cage: no repeats, and no choice of its digits totals its number"
    says = (
        "Digits in a red cage do not repeat, "
        "and no choice of one or more of them adds up to the number in its corner."
    )
    total: int

    @property
    def label(self) -> str:
        return f"{self.name} of {self.total}"

    @property
    def corner(self) -> str:
        return f"not {self.total}"

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_within("the total", self.total, 1, geometry.size**2)

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield AllDifferent(self.cells)
        lengths = range(1, len(self.cells) + 1)
        every = chain.from_iterable(digit_sets(geometry.digits, n, self.total) for n in lengths)
        banned = list(islice(every, _limits.RULE_DIGIT_SETS + 1))
        if len(banned) > _limits.RULE_DIGIT_SETS:
            raise LimitError(f"it bans over {_limits.RULE_DIGIT_SETS:,} sets, which is the limit")

        def is_free(some: Digits) -> bool:
            return not any(map(some.issuperset, banned))

        listed = listed_sets(self.cells, geometry, is_free)
        yield from listed or (count_of(self.cells, some, range(len(some))) for some in banned)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        digits, totals = digits_at(grid, self.cells), {0}
        for digit in digits:
            totals |= {total + digit for total in totals}
        return all_differ(digits) and self.total not in totals


class EqualityCage(ColouredCage):
    """No repeats, as many odd as even digits, as many low as high, and no middle digit."""

    name, colour, corner = "equality cage", "#1d8a3c", "="
    legend = "Green cage: no repeats, as many odd as even digits, and as many low as high"
    says = (
        "Digits in a green cage do not repeat. As many are odd as even, and as many are low as "
        "high. A middle digit, such as the 5 of a 9x9, is not allowed."
    )

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        digits, half = geometry.digits, geometry.size // 2
        halves = digits[::2], digits[1::2], digits[:half], digits[len(digits) - half :]
        share = [] if len(self.cells) % 2 else [len(self.cells) // 2]

        def is_balanced(some: Digits) -> bool:
            return all(len(some.intersection(kind)) in share for kind in halves)

        yield AllDifferent(self.cells)
        listed = listed_sets(self.cells, geometry, is_balanced)
        yield from listed or (count_of(self.cells, kind, share) for kind in halves)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        digits = digits_at(grid, self.cells)
        odd = sum(digit % 2 for digit in digits)
        low = sum(2 * digit < geometry.size + 1 for digit in digits)
        high = sum(2 * digit > geometry.size + 1 for digit in digits)
        return all_differ(digits) and 2 * odd == 2 * low == 2 * high == len(digits)


@dataclass(frozen=True)
class Contains(ColouredCage):
    """Each digit stands in the cells at least as often as it is listed."""

    name, colour, legend = "required digits", "#8a4fc2", "Purple cage: holds the listed digits"
    says = "A purple cage holds each digit in its corner at least as often as it is listed."
    digits: tuple[int, ...]

    @property
    def label(self) -> str:
        return f"{self.name} {self.corner}".strip()

    @property
    def corner(self) -> str:
        return " ".join(map(str, self.digits))

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_digits(self.digits, geometry)

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        most = len(self.cells)
        for digit in sorted(set(self.digits)):
            yield count_of(self.cells, [digit], range(self.digits.count(digit), most + 1))
        if len(set(self.digits)) > 1:
            yield count_of(self.cells, self.digits, range(len(self.digits), most + 1))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return Counter(self.digits) <= Counter(digits_at(grid, self.cells))


@dataclass(frozen=True)
class LookAndSay(ColouredCage):
    """For each pair `(count, digit)`, exactly so many of the cells hold the digit."""

    name, colour = "look-and-say cage", "#d9700a"
    legend = "Orange cage: 2×3 means exactly two 3s"
    says = (
        "The corner of an orange cage says exactly how often some digits occur in it: "
        "2×3 means two 3s. Other digits are free."
    )
    counts: tuple[tuple[int, int], ...]

    @property
    def label(self) -> str:
        return f"{self.name} of {self.corner}"

    @property
    def corner(self) -> str:
        return " ".join(f"{count}×{digit}" for count, digit in self.counts)

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require(self.counts, "it needs a count and a digit")
        self._require_digits((digit for _, digit in self.counts), geometry)
        self._require(all_differ([digit for _, digit in self.counts]), "it counts a digit twice")
        self._require(min(self.counts)[0] >= 0, "a count cannot be negative")

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        for count, digit in self.counts:
            yield count_of(self.cells, [digit], [count])
        if len(self.counts) > 1:
            counts, digits = zip(*self.counts, strict=True)
            yield count_of(self.cells, digits, [sum(counts)])

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        digits = digits_at(grid, self.cells)
        return all(digits.count(digit) == count for count, digit in self.counts)
