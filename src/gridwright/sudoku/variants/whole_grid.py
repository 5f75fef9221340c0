"""Rules on the whole grid: its regions, its diagonals, and chess moves."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise, product
from typing import ClassVar

from gridwright.errors import quote
from gridwright.sudoku.model.constraints import AllDifferent, Pair, Stated
from gridwright.sudoku.model.geometry import Cell, Geometry, Grid
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import (
    Cells,
    Variant,
    all_differ,
    cell_names,
    connected_parts,
    digits_at,
    entropic_bands,
    on_grid,
    pairs_apart,
)
from gridwright.sudoku.variants.legend import in_words, letters
from gridwright.sudoku.variants.statements import count_of, holds, lacks, one_or_more, table


class NoRepeats(Variant):
    """No digit stands twice in any of some groups of cells."""

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        raise NotImplementedError

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        return map(AllDifferent, self.groups(geometry))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return all(all_differ(digits_at(grid, group)) for group in self.groups(geometry))


@dataclass(frozen=True)
class Regions(NoRepeats):
    """Jigsaw regions, which take the place of the boxes. A cell may be in none."""

    name = "set of regions"
    says = "The outlined regions take the place of the boxes: each holds every digit once."
    regions: tuple[Cells, ...]

    def sentence(self, size: int, /) -> str:
        return self.says if self.regions else "There are no boxes."

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        return self.regions

    def validate(self, geometry: Geometry, /) -> None:
        for region in self.regions:
            self._require_on_grid(region, geometry)
            self._require(
                len(region) == geometry.size,
                f"a region needs {geometry.size} cells, "
                f"but this one has {len(region)}: {cell_names(region)}",
            )
        self._require_no_repeat(cell for region in self.regions for cell in region)

    def draw(self, sheet: Sheet, /) -> None:
        """The grid's own heavy lines follow the regions, but cannot join a region's pieces."""
        geometry = sheet.geometry
        pieces = (connected_parts(region, geometry.size) for region in self.regions)
        for number, parts in enumerate((parts for parts in pieces if len(parts) > 1), start=1):
            for row, column in map(max, parts):
                sheet.text((row + 0.3, column + 0.27), letters(number), size=0.24, bold=True)
            sheet.caption("Areas with the same letter make one region")
        if self.regions and (outside := [c for c in geometry.cells if c not in geometry.box_of]):
            sheet.shade(outside, colour="#f6efdc")
            sheet.caption("Cream cells are in no region")


@dataclass(frozen=True)
class Diagonal(NoRepeats):
    """No repeats on a main diagonal: "down" from the top left, or "up" from the bottom left."""

    name = "diagonal"
    choice = "direction", ("down", "up")
    says = "Digits do not repeat on a marked diagonal."
    direction: str

    @property
    def label(self) -> str:
        corner = {"down": " from the top left", "up": " from the bottom left"}
        return self.name + corner.get(self.direction, "")

    def sentence(self, size: int, /) -> str:
        return f"Digits do not repeat on the {self.label}."

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        rows = range(geometry.size)[:: 1 if self.direction == "down" else -1]
        return [tuple((row, column) for column, row in enumerate(rows))]

    def validate(self, geometry: Geometry, /) -> None:
        known = self.direction in ("down", "up")
        self._require(known, f'its direction is "down" or "up", not {quote(self.direction)}')

    def draw(self, sheet: Sheet, /) -> None:
        near, far = -0.5, sheet.geometry.size - 0.5
        start, end = (near, far) if self.direction == "down" else (far, near)
        sheet.line([(start, near), (end, far)], colour="#34bbe6", width=0.04)


class ChessMove(NoRepeats):
    piece: ClassVar[str]
    steps: ClassVar[tuple[tuple[int, int], ...]]

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        return pairs_apart(geometry, self.steps)

    def draw(self, sheet: Sheet, /) -> None:
        sheet.caption(f"Cells a {self.piece}'s move apart differ")


class AntiKnight(ChessMove):
    """Cells a knight's move apart differ."""

    name, piece = "anti-knight", "knight"
    steps = (1, 2), (1, -2), (2, 1), (2, -1)
    says = "Cells a knight's move apart hold different digits."


class AntiKing(ChessMove):
    """Cells that touch at a corner differ."""

    name, piece = "anti-king", "king"
    steps = (1, 1), (1, -1)
    says = "Cells a king's move apart hold different digits."


