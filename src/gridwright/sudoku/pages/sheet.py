"""The drawings of rules, as shapes in layers."""

from collections.abc import Iterable, Sequence
from math import atan2, cos, sin
from typing import NamedTuple

from gridwright._drawing import INK, PAPER, Circle, Path, Point, Shape, Text, rectangle, text_width
from gridwright.sudoku.model.geometry import Cell, Geometry
from gridwright.sudoku.model.sheet import Position
from gridwright.sudoku.pages.outlines import outlines

CELL = 48
"""The side of a cell in a picture's units."""
GREY = "#c8c8c8"
LIGHT_GREY = "#e2e2e2"

_CAGE_INSET = 0.09
_CAGE_LABEL_SIZE = 0.25
_BARB_ANGLE = 0.6


class Layers(NamedTuple):
    """What has been drawn, from the bottom up."""

    shading: list[Shape]
    under: list[Shape]
    over: list[Shape]
    captions: list[str]


class Sheet:
    """Keeps what rules draw as shapes. `model.sheet` describes its positions and colours."""

    def __init__(self, geometry: Geometry, layers: Layers) -> None:
        self.geometry = geometry
        self.labelled: set[Cell] = set()
        self._layers = layers

    def line(
        self,
        points: Iterable[Position],
        *,
        colour: str = GREY,
        width: float = 0.15,
        dashed: bool = False,
        over: bool = False,
    ) -> None:
        """A line through the points, with round ends and bends."""
        path = [point_of(point) for point in points]
        dash = (0.09 * CELL, 0.06 * CELL) if dashed else None
        if path:
            ends = path * 2 if len(path) == 1 else path
            self._add(Path(ends, colour, width * CELL, dash=dash, rounded=not dashed), over)

    def arrow(
        self,
        points: Sequence[Position],
        *,
        colour: str = INK,
        width: float = 0.04,
        head: float = 0.2,
        over: bool = False,
    ) -> None:
        """A line with a head at its last point."""
        self.line(points, colour=colour, width=width, over=over)
        if len(points) > 1:
            (from_row, from_column), (row, column) = points[-2:]
            back = atan2(from_row - row, from_column - column)
            first, second = (
                (row + head * sin(back + turn), column + head * cos(back + turn))
                for turn in (_BARB_ANGLE, -_BARB_ANGLE)
            )
            self.line([first, (row, column), second], colour=colour, width=width, over=over)

    def circle(
        self,
        centre: Position,
        radius: float,
        *,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.03,
        over: bool = False,
    ) -> None:
        """With neither `fill` nor `stroke`, it is outlined in ink."""
        stroke = stroke or (None if fill else INK)
        self._add(Circle(*point_of(centre), radius * CELL, stroke, width * CELL, fill), over)

    def polygon(
        self,
        points: Iterable[Position],
        *,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.03,
        over: bool = False,
    ) -> None:
        """With neither `fill` nor `stroke`, it is outlined in ink."""
        stroke = stroke or (None if fill else INK)
        if corners := [point_of(point) for point in points]:
            self._add(Path(corners, stroke, width * CELL, fill, closed=True), over)

    def shade(self, cells: Iterable[Cell], *, colour: str = LIGHT_GREY) -> None:
        """Tint whole cells, beneath all else."""
        for row, column in cells:
            self._layers.shading.append(
                rectangle(column * CELL, row * CELL, CELL, CELL, fill=colour)
            )

    def cage(self, cells: Iterable[Cell], label: str | None = None, *, colour: str = INK) -> None:
        """A dashed outline just inside the cells, with the label in its top left corner."""
        cells = list(cells)
        for corners in outlines(cells, _CAGE_INSET):
            points, dash = [point_of(corner) for corner in corners], (0.08 * CELL, 0.06 * CELL)
            self._layers.over.append(Path(points, colour, 0.018 * CELL, closed=True, dash=dash))
        if label and cells:
            row, column = min(cells)
            self.labelled.add((row, column))
            x, y, size = (column + 0.06) * CELL, (row + 0.06) * CELL, _CAGE_LABEL_SIZE * CELL
            self._layers.over.append(rectangle(x, y, text_width(label, size) + 2, size, fill=PAPER))
            self._layers.over.append(Text(x + 1, y + size / 2, label, size, "start", colour))

    def text(
        self,
        centre: Position,
        text: str,
        *,
        size: float = 0.3,
        colour: str = INK,
        bold: bool = False,
        backed: bool = False,
    ) -> None:
        """Text over the grid's lines. `backed` clears a patch of paper for it."""
        x, y = point_of(centre)
        if backed:
            across, down = text_width(text, size * CELL, bold=bold), size * CELL
            self._layers.over.append(
                rectangle(x - across / 2, y - down / 2, across, down, fill=PAPER)
            )
        self._layers.over.append(Text(x, y, text, size * CELL, fill=colour, bold=bold))

    def outside_clue(
        self, cell: Cell, text: str, *, direction: tuple[int, int] | None = None
    ) -> None:
        """A clue in the margin. `direction`, a step in row and column, adds a small arrow."""
        size = min(0.42 if direction else 0.5, 0.85 / (text_width(text, 1) or 1))
        self.text(cell, text, size=size)
        if direction:
            shaft = [(cell[0] + direction[0] * t, cell[1] + direction[1] * t) for t in (0.26, 0.44)]
            self.arrow(shaft, width=0.03, head=0.13, over=True)

    def caption(self, text: str) -> None:
        """Words under the grid, for a rule that has no picture. Repeats are printed once."""
        if text not in self._layers.captions:
            self._layers.captions.append(text)

    def _add(self, shape: Shape, over: bool) -> None:
        (self._layers.over if over else self._layers.under).append(shape)


def point_of(position: Position) -> Point:
    """Where a position lies in a picture whose origin is the grid's top left corner."""
    return (position[1] + 0.5) * CELL, (position[0] + 0.5) * CELL
