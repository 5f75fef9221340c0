"""Rules that a setter defines by a table of the pairs of digits that are allowed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, pairwise, product
from typing import ClassVar

from gridwright.sudoku.model.constraints import Stated
from gridwright.sudoku.model.geometry import Geometry
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.legend import every_name, tag
from gridwright.sudoku.variants.lines import Line
from gridwright.sudoku.variants.statements import along, among_all


@dataclass(frozen=True)
class PairTable(Line):
    """In each allowed pair, the first digit is that of the earlier cell."""

    colour = "#b9b2a4"
    which: ClassVar[str]
    """The pairs of its cells that the table binds."""
    allowed: tuple[tuple[int, int], ...]

    def sentence(self, size: int, /) -> str:
        return f"Along {every_name(self.cells)}, {self._in_words(size)}."

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_digits(chain.from_iterable(self.allowed), geometry)

    def draw(self, sheet: Sheet, /) -> None:
        super().draw(sheet)
        letter = tag(sheet, (self.name, self.allowed))
        line = f"a line from {letter}" if self._draw_tag(sheet, letter) else every_name(self.cells)
        sheet.caption(f"Along {line}, {self._in_words(sheet.geometry.size)}")

    def _in_words(self, size: int) -> str:
        """By the pairs that are allowed, or by the others if those are fewer."""
        banned = sorted(set(product(range(1, size + 1), repeat=2)).difference(self.allowed))
        if not (banned and self.allowed):
            return f"{self.which} may be {'nothing' if banned else 'anything'}"
        ways = ("only", self.allowed), ("never", tuple(banned))
        verb, pairs = min(ways, key=lambda way: len(way[1]))
        return f"{self.which} are {verb} {', '.join(f'{a}-{b}' for a, b in pairs)}"


class PairLine(PairTable):
    """Each digit and the next are one of the allowed pairs."""

    name, which = "pair line", "a digit and the next"
    says = "Each digit on the line and the next are one of the allowed pairs."

    def fits(self, digits: Sequence[int], size: int) -> bool:
        return set(pairwise(digits)) <= set(self.allowed)

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        return along(self.cells, frozenset(self.allowed))


class PairGroup(PairTable):
    """Each digit and every later one are one of the allowed pairs."""

    name, which = "pair group", "a digit and any later one"
    says = "Each digit on the line and every later one are one of the allowed pairs."

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_no_repeat(self.cells)

    def fits(self, digits: Sequence[int], size: int) -> bool:
        return set(combinations(digits, 2)) <= set(self.allowed)

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        return among_all(self.cells, frozenset(self.allowed))
