"""What a page holds, as bands of its full width that are set one under another."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from gridwright._drawing.panels import LEADING
from gridwright._drawing.shapes import Group, Shape, Text
from gridwright._drawing.style import Style


class Band(NamedTuple):
    height: float
    shapes: Sequence[Shape] = ()
    room_to_follow: float = 0
    """A heading does not end a page."""
    numbers: Sequence[int] = ()
    """Those of the panels and word lists that begin in it."""


Leaf = list[Band]
"""What is on one page."""


class Area(NamedTuple):
    """The room for bands on a page, in points."""

    width: float
    height: float
    style: Style

    def below(self, bands: Iterable[Band]) -> "Area":
        return self._replace(height=self.height - height_of(bands))

    def paragraph(
        self,
        text: str,
        size: float,
        *,
        anchor: Literal["start", "middle"] = "start",
        bold: bool = False,
    ) -> list[Band]:
        """A band for each line. A line end in the text starts a new line."""
        size = self.style.size(size)
        x, height = (self.width / 2 if anchor == "middle" else 0), size * LEADING
        return [
            Band(height, [Text(x, height / 2, line, size, anchor, bold=bold)] if line else [])
            for part in text.splitlines()
            for line in self.style.wrapped(part, size, self.width, bold=bold) or [""]
        ]


def height_of(bands: Iterable[Band]) -> float:
    return sum(band.height for band in bands)


def followed(bands: Sequence[Band], room: float) -> list[Band]:
    """The bands, kept on one page with each other and with this much of what comes next."""
    if not bands:
        return []
    return [bands[0]._replace(room_to_follow=height_of(bands[1:]) + room), *bands[1:]]


def paginated(bands: Iterable[Band], height: float) -> Iterator[Leaf]:
    """Empty bands are space between things, which is dropped at the top of a later page."""
    leaf: Leaf = []
    left = height
    for band in bands:
        if leaf and band.height + band.room_to_follow > left:
            if not band.shapes:
                left = 0
                continue
            yield leaf
            leaf, left = [], height
        leaf.append(band)
        left -= band.height
    if leaf:
        yield leaf


def stacked(bands: Iterable[Band]) -> list[Shape]:
    shapes: list[Shape] = []
    y = 0.0
    for band in bands:
        if band.shapes:
            shapes.append(Group(band.shapes, 0, y))
        y += band.height
    return shapes
