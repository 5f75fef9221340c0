"""How hard a puzzle is: the rating of the hardest step that it needs."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from gridwright._deadline import Deadline
from gridwright._workers import Workers
from gridwright.sudoku.bulk.answers import Answers, Question
from gridwright.sudoku.formats import PuzzleLike, as_puzzle, origin, puzzle_to_json
from gridwright.sudoku.logic.catalogue import FORCED_DIGIT
from gridwright.sudoku.logic.mistakes import solve_as_set, why_not_unique
from gridwright.sudoku.logic.repertoire import Choice, repertoire_of, words_of
from gridwright.sudoku.logic.scale import (
    LARGEST_SIZE,
    OWN_SCALE,
    SCALE,
    Grade,
    difficulty_of,
    grade,
)
from gridwright.sudoku.model.geometry import cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status

if TYPE_CHECKING:
    from concurrent.futures import Executor


@dataclass(frozen=True)
class Rating:
    """A rating and the hardest technique, or a `message` that says why there is none.

    A puzzle that the scale does not cover has the status `invalid`. If they were asked for, `pearl`
    is the hardest step up to the first placement, and `diamond` the first step.
    """

    puzzle: Puzzle
    status: Status
    rating: float | None = None
    technique: str | None = None
    message: str | None = None
    scale: str = SCALE
    pearl: float | None = None
    diamond: float | None = None

    @property
    def difficulty(self) -> str | None:
        return None if self.rating is None else difficulty_of(self.rating)

    @property
    def text(self) -> str:
        if self.message:
            return self.message
        needs = f"Hardest technique: {self.technique}." if self.technique else "The grid is full."
        if self.pearl is not None:
            needs += f" Pearl {self.pearl}, diamond {self.diamond}."
        return f"{self.rating} ({self.difficulty}) on the scale of {self.scale}. {needs}"

    def to_json(self) -> dict[str, object]:
        record = {**origin(self.puzzle), **puzzle_to_json(self.puzzle), "status": self.status.value}
        record.update(
            rating=self.rating,
            difficulty=self.difficulty,
            technique=self.technique,
            scale=self.scale,
        )
        if self.pearl is not None:
            record.update(pearl=self.pearl, diamond=self.diamond)
        return {**record, "message": self.message} if self.message else record


def rate(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    techniques: Choice = None,
    pearl: bool = False,
) -> Rating:
    """Rate a puzzle as it was set, whatever a player has written in it.

    `techniques` names those that may be used, and `pearl` adds the pearl and diamond ratings.
    """
    puzzle, deadline, techniques = as_puzzle(puzzle), Deadline(timeout), words_of(techniques)
    repertoire = repertoire_of(techniques, bool(puzzle.rules))
    scale = SCALE if repertoire.is_the_scale else OWN_SCALE
    if puzzle.size > LARGEST_SIZE:
        message = f"A side of {puzzle.size} is past the limit of {LARGEST_SIZE} for ratings."
        return Rating(puzzle, Status.INVALID, message=message, scale=scale)
    result = solve_as_set(puzzle, deadline)
    if result.status is not Status.UNIQUE:
        return Rating(puzzle, result.status, message=why_not_unique(result), scale=scale)
    try:
        found = grade(result.puzzle, techniques=techniques, deadline=deadline)
    except TimeoutError as error:
        return Rating(puzzle, Status.TIMEOUT, message=f"No rating: {error}.", scale=scale)
    if not found.is_solved:
        if not repertoire.may_force:
            return Rating(puzzle, Status.UNIQUE, message=_where_stuck(puzzle, found), scale=scale)
        found = found._replace(rating=FORCED_DIGIT.rating, technique=FORCED_DIGIT.title)
    rating = Rating(puzzle, Status.UNIQUE, found.rating, found.technique, None, scale)
    if not pearl:
        return rating
    return replace(rating, pearl=found.pearl or found.rating, diamond=found.diamond or found.rating)


def _where_stuck(puzzle: Puzzle, found: Grade) -> str:
    placed = len(found.placed)
    left = sum(row.count(0) for row in puzzle.clues) - placed
    opening = "No rating: the chosen techniques run out"
    empty = f"with {left} cells still empty" if left > 1 else "with one cell still empty"
    if not found.technique:
        return f"{opening} at the first step, {empty}."
    if not placed:
        when = "before they place a digit"
    else:
        when = f"after {cell_name(found.placed[-1])} is filled"
    return (
        f"{opening} {when}, {empty}. The hardest step so far is {found.technique} ({found.rating})."
    )


def rate_many(
    puzzles: Iterable[PuzzleLike],
    *,
    timeout: float | None = None,
    techniques: Choice = None,
    pearl: bool = False,
    jobs: int = 1,
    executor: Executor | None = None,
    live: bool = False,
) -> Answers[Rating]:
    """`rate` for each puzzle, lazily and in order. The last options are those of `solve_many`."""
    question = Question(
        partial(rate, timeout=timeout, techniques=words_of(techniques), pearl=pearl), timeout
    )
    return Answers(question, puzzles, "rate", Workers(jobs, executor, live=live))
