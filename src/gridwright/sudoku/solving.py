"""Solving and counting, on whichever engine suits the puzzle."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from itertools import islice
from typing import TYPE_CHECKING

from gridwright._stopping import Deadline
from gridwright.errors import OptionError, SolverError, quote
from gridwright.sudoku.geometry import Grid
from gridwright.sudoku.puzzle import Puzzle
from gridwright.sudoku.results import Count, Result, Status, status_of

if TYPE_CHECKING:
    from gridwright._text import FilePath
    from gridwright.sudoku.formats import PuzzleLike

ENGINES = ("auto", "native", "sat")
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
    puzzle, deadline = _as_puzzle(puzzle), Deadline(timeout)
    wants_sat(engine, solver, encoding, proof)
    from gridwright.sudoku import sat_engine
    from gridwright.sudoku.checking import first_clash

    found: list[Grid] = []
    try:
        with closing(sat_engine.solutions(puzzle, deadline, solver, encoding)) as grids:
            for grid in islice(grids, 1 if first else 2):
                found.append(grid)
    except (TimeoutError, SolverError) as error:
        status = Status.TIMEOUT if isinstance(error, TimeoutError) else Status.ERROR
        return Result(puzzle, status, found[0] if found else None, str(error))
    if not found:
        return Result(puzzle, Status.NONE, None, first_clash(puzzle))
    return Result(puzzle, Status.SOLVED if first else status_of(len(found)), found[0])


def count(
    puzzle: PuzzleLike,
    *,
    limit: int = DEFAULT_COUNT_LIMIT,
    timeout: float | None = None,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
) -> Count:
    puzzle, found = _as_puzzle(puzzle), 0
    try:
        for _ in solutions(
            puzzle, limit=limit + 1, timeout=timeout, solver=solver, encoding=encoding
        ):
            found += 1
    except (TimeoutError, SolverError) as error:
        status = Status.TIMEOUT if isinstance(error, TimeoutError) else Status.ERROR
        return Count(puzzle, found, False, status, str(error))
    return Count(puzzle, min(found, limit), found <= limit, status_of(found))


def solutions(
    puzzle: PuzzleLike,
    *,
    limit: int | None = None,
    timeout: float | None = None,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
) -> Generator[Grid, None, None]:
    from gridwright.sudoku import sat_engine

    with closing(
        sat_engine.solutions(_as_puzzle(puzzle), Deadline(timeout), solver, encoding)
    ) as grids:
        yield from islice(grids, limit)


def wants_sat(
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
    proof: FilePath | None = None,
) -> bool:
    """Whether these options send even a plain 9x9 to SAT. Options that conflict are refused."""
    if engine not in ENGINES:
        raise OptionError(f"the engines are {', '.join(ENGINES)}, not {quote(engine)}")
    implied = solver is not None or encoding is not None or proof is not None
    if implied and engine == "native":
        raise OptionError(
            "a solver, an encoding or a proof needs the SAT engine, not the native one"
        )
    return implied or engine == "sat"


def _as_puzzle(puzzle: PuzzleLike) -> Puzzle:
    if isinstance(puzzle, Puzzle):
        return puzzle
    from gridwright.sudoku.formats import as_puzzle

    return as_puzzle(puzzle)
