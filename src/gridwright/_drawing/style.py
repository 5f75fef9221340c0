"""How type is measured in a document, and the least type and lines that its press can print."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridwright._drawing.shapes import INK, Bitmap, Circle, Group, Path, Shape, Text
from gridwright._drawing.text_widths import Ems, estimated_ems, fitted, text_width, wrapped

MOST_ENLARGING = 1.2
"""Small print in a figure can grow by this much before it runs into its neighbours."""
_CONTRAST_KEPT = 0.65
"""Lines that were 4 times as thick as the thinnest stay at least 4 ** 0.65 times as thick."""


class Style(NamedTuple):
    """Sizes are in points. `least_type` is for headings and text, `least_print` for figures."""

    ems: Ems = estimated_ems
    least_type: float = 0
    least_print: float = 0
    least_line: float = 0

    def size(self, usual: float) -> float:
        return max(usual, self.least_type)

    def width(self, text: str, size: float, *, bold: bool = False) -> float:
        return text_width(text, size, bold=bold, ems=self.ems)

    def fitted(self, text: Text, room: float) -> Text:
        return fitted(text, room, least_size=self.least_type, ems=self.ems)

    def wrapped(self, text: str, size: float, room: float, *, bold: bool = False) -> list[str]:
        return wrapped(text, size, room, bold=bold, ems=self.ems)

    def scaled(self, shapes: Sequence[Shape], x: float, y: float, scale: float) -> Group:
        """A figure's shapes at this place and scale, with what would be too fine made heavier."""
        if self.least_line or self.least_print:
            lines = (shape for shape in leaves(shapes) if isinstance(shape, Path | Circle))
            thinnest = min((line.width for line in lines if line.stroke == INK), default=1)
            floors = _Floors(self.least_print / scale, self.least_line / scale, thinnest)
            shapes = list(map(floors.raised, shapes))
        return Group(shapes, x, y, scale)


class _Floors(NamedTuple):
    """In the units of a figure, whose groups move shapes and do not scale them."""

    size: float
    width: float
    thinnest: float

    def raised(self, shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return shape._replace(shapes=list(map(self.raised, shape.shapes)))
        if isinstance(shape, Text):
            can_grow = shape.size < self.size <= shape.size * MOST_ENLARGING
            return shape._replace(size=self.size) if can_grow else shape
        if isinstance(shape, Bitmap):
            return shape
        weight = (shape.width / self.thinnest) ** _CONTRAST_KEPT if shape.stroke == INK else 1
        return shape._replace(width=max(shape.width, self.width * weight))


def leaves(shapes: Iterable[Shape]) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from leaves(shape.shapes)
        else:
            yield shape
