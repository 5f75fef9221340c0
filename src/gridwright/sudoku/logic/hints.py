"""Hints and explanations: the steps from where a player stands to the solution."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from gridwright._deadline import Deadline
from gridwright._workers import Workers
from gridwright.errors import LimitError, OptionError, SolverError, quote
from gridwright.sudoku.bulk.answers import Answers, Question
from gridwright.sudoku.formats import PuzzleLike, as_puzzle, origin, puzzle_to_json
from gridwright.sudoku.logic.mistakes import (
    Mistake,
    corrected,
    find_mistakes,
    solve_as_set,
    why_not_unique,
)
from gridwright.sudoku.logic.nudges import FULL, LEVELS, nudge
from gridwright.sudoku.logic.repertoire import Choice, words_of
from gridwright.sudoku.logic.scale import LARGEST_SIZE
from gridwright.sudoku.logic.setting import Setting
from gridwright.sudoku.logic.solve_path import SolvePath
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status, undecided_status

if TYPE_CHECKING:
    from concurrent.futures import Executor

MARKS = ("complete", "partial")
Marks = Literal["complete", "partial"]


@dataclass(frozen=True)
class Explanation:
    """The player's mistakes, and then the steps, which start with those cells cleared.

    `message` says why there are no steps, or why they end early.
    """

    puzzle: Puzzle
    status: Status
    steps: tuple[Step, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    message: str | None = None

    @property
    def text(self) -> str:
        return "\n".join(line for _, lines in passages(self) for line in lines)

    def to_json(self) -> dict[str, object]:
        record = {**origin(self.puzzle), **puzzle_to_json(self.puzzle), "status": self.status.value}
        record["mistakes"] = [{**each._asdict(), "cell": list(each.cell)} for each in self.mistakes]
        record["steps"] = [step.to_json() for step in self.steps]
        return {**record, "message": self.message} if self.message else record


def hint(
    puzzle: PuzzleLike,
    *,
    level: int = FULL,
    timeout: float | None = None,
    techniques: Choice = None,
    marks: Marks = "complete",
    all: bool = False,
) -> Explanation:
    """The easiest next step, given the player's entries and pencil marks, or `all` that apply.

    Level 1 says where to look, level 2 adds the technique, and level 3 is the whole step.
    `techniques` names those that may be used. With `marks="partial"`, a digit that the pencil
    marks lack is not taken as ruled out.
    """
    return _Request.of(None if all else 1, level, timeout, techniques, marks).answer(puzzle)


def explain(
    puzzle: PuzzleLike,
    *,
    level: int = FULL,
    timeout: float | None = None,
    techniques: Choice = None,
    marks: Marks = "complete",
) -> Explanation:
    """Every step to the solution, or until the time or the techniques run out."""
    return _Request.of(sys.maxsize, level, timeout, techniques, marks).answer(puzzle)


def hint_many(
    puzzles: Iterable[PuzzleLike],
    *,
    level: int = FULL,
    timeout: float | None = None,
    techniques: Choice = None,
    marks: Marks = "complete",
    all: bool = False,
    jobs: int = 1,
    executor: Executor | None = None,
    live: bool = False,
) -> Answers[Explanation]:
    """`hint` for each puzzle, lazily and in order. The last options are those of `solve_many`."""
    request = _Request.of(None if all else 1, level, timeout, techniques, marks)
    return Answers(
        Question(request.answer, timeout), puzzles, "hint", Workers(jobs, executor, live=live)
    )


def explain_many(
    puzzles: Iterable[PuzzleLike],
    *,
    level: int = FULL,
    timeout: float | None = None,
    techniques: Choice = None,
    marks: Marks = "complete",
    jobs: int = 1,
    executor: Executor | None = None,
    live: bool = False,
) -> Answers[Explanation]:
    """`explain` for each puzzle, as `hint_many` does."""
    request = _Request.of(sys.maxsize, level, timeout, techniques, marks)
    return Answers(
        Question(request.answer, timeout), puzzles, "explain", Workers(jobs, executor, live=live)
    )


class _Request(NamedTuple):
    """`most` steps in turn, or with None all the steps of the one position."""

    most: int | None
    level: int
    timeout: float | None
    techniques: tuple[str, ...] | None
    marks: str

    @classmethod
    def of(
        cls, most: int | None, level: int, timeout: float | None, techniques: Choice, marks: str
    ) -> _Request:
        if level not in LEVELS:
            raise OptionError(f"the levels of a hint are 1, 2 and 3, not {quote(level)}")
        if marks not in MARKS:
            raise OptionError(f"pencil marks are complete or partial, not {quote(marks)}")
        return cls(most, level, timeout, words_of(techniques), marks)

    def answer(self, given: PuzzleLike) -> Explanation:
        puzzle, deadline = as_puzzle(given), Deadline(self.timeout)
        if puzzle.size > LARGEST_SIZE and not puzzle.rules:
            raise LimitError(
                f"a side of {puzzle.size} is past the limit of {LARGEST_SIZE} for hints"
            )
        played = replace(puzzle, candidates=None) if self.marks == "partial" else puzzle
        result = solve_as_set(played, deadline)
        if result.status is Status.UNIQUE and result.solution:
            mistakes, message = find_mistakes(played, result.solution), None
            start = corrected(played, mistakes)
        elif result.status is Status.MULTIPLE and puzzle.rules:
            # A setter's draft may still force some digits. Entries cannot be judged, so they go.
            mistakes, message = (), why_not_unique(result)
            start = replace(result.puzzle, entries=None)
        else:
            return Explanation(puzzle, result.status, message=why_not_unique(result))
        setting = Setting(result.puzzle, is_unique=result.status is Status.UNIQUE)
        path = SolvePath(setting, start, self.techniques, deadline)
        steps: list[Step] = []
        try:
            for step in path.choices() if self.most is None else path.steps(self.most):
                steps.append(nudge(step, self.level, puzzle.geometry))
        except (TimeoutError, SolverError) as error:
            message = f"No {'more steps' if steps else 'step'}: {error}."
            return Explanation(puzzle, undecided_status(error), tuple(steps), mistakes, message)
        if not message and not (steps and self.most in (None, 1)):
            message = _ending(path.position.empty_cells, bool(steps))
        return Explanation(puzzle, result.status, tuple(steps), mistakes, message)


def _ending(empty_cells: int, has_steps: bool) -> str | None:
    if not empty_cells:
        return None if has_steps else "The puzzle is solved."
    left = f"{empty_cells} cells" if empty_cells > 1 else "one cell"
    return f"The chosen techniques run out here, with {left} still empty."


def passages(found: Explanation) -> Iterator[tuple[Step | None, list[str]]]:
    """The lines of the text, part by part, each with the step that it tells of."""
    lines = [mistake.text for mistake in found.mistakes]
    if found.mistakes and found.steps:
        lines.append(f"Clear {'that cell' if len(lines) == 1 else 'those cells'} first. Then:")
    yield None, lines
    for number, step in enumerate(found.steps, start=1):
        label = f"{number}. " if len(found.steps) > 1 else ""
        first, *rest = _headed(step).splitlines()
        yield step, [label + first, *(" " * len(label) + line for line in rest)]
    yield None, [found.message] if found.message else []


def _headed(step: Step) -> str:
    if step.rating is None:
        return step.text
    heading = f"{step.technique[0].upper()}{step.technique[1:]} ({step.rating}):"
    return heading + ("\n" if "\n" in step.text else " ") + step.text
