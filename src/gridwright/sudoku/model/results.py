"""The answers that solving and counting give."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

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


def status_of(solutions: int) -> Status:
    """The verdict of a search that went on to a second solution, if there is one."""
    return _BY_COUNT[solutions] if solutions < 2 else Status.MULTIPLE


def undecided_status(error: Exception) -> Status:
    return Status.TIMEOUT if isinstance(error, TimeoutError) else Status.ERROR
