"""What every engine does, and the values that pass in and out."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from gridwright.errors import OptionError, SolverError
from gridwright.sudoku.model.results import Outcome

if TYPE_CHECKING:
    from gridwright._deadline import Deadline
    from gridwright._text import FilePath
    from gridwright.sudoku.model.geometry import Grid
    from gridwright.sudoku.model.puzzle import Puzzle

UNDECIDED = TimeoutError, SolverError
"""What ends a search that has not settled its question."""

Listing = Generator[Sequence["Grid"], None, None]
"""Solutions in groups, each as soon as it is found."""


class Options(NamedTuple):
    """The user's choice of engine, and the settings of the SAT engine."""

    engine: str = "auto"
    solver: FilePath | None = None
    encoding: str | None = None
    proof: FilePath | None = None
    jobs: int = 1
    """How many cores one count may use."""

    @property
    def kind(self) -> str:
        """The kind of engine that was asked for, by name or by one of its settings."""
        if self.solver is None and self.encoding is None and self.proof is None:
            return self.engine
        if self.engine == "native":
            raise OptionError(
                "a solver, an encoding or a proof needs the SAT engine, not the native one"
            )
        return "sat" if self.engine == "auto" else self.engine


class Engine:
    """An engine must say what it `takes` and give a `listing`. It may do the rest more quickly."""

    holds_gil: ClassVar[bool] = False
    """Whether work on several cores needs processes, and not just threads."""
    most_in_block: ClassVar[int | None] = None
    """How many puzzles `search_block` should get at a time, if it is slow."""

    def __init__(self, options: Options) -> None:
        self.options = options

    @staticmethod
    def takes(puzzle: Puzzle) -> bool:
        raise NotImplementedError

    def listing(self, puzzle: Puzzle, deadline: Deadline) -> Listing:
        """Every solution once. Raises one of UNDECIDED if it cannot finish."""
        raise NotImplementedError

    def solve(self, puzzle: Puzzle, enough: int, deadline: Deadline) -> Outcome:
        """Search until there are `enough` solutions, and keep the first."""
        return first_of(self.listing(puzzle, deadline), enough)

    def count(self, puzzle: Puzzle, enough: int, deadline: Deadline) -> Outcome:
        """As `solve`, but it need not keep a solution, and may count past `enough`."""
        return self.solve(puzzle, enough, deadline)

    def takes_in_block(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle may be searched among others, as 81 bytes, by `search_block`."""
        return False

    def search_block(
        self, cells: bytes, stride: int, enough: int, seconds: float
    ) -> tuple[bytes, bytes]:
        """A byte for each grid's count, and 81 for a solution of it. Grids are `stride` apart.

        The count UNSETTLED marks a grid that must be searched alone.
        """
        raise NotImplementedError


class Solutions(Generator["Grid", None, None]):
    """A listing as single grids. `groups` gives what is left of it more quickly."""

    def __init__(self, listing: Listing, limit: int | None, deadline: Deadline) -> None:
        self.groups = listing if limit is None else _at_most(limit, listing)
        self._grids = _single_grids(self.groups, deadline)

    def __next__(self) -> Grid:
        return next(self._grids)

    def send(self, value: None) -> Grid:
        return next(self._grids)

    def throw(self, *error: Any) -> Grid:
        self.groups.close()
        return self._grids.throw(*error)


def first_of(listing: Listing, enough: int) -> Outcome:
    """How many solutions the listing has, up to `enough`, and the first."""
    found, first = 0, None
    try:
        with closing(listing):
            for grids in listing:
                found, first = min(found + len(grids), enough), first or grids[0]
                if found == enough:
                    break
    except UNDECIDED as error:
        return Outcome(found, first, error)
    return Outcome(found, first)


def _at_most(limit: int, listing: Listing) -> Listing:
    with closing(listing):
        for grids in listing:
            yield grids[:limit]
            if (limit := limit - len(grids)) <= 0:
                return


def _single_grids(listing: Listing, deadline: Deadline) -> Generator[Grid, None, None]:
    with closing(listing):
        for grids in listing:
            for grid in grids:
                deadline.check()
                yield grid
