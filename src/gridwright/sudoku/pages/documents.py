"""The library's calls for pictures and booklets."""

from collections.abc import Callable, Iterable
from functools import partial

from gridwright._drawing import check_layout
from gridwright._extras import require_extra
from gridwright._workers import Workers
from gridwright.errors import OnNote, OptionError, PuzzleError, quote
from gridwright.sudoku.bulk.answers import Answers, Question
from gridwright.sudoku.formats import PuzzleLike, as_puzzle, one_or_many
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.pages.appraisal import Appraisal, appraise
from gridwright.sudoku.pages.booklet import booklet_pdf, booklet_svg, panels_svg
from gridwright.sudoku.pages.layout import PAGE_LAYOUTS
from gridwright.sudoku.pages.steps import step_panel
from gridwright.sudoku.verdicts import Result

OnResult = Callable[[Result], None]


def to_svg(
    puzzles: PuzzleLike | Iterable[PuzzleLike],
    *,
    step: Step | None = None,
    solutions: bool = False,
    title: str | None = None,
    timeout: float | None = None,
    jobs: int = 1,
    on_note: OnNote | None = None,
    on_result: OnResult | None = None,
) -> str:
    """A picture of one puzzle, or of several, numbered, two abreast.

    `step`, from `hint` or `explain`, draws the position before that step with its reasoning
    marked. The other options are those of `to_pdf`.
    """
    if step is None:
        entries = _appraised(puzzles, timeout, jobs, on_note, on_result)
        return booklet_svg(entries, solutions=solutions, title=title)
    if not isinstance(step, Step):
        raise OptionError(f"a step is one of the `steps` of a hint, not {quote(step)}")
    puzzle = as_puzzle(puzzles)
    if solutions or len(step.grid) not in (0, puzzle.size):
        raise OptionError("a step is drawn on the puzzle that it came from, with no solution")
    return panels_svg([step_panel(puzzle, step)], title)


def to_pdf(
    puzzles: PuzzleLike | Iterable[PuzzleLike],
    *,
    paper: str = "a4",
    per_page: int | None = None,
    solutions: bool = False,
    title: str | None = None,
    timeout: float | None = None,
    jobs: int = 1,
    on_note: OnNote | None = None,
    on_result: OnResult | None = None,
) -> bytes:
    """A booklet of one puzzle or many, each with its number and difficulty.

    Args:
        paper: a4 or letter.
        per_page: 1, 2, 4 or 6; by default 4, and fewer for large grids and variants.
        solutions: add them at the back.
        title: stands at the head of each page of puzzles.
        timeout: seconds in which to solve each puzzle; by default 30.
        on_note: hears of each puzzle that is printed with a warning, because it is not known to
            have exactly one solution, and of characters that no font can show.
        on_result: hears the Result of each puzzle as soon as it is solved.
    """
    require_extra("pdf", "Writing a PDF")
    check_layout(paper, per_page, PAGE_LAYOUTS, "puzzles")
    entries = _appraised(puzzles, timeout, jobs, on_note, on_result)
    return booklet_pdf(
        entries, paper=paper, per_page=per_page, solutions=solutions, title=title, on_note=on_note
    )


def _appraised(
    puzzles: object,
    timeout: float | None,
    jobs: int,
    on_note: OnNote | None,
    on_result: OnResult | None,
) -> list[Appraisal]:
    question = Question(partial(appraise, timeout=timeout), timeout)
    entries = []
    for entry in Answers[Appraisal](question, _one_or_many(puzzles), "print", Workers(jobs)):
        entries.append(entry)
        if entry.warning and on_note:
            on_note(entry.note(len(entries)))
        if on_result:
            on_result(Result(entry.puzzle, entry.status, entry.solution, entry.cause))
    return entries


def _one_or_many(given: object) -> list[Puzzle]:
    if puzzles := one_or_many(given):
        return puzzles
    raise PuzzleError("there are no puzzles to print")
