"""Negative constraints: what cells that share a side may not be, unless they are exempt."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar

from gridwright.sudoku.variants.base import Cells, Pair, Variant, digits_at, pairs_apart
from gridwright.sudoku.variants.clauses import among, options
from gridwright.sudoku.variants.pairs import Difference, PairMark, PairSum, Ratio

if TYPE_CHECKING:
    from gridwright.sudoku.model.geometry import Geometry, Grid
    from gridwright.sudoku.model.rule import Encoder
    from gridwright.sudoku.model.sheet import Sheet


@dataclass(frozen=True)
class Negative(Variant):
    """`exempt` takes pairs of cells, or the marks that stand between them."""

    mark: ClassVar[type[PairMark]]
    exempt: tuple[Cells, ...] = field(default=(), kw_only=True)

    @property
    def banned(self) -> Sequence[int]:
        """The values of the marks that must not fit."""
        raise NotImplementedError

    def validate(self, geometry: Geometry, /) -> None:
        self._require_on_grid((cell for pair in self.exempt for cell in pair), geometry)

    def add_clauses(self, encoder: Encoder, /) -> None:
        digits = encoder.geometry.digits
        partners = {a: [b for b in digits if self._bans(a, b)] for a in digits}
        for first, second in self._pairs(encoder.geometry):
            for digit, literal in options(encoder, first).items():
                for other in among(encoder, second, partners[digit]):
                    encoder.formula.add((-literal, -other))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return not any(self._bans(*digits_at(grid, pair)) for pair in self._pairs(geometry))

    def draw(self, sheet: Sheet, /) -> None:
        who = "Unmarked neighbours" if self.exempt else "Neighbours"
        values = " or ".join(map(str, self.banned))
        sheet.caption(f"{who}: no {self.mark.name.removeprefix('pair ')} of {values}")

    def _bans(self, a: int, b: int) -> bool:
        return any(self.mark.fits(a, b, value) for value in self.banned)

    def _pairs(self, geometry: Geometry) -> list[Pair]:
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


class AntiXV(Negative):
    """Neighbours add up to neither 5 nor 10."""

    name, mark = "anti-XV", PairSum
    banned = (5, 10)


class AntiDifference(NegativeValue):
    """Neighbours do not differ by the value."""

    name, mark = "anti-difference", Difference


@dataclass(frozen=True)
class AntiRatio(NegativeValue):
    """No digit is the value times its neighbour."""

    name, mark = "anti-ratio", Ratio
    value: int = 2


class AntiSum(NegativeValue):
    """Neighbours do not add up to the value."""

    name, mark = "anti-sum", PairSum
