"""What a page must say about a puzzle: its solution and difficulty, or what is wrong with it."""

from itertools import chain
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright.errors import LimitError, located
from gridwright.sudoku.logic.scale import BANDS, LARGEST_SIZE, difficulty_of, quick_rating
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.solver import solve

_PATIENCE = 30.0
"""Seconds for each puzzle, unless the caller says otherwise."""

_WARNINGS = {Status.UNIQUE: None, Status.MULTIPLE: "Several solutions", Status.NONE: "No solution"}
_UNDECIDED = "Not checked"


class Appraisal(NamedTuple):
    puzzle: Puzzle
    status: Status
    solution: Grid | None = None
    difficulty: str | None = None
    cause: str | None = None

    @property
    def warning(self) -> str | None:
        """Printed beside a puzzle that is not known to have exactly one solution."""
        return _WARNINGS.get(self.status, _UNDECIDED)

    def note(self, number: int) -> str:
        cause = f": {self.cause}" if self.cause else ""
        text = f'puzzle {number} is printed with the warning "{self.warning}"{cause}'
        return located(text, self.puzzle.source, self.puzzle.line)


def appraise(puzzle: Puzzle, timeout: float | None) -> Appraisal:
    timeout = _PATIENCE if timeout is None else timeout
    deadline = Deadline(timeout)
    try:
        result = solve(puzzle, timeout=timeout)
    except LimitError as error:
        return Appraisal(puzzle, Status.ERROR, cause=error.reason)
    difficulty = _difficulty(puzzle, deadline) if result.status is Status.UNIQUE else None
    return Appraisal(puzzle, result.status, result.solution, difficulty, result.message)


def _difficulty(puzzle: Puzzle, deadline: Deadline) -> str | None:
    cells = list(chain(*puzzle.clues))
    if puzzle.rules or puzzle.candidates or puzzle.size > LARGEST_SIZE or all(cells):
        return None
    try:
        # The top band needs no exact rating, which is the slow part.
        rating = quick_rating(cells, puzzle.box, cap=BANDS["expert"][1], deadline=deadline)
    except TimeoutError:
        return None
    return difficulty_of(rating or BANDS["extreme"][0])
