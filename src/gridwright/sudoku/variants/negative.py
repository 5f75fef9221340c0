"""Negative constraints: what cells that share a side may not be, unless they are exempt."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from gridwright.sudoku.model.constraints import Pair, Stated
from gridwright.sudoku.model.geometry import Geometry, Grid
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import CellPair, Cells, Variant, digits_at, pairs_apart
from gridwright.sudoku.variants.pairs import Difference, PairMark, PairSum, Ratio
from gridwright.sudoku.variants.statements import table


@dataclass(frozen=True)
class Negative(Variant):
    """`exempt` takes pairs of cells, or the marks that stand between them."""

    mark: ClassVar[type[PairMark]]
    exempt: tuple[Cells, ...] = field(default=(), kw_only=True)

    @property
    def banned(self) -> Sequence[int]:
        """The values of the marks that must not fit."""
        raise NotImplementedError

    def sentence(self, size: int, /) -> str:
        words = self.says.replace("the value", str(self.banned[0]))
        return f"{words[:-1]}, unless a mark stands between them." if self.exempt else words

    def validate(self, geometry: Geometry, /) -> None:
        self._require_on_grid((cell for pair in self.exempt for cell in pair), geometry)

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        allowed = table(geometry.size, _escape_marks, self.mark.partners, tuple(self.banned))
        for first, second in self._pairs(geometry):
            yield Pair(first, second, allowed)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return not any(self._bans(*digits_at(grid, pair)) for pair in self._pairs(geometry))

    def draw(self, sheet: Sheet, /) -> None:
        who = "Unmarked neighbours" if self.exempt else "Neighbours"
        values = " or ".join(map(str, self.banned))
        sheet.caption(f"{who}: no {self.mark.name.removeprefix('pair ')} of {values}")

    def _bans(self, a: int, b: int) -> bool:
        return any(self.mark.fits(a, b, value) for value in self.banned)

    def _pairs(self, geometry: Geometry) -> list[CellPair]:
        exempt = set(self.exempt)
        return [pair for pair in pairs_apart(geometry, [(0, 1), (1, 0)]) if pair not in exempt]


@dataclass(frozen=True)
class NegativeValue(Negative):
    value: int

    @property
    def label(self) -> str:
        return f"{self.name} of {self.value}"

    @property
    def banned(self) -> Sequence[int]:
        return [self.value]

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_within("the value", self.value, *self.mark.values(geometry.size))


class NonConsecutive(Negative):
    """Neighbours do not differ by 1."""

    name, mark = "non-consecutive", Difference
    banned = (1,)
    says = "Cells that share a side never hold consecutive digits."


class AntiXV(Negative):
    """Neighbours add up to neither 5 nor 10."""

    name, mark = "anti-XV", PairSum
    banned = (5, 10)
    says = "Cells that share a side never add up to 5 or 10."


class AntiDifference(NegativeValue):
    """Neighbours do not differ by the value."""

    name, mark = "anti-difference", Difference
    says = "Cells that share a side never differ by the value."


@dataclass(frozen=True)
class AntiRatio(NegativeValue):
    """No digit is the value times its neighbour."""

    name, mark = "anti-ratio", Ratio
    says = "Cells that share a side never hold digits whose ratio is the value."
    value: int = 2


class AntiSum(NegativeValue):
    """Neighbours do not add up to the value."""

    name, mark = "anti-sum", PairSum
    says = "Cells that share a side never add up to the value."


def _escape_marks(
    a: int, b: int, partners: Callable[[int, int], set[int]], values: Sequence[int]
) -> bool:
    return all(b not in partners(a, value) for value in values)
