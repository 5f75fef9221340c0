"""The answers that solving and counting give."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from gridwright.sudoku.model.checker import first_clash
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    SOLVED = "solved"
    """A solution, with uniqueness not asked for or not decided."""
    NONE = "none"
    TIMEOUT = "timeout"
    ERROR = "error"
    """A solver failed."""
    INVALID = "invalid"
    """The puzzle could not be read."""

    def __repr__(self) -> str:
        return repr(self.value)


_BY_COUNT = (Status.NONE, Status.UNIQUE)


@dataclass(frozen=True)
class Result:
    """A verdict, and a solution where there is one. `message` gives a cause, where one is known."""

    puzzle: Puzzle
    status: Status
    solution: Grid | None = None
    message: str | None = None


class Count(NamedTuple):
    """How many solutions there are, or, unless `exact`, how many there are at least.

    A count that is not exact passed its limit, or has the status `timeout` or `error`.
    """

    puzzle: Puzzle
    count: int  # type: ignore[assignment]
    exact: bool
    status: Status
    message: str | None = None


class Outcome(NamedTuple):
    """How many solutions a search found, and one of them. `error` is what ended it early."""

    found: int
    grid: Grid | None = None
    error: Exception | None = None
    remark: str | None = None


def result_of(puzzle: Puzzle, outcome: Outcome, first: bool) -> Result:
    """`first` says that the search did not go on to a second solution."""
    found, grid, error, remark = outcome
    if error:
        status = Status.SOLVED if grid else undecided_status(error)
    else:
        status = Status.SOLVED if found and first else status_of(found)
    cause = _cause(puzzle, outcome)
    return Result(
        puzzle, status, grid, f"{cause}; {remark}" if cause and remark else cause or remark
    )


def count_of(puzzle: Puzzle, outcome: Outcome, limit: int) -> Count:
    found, _, error, _ = outcome
    status = undecided_status(error) if error else status_of(found)
    is_exact = found <= limit and not error
    return Count(puzzle, min(found, limit), is_exact, status, _cause(puzzle, outcome))


def _cause(puzzle: Puzzle, outcome: Outcome) -> str | None:
    if outcome.error:
        return str(outcome.error)
    return None if outcome.found else first_clash(puzzle)


def status_of(solutions: int) -> Status:
    """The verdict of a search that went on to a second solution, if there is one."""
    return _BY_COUNT[solutions] if solutions < 2 else Status.MULTIPLE


def undecided_status(error: Exception) -> Status:
    return Status.TIMEOUT if isinstance(error, TimeoutError) else Status.ERROR
