"""What can be drawn. x runs right and y runs down; a colour is "#rrggbb", INK or PAPER."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]

INK = "ink"
"""Black in print, and the colour of text on a web page."""
PAPER = "paper"
"""White in print, and the colour of the background on a web page."""
PRINTED = {INK: "#000000", PAPER: "#ffffff"}

_CAPITAL_HEIGHT = 0.72


class Path(NamedTuple):
    """Straight lines through the points. `dash` is the length of a dash and of a gap."""

    points: Sequence[Point]
    stroke: str | None = INK
    width: float = 1
    fill: str | None = None
    closed: bool = False
    dash: tuple[float, float] | None = None
    rounded: bool = False


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    stroke: str | None = INK
    width: float = 1
    fill: str | None = None


class Text(NamedTuple):
    """One line, with the middle of its capitals and digits at `y`."""

    x: float
    y: float
    text: str
    size: float
    anchor: Literal["start", "middle", "end"] = "middle"
    fill: str = INK
    bold: bool = False

    @property
    def baseline(self) -> float:
        return self.y + self.size * _CAPITAL_HEIGHT / 2


class Bitmap(NamedTuple):
    """A square of ink, one unit wide, for each 1 in the rows. Its corner is at the origin."""

    rows: Sequence[bytes]

    def runs(self) -> Iterator[tuple[int, int, int]]:
        """The x, y and length of each stretch of ink."""
        for y, row in enumerate(self.rows):
            yield from ((run.start(), y, len(run[0])) for run in re.finditer(b"\1+", row))


class Group(NamedTuple):
    """Shapes scaled, then moved to (x, y). In SVG, `name` is the group's class."""

    shapes: Sequence[Shape]
    x: float = 0
    y: float = 0
    scale: float = 1
    name: str | None = None


Shape = Path | Circle | Text | Bitmap | Group


class Picture(NamedTuple):
    """Shapes, the later over the earlier, on a surface. As a page it is measured in points."""

    width: float
    height: float
    shapes: Sequence[Shape]


def rectangle(
    x: float,
    y: float,
    across: float,
    down: float,
    *,
    stroke: str | None = None,
    width: float = 1,
    fill: str | None = None,
) -> Path:
    corners = (x, y), (x + across, y), (x + across, y + down), (x, y + down)
    return Path(corners, stroke, width, fill, closed=True)
