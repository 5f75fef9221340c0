"""Panels laid out on pages."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from gridwright._drawing import Group, Picture, Shape, Text, fitted
from gridwright.sudoku.pages.panels import Panel, Slot, set_panel


class Layout(NamedTuple):
    columns: int
    rows: int
    type_size: float


PAGE_LAYOUTS = {1: Layout(1, 1, 15), 2: Layout(1, 2, 12), 4: Layout(2, 2, 11), 6: Layout(2, 3, 10)}
TWELVE_A_PAGE = Layout(3, 4, 8.5)

_MARGIN = 44
_HEADER = 40
_FOOTER = 14
_GUTTER = 2.2
"""Between panels, in ems."""
_WIDEST_CELL = 85


def pages(
    panels: Iterable[Panel], layout: Layout, paper: tuple[float, float], header: str | None
) -> Iterator[Picture]:
    width, height = paper
    top = _MARGIN + (_HEADER if header else 0)
    slots = list(_slots(layout, top, width - 2 * _MARGIN, height - top - _MARGIN - _FOOTER))
    panels = iter(panels)
    while batch := list(islice(panels, len(slots))):
        shapes: list[Shape] = []
        if header:
            line = Text(width / 2, _MARGIN + 8, header, 19, bold=True)
            shapes.append(fitted(line, width - 2 * _MARGIN))
        placed = list(map(set_panel, batch, slots))
        # A third of the spare height above looks centred. One shift for all keeps them level.
        spare = slots[0].height - max(panel.height for panel in placed)
        shapes.extend(Group(panel.shapes, 0, spare / 3) for panel in placed)
        yield Picture(width, height, shapes)


def numbered(pictures: Iterable[Picture]) -> Iterator[Picture]:
    for number, page in enumerate(pictures, start=1):
        folio = Text(page.width / 2, page.height - _MARGIN + 8, str(number), 9)
        yield page._replace(shapes=[*page.shapes, folio])


def _slots(layout: Layout, top: float, width: float, height: float) -> Iterator[Slot]:
    gutter = _GUTTER * layout.type_size
    across, down = (width + gutter) / layout.columns, (height + gutter) / layout.rows
    for row in range(layout.rows):
        for column in range(layout.columns):
            x, y = _MARGIN + column * across, top + row * down
            yield Slot(x, y, across - gutter, down - gutter, layout.type_size, _WIDEST_CELL)
