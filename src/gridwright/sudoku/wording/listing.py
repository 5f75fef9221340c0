"""Every solution of a puzzle, a record each, as they are found."""

from collections.abc import Generator
from contextlib import closing

from gridwright._deadline import Deadline
from gridwright.errors import SolverError
from gridwright.sudoku.engines import kernel
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Count, Result, Status, undecided_status
from gridwright.sudoku.solver import solutions_within
from gridwright.sudoku.wording.layouts import Layout
from gridwright.sudoku.wording.pages import Page, page_of
from gridwright.sudoku.wording.questions import Solving
from gridwright.sudoku.wording.runs import solutions_page

_Listing = Generator[Page, None, bool]
"""Returns whether there are more solutions."""


def solution_pages(
    puzzle: Puzzle, question: Solving, layout: Layout, limit: int
) -> Generator[Page, None, None]:
    """Up to `limit` records. A list that was cut short by time ends with one that says so."""
    deadline = Deadline(question.options["timeout"])
    result = question.ask(puzzle)
    if result.status is not Status.MULTIPLE:
        yield page_of(result, layout)
        return
    try:
        if question.is_native(puzzle) and layout.write_id and not puzzle.alphabet:
            has_more = yield from _in_blocks(puzzle, layout, limit, deadline)
        else:
            has_more = yield from _singly(puzzle, question, layout, limit, deadline)
    except (TimeoutError, SolverError) as error:
        yield page_of(Result(puzzle, undecided_status(error), None, str(error)), layout)
        return
    if has_more:
        yield Page("", 0, [Count(puzzle, limit, False, Status.MULTIPLE)])


def _in_blocks(puzzle: Puzzle, layout: Layout, limit: int, deadline: Deadline) -> _Listing:
    room = limit * kernel.CELLS
    for block in kernel.solution_blocks(puzzle, deadline):
        yield solutions_page(puzzle, block[:room], layout)
        room -= len(block)
        if room < 0:
            return True
    return False


def _singly(
    puzzle: Puzzle, question: Solving, layout: Layout, limit: int, deadline: Deadline
) -> _Listing:
    with closing(solutions_within(puzzle, deadline, *question.engine_options)) as grids:
        for listed, grid in enumerate(grids):
            if listed == limit:
                return True
            yield Page(layout.write(Result(puzzle, Status.MULTIPLE, grid)))
    return False
