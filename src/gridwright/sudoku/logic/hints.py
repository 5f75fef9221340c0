"""Hints and explanations: the steps from where a player stands to the solution."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from gridwright._deadline import Deadline
from gridwright.errors import LimitError, OptionError, SolverError, quote
from gridwright.sudoku.formats import PuzzleLike, as_puzzle, origin, puzzle_to_json
from gridwright.sudoku.logic.engine import logical_steps
from gridwright.sudoku.logic.mistakes import (
    Mistake,
    corrected,
    find_mistakes,
    solve_as_set,
    why_not_unique,
)
from gridwright.sudoku.logic.nudges import FULL, LEVELS, nudge
from gridwright.sudoku.logic.position import Position
from gridwright.sudoku.logic.scale import LARGEST_SIZE
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status, undecided_status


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
        lines = [mistake.text for mistake in self.mistakes]
        if self.mistakes and self.steps:
            lines.append(f"Clear {'that cell' if len(lines) == 1 else 'those cells'} first. Then:")
        for number, step in enumerate(self.steps, start=1):
            label = f"{number}. " if len(self.steps) > 1 else ""
            first, *rest = _headed(step).splitlines()
            lines += [label + first, *(" " * len(label) + line for line in rest)]
        return "\n".join([*lines, self.message] if self.message else lines)

    def to_json(self) -> dict[str, object]:
        record = {**origin(self.puzzle), **puzzle_to_json(self.puzzle), "status": self.status.value}
        record["mistakes"] = [{**each._asdict(), "cell": list(each.cell)} for each in self.mistakes]
        record["steps"] = [step.to_json() for step in self.steps]
        return {**record, "message": self.message} if self.message else record


def hint(puzzle: PuzzleLike, *, level: int = FULL, timeout: float | None = None) -> Explanation:
    """The easiest next step, given the player's entries and pencil marks.

    Level 1 says where to look, level 2 adds the technique, and level 3 is the whole step.
    """
    return _explanation(as_puzzle(puzzle), 1, level, Deadline(timeout))


def explain(puzzle: PuzzleLike, *, level: int = FULL, timeout: float | None = None) -> Explanation:
    """Every step to the solution, or those that were found before the time ran out."""
    return _explanation(as_puzzle(puzzle), sys.maxsize, level, Deadline(timeout))


def _explanation(puzzle: Puzzle, most: int, level: int, deadline: Deadline) -> Explanation:
    if level not in LEVELS:
        raise OptionError(f"the levels of a hint are 1, 2 and 3, not {quote(level)}")
    if puzzle.size > LARGEST_SIZE and not puzzle.rules:
        raise LimitError(f"a side of {puzzle.size} is past the limit of {LARGEST_SIZE} for hints")
    result = solve_as_set(puzzle, deadline)
    if result.status is Status.UNIQUE and result.solution:
        mistakes, message = find_mistakes(puzzle, result.solution), None
        start = corrected(puzzle, mistakes)
    elif result.status is Status.MULTIPLE and puzzle.rules:
        # A setter's draft may still force some digits. Entries cannot be judged, so they go.
        mistakes, message = (), why_not_unique(result)
        start = replace(result.puzzle, entries=None)
    else:
        return Explanation(puzzle, result.status, message=why_not_unique(result))
    steps: list[Step] = []
    try:
        for step in _steps(start, most, level, deadline):
            steps.append(step)
    except (TimeoutError, SolverError) as error:
        message = f"No {'more steps' if steps else 'step'}: {error}."
        return Explanation(puzzle, undecided_status(error), tuple(steps), mistakes, message)
    if not (steps or message):
        message = "The puzzle is solved."
    return Explanation(puzzle, result.status, tuple(steps), mistakes, message)


def _steps(puzzle: Puzzle, most: int, level: int, deadline: Deadline) -> Iterator[Step]:
    if puzzle.rules:
        return islice(_forced_steps(puzzle, level, deadline), most)
    return (nudge(step, level, puzzle.geometry) for step in logical_steps(puzzle, most, deadline))


def _forced_steps(puzzle: Puzzle, level: int, deadline: Deadline) -> Iterator[Step]:
    """No technique is used on a variant: each step is a digit that its rules force."""
    from gridwright.sudoku.logic.forced_digits import forced_digits

    position = Position.of(puzzle)
    for forced in forced_digits(puzzle, deadline):
        candidate = (*forced.cell, forced.digit)
        yield Step(
            "forced digit",
            None,
            placements=(candidate,) if level == FULL else (),
            text=forced.nudge(level),
            groups=((forced.cell,),),
            grid=position.grid,
            marks=position.marks,
        )
        position = position.placing(candidate, puzzle.geometry)


def _headed(step: Step) -> str:
    if step.rating is None:
        return step.text
    heading = f"{step.technique[0].upper()}{step.technique[1:]} ({step.rating}):"
    return heading + ("\n" if "\n" in step.text else " ") + step.text
