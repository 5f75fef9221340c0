"""Lines on which digits are added up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, groupby
from math import dist

from gridwright.sudoku.model.automata import Machine
from gridwright.sudoku.model.constraints import IMPOSSIBLE, AllDifferent, Stated, Sum, Walk
from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import Cells, Variant, all_differ, digits_at
from gridwright.sudoku.variants.legend import spell_out
from gridwright.sudoku.variants.lines import Line
from gridwright.sudoku.variants.shapes import BULB_RADIUS, toward
from gridwright.sudoku.variants.statements import equal_sums, sandwich_machine

_ARROW_GREY = "#8c8c8c"


@dataclass(frozen=True)
class Arrow(Variant):
    """The cells add up to the bulb. A bulb of several cells reads as one decimal number."""

    name = "arrow"
    placed_as = "path"
    says = (
        "Digits along an arrow add up to the digit in its circle, or to the number that is "
        "written in its long bulb."
    )
    bulb: Cells
    cells: Cells

    @property
    def parts(self) -> tuple[Cells, ...]:
        return self.bulb, self.cells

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

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        places, most = len(self.bulb), geometry.size * len(self.cells)
        if places > len(str(most)):
            yield IMPOSSIBLE
        elif places == 1 or geometry.size < 10:
            weights = [-(10**power) for power in reversed(range(places))] + [1] * len(self.cells)
            yield Sum(self.place, 0, tuple(weights))
        else:
            yield Walk(self.place, _pill_machine(places, most))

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
            spell_out(sheet, self)


class UncrossedLine(Line):
    """It meets no cell twice, unless to close a loop."""

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        # Setters disagree on whether a cell that the line crosses twice counts twice.
        self._require_no_repeat(self.cells[1:] if self.closed else self.cells)

    @property
    def closed(self) -> bool:
        return len(self.cells) > 2 and self.cells[0] == self.cells[-1]


class SumLine(UncrossedLine):
    """Some groups of its cells all have one total."""

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        raise NotImplementedError

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        return equal_sums(self.groups(geometry))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return len({sum(digits_at(grid, group)) for group in self.groups(geometry)}) <= 1


class RegionSumLine(SumLine):
    """Box borders cut the line into pieces with one total. A closed loop is cut nowhere else."""

    name, colour, looks = "region sum line", "#8fd3f7", "Blue line"
    says = "Box borders cut a blue line into pieces that all have the same total."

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
    says = "Digits on a red line between two circles add up to the sum of the circles."

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        return [(self.cells[0], self.cells[-1]), self.cells[1:-1]]

    def draw(self, sheet: Sheet, /) -> None:
        self._draw_between_circles(sheet)


class ZipperLine(SumLine):
    """Digits equally far from the middle share one total, which a middle cell holds."""

    name, colour, looks = "zipper line", "#c5b3f0", "Lavender line"
    says = (
        "On a lavender line, digits equally far from the middle have the same total, which the "
        "middle cell holds if there is one."
    )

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


@dataclass(frozen=True)
class SegmentSumLine(UncrossedLine):
    """The line can be cut into pieces that each have the total. A loop may be cut anywhere."""

    name, colour = "segment sum line", "#d9b38c"
    says = "A tan line can be cut into pieces that each add up to its number."
    total: int

    @property
    def label(self) -> str:
        return f"{self.name} of {self.total}"

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_within("the total", self.total, 1, geometry.size * len(self.cells))

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield Walk(self.cells[self.closed :], _segments_machine(self.total, self.closed))

    def fits(self, digits: Sequence[int], size: int) -> bool:
        digits = digits[self.closed :]
        cuts = set(range(self.total, sum(digits) + 1, self.total))
        return sum(digits) in cuts and any(
            cuts <= set(accumulate([*digits[start:], *digits[:start]]))
            for start in range(len(digits) if self.closed else 1)
        )

    def draw(self, sheet: Sheet, /) -> None:
        super().draw(sheet)
        self._draw_tag(sheet, str(self.total))
        sheet.caption("Tan line: falls into pieces that each total its number")


@dataclass(frozen=True)
class Lunchbox(Line):
    """No repeats, and the digits that stand between the least and the greatest have the total."""

    name, colour, width = "lunchbox", "#e6d9b8", 0.56
    says = (
        "Digits on a broad beige line do not repeat, and those that stand between its least and "
        "its greatest digit add up to its number."
    )
    total: int

    @property
    def label(self) -> str:
        return f"{self.name} of {self.total}"

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_no_repeat(self.cells)
        self._require_within("the total", self.total, 0, sum(geometry.digits))

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield AllDifferent(self.cells)
        if len(self.cells) <= geometry.size:
            spans = combinations_with_replacement(geometry.digits, 2)
            crusts = tuple((low, high) for low, high in spans if high - low >= len(self.cells) - 1)
            yield Walk(self.cells, sandwich_machine(crusts, self.total))

    def fits(self, digits: Sequence[int], size: int) -> bool:
        start, end = sorted((digits.index(min(digits)), digits.index(max(digits))))
        return all_differ(digits) and sum(digits[start + 1 : end]) == self.total

    def draw(self, sheet: Sheet, /) -> None:
        super().draw(sheet)
        self._draw_tag(sheet, str(self.total))
        sheet.caption("Broad beige line: lunchbox, with the total between its least and greatest")


@lru_cache(maxsize=64)
def _pill_machine(places: int, most: int) -> Machine:
    """Reads a bulb, in which a digit past 9 fills two places, and then a line with that total.

    A state is how many cells of the bulb are left, and the number that is written so far.
    """

    def extend(number: int, digit: int) -> int:
        return int(f"{number}{digit}")

    def step(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
        left, number = state
        if left and extend(number, digit) > most:
            return None
        return (left - 1, extend(number, digit)) if left > 1 else (0, 0)

    def gain(state: tuple[int, int], digit: int) -> int:
        left, number = state
        return {0: digit, 1: -extend(number, digit)}.get(left, 0)

    return Machine([(places, 0)], step, gain=gain)


@lru_cache(maxsize=64)
def _segments_machine(total: int, is_loop: bool) -> Machine:
    """A state is how full the open piece was at the start, and how full it is now."""

    def step(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
        first, now = state
        return (first, (now + digit) % total) if now + digit <= total else None

    starts = [(carried, carried) for carried in range(total if is_loop else 1)]
    return Machine(starts, step, accepts=lambda state: state[0] == state[1])
