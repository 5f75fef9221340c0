"""Several groups of cells that have something in common."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import ClassVar

from gridwright.sudoku.model.constraints import Stated, Tally
from gridwright.sudoku.model.geometry import Geometry, Grid
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import Cells, Variant, digits_at
from gridwright.sudoku.variants.legend import draw_cage, spell_out, tag
from gridwright.sudoku.variants.statements import equal_sums, holds, lacks


@dataclass(frozen=True)
class MatchingGroups(Variant):
    colour: ClassVar[str]
    legend: ClassVar[str]
    groups: tuple[Cells, ...]

    @property
    def place(self) -> Cells:
        return tuple(chain.from_iterable(self.groups))

    @property
    def parts(self) -> tuple[Cells, ...]:
        return self.groups

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require(self.groups and all(self.groups), "it needs groups, each with some cells")
        for group in self.groups:
            self._require_no_repeat(group)

    def draw(self, sheet: Sheet, /) -> None:
        letter = tag(sheet, self)
        plain = [draw_cage(sheet, self, group, letter, self.colour) for group in self.groups]
        sheet.caption(self.legend)
        if not all(plain) or len(set(self.place)) < len(self.place):
            spell_out(sheet, self)


class EqualSums(MatchingGroups):
    """The groups all have one total. Digits may repeat."""

    name, colour = "equal sums", "#8a5a2b"
    legend = "Brown cages with one letter have one total"
    says = "Brown cages with the same letter have the same total, and digits may repeat in them."

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        return equal_sums(self.groups)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return len({sum(digits_at(grid, group)) for group in self.groups}) == 1


class SameDigits(MatchingGroups):
    """The groups hold the same digits as often, in any order."""

    name, colour = "same digits", "#c2368f"
    legend = "Magenta cages with one letter hold the same digits, in any order"
    says = "Magenta cages with the same letter hold the same digits as often, in any order."

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require(len(set(map(len, self.groups))) == 1, "its groups differ in size")

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        for one, other in pairwise(self.groups):
            for digit in geometry.digits:
                # As many have it in one group as in the other, where the rest lack it.
                having = [holds(cell, digit) for cell in one]
                lacking = [lacks(cell, digit, geometry) for cell in other]
                yield Tally((*having, *lacking), frozenset([len(other)]))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return len({tuple(sorted(digits_at(grid, group))) for group in self.groups}) == 1
