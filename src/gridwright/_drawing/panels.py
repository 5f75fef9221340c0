"""A panel is one figure with its heading and captions, as it stands on a page."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gridwright._drawing.shapes import Bitmap, Group, Path, Picture, Shape, Text
from gridwright._drawing.style import Style, leaves

LEADING = 1.35
_HEADING_SPACE = 1.7
_CAPTION_SIZE = 0.8
_FOOTNOTE_SIZE = 0.72
_NARROWEST_HEADING = 12
"""Like the three above, in ems of the heading."""
_MOST_OF_A_SLOT_FOR_CAPTIONS = 0.35
_WIDEST_CELL = 90
_SHARE_TO_WRITE_ON = 0.45
_RULING_PITCH = 24
_LEAST_MODULE = 1.2
"""Of a QR code, in points: five dots of a 300 dpi printer."""
_CODE_SIDE = 7
"""In ems of the heading, for a code whose modules are then no smaller than that."""


@dataclass(frozen=True)
class Figure:
    """A picture of a grid, `side` wide, whose corner is at (left, top), and the words for it."""

    picture: Picture
    cell: float
    side: float
    left: float = 0
    top: float = 0
    captions: Sequence[str] = ()

    @cached_property
    def smallest_type(self) -> float:
        texts = (shape for shape in leaves(self.picture.shapes) if isinstance(shape, Text))
        return min((text.size for text in texts), default=math.inf)


class Code(NamedTuple):
    """A QR code, and the words that say what it is for."""

    modules: Bitmap
    label: str = "Scan for a hint"


class Panel(NamedTuple):
    figure: Figure
    heading: str = ""
    aside: str = ""
    """Stands at the right end of the heading's line."""
    footnotes: Sequence[str] = ()
    number: int = 0
    """By which another page can refer to this one."""
    is_ruled: bool = False
    """Whether there are lines to write on below it."""
    code: Code | None = None


class Slot(NamedTuple):
    """The room for a panel, and the size of its heading."""

    width: float
    height: float
    type_size: float
    style: Style
    widest_cell: float = _WIDEST_CELL


class Fit(NamedTuple):
    """How a panel shares out its slot: the figure's scale, and the room above and below it."""

    scale: float
    above: float
    below: float
    lines: list[Text]
    width: float
    """What a code beside the figure leaves of the slot."""


def fit_panel(panel: Panel, slot: Slot) -> Fit:
    """A QR code stands under the figure, or beside it if that leaves the figure larger."""
    if panel.code is None:
        return _fit(panel, slot)
    code = _code_picture(panel.code, slot)
    fits = [_fit(panel, slot, code.height)]
    if slot.width > 2 * code.width:
        fits.append(_fit(panel, slot._replace(width=slot.width - code.width)))
    return max(fits, key=lambda fit: fit.scale)


def _fit(panel: Panel, slot: Slot, kept_below: float = 0) -> Fit:
    picture = panel.figure.picture
    above = _HEADING_SPACE * slot.type_size if panel.heading or panel.aside else 0
    lines = list(_lines_below(panel, slot))
    below = kept_below + (lines[-1].y + 0.6 * lines[-1].size if lines else 0)
    # Captions that cannot shrink may overfill a slot; the figure is then a sliver, never negative.
    room = max(slot.height * (1 - _SHARE_TO_WRITE_ON * panel.is_ruled) - above - below, 1)
    scale = min(
        slot.width / picture.width, room / picture.height, slot.widest_cell / panel.figure.cell
    )
    return Fit(scale, above, below, lines, slot.width)


def set_panel(panel: Panel, slot: Slot) -> Picture:
    """The panel as large as its slot allows, centred at the top; and the height that it took."""
    figure = panel.figure
    scale, above, below, lines, width = fit_panel(panel, slot)
    left = (width - figure.picture.width * scale) / 2
    bottom = above + figure.picture.height * scale
    start, room = left + figure.left * scale, figure.side * scale
    if room < (least := min(width, _NARROWEST_HEADING * slot.type_size)):
        start, room = (width - least) / 2, least
    shapes: list[Shape] = [
        *_heading(panel, slot, start, room, above - slot.type_size),
        slot.style.scaled(figure.picture.shapes, left, above, scale),
        *(line._replace(y=bottom + line.y) for line in lines),
    ]
    height = bottom + below
    if panel.code:
        code = _code_picture(panel.code, slot)
        if width < slot.width:
            x, y = width - left, max(above, bottom - code.height)
        else:
            x, y = (width - code.width) / 2, height - code.height
        shapes.append(Group(code.shapes, x, y))
        height = max(height, y + code.height)
    if panel.is_ruled:
        shapes += ruling(slot.width, height, slot.height)
    return Picture(slot.width, slot.height if panel.is_ruled else height, shapes)


def _code_picture(code: Code, slot: Slot) -> Picture:
    count = len(code.modules.rows)
    side = max(_CODE_SIDE * slot.type_size, count * max(_LEAST_MODULE, slot.type_size / 10))
    size = slot.style.size(slot.type_size * _FOOTNOTE_SIZE)
    lines = slot.style.wrapped(code.label, size, side)
    label = [
        Text(side / 2, side + (at + 0.4) * size * LEADING, line, size)
        for at, line in enumerate(lines)
    ]
    shapes: list[Shape] = [Group([code.modules], scale=side / count), *label]
    return Picture(side, side + len(lines) * size * LEADING, shapes)


def ruling(width: float, top: float, bottom: float) -> list[Shape]:
    """Grey lines to write on."""
    heights = range(int(bottom) - 1, int(top) + _RULING_PITCH, -_RULING_PITCH)
    return [Path([(0, y), (width, y)], "#b0b0b0", 0.8) for y in heights]


def _lines_below(panel: Panel, slot: Slot) -> Iterator[Text]:
    y, middle = 0.0, slot.width / 2
    size, lines = _captions(panel.figure.captions, slot)
    for line in lines:
        y += size * LEADING
        yield Text(middle, y, line, size)
    size = slot.style.size(slot.type_size * _FOOTNOTE_SIZE)
    for footnote in panel.footnotes:
        for line in slot.style.wrapped(footnote, size, slot.width):
            y += size * LEADING
            yield Text(middle, y, line, size)


def _captions(captions: Sequence[str], slot: Slot) -> tuple[float, list[str]]:
    """No rule may be left out, so many captions get smaller type."""
    style = slot.style
    size = style.size(slot.type_size * _CAPTION_SIZE)
    while True:
        lines = [line for caption in captions for line in style.wrapped(caption, size, slot.width)]
        fits = len(lines) * size * LEADING <= slot.height * _MOST_OF_A_SLOT_FOR_CAPTIONS
        if fits or size <= style.least_print:
            return size, lines
        size = max(size * 0.9, style.least_print)


def _heading(panel: Panel, slot: Slot, left: float, room: float, y: float) -> Iterator[Shape]:
    size, style = slot.type_size, slot.style
    if panel.aside:
        for_heading = min(style.width(panel.heading, size, bold=True) + size, room * 0.5)
        aside = style.fitted(Text(left + room, y, panel.aside, size, "end"), room - for_heading)
        room -= style.width(aside.text, aside.size) + size / 2
        yield aside
    if panel.heading:
        yield style.fitted(Text(left, y, panel.heading, size, "start", bold=True), room)