class DisjointGroups(NoRepeats):
    """Cells at the same place in their boxes or regions, in reading order, differ."""

    name = "disjoint groups"
    says = "Cells at the same place in their boxes hold different digits."

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        return list(zip(*(box.cells for box in geometry.boxes), strict=True))

    def draw(self, sheet: Sheet, /) -> None:
        sheet.caption("Cells at the same place in their boxes differ")


class AntiTaxicab(Variant):
    """Two cells that hold x are never x steps apart, going from side to side."""

    name = "anti-taxicab"
    says = (
        "Two cells that hold the digit X are never exactly X steps apart, counting steps across "
        "sides."
    )

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        for far in geometry.digits:
            allowed = table(geometry.size, _not_both, far)
            steps = [(down, way * (far - down)) for down in range(1, far) for way in (1, -1)]
            for first, second in pairs_apart(geometry, steps):
                yield Pair(first, second, allowed)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        places: dict[int, list[Cell]] = {}
        for row, column in geometry.cells:
            places.setdefault(grid[row][column], []).append((row, column))
        return all(
            abs(a[0] - b[0]) + abs(a[1] - b[1]) != digit
            for digit, cells in places.items()
            for a, b in combinations(cells, 2)
        )

    def draw(self, sheet: Sheet, /) -> None:
        sheet.caption(self.says.removesuffix("."))


class DutchFlatmates(Variant):
    """Each 5 has a 1 just above it or a 9 just below it. At side N, the 5 is N/2 rounded up."""

    name = "Dutch flatmates"
    says = "Each 5 has a 1 just above it or a 9 just below it."

    def sentence(self, size: int, /) -> str:
        middle = (size + 1) // 2
        return f"Each {middle} has the digit 1 just above it or the digit {size} just below it."

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        size = geometry.size
        for row, column in geometry.cells:
            mates = holds((row - 1, column), 1), holds((row + 1, column), size)
            unless = lacks((row, column), (size + 1) // 2, geometry)
            yield one_or_more(unless, *(mate for mate in mates if on_grid(mate[0], size)))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        middle = geometry.digits[(geometry.size - 1) // 2]
        padded = ((0, *column, 0) for column in zip(*grid, strict=True))
        return all(
            above == 1 or below == geometry.size
            for column in padded
            for above, digit, below in zip(column, column[1:], column[2:], strict=False)
            if digit == middle
        )

    def draw(self, sheet: Sheet, /) -> None:
        sheet.caption(self.sentence(sheet.geometry.size).removesuffix("."))


@dataclass(frozen=True)
class GlobalEntropy(Variant):
    """Each 2x2 square holds a digit of every set: by default the low, middle and high digits."""

    name = "global entropy"
    says = "Every 2x2 square holds a low, a middle and a high digit, or one from each given set."
    sets: tuple[tuple[int, ...], ...] = ()

    def sentence(self, size: int, /) -> str:
        sets = in_words(self._sets(size))
        return f"Every 2x2 square holds a digit from each of these sets: {sets}."

    def validate(self, geometry: Geometry, /) -> None:
        self._require(len(self.sets) <= 2 * geometry.size, "it has too many sets")
        for digits in self.sets:
            self._require(digits, "one of its sets is empty")
            self._require_digits(digits, geometry)

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        sets = self._sets(geometry.size)
        # Where the sets share no digit, each of the others needs a cell of its own.
        most = 5 - len(sets) if sum(map(len, sets)) == len(set().union(*sets)) else 4
        for top, left in product(range(geometry.size - 1), repeat=2):
            for digits in sets:
                square = product((top, top + 1), (left, left + 1))
                yield count_of(square, digits, range(1, most + 1))

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        sets = self._sets(geometry.size)
        return not any(
            {*upper[left : left + 2], *lower[left : left + 2]}.isdisjoint(digits)
            for upper, lower in pairwise(grid)
            for left in range(geometry.size - 1)
            for digits in sets
        )

    def draw(self, sheet: Sheet, /) -> None:
        sheet.caption(self.sentence(sheet.geometry.size).removesuffix("."))

    def _sets(self, size: int) -> Sequence[Collection[int]]:
        return self.sets or [digits for digits in entropic_bands(size) if digits]


def _not_both(a: int, b: int, digit: int) -> bool:
    return (a, b) != (digit, digit)
