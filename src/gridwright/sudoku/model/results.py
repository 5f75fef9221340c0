"""What a search finds, and the status that follows from it."""

from enum import StrEnum
from typing import NamedTuple

from gridwright.sudoku.model.geometry import Grid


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


class Outcome(NamedTuple):
    """How many solutions a search found, and one of them. `error` is what ended it early."""

    found: int
    grid: Grid | None = None
    error: Exception | None = None
    remark: str | None = None


def status_of(solutions: int) -> Status:
    """The verdict of a search that went on to a second solution, if there is one."""
    return _BY_COUNT[solutions] if solutions < 2 else Status.MULTIPLE


def undecided_status(error: Exception) -> Status:
    return Status.TIMEOUT if isinstance(error, TimeoutError) else Status.ERROR
