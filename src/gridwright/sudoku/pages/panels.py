"""A panel is one grid with its heading and captions, as it stands on a page."""

from collections.abc import Iterator
from typing import NamedTuple

from gridwright._drawing import Group, Picture, Shape, Text, fitted, text_width, wrapped
from gridwright.sudoku.pages.grid import Figure
from gridwright.sudoku.pages.sheet import CELL

_LEADING = 1.35
_HEADING_SPACE = 1.7
_CAPTION_SIZE = 0.8
_MOST_OF_A_SLOT_FOR_CAPTIONS = 0.35


class Panel(NamedTuple):
    figure: Figure
    heading: str = ""
    aside: str = ""
    """Stands at the right end of the heading's line."""


class Slot(NamedTuple):
    """Where a panel goes, the size of its heading, and the widest that a cell should get."""

    x: float
    y: float
    width: float
    height: float
    type_size: float
    widest_cell: float


def set_panel(panel: Panel, slot: Slot) -> Picture:
    """The panel as large as its slot allows, centred at the top; and the height that it took."""
    picture = panel.figure.picture
    above = _HEADING_SPACE * slot.type_size if panel.heading or panel.aside else 0
    scale = min(
        slot.width / picture.width,
        (slot.height - above) / picture.height,
        slot.widest_cell / CELL,
    )
    size, lines = _captions(panel.figure.captions, slot)
    below = (len(lines) + 0.5) * size * _LEADING if lines else 0
    scale = min(scale, (slot.height - above - below) / picture.height)
    left = slot.x + (slot.width - picture.width * scale) / 2
    bottom = slot.y + above + picture.height * scale
    shapes: list[Shape] = [
        *_heading(panel, slot, left + panel.figure.left * scale, panel.figure.side * scale),
        Group(picture.shapes, left, slot.y + above, scale),
        *(
            Text(slot.x + slot.width / 2, bottom + number * size * _LEADING, line, size)
            for number, line in enumerate(lines, start=1)
        ),
    ]
    return Picture(slot.width, bottom + below - slot.y, shapes)


def _captions(captions: list[str], slot: Slot) -> tuple[float, list[str]]:
    """No rule may be left out, so many captions get smaller type."""
    size = slot.type_size * _CAPTION_SIZE
    while True:
        lines = [line for caption in captions for line in wrapped(caption, size, slot.width)]
        if len(lines) * size * _LEADING <= slot.height * _MOST_OF_A_SLOT_FOR_CAPTIONS:
            return size, lines
        size *= 0.9


def _heading(panel: Panel, slot: Slot, left: float, room: float) -> Iterator[Text]:
    size, y = slot.type_size, slot.y + slot.type_size * 0.7
    if panel.aside:
        aside = fitted(Text(left + room, y, panel.aside, size, "end"), room * 0.65)
        room -= text_width(aside.text, aside.size) + size
        yield aside
    if panel.heading:
        yield fitted(Text(left, y, panel.heading, size, "start", bold=True), room)
