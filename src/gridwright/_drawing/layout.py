"""Panels in rows and columns, a page at a time."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridwright._drawing.bands import Area, Band, Leaf
from gridwright._drawing.panels import Panel, Slot, fit_panel, set_panel
from gridwright._drawing.shapes import Group

PER_PAGE = 1, 2, 4, 6
"""The numbers of puzzles on a page that users may ask for."""
SOLUTIONS_PER_PAGE = *PER_PAGE, 9, 12

_TYPE_SIZES = {1: 15, 2: 12, 4: 11, 6: 10, 9: 9, 12: 8.5}
_GAP = 1.8
"""Between panels, in ems."""


class Layout(NamedTuple):
    columns: int
    rows: int
    slot: Slot

    @property
    def per_page(self) -> int:
        return self.columns * self.rows

    def smallest_type(self, panels: Iterable[Panel]) -> float:
        """In points, within the figures."""
        return min(fit_panel(each, self.slot).scale * each.figure.smallest_type for each in panels)

    def smallest_cell(self, panels: Iterable[Panel]) -> float:
        return min(fit_panel(each, self.slot).scale * each.figure.cell for each in panels)

    def leaves(self, panels: Sequence[Panel]) -> Iterator[Leaf]:
        gap = _GAP * self.slot.type_size
        for first in range(0, len(panels), self.per_page):
            batch = panels[first : first + self.per_page]
            placed = [set_panel(panel, self.slot) for panel in batch]
            # A third of the spare height above looks centred. One shift for all keeps them level.
            shift = (self.slot.height - max(picture.height for picture in placed)) / 3
            shapes = []
            for place, picture in enumerate(placed):
                row, column = divmod(place, self.columns)
                x, y = column * (self.slot.width + gap), row * (self.slot.height + gap)
                shapes.append(Group(picture.shapes, x, y + shift))
            height = self.rows * (self.slot.height + gap) - gap
            yield [Band(height, shapes, numbers=[panel.number for panel in batch])]


def layout_of(per_page: int, area: Area) -> Layout:
    """The rows and columns that give square grids the most room."""
    size = area.style.size(_TYPE_SIZES[per_page])
    gap = _GAP * size

    def in_columns(columns: int) -> Layout:
        rows = per_page // columns
        width, height = (area.width + gap) / columns - gap, (area.height + gap) / rows - gap
        return Layout(columns, rows, Slot(width, height, size, area.style))

    layouts = [in_columns(count) for count in range(1, per_page + 1) if per_page % count == 0]
    return max(layouts, key=lambda layout: min(layout.slot.width, layout.slot.height))


def densest_layout(
    panels: Sequence[Panel],
    area: Area,
    counts: Iterable[int],
    *,
    least_cell: float = 0,
    least_type: float = 0,
) -> Layout:
    """The most panels a page, of these counts, that keep cells and type so large; or else one."""
    for count in sorted(counts, reverse=True):
        layout = layout_of(count, area)
        has_room = layout.slot.width > 0 and layout.smallest_cell(panels) >= least_cell
        if has_room and (not least_type or layout.smallest_type(panels) >= least_type):
            return layout
    return layout_of(1, area)
