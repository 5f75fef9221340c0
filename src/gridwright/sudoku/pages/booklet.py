"""Appraised puzzles as the pages of a booklet, or side by side in one picture."""

from collections.abc import Iterator, Sequence
from itertools import chain

from gridwright._drawing import (
    PAPER_SIZES,
    Group,
    Picture,
    Shape,
    Text,
    fitted,
    render_pdf,
    render_svg,
)
from gridwright.errors import OnNote
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.pages.appraisal import Appraisal
from gridwright.sudoku.pages.grid import digit_shapes, draw_grid
from gridwright.sudoku.pages.layout import PAGE_LAYOUTS, TWELVE_A_PAGE, Layout, numbered, pages
from gridwright.sudoku.pages.panels import Panel, Slot, set_panel
from gridwright.sudoku.pages.sheet import CELL

_LAYOUTS_BY_SIZE = (
    (9, PAGE_LAYOUTS[4], TWELVE_A_PAGE),
    (12, PAGE_LAYOUTS[2], PAGE_LAYOUTS[6]),
    (16, PAGE_LAYOUTS[1], PAGE_LAYOUTS[6]),
    (25, PAGE_LAYOUTS[1], PAGE_LAYOUTS[2]),
)
"""Up to each size, the densest layouts in which one can write digits, and read solutions."""
_SIZE_FOR_VARIANTS = 12
"""Rules have small print, so a variant gets the room of a larger grid."""

_MARGIN = CELL / 4
_GUTTER = CELL * 0.75


def booklet_pdf(
    entries: Sequence[Appraisal],
    *,
    paper: str,
    per_page: int | None,
    solutions: bool,
    title: str | None,
    on_note: OnNote | None,
) -> bytes:
    front, back = _layouts(entries, per_page)
    size = PAPER_SIZES[paper.lower()]
    pictures = pages(_puzzle_panels(entries), front, size, title)
    if solutions:
        pictures = chain(pictures, pages(_solution_panels(entries), back, size, "Solutions"))
    return render_pdf(numbered(pictures), title=title or "Sudoku", on_note=on_note)


def booklet_svg(entries: Sequence[Appraisal], *, solutions: bool, title: str | None) -> str:
    """A lone puzzle has no heading, so that it can be placed in a page of one's own design."""
    panels = list(_puzzle_panels(entries))
    if len(entries) == 1 and not solutions:
        panels = [panels[0]._replace(heading="", aside=entries[0].warning or "")]
    if solutions:
        panels.extend(_solution_panels(entries, "Solution "))
    return panels_svg(panels, title)


def panels_svg(panels: Sequence[Panel], title: str | None) -> str:
    """The panels at their natural size, two abreast."""
    across = max(panel.figure.picture.width for panel in panels)
    type_size = max(12, across / 24)
    columns = min(2, len(panels))
    width = columns * (across + _GUTTER) - _GUTTER
    shapes: list[Shape] = []
    y = 0.0
    if title:
        shapes.append(fitted(Text(width / 2, type_size, title, 1.4 * type_size, bold=True), width))
        y = 2.6 * type_size
    for first in range(0, len(panels), columns):
        row = [
            set_panel(
                panel, Slot(column * (across + _GUTTER), y, across, 4 * across, type_size, CELL)
            )
            for column, panel in enumerate(panels[first : first + columns])
        ]
        shapes.extend(shape for placed in row for shape in placed.shapes)
        y += max(placed.height for placed in row) + _GUTTER
    content = [Group(shapes, _MARGIN, _MARGIN)]
    picture = Picture(width + 2 * _MARGIN, y - _GUTTER + 2 * _MARGIN, content)
    return render_svg(picture, title=title or "Sudoku")


def _layouts(entries: Sequence[Appraisal], per_page: int | None) -> tuple[Layout, Layout]:
    puzzles = [entry.puzzle for entry in entries]
    largest = max(max(p.size, _SIZE_FOR_VARIANTS if p.rules else 0) for p in puzzles)
    fitting = (layouts for size, *layouts in _LAYOUTS_BY_SIZE if largest <= size)
    front, back = next(fitting, [PAGE_LAYOUTS[1]] * 2)
    if len(entries) == 1:
        front, back = PAGE_LAYOUTS[1], PAGE_LAYOUTS[2 if largest <= _LAYOUTS_BY_SIZE[-1][0] else 1]
    return PAGE_LAYOUTS[per_page] if per_page else front, back


def _puzzle_panels(entries: Sequence[Appraisal]) -> Iterator[Panel]:
    for number, entry in enumerate(entries, start=1):
        puzzle = entry.puzzle
        heading = f"{number}. {puzzle.title}" if puzzle.title else f"Puzzle {number}"
        aside = entry.warning or (entry.difficulty or "").capitalize()
        yield Panel(draw_grid(puzzle, digit_shapes(puzzle)), heading, aside)


def _solution_panels(entries: Sequence[Appraisal], prefix: str = "") -> Iterator[Panel]:
    for number, entry in enumerate(entries, start=1):
        figure = draw_grid(entry.puzzle, digit_shapes(entry.puzzle, entry.solution))
        aside = "One of several" if entry.status is Status.MULTIPLE else entry.warning
        yield Panel(figure._replace(captions=[]), f"{prefix}{number}", aside or "")
