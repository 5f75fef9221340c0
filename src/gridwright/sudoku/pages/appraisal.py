"""What a page must say about a puzzle: its solution and difficulty, or what is wrong with it."""

import math
from collections.abc import Iterable
from functools import partial
from itertools import chain
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright._workers import Workers
from gridwright.errors import LimitError, located
from gridwright.sudoku.bulk.answers import Answers, Question
from gridwright.sudoku.logic.scale import BANDS, LARGEST_SIZE, difficulty_of, grade
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.solver import solve

_PATIENCE = 30.0
"""Seconds for each puzzle, unless the caller says otherwise."""
_LARGEST_SIZE_RATED_IN_FULL = 9

_WARNINGS = {Status.UNIQUE: None, Status.MULTIPLE: "Several solutions", Status.NONE: "No solution"}
_UNDECIDED = "Not checked"


class Appraisal(NamedTuple):
    puzzle: Puzzle
    status: Status
    solution: Grid | None = None
    rating: float | None = None
    """Infinite for an extreme puzzle that was not rated in full."""
    cause: str | None = None

    @property
    def difficulty(self) -> str | None:
        return None if self.rating is None else difficulty_of(self.rating)

    @property
    def warning(self) -> str | None:
        """Printed beside a puzzle that is not known to have exactly one solution."""
        return _WARNINGS.get(self.status, _UNDECIDED)

    def note(self, number: int) -> str:
        cause = f": {self.cause}" if self.cause else ""
        text = f'puzzle {number} is printed with the warning "{self.warning}"{cause}'
        return located(text, self.puzzle.source, self.puzzle.line)


def appraisals(
    puzzles: Iterable[Puzzle], timeout: float | None, jobs: int, *, in_full: bool = False
) -> Answers[Appraisal]:
    """A difficulty needs no exact rating of extreme puzzles, which is slow; their order does."""
    question = Question(partial(_appraise, timeout=timeout, in_full=in_full), timeout)
    return Answers[Appraisal](question, puzzles, "print", Workers(jobs))


def _appraise(puzzle: Puzzle, timeout: float | None, in_full: bool) -> Appraisal:
    timeout = _PATIENCE if timeout is None else timeout
    deadline = Deadline(timeout)
    try:
        result = solve(puzzle, timeout=timeout)
    except LimitError as error:
        return Appraisal(puzzle, Status.ERROR, cause=error.reason)
    appraisal = Appraisal(puzzle, result.status, result.solution, cause=result.message)
    if appraisal.warning or puzzle.size > LARGEST_SIZE or all(chain(*puzzle.clues)):
        return appraisal
    has_no_cap = in_full and puzzle.size <= _LARGEST_SIZE_RATED_IN_FULL
    try:
        found = grade(puzzle, cap=math.inf if has_no_cap else BANDS["expert"][1], deadline=deadline)
    except (TimeoutError, LimitError) as error:
        return appraisal._replace(cause=str(error))
    return appraisal._replace(rating=found.rating if found.is_solved else math.inf, cause=None)
