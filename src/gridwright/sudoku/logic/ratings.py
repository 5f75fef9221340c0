"""How hard a puzzle is: the rating of the hardest step that it needs."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from gridwright._deadline import Deadline
from gridwright._native import logic as native
from gridwright._workers import Workers
from gridwright.sudoku.bulk.answers import Answers, Question
from gridwright.sudoku.formats import PuzzleLike, as_puzzle, origin, puzzle_to_json
from gridwright.sudoku.logic.mistakes import solve_as_set, why_not_unique
from gridwright.sudoku.logic.position import Position
from gridwright.sudoku.logic.scale import LARGEST_SIZE, SCALE, difficulty_of
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status

if TYPE_CHECKING:
    from concurrent.futures import Executor


@dataclass(frozen=True)
class Rating:
    """A rating and the hardest technique, or a `message` that says why there is none.

    A puzzle that the scale does not cover has the status `invalid`.
    """

    puzzle: Puzzle
    status: Status
    rating: float | None = None
    technique: str | None = None
    message: str | None = None

    @property
    def difficulty(self) -> str | None:
        return None if self.rating is None else difficulty_of(self.rating)

    @property
    def scale(self) -> str:
        return SCALE

    @property
    def text(self) -> str:
        if self.message:
            return self.message
        needs = f"Hardest technique: {self.technique}." if self.technique else "The grid is full."
        return f"{self.rating} ({self.difficulty}) on the scale of {SCALE}. {needs}"

    def to_json(self) -> dict[str, object]:
        record = {**origin(self.puzzle), **puzzle_to_json(self.puzzle), "status": self.status.value}
        record.update(
            rating=self.rating, difficulty=self.difficulty, technique=self.technique, scale=SCALE
        )
        return {**record, "message": self.message} if self.message else record


def rate(puzzle: PuzzleLike, *, timeout: float | None = None) -> Rating:
    """Rate a plain puzzle as it was set, whatever a player has written in it."""
    puzzle, deadline = as_puzzle(puzzle), Deadline(timeout)
    if puzzle.rules:
        message = "The rating scale covers plain puzzles only, and this one has variant rules."
        return Rating(puzzle, Status.INVALID, message=message)
    if puzzle.size > LARGEST_SIZE:
        message = f"A side of {puzzle.size} is past the limit of {LARGEST_SIZE} for ratings."
        return Rating(puzzle, Status.INVALID, message=message)
    result = solve_as_set(puzzle, deadline)
    if result.status is not Status.UNIQUE:
        return Rating(puzzle, result.status, message=why_not_unique(result))
    try:
        tenths, technique, _ = native.hardest(
            puzzle.box, *_as_set(result.puzzle), native.NO_CAP, deadline.remaining
        )
    except TimeoutError as error:
        return Rating(puzzle, Status.TIMEOUT, message=f"No rating: {error}.")
    return Rating(puzzle, Status.UNIQUE, tenths / 10, technique or None)


def rate_many(
    puzzles: Iterable[PuzzleLike],
    *,
    timeout: float | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    live: bool = False,
) -> Answers[Rating]:
    """`rate` for each puzzle, lazily and in order. The last options are those of `solve_many`."""
    question = Question(partial(rate, timeout=timeout), timeout)
    return Answers(question, puzzles, "rate", Workers(jobs, executor, live=live))


def _as_set(puzzle: Puzzle) -> tuple[bytes, list[int]]:
    if puzzle.candidates:
        setting = Puzzle(puzzle.clues, box=puzzle.box, candidates=puzzle.candidates)
        return Position.of(setting).as_native()
    return b"".join(map(bytes, puzzle.clues)), []
