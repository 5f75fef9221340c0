"""Rules on the whole grid: its regions, its diagonals, and chess moves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import TYPE_CHECKING, ClassVar

from gridwright.errors import quote
from gridwright.sudoku.variants.base import (
    Cells,
    Variant,
    all_differ,
    cell_names,
    connected_parts,
    digits_at,
    pairs_apart,
)
from gridwright.sudoku.variants.clauses import differ

if TYPE_CHECKING:
    from gridwright.sudoku.model.geometry import Geometry, Grid
    from gridwright.sudoku.model.rule import Encoder
    from gridwright.sudoku.model.sheet import Sheet


class NoRepeats(Variant):
    """No digit stands twice in any of some groups of cells."""

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        raise NotImplementedError

    def add_clauses(self, encoder: Encoder, /) -> None:
        for group in self.groups(encoder.geometry):
            differ(encoder, group)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return all(all_differ(digits_at(grid, group)) for group in self.groups(geometry))


@dataclass(frozen=True)
class Regions(NoRepeats):
    """Jigsaw regions, which take the place of the boxes. A cell may be in none."""

    name = "set of regions"
    regions: tuple[Cells, ...]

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
                sheet.text((row + 0.3, column + 0.27), _letters(number), size=0.24, bold=True)
            sheet.caption("Areas with the same letter make one region")
        if self.regions and (outside := [c for c in geometry.cells if c not in geometry.box_of]):
            sheet.shade(outside, colour="#f6efdc")
            sheet.caption("Cream cells are in no region")


@dataclass(frozen=True)
class Diagonal(NoRepeats):
    """No repeats on a main diagonal: "down" from the top left, or "up" from the bottom left."""

    name = "diagonal"
    direction: str

    @property
    def label(self) -> str:
        corner = {"down": " from the top left", "up": " from the bottom left"}
        return self.name + corner.get(self.direction, "")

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


class AntiKing(ChessMove):
    """Cells that touch at a corner differ."""

    name, piece = "anti-king", "king"
    steps = (1, 1), (1, -1)


class DisjointGroups(NoRepeats):
    """Cells at the same place in their boxes or regions, in reading order, differ."""

    name = "disjoint groups"

    def groups(self, geometry: Geometry) -> Sequence[Cells]:
        return list(zip(*(box.cells for box in geometry.boxes), strict=True))

    def draw(self, sheet: Sheet, /) -> None:
        sheet.caption("Cells at the same place in their boxes differ")


def _letters(number: int) -> str:
    """a to z, then aa to zz, and so on."""
    laps, place = divmod(number - 1, len(ascii_lowercase))
    return ascii_lowercase[place] * (laps + 1)
