"""Marks between two cells: Kropki dots, X and V, and sums."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import dist

from gridwright.sudoku.model.constraints import Pair, Stated
from gridwright.sudoku.model.geometry import Geometry, Grid
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import OnCells, digits_at
from gridwright.sudoku.variants.legend import has_room
from gridwright.sudoku.variants.shapes import Position
from gridwright.sudoku.variants.statements import table

_BLACK, _WHITE = "#000000", "#ffffff"


@dataclass(frozen=True)
class PairMark(OnCells):
    placed_as = "pair"
    value: int

    @property
    def label(self) -> str:
        return f"{self.name} of {self.value}"

    @staticmethod
    def fits(a: int, b: int, value: int) -> bool:
        raise NotImplementedError

    @staticmethod
    def partners(digit: int, value: int) -> set[int]:
        """What may stand across the mark from a digit. The check has `fits` instead."""
        raise NotImplementedError

    @staticmethod
    def values(size: int) -> tuple[int, int]:
        """The least and the greatest value that mean anything on a grid of this size."""
        raise NotImplementedError

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require(len(self.cells) == 2, "it needs two cells")
        self._require_within("the value", self.value, *self.values(geometry.size))

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        first, second = self.cells
        yield Pair(first, second, table(geometry.size, _are_partners, self.partners, self.value))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        a, b = digits_at(grid, self.cells)
        return self.fits(a, b, self.value)

    def draw(self, sheet: Sheet, /) -> None:
        """Cells that share no side are tied to their mark by a line."""
        first, second = self.cells
        middle = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
        if has_room(sheet, self, ("between", middle)):
            if dist(first, second) > 1:
                sheet.line(self.cells, width=0.03, dashed=True)
            self._draw_at(sheet, middle)

    def _draw_at(self, sheet: Sheet, middle: Position) -> None:
        raise NotImplementedError

    def _draw_dot(self, sheet: Sheet, middle: Position, fill: str, *, numbered: bool) -> None:
        sheet.circle(middle, 0.17 if numbered else 0.12, fill=fill, stroke="ink", over=True)
        if numbered:
            colour = _WHITE if fill == _BLACK else _BLACK
            size = 0.24 if self.value < 10 else 0.19
            sheet.text(middle, str(self.value), size=size, colour=colour)


@dataclass(frozen=True)
class Difference(PairMark):
    """A white dot: the two digits differ by the value."""

    name = "difference"
    says = "Digits joined by a white dot differ by its number, or by 1 if it has none."
    value: int = 1

    @property
    def label(self) -> str:
        return "white dot" if self.value == 1 else super().label

    @staticmethod
    def fits(a: int, b: int, value: int) -> bool:
        return abs(a - b) == value

    @staticmethod
    def partners(digit: int, value: int) -> set[int]:
        return {digit - value, digit + value}

    @staticmethod
    def values(size: int) -> tuple[int, int]:
        return 0, size - 1

    def _draw_at(self, sheet: Sheet, middle: Position) -> None:
        self._draw_dot(sheet, middle, _WHITE, numbered=self.value != 1)


@dataclass(frozen=True)
class Ratio(PairMark):
    """A black dot: one digit is the value times the other."""

    name = "ratio"
    says = (
        "Of two digits joined by a black dot, one is the other times its number, or double if it "
        "has none."
    )
    value: int = 2

    @property
    def label(self) -> str:
        return "black dot" if self.value == 2 else super().label

    @staticmethod
    def fits(a: int, b: int, value: int) -> bool:
        return a == b * value or b == a * value

    @staticmethod
    def partners(digit: int, value: int) -> set[int]:
        return {digit * value} if digit % value else {digit * value, digit // value}

    @staticmethod
    def values(size: int) -> tuple[int, int]:
        return 1, max(2, size)

    def _draw_at(self, sheet: Sheet, middle: Position) -> None:
        self._draw_dot(sheet, middle, _BLACK, numbered=self.value != 2)


class PairSum(PairMark):
    """The two digits add up to the value."""

    name = "pair sum"
    says = "A number between two cells is the sum of their digits."

    @staticmethod
    def fits(a: int, b: int, value: int) -> bool:
        return a + b == value

    @staticmethod
    def partners(digit: int, value: int) -> set[int]:
        return {value - digit}

    @staticmethod
    def values(size: int) -> tuple[int, int]:
        return 1, 2 * size

    def _draw_at(self, sheet: Sheet, middle: Position) -> None:
        sheet.text(middle, str(self.value), size=0.28, backed=True)
        sheet.caption("A number between two cells is their sum")


class XV(PairSum):
    """An X, whose value is 10, or a V, whose value is 5."""

    name = "XV"
    choice = "value", (10, 5)
    says = "Digits joined by an X add up to 10, and those joined by a V add up to 5."

    @property
    def label(self) -> str:
        return {10: "X", 5: "V"}.get(self.value, self.name)

    @staticmethod
    def values(size: int) -> tuple[int, int]:
        return 5, 10

    def validate(self, geometry: Geometry, /) -> None:
        self._require(self.value in (5, 10), f"the value must be 5 or 10, not {self.value}")
        super().validate(geometry)

    def _draw_at(self, sheet: Sheet, middle: Position) -> None:
        sheet.text(middle, self.label, size=0.32, bold=True, backed=True)


def _are_partners(a: int, b: int, partners: Callable[[int, int], set[int]], value: int) -> bool:
    return b in partners(a, value)
