"""The library's calls for pictures and booklets."""

from collections.abc import Callable, Iterable

from gridwright._drawing.booklet import Booklet
from gridwright._drawing.page_options import Font, PageOptions, page_options
from gridwright._extras import require_extra
from gridwright.errors import OnNote, OptionError, PuzzleError, quote
from gridwright.sudoku.formats import PuzzleLike, as_puzzle, one_or_many
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.pages.appraisal import appraisals
from gridwright.sudoku.pages.booklet import booklet_of
from gridwright.sudoku.pages.steps import step_panel
from gridwright.sudoku.verdicts import Result

OnResult = Callable[[Result], None]


def to_svg(
    puzzles: PuzzleLike | Iterable[PuzzleLike],
    *,
    step: Step | None = None,
    font: Font | None = None,
    first_number: int = 1,
    solutions: bool = False,
    title: str | None = None,
    site: str | None = None,
    timeout: float | None = None,
    jobs: int = 1,
    on_note: OnNote | None = None,
    on_result: OnResult | None = None,
) -> str:
    """A picture of one puzzle, or of several, numbered, two abreast.

    `step`, from `hint` or `explain`, draws the position before that step with its reasoning
    marked. The other options are those of `to_pdf`.
    """
    options = page_options(font=font, first_number=first_number, title=title, site=site)
    if step is None:
        return _booklet(puzzles, options, solutions, timeout, jobs, on_note, on_result).svg()
    if not isinstance(step, Step):
        raise OptionError(f"a step is one of the `steps` of a hint, not {quote(step)}")
    puzzle = as_puzzle(puzzles)
    if solutions or len(step.grid) not in (0, puzzle.size):
        raise OptionError("a step is drawn on the puzzle that it came from, with no solution")
    return Booklet("Sudoku", options, [step_panel(puzzle, step)]).svg()


def to_pdf(
    puzzles: PuzzleLike | Iterable[PuzzleLike],
    *,
    paper: str = "a4",
    per_page: int | None = None,
    gutter: str | None = None,
    font: Font | None = None,
    first_number: int = 1,
    solutions: bool = False,
    title: str | None = None,
    site: str | None = None,
    timeout: float | None = None,
    jobs: int = 1,
    on_note: OnNote | None = None,
    on_result: OnResult | None = None,
) -> bytes:
    """A booklet of one puzzle or many, each with its number and difficulty.

    Args:
        paper: a4, letter, or a width and height such as 6x9in or 148x210mm.
        per_page: 1, 2, 4 or 6; by default 4, and fewer for large grids, variants and small paper.
        gutter: a length such as 0.25in, which is added to the margin at the spine.
        font: a TrueType file, or the name of an installed font.
        first_number: that of the first puzzle.
        solutions: add them at the back.
        title: stands at the head of each page of puzzles.
        site: the address of the web page. Each puzzle gets a QR code that opens it there.
        timeout: seconds in which to solve each puzzle; by default 30.
        on_note: hears of each puzzle that is printed with a warning, because it is not known to
            have exactly one solution, and of characters that no font can show.
        on_result: hears the Result of each puzzle as soon as it is solved.
    """
    require_extra("pdf", "Writing a PDF")
    options = page_options(paper or "a4", per_page, gutter, font, first_number, title, site)
    return _booklet(puzzles, options, solutions, timeout, jobs, on_note, on_result).pdf(on_note)


def to_png(
    puzzles: PuzzleLike | Iterable[PuzzleLike],
    *,
    paper: str | None = None,
    per_page: int | None = None,
    gutter: str | None = None,
    font: Font | None = None,
    first_number: int = 1,
    solutions: bool = False,
    title: str | None = None,
    site: str | None = None,
    timeout: float | None = None,
    jobs: int = 1,
    on_note: OnNote | None = None,
    on_result: OnResult | None = None,
) -> bytes:
    """The picture of `to_svg` at 300 dots an inch, with the options of `to_pdf`.

    Given `paper`, `per_page` or `gutter`, it shows the pages of `to_pdf` instead, two abreast.
    """
    require_extra("png", "Writing a PNG")
    options = page_options(paper, per_page, gutter, font, first_number, title, site)
    return _booklet(puzzles, options, solutions, timeout, jobs, on_note, on_result).png(on_note)


def _booklet(
    given: object,
    options: PageOptions,
    solutions: bool,
    timeout: float | None,
    jobs: int,
    on_note: OnNote | None,
    on_result: OnResult | None,
) -> Booklet:
    if not (puzzles := one_or_many(given)):
        raise PuzzleError("there are no puzzles to print")
    entries = []
    for number, entry in enumerate(appraisals(puzzles, timeout, jobs), options.first_number):
        entries.append(entry)
        if entry.warning and on_note:
            on_note(entry.note(number))
        if on_result:
            cause = entry.cause if entry.warning else None
            on_result(Result(entry.puzzle, entry.status, entry.solution, cause))
    return booklet_of(entries, options, solutions, on_note)
