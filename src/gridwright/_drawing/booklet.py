"""What `print` makes for either game: puzzles and their solutions, as pages or as one picture."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from gridwright._drawing.bands import Area, Band, Leaf, followed, height_of, paginated, stacked
from gridwright._drawing.layout import PER_PAGE, SOLUTIONS_PER_PAGE, densest_layout, layout_of
from gridwright._drawing.page_options import PageOptions
from gridwright._drawing.panels import Panel, Slot, set_panel
from gridwright._drawing.paper import Frame
from gridwright._drawing.pdf import render_pdf
from gridwright._drawing.png import render_png
from gridwright._drawing.shapes import Group, Picture, Text
from gridwright._drawing.style import Style
from gridwright._drawing.svg import render_svg
from gridwright._drawing.word_lists import WordList, word_list_bands
from gridwright.errors import OnNote

_WORD_SIZE = 9
_LEAST_CELL_TO_WRITE_IN = 19
_LEAST_CELL_TO_READ = 10
_PICTURE_MARGIN = 12
_PICTURE_GAP = 32
_NARROWEST_WITH_WORDS = 256


class Booklet(NamedTuple):
    """The counts for a page are those that suit A4. Smaller paper may get fewer."""

    name: str
    options: PageOptions
    puzzles: Sequence[Panel]
    per_page: int = 1
    solutions: Sequence[Panel] = ()
    solutions_per_page: int = 1
    word_lists: Sequence[WordList] = ()
    bare: Panel | None = None
    """The first puzzle with no heading, to be placed in a page of one's own design."""

    def svg(self) -> str:
        family = self.options.typeface.family if self.options.typeface else None
        return render_svg(self._picture(Style()), title=self._title, family=family)

    def pdf(self, on_note: OnNote | None) -> bytes:
        from gridwright._drawing.fonts import typeface_of

        typeface = self.options.typeface or typeface_of(None)
        style, frame = Style(typeface.ems), self.options.frame
        pages = self._pages(frame, style) if frame else [self._picture(style)]
        return render_pdf(pages, title=self._title, typeface=typeface, on_note=on_note)

    def png(self, on_note: OnNote | None) -> bytes:
        return render_png(self.pdf(on_note), on_note)

    @property
    def _title(self) -> str:
        return self.options.title or self.name

    def _pages(self, frame: Frame, style: Style) -> Iterator[Picture]:
        area = Area(frame.width, frame.height, style)
        leaves = chain(self._puzzle_leaves(area), self._solution_leaves(area))
        for number, leaf in enumerate(leaves, start=1):
            folio = Text(frame.width / 2, frame.height + frame.foot + 8, str(number), 9)
            yield frame.page(number, [*stacked(leaf), folio])

    def _puzzle_leaves(self, area: Area) -> Iterator[Leaf]:
        header = _header(self.options.title, area)
        area = area.below(header)
        if self.options.per_page:
            layout = layout_of(self.options.per_page, area)
        else:
            counts = [count for count in PER_PAGE if count <= self.per_page]
            layout = densest_layout(self.puzzles, area, counts, least_cell=_LEAST_CELL_TO_WRITE_IN)
        return (header + leaf for leaf in layout.leaves(self.puzzles))

    def _solution_leaves(self, area: Area) -> Iterator[Leaf]:
        header = _header("Solutions", area)
        area = area.below(header)
        if self.solutions:
            counts = [count for count in SOLUTIONS_PER_PAGE if count <= self.solutions_per_page]
            layout = densest_layout(self.solutions, area, counts, least_cell=_LEAST_CELL_TO_READ)
            yield from (header + leaf for leaf in layout.leaves(self.solutions))
        # Lists share a page only if they fit on it whole.
        lists = (followed(word_list_bands(each, area, _WORD_SIZE), 0) for each in self.word_lists)
        yield from (header + leaf for leaf in paginated(chain.from_iterable(lists), area.height))

    def _picture(self, style: Style) -> Picture:
        """The panels at their natural size, two abreast, and then the word lists."""
        panels = [*self.puzzles]
        panels += (each._replace(heading=f"Solution {each.heading}") for each in self.solutions)
        if self.bare and len(panels) == 1 == self.options.first_number and not self.word_lists:
            panels = [self.bare]
        across = max(panel.figure.picture.width for panel in panels)
        if any(panel.figure.captions or panel.footnotes or panel.code for panel in panels):
            across = max(across, _NARROWEST_WITH_WORDS)
        down = 4 * max(across, *(panel.figure.picture.height for panel in panels))
        slot = Slot(across, down, max(12, across / 24), style, panels[0].figure.cell)
        columns = min(2, len(panels))
        area = Area(columns * (across + _PICTURE_GAP) - _PICTURE_GAP, down, style)
        bands = _header(self.options.title, area, 1.4 * slot.type_size)
        for first in range(0, len(panels), columns):
            row = [set_panel(panel, slot) for panel in panels[first : first + columns]]
            shapes = [
                Group(each.shapes, at * (across + _PICTURE_GAP)) for at, each in enumerate(row)
            ]
            bands += [Band(max(each.height for each in row), shapes), Band(_PICTURE_GAP)]
        for words in self.word_lists:
            bands += word_list_bands(words, area, _WORD_SIZE)
        height, margin = height_of(bands[:-1]), _PICTURE_MARGIN
        content = Group(stacked(bands), margin, margin)
        return Picture(area.width + 2 * margin, height + 2 * margin, [content])


def _header(title: str | None, area: Area, size: float = 19) -> list[Band]:
    if not title:
        return []
    line = area.style.fitted(Text(area.width / 2, size / 2, title, size, bold=True), area.width)
    return [Band(2.1 * size, [line])]
