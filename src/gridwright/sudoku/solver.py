"""Solving and counting, on whichever engine suits the puzzle.

The SAT side is imported only when it is chosen, so that a plain 9x9 never pays for it.
"""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from typing import TYPE_CHECKING

from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright.errors import OptionError, SolverError, printable, quote
from gridwright.sudoku.engines import kernel
from gridwright.sudoku.formats.loading import PuzzleLike, as_puzzle
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Count, Result, Status, status_of, undecided_status

if TYPE_CHECKING:
    from gridwright._text import FilePath
    from gridwright.sudoku.engines.sat import SatEngine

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
    """A solution and whether it is the only one, or the verdict that there is none.

    Args:
        first: stop at the first solution, with the status `solved`.
        timeout: seconds after which the status is `timeout`, or `solved` if one was found.
        engine: auto, native (plain 9x9 only) or sat. The options below choose sat.
        solver: an embedded or installed SAT solver by name, or the path of a program.
        encoding: reduced (the default), extended, efficient or minimal.
        proof: a file for a DRAT proof that there is no solution, or no second one. The formula
            that it refutes goes beside it, with `.cnf` added to the name.
    """
    puzzle, deadline = as_puzzle(puzzle), Deadline(timeout)
    sat = _choose(puzzle, deadline, engine, solver, encoding, proof)
    if sat is None:
        return _solve_natively(puzzle, deadline, first)
    if proof is None:
        return _solve_by_sat(puzzle, sat, first)
    if first:
        raise OptionError("a proof needs the whole search, so it cannot stop at the first solution")
    return _solve_and_prove(puzzle, sat, proof)


def solve_within(puzzle: Puzzle, deadline: Deadline, *, first: bool = False) -> Result:
    """`solve`, as one step of longer work."""
    sat = _choose(puzzle, deadline)
    return _solve_by_sat(puzzle, sat, first) if sat else _solve_natively(puzzle, deadline, first)


def count(
    puzzle: PuzzleLike,
    *,
    limit: int = DEFAULT_COUNT_LIMIT,
    timeout: float | None = None,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
) -> Count:
    """How many solutions there are. If there are more than `limit`, the count is not `exact`.

    The other options are those of `solve`.
    """
    puzzle, deadline = as_puzzle(puzzle), Deadline(timeout)
    _check_limit(limit)
    found = 0
    try:
        if sat := _choose(puzzle, deadline, engine, solver, encoding):
            from gridwright.sudoku.engines.sat.tallies import tallies

            for tally in tallies(sat, puzzle, limit + 1):
                found = tally
        else:
            found, _, finished = kernel.search(puzzle, limit + 1, deadline)
            if not finished:
                raise TimeoutError(OUT_OF_TIME)
    except (TimeoutError, SolverError) as error:
        return Count(puzzle, min(found, limit), False, undecided_status(error), str(error))
    message = None if found else _first_clash(puzzle)
    return Count(puzzle, min(found, limit), found <= limit, status_of(found), message)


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
        _check_limit(limit)
    grids = solutions_within(as_puzzle(puzzle), Deadline(timeout), engine, solver, encoding)
    return grids if limit is None else _at_most(limit, grids)


def solutions_within(
    puzzle: Puzzle,
    deadline: Deadline,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
) -> Generator[Grid, None, None]:
    """`solutions`, as one step of longer work."""
    sat = _choose(puzzle, deadline, engine, solver, encoding)
    return sat.solutions(puzzle) if sat else kernel.solutions(puzzle, deadline)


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


def _choose(
    puzzle: Puzzle,
    deadline: Deadline,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
    proof: FilePath | None = None,
) -> SatEngine | None:
    """The SAT engine, or None for the native one."""
    if not wants_sat(engine, solver, encoding, proof) and kernel.takes(puzzle):
        return None
    if engine == "native":
        raise OptionError("the native engine takes only plain 9x9 puzzles: use auto or sat")
    from gridwright.sudoku.engines.sat import SatEngine

    return SatEngine(deadline, solver, encoding)


def _solve_natively(puzzle: Puzzle, deadline: Deadline, first: bool) -> Result:
    found, grid, finished = kernel.search(puzzle, 1 if first else 2, deadline)
    if not finished:
        return _undecided(puzzle, grid, TimeoutError(OUT_OF_TIME))
    return _decided(puzzle, grid, found, first)


def _solve_by_sat(puzzle: Puzzle, sat: SatEngine, first: bool) -> Result:
    grid = None
    try:
        with closing(sat.solutions(puzzle)) as grids:
            grid = next(grids, None)
            has_second = not first and next(grids, None) is not None
    except (TimeoutError, SolverError) as error:
        return _undecided(puzzle, grid, error)
    return _decided(puzzle, grid, 1 + has_second, first)


def _solve_and_prove(puzzle: Puzzle, sat: SatEngine, path: FilePath) -> Result:
    from gridwright.sat.proofs import proof_paths

    proof, formula = map(printable, proof_paths(path, spare=puzzle.source))
    result = _solve_by_sat(puzzle, sat, first=False)
    if result.status is Status.MULTIPLE:
        remark = "no proof was written, as there is a second solution"
    elif result.status in (Status.UNIQUE, Status.NONE):
        try:
            sat.write_proof(puzzle, result.solution, path)
        except (TimeoutError, SolverError) as error:
            return _undecided(puzzle, result.solution, error)
        claim = "no second solution" if result.solution else "no solution"
        remark = f"{proof} refutes {formula}, which proves that there is {claim}"
    else:
        remark = "no proof was written"
    message = f"{result.message}; {remark}" if result.message else remark
    return Result(puzzle, result.status, result.solution, message)


def _decided(puzzle: Puzzle, grid: Grid | None, found: int, first: bool) -> Result:
    if grid is None:
        return Result(puzzle, Status.NONE, None, _first_clash(puzzle))
    return Result(puzzle, Status.SOLVED if first else status_of(found), grid)


def _undecided(puzzle: Puzzle, grid: Grid | None, error: Exception) -> Result:
    return Result(puzzle, Status.SOLVED if grid else undecided_status(error), grid, str(error))


def _first_clash(puzzle: Puzzle) -> str | None:
    from gridwright.sudoku.model.checker import first_clash

    return first_clash(puzzle)


def _at_most(limit: int, grids: Generator[Grid, None, None]) -> Generator[Grid, None, None]:
    with closing(grids):
        yield from (grid for _, grid in zip(range(limit), grids, strict=False))


def _check_limit(limit: int) -> None:
    if not isinstance(limit, int) or limit < 1:
        raise OptionError(f"a limit is a whole number from 1 up, not {quote(limit)}")
