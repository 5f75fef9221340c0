"""Clues outside the grid. Their cell is in row or column -1 or N: "r0c3" stands above column 3."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate, count, pairwise, takewhile

from gridwright.errors import quote
from gridwright.sudoku.model.automata import Machine
from gridwright.sudoku.model.constraints import Stated, Sum, Walk
from gridwright.sudoku.model.geometry import Geometry, Grid
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import Cells, OnCell, digits_at, on_grid
from gridwright.sudoku.variants.legend import rivals, spell_out
from gridwright.sudoku.variants.shapes import around, oblong
from gridwright.sudoku.variants.statements import (
    both_or_neither,
    count_of,
    holds,
    lacks,
    one_or_more,
    sandwich_machine,
)

DIAGONALS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}


@dataclass(frozen=True)
class OutsideClue(OnCell):
    """It looks along its row or column, or along the diagonal toward "UL", "UR", "DL" or "DR"."""

    placed_as = "outside"
    choice = "direction", tuple(DIAGONALS)
    value: int
    direction: str | None = field(default=None, kw_only=True)

    @property
    def label(self) -> str:
        return f"{self.name} of {self.value}"

    def step(self, size: int) -> tuple[int, int]:
        if self.direction is not None:
            return DIAGONALS[self.direction]
        down, across = ((place < 0) - (place >= size) for place in self.cell)
        return down, across

    def seen(self, size: int) -> Cells:
        """The cells in the order in which the clue meets them."""
        (row, column), (down, across) = self.cell, self.step(size)
        ray = ((row + down * far, column + across * far) for far in count(1))
        return tuple(takewhile(lambda cell: on_grid(cell, size), ray))

    def values(self, size: int) -> tuple[int, int]:
        raise NotImplementedError

    def value_of(self, digits: Sequence[int], size: int) -> int | None:
        """The clue that these digits would have, if any."""
        raise NotImplementedError

    def sentence(self, size: int, /) -> str:
        return self.says.replace("row or column", "diagonal") if self.direction else self.says

    def validate(self, geometry: Geometry, /) -> None:
        size = geometry.size
        self._require(not on_grid(self.cell, size), "the clue must stand outside the grid")
        self._require_aim(size)
        self._require_within("the value", self.value, *self.values(size))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        size = geometry.size
        return self.value_of(digits_at(grid, self.seen(size)), size) == self.value

    def draw(self, sheet: Sheet, /) -> None:
        if rivals(sheet, self, [self.cell]):
            spell_out(sheet, self, self.seen(sheet.geometry.size))
        else:
            self._draw_clue(sheet)

    def _draw_clue(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def _draw_framed(self, sheet: Sheet) -> None:
        """The value, small enough for a frame, and an arrow if it looks along a diagonal."""
        sheet.text(self.cell, str(self.value), size=0.42 if self.value < 100 else 0.3)
        if self.direction:
            down, across = DIAGONALS[self.direction]
            shaft = around(self.cell, [(down * far, across * far) for far in (0.34, 0.5)])
            sheet.arrow(shaft, width=0.03, head=0.13, over=True)

    def _require_aim(self, size: int) -> None:
        if self.direction is None:
            beside = 0 in self.step(size) and self.seen(size)
            self._require(beside, f"it is not beside a row or a column of the {size}x{size} grid")
        else:
            known = self.direction in DIAGONALS
            self._require(known, f"its direction is UL, UR, DL or DR, not {quote(self.direction)}")
            self._require(self.seen(size), f"it does not point into the {size}x{size} grid")


@dataclass(frozen=True)
class LittleKiller(OutsideClue):
    """The diagonal in the direction "UL", "UR", "DL" or "DR" adds up to the value."""

    name = "little killer"
    says = (
        "A number outside with an arrow is the sum of the diagonal that it points along, where "
        "digits may repeat."
    )
    direction: str = field()

    def values(self, size: int) -> tuple[int, int]:
        return 1, size * len(self.seen(size))

    def value_of(self, digits: Sequence[int], size: int) -> int | None:
        return sum(digits)

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield Sum(self.seen(geometry.size), self.value)

    def _draw_clue(self, sheet: Sheet) -> None:
        sheet.outside_clue(self.cell, str(self.value), direction=DIAGONALS[self.direction])


class Sandwich(OutsideClue):
    """The digits between the 1 and the highest digit add up to the value."""

    name = "sandwich"
    says = (
        "A plain number outside is the sum of the digits between the 1 and the highest digit in "
        "its row or column."
    )

    def sentence(self, size: int, /) -> str:
        if self.direction is None:
            return self.says.replace("highest digit", str(size))
        return (
            "An underlined number outside is the sum of the digits between "
            f"the only 1 and the only {size} on its diagonal."
        )

    def values(self, size: int) -> tuple[int, int]:
        return 0, size * size if self.direction else sum(range(2, size))

    def value_of(self, digits: Sequence[int], size: int) -> int | None:
        if digits.count(1) != 1 or digits.count(size) != 1:
            return None
        start, end = sorted((digits.index(1), digits.index(size)))
        return sum(digits[start + 1 : end])

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        size = geometry.size
        yield Walk(self.seen(size), sandwich_machine(((1, size),), self.value))

    def _draw_clue(self, sheet: Sheet) -> None:
        if self.direction:
            # With an arrow, a plain number would pass for a little killer.
            sheet.line(around(self.cell, [(0.24, -0.22), (0.24, 0.22)]), colour="ink", width=0.03)
            self._draw_framed(sheet)
            sheet.caption("Underlined clues outside: sandwich sums on a diagonal")
            return
        sheet.outside_clue(self.cell, str(self.value))
        sheet.caption("Plain clues outside: sandwich sums")


class XSum(OutsideClue):
    """The first X digits add up to the value, X being the first of them."""

    name = "X-sum"
    says = (
        "A circled number outside is the sum of the first X digits of its row or column, where X "
        "is the first of them."
    )

    def values(self, size: int) -> tuple[int, int]:
        return 1, size * size if self.direction else sum(range(size + 1))

    def value_of(self, digits: Sequence[int], size: int) -> int | None:
        return sum(digits[: digits[0]]) if digits[0] <= len(digits) else None

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield Walk(self.seen(geometry.size), _x_sum_machine(self.value))

    def _draw_clue(self, sheet: Sheet) -> None:
        sheet.circle(self.cell, 0.4, width=0.02)
        self._draw_framed(sheet)
        sheet.caption("Circled clues outside: X-sums")


class Skyscraper(OutsideClue):
    """So many digits are higher than all before them."""

    name = "skyscraper"
    says = (
        "A boxed number outside counts the digits in its row or column that are higher than all "
        "before them."
    )

    def values(self, size: int) -> tuple[int, int]:
        return 1, size

    def value_of(self, digits: Sequence[int], size: int) -> int | None:
        return len(set(accumulate(digits, max)))

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield Walk(self.seen(geometry.size), _skyline_machine(self.value, self.direction is None))

    def _draw_clue(self, sheet: Sheet) -> None:
        sheet.polygon(oblong(self.cell, 0.72, 0.62), width=0.02)
        self._draw_framed(sheet)
        sheet.caption("Boxed clues outside: skyscrapers")


class HiddenSkyscraper(OutsideClue):
    """The value is the first digit that is lower than one before it."""

    name = "hidden skyscraper"
    says = (
        "A number outside in a dashed box is the first digit in its row or column that a higher "
        "one hides."
    )

    def values(self, size: int) -> tuple[int, int]:
        return 1, size

    def value_of(self, digits: Sequence[int], size: int) -> int | None:
        return next((digit for before, digit in pairwise(digits) if digit < before), None)

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield Walk(self.seen(geometry.size), _hidden_machine(self.value, self.direction is None))

    def _draw_clue(self, sheet: Sheet) -> None:
        corners = oblong(self.cell, 0.72, 0.62)
        sheet.line([*corners, corners[0]], colour="ink", width=0.02, dashed=True)
        self._draw_framed(sheet)
        sheet.caption("Clues outside in dashed boxes: the first hidden skyscraper")


class NumberedRoom(OutsideClue):
    """The value stands in the Xth cell, X being the first digit."""

    name = "numbered room"
    says = (
        "A number outside in a diamond is the digit in the Xth cell of its row or column, where X"
        " is the first digit."
    )

    def values(self, size: int) -> tuple[int, int]:
        return 1, size

    def value_of(self, digits: Sequence[int], size: int) -> int | None:
        return digits[digits[0] - 1] if digits[0] <= len(digits) else None

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        cells = self.seen(geometry.size)
        yield count_of(cells[:1], range(1, len(cells) + 1), [1])
        for place, cell in enumerate(cells, start=1):
            if self.direction:
                yield one_or_more(lacks(cells[0], place, geometry), holds(cell, self.value))
            else:
                yield both_or_neither(holds(cells[0], place), holds(cell, self.value))

    def _draw_clue(self, sheet: Sheet) -> None:
        sheet.polygon(around(self.cell, [(-0.45, 0), (0, 0.45), (0.45, 0), (0, -0.45)]), width=0.02)
        self._draw_framed(sheet)
        sheet.caption("Clues outside in diamonds: numbered rooms")


@lru_cache(maxsize=256)
def _x_sum_machine(total: int) -> Machine:
    """A state is how many more digits are to be added, or -1 before the first."""
    return Machine(
        starts=[-1],
        step=lambda left, digit: digit - 1 if left < 0 else max(0, left - 1),
        accepts=lambda left: left == 0,
        gain=lambda left, digit: digit if left else 0,
        total=total,
    )


@lru_cache(maxsize=256)
def _skyline_machine(visible: int, all_differ: bool) -> Machine:
    """A state is the highest digit so far, and how many digits have been read."""

    def step(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
        highest, read = state
        if all_differ and (digit == highest or max(highest, digit) <= read):
            return None
        return max(highest, digit), read + 1

    return Machine([(0, 0)], step, gain=lambda state, digit: int(digit > state[0]), total=visible)


@lru_cache(maxsize=256)
def _hidden_machine(hidden: int, all_differ: bool) -> Machine:
    """A state is the highest digit so far, or -1 once the hidden digit has come."""

    def step(highest: int, digit: int) -> int | None:
        if highest < 0:
            return None if all_differ and digit == hidden else highest
        if digit < highest:
            return -1 if digit == hidden else None
        return None if all_differ and digit in (hidden, highest) else digit

    return Machine([0], step, accepts=lambda highest: highest < 0)
