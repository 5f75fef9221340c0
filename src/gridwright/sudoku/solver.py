"""The questions for one puzzle: read it, choose an engine, and turn its outcome into a result."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from gridwright._deadline import Deadline
from gridwright._workers import Workers
from gridwright.errors import OptionError, quote
from gridwright.sudoku.engines import engine_for
from gridwright.sudoku.engines.interface import Options, Solutions
from gridwright.sudoku.formats import PuzzleLike, as_puzzle
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.verdicts import Count, Result, count_of, result_of

if TYPE_CHECKING:
    from gridwright._text import FilePath

DEFAULT_COUNT_LIMIT = 1_000_000


def solve(
    puzzle: PuzzleLike,
    *,
    first: bool = False,
    timeout: float | None = None,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
    proof: FilePath | None = None,
) -> Result:
    """A solution and whether it is the only one, or the verdict that there is none.

    Args:
        first: stop at the first solution, with the status `solved`.
        timeout: seconds after which the status is `timeout`, or `solved` if one was found.
        engine: auto, native (sides up to 25) or sat. The options below choose sat.
        solver: an embedded or installed SAT solver by name, or the path of a program.
        encoding: reduced (the default), extended, efficient or minimal.
        proof: a file for a DRAT proof that there is no solution, or no second one. The formula
            that it refutes goes beside it, with `.cnf` added to the name.
    """
    puzzle, deadline = as_puzzle(puzzle), Deadline(timeout)
    chosen = engine_for(puzzle, Options(engine, solver, encoding, proof))
    if first and proof is not None:
        raise OptionError("a proof needs the whole search, so it cannot stop at the first solution")
    return result_of(puzzle, chosen.solve(puzzle, 1 if first else 2, deadline), first)


def solve_within(puzzle: Puzzle, deadline: Deadline, *, first: bool = False) -> Result:
    """`solve`, as one step of longer work."""
    return result_of(puzzle, engine_for(puzzle).solve(puzzle, 1 if first else 2, deadline), first)


def count(
    puzzle: PuzzleLike,
    *,
    limit: int = DEFAULT_COUNT_LIMIT,
    timeout: float | None = None,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
    jobs: int = 1,
) -> Count:
    """How many solutions there are. If there are more than `limit`, the count is not `exact`.

    A long count of a variant uses `jobs` cores. The other options are those of `solve`.
    """
    puzzle, deadline = as_puzzle(puzzle), Deadline(timeout)
    check_limit(limit)
    chosen = engine_for(puzzle, Options(engine, solver, encoding, jobs=Workers(jobs).jobs))
    return count_of(puzzle, chosen.count(puzzle, limit + 1, deadline), limit)


def solutions(
    puzzle: PuzzleLike,
    *,
    limit: int | None = None,
    timeout: float | None = None,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
) -> Generator[Grid, None, None]:
    """Every solution, or the first `limit` of them, each as soon as it is found.

    The other options are those of `solve`. Raises TimeoutError if the time runs out, and
    SolverError if a solver fails.
    """
    if limit is not None:
        check_limit(limit)
    puzzle, deadline = as_puzzle(puzzle), Deadline(timeout)
    chosen = engine_for(puzzle, Options(engine, solver, encoding))
    return Solutions(chosen.listing(puzzle, deadline), limit, deadline)


def check_limit(limit: int) -> None:
    if not isinstance(limit, int) or limit < 1:
        raise OptionError(f"a limit is a whole number from 1 up, not {quote(limit)}")
