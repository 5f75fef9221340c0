"""Appraised puzzles as the panels of a booklet."""

from collections.abc import Sequence
from dataclasses import replace

from gridwright._drawing.booklet import Booklet
from gridwright._drawing.page_options import PageOptions
from gridwright._drawing.panels import Code, Panel
from gridwright._drawing.qr import qr_code
from gridwright._drawing.shapes import Bitmap
from gridwright.errors import InputError, OnNote, located
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.pages.appraisal import Appraisal
from gridwright.sudoku.pages.grid import digit_shapes, draw_grid

_PER_PAGE_BY_SIZE = (9, 4, 12), (12, 2, 6), (16, 1, 6), (25, 1, 2)
"""Up to each size, the most grids on a page in which one can write digits, and read solutions."""
_SIZE_FOR_VARIANTS = 12
"""Rules have small print, so a variant gets the room of a larger grid."""


def booklet_of(
    entries: Sequence[Appraisal], options: PageOptions, solutions: bool, on_note: OnNote | None
) -> Booklet:
    numbered = list(enumerate(entries, start=options.first_number))
    puzzles = [_puzzle_panel(number, entry, options.site, on_note) for number, entry in numbered]
    front, back = _per_page(entries)
    return Booklet(
        "Sudoku",
        options,
        puzzles,
        per_page=front,
        solutions=[_solution_panel(number, entry) for number, entry in numbered if solutions],
        solutions_per_page=back,
        bare=Panel(puzzles[0].figure, aside=entries[0].warning or "", code=puzzles[0].code),
    )


def _per_page(entries: Sequence[Appraisal]) -> tuple[int, int]:
    puzzles = [entry.puzzle for entry in entries]
    largest = max(max(p.size, _SIZE_FOR_VARIANTS if p.rules else 0) for p in puzzles)
    fitting = (counts for size, *counts in _PER_PAGE_BY_SIZE if largest <= size)
    front, back = next(fitting, [1, 1])
    return (1, min(back, 2)) if len(entries) == 1 else (front, back)


def code_of(puzzle: Puzzle, site: str | None, name: str, on_note: OnNote | None) -> Bitmap | None:
    """The QR code leaves out the setter's words, which are on the page and would make it dense."""
    if site is None:
        return None
    from gridwright.sudoku.formats.links.page_address import page_address

    try:
        return qr_code(page_address(replace(puzzle, title=None, author=None, prose=None), site))
    except InputError as error:
        if on_note:
            on_note(located(f"{name} has no QR code: {error.reason}", puzzle.source, puzzle.line))
        return None


def _puzzle_panel(number: int, entry: Appraisal, site: str | None, on_note: OnNote | None) -> Panel:
    puzzle = entry.puzzle
    heading = f"{number}. {puzzle.title}" if puzzle.title else f"Puzzle {number}"
    aside = entry.warning or (entry.difficulty or "").capitalize()
    modules = code_of(puzzle, site, f"puzzle {number}", on_note)
    figure = draw_grid(puzzle, digit_shapes(puzzle))
    return Panel(figure, heading, aside, code=modules and Code(modules))


def _solution_panel(number: int, entry: Appraisal) -> Panel:
    figure = draw_grid(entry.puzzle, digit_shapes(entry.puzzle, entry.solution))
    aside = "One of several" if entry.status is Status.MULTIPLE else entry.warning
    return Panel(replace(figure, captions=()), str(number), aside or "")
