"""The order of a book's pages, and the references between them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from gridwright._drawing import Picture, Shape, Text
from gridwright._drawing.bands import Area, Leaf, followed, height_of, paginated, stacked
from gridwright._drawing.layout import PER_PAGE, SOLUTIONS_PER_PAGE, Layout, densest_layout
from gridwright._drawing.panels import Code, Panel
from gridwright._drawing.paper import Frame
from gridwright._drawing.style import MOST_ENLARGING
from gridwright._drawing.word_lists import WordList, word_list_bands
from gridwright.books import press, text_pages
from gridwright.books.entries import Entry
from gridwright.books.plan import Chapter, Design
from gridwright.books.text_pages import Listed

_LEAST_CELL_TO_WRITE_IN = 25
_MOST_PUZZLES_A_PAGE = 4
_WORD_SIZE = 8
_FOOT_SIZE = 8.5

Numbered = tuple[int, Entry]


class Part(NamedTuple):
    """A chapter with its puzzles."""

    chapter: Chapter
    entries: Sequence[Numbered]


class References(NamedTuple):
    """Where things are: the pages of puzzles and solutions by number, and the contents."""

    puzzles: dict[int, int]
    solutions: dict[int, int]
    contents: list[Listed]


class Page(NamedTuple):
    leaf: Leaf
    foot: str | None = None
    """Stands beside the page number. With None, that is not printed either."""


def typeset(design: Design, parts: Sequence[Part]) -> "Proof":
    """The pages depend on the gutter and on the references, and those on the pages.

    So the book is set again until neither changes. The gutter and the number of pages only grow.
    """
    pages, references = 0, References({}, {}, [])
    while True:
        frame = press.frame_for(design.paper, design.gutter, pages)
        frame.check()
        proof = Proof(design, parts, frame, references)
        pages = max(pages, len(proof.pages))
        is_settled = press.frame_for(design.paper, design.gutter, pages) == frame
        if is_settled and proof.found == references:
            return proof
        references = proof.found


class Proof:
    """One setting of the book. It prints the `given` references, and has `found` the true ones."""

    def __init__(
        self, design: Design, parts: Sequence[Part], frame: Frame, given: References
    ) -> None:
        self.frame = frame
        self.pages: list[Page] = []
        self.found = References({}, {}, [])
        self.notes: list[str] = []
        self._design, self._labels, self._given = design, design.labels, given
        style = press.style_for(design.typeface.ems, design.large_print)
        self._area = Area(frame.width, frame.height, style)
        self._front(parts)
        for number, part in enumerate(parts, start=1):
            self._chapter(number, part)
        if design.solutions:
            self._solutions(parts)
        self._back()

    def pictures(self) -> Iterator[Picture]:
        for number, (leaf, foot) in enumerate(self.pages, start=1):
            below = [] if foot is None else self._foot(number, foot)
            yield self.frame.page(number, [*stacked(leaf), *below])

    def _add(
        self, leaves: Iterable[Leaf], foot: str | None, where: dict[int, int] | None = None
    ) -> None:
        for leaf in leaves:
            self.pages.append(Page(leaf, foot))
            if where is not None:
                numbers = chain.from_iterable(band.numbers for band in leaf)
                where.update(dict.fromkeys(numbers, len(self.pages)))

    def _turn_to_the_right(self, title: str | None = None, detail: str = "") -> None:
        """Go on to a right-hand page, which the contents list if it has a title."""
        if len(self.pages) % 2:
            self.pages.append(Page([]))
        if title is not None:
            self.found.contents.append(Listed(title, detail, len(self.pages) + 1))

    def _front(self, parts: Sequence[Part]) -> None:
        design, labels, area = self._design, self._labels, self._area
        self._add(text_pages.title_page(area, design.title, design.subtitle, design.author), None)
        if design.copyright:
            self._add(text_pages.copyright_page(area, design.copyright), None)
        self._turn_to_the_right()
        self._add(text_pages.contents(area, labels("contents"), self._given.contents), "")
        self._turn_to_the_right(labels("how_to_play"))
        entries = chain.from_iterable(part.entries for part in parts)
        self._add(text_pages.how_to_play(area, labels, entries), labels("how_to_play"))

    def _chapter(self, number: int, part: Part) -> None:
        chapter, label = part.chapter, self._labels("chapter", number=number)
        title = chapter.title or label
        detail = self._labels.puzzles(number for number, _ in part.entries)
        self._turn_to_the_right(title, detail)
        above = label if chapter.title else ""
        self._add(text_pages.opening_page(self._area, above, title, detail, chapter.text), "")
        panels = [self._puzzle_panel(*numbered) for numbered in part.entries]
        usual = [count for count in PER_PAGE if count <= _MOST_PUZZLES_A_PAGE]
        if self._design.large_print or panels[0].is_ruled:
            usual = [1]
        layout = self._layout(chapter, panels, chapter.per_page, usual, _LEAST_CELL_TO_WRITE_IN)
        self._add(layout.leaves(panels), title, self.found.puzzles)

    def _puzzle_panel(self, number: int, entry: Entry) -> Panel:
        heading = self._labels("puzzle", number=number)
        if entry.title:
            heading = f"{number}. {entry.title}"
        reference = self._reference("solution_page", self._given.solutions, number)
        footnotes = [reference] if self._design.solutions else []
        code = entry.code and Code(entry.code, self._labels("scan"))
        panel = Panel(entry.figure, heading, entry.aside, footnotes, number, code=code)
        if entry.words is None:
            return panel
        return panel._replace(aside="", footnotes=[entry.aside, *footnotes], is_ruled=True)

    def _reference(self, label: str, pages: Mapping[int, int], number: int) -> str:
        return self._labels(label, page=pages.get(number, 0))

    def _solutions(self, parts: Sequence[Part]) -> None:
        title = self._labels("solutions")
        self._turn_to_the_right(title)
        self._add(text_pages.opening_page(self._area, "", title, "", ""), "")
        pieces = ((part.chapter, numbered) for part in parts for numbered in part.entries)
        for (has_words, _), run in groupby(pieces, lambda piece: _kind_of_solution(piece[1][1])):
            chapters, entries = zip(*run, strict=True)
            leaves = self._word_lists(entries) if has_words else self._grids(chapters[0], entries)
            self._add(leaves, title, self.found.solutions)

    def _grids(self, chapter: Chapter, entries: Sequence[Numbered]) -> Iterator[Leaf]:
        panels = []
        for number, entry in entries:
            aside = self._reference("puzzle_page", self._given.puzzles, number)
            panels.append(Panel(entry.solution, str(number), aside, number=number))
        asked = self._design.solutions_per_page
        return self._layout(chapter, panels, asked, SOLUTIONS_PER_PAGE, 0).leaves(panels)

    def _word_lists(self, entries: Sequence[Numbered]) -> Iterator[Leaf]:
        bands = []
        for number, entry in entries:
            heading = self._labels("puzzle", number=number)
            page = self._reference("puzzle_page", self._given.puzzles, number)
            captions = page, *entry.aside.split(" · ")
            words = WordList(entry.solution, heading, captions, entry.words or (), number)
            listed = word_list_bands(words, self._area, _WORD_SIZE)
            # A short list stays on one page. For a long one, that would leave pages half empty.
            is_short = height_of(listed) <= self._area.height / 2
            bands += followed(listed, 0) if is_short else listed
        return paginated(bands, self._area.height)

    def _layout(
        self,
        chapter: Chapter,
        panels: Sequence[Panel],
        asked: int | None,
        usual: Sequence[int],
        least_cell: float,
    ) -> Layout:
        """As many on a page as were asked for, or as is usual, but never too small to print."""
        area, style = self._area, self._area.style
        least = style.least_print / MOST_ENLARGING
        if asked:
            counts = [count for count in SOLUTIONS_PER_PAGE if count <= asked]
            floor = style.least_type if self._design.large_print else least
            layout = densest_layout(panels, area, counts, least_type=floor)
            if layout.per_page < asked:
                self.notes.append(
                    f"{chapter.place}: {asked} grids on a page would need type under "
                    f"{style.least_type:.0f} points, so there are {layout.per_page}"
                )
        else:
            least_type = style.least_type
            layout = densest_layout(
                panels, area, usual, least_cell=least_cell, least_type=least_type
            )
        if (smallest := layout.smallest_type(panels)) < least:
            self.notes.append(
                f"{chapter.place}: some type is only {smallest:.1f} points on this paper, and "
                f"Amazon KDP asks for {style.least_print:.0f}; choose larger paper"
            )
        return layout

    def _back(self) -> None:
        if (lacking := self._design.min_pages - len(self.pages)) > 1:
            heading = self._labels("notes")
            self._add([text_pages.notes_page(self._area, heading)] * lacking, "")
            self.notes.append(
                f"{lacking} pages for notes bring the book up to {self._design.min_pages} pages; "
                "min_pages = 0 leaves them out"
            )
        elif lacking == 1:
            self.pages.append(Page([]))
        self._turn_to_the_right()

    def _foot(self, number: int, words: str) -> list[Shape]:
        """The page number stands at the outer edge."""
        frame, style = self.frame, self._area.style
        size = style.size(_FOOT_SIZE)
        y = frame.height + frame.foot - size / 2
        indent = style.width(str(number), size, bold=True) + size
        if number % 2:
            folio = Text(frame.width, y, str(number), size, "end", bold=True)
            beside = folio._replace(x=frame.width - indent, text=words, bold=False)
        else:
            folio = Text(0, y, str(number), size, "start", bold=True)
            beside = folio._replace(x=indent, text=words, bold=False)
        return [folio, style.fitted(beside, frame.width - indent)] if words else [folio]


def _kind_of_solution(entry: Entry) -> tuple[bool, float]:
    """Solutions of one kind share pages, from one chapter to the next."""
    has_words = entry.words is not None
    return has_words, 0 if has_words else entry.solution.side
