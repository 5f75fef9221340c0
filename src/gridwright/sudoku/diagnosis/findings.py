"""`check`: the verdict, and then each finding that applies."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright._workers import Workers
from gridwright.errors import LimitError, SolverError
from gridwright.sudoku.bulk.answers import Answers, Question
from gridwright.sudoku.diagnosis.contradictions import contradiction
from gridwright.sudoku.diagnosis.fixes import Fix, single_fixes
from gridwright.sudoku.diagnosis.report import Diagnosis
from gridwright.sudoku.engines import engine_for
from gridwright.sudoku.engines.interface import Options, Solutions
from gridwright.sudoku.formats import PuzzleLike, as_puzzle
from gridwright.sudoku.model.checker import clashes
from gridwright.sudoku.model.geometry import Cell, Grid
from gridwright.sudoku.model.puzzle import Candidates, Puzzle
from gridwright.sudoku.model.results import Status, status_of, undecided_status

if TYPE_CHECKING:
    from concurrent.futures import Executor


def check(puzzle: PuzzleLike, *, timeout: float | None = None, engine: str = "auto") -> Diagnosis:
    """Say whether the puzzle has exactly one solution, and how to mend it if it has not.

    `engine` gives the verdict, as in `solve`. Each finding uses the engine that suits it.
    """
    puzzle, deadline = as_puzzle(puzzle), Deadline(timeout)
    chosen = engine_for(puzzle, Options(engine))
    try:
        found = tuple(Solutions(chosen.listing(puzzle, deadline), 2, deadline))
    except (TimeoutError, SolverError) as error:
        return Diagnosis(puzzle, undecided_status(error), message=str(error))
    diagnosis = Diagnosis(puzzle, status_of(len(found)), found, clashes=tuple(clashes(puzzle)))
    if diagnosis.status is Status.UNIQUE:
        return replace(
            diagnosis, mistakes=_differences(puzzle, puzzle.entries or found[0], found[0])
        )
    findings: dict[str, Any] = {}
    try:
        for name, finding in _findings(puzzle, found, deadline):
            findings[name] = finding
    except (TimeoutError, SolverError, LimitError) as error:
        findings["message"] = str(error)
    return replace(diagnosis, **findings)


def check_many(
    puzzles: Iterable[PuzzleLike],
    *,
    timeout: float | None = None,
    engine: str = "auto",
    jobs: int = 1,
    executor: Executor | None = None,
    live: bool = False,
) -> Answers[Diagnosis]:
    """`check` for each puzzle, lazily and in order. The last options are those of `solve_many`."""
    question = Question(partial(check, timeout=timeout, engine=engine), timeout, Options(engine))
    return Answers(question, puzzles, "check", Workers(jobs, executor, live=live))


def _findings(
    puzzle: Puzzle, found: tuple[Grid, ...], deadline: Deadline
) -> Iterator[tuple[str, object]]:
    """Fields of the diagnosis, the quickest first, so that a time limit loses the least."""
    if found:
        yield "differences", _differences(puzzle, *found)
    core = None
    if puzzle.rules and found:
        yield "possible", _possible_digits(puzzle, deadline)
    elif puzzle.rules:
        core = contradiction(puzzle, deadline)
        yield "contradiction", core
        if not core.cells:
            return  # no change to the clues can help
    fixes: list[Fix] = []
    for fix in single_fixes(puzzle, bool(found), deadline, core and core.cells):
        insort(fixes, fix)
        yield "fixes", tuple(fixes)
    if not found and not fixes:
        from gridwright.sudoku.diagnosis.erasures import smallest_erasure

        yield "erase", smallest_erasure(puzzle, deadline)


def _possible_digits(puzzle: Puzzle, deadline: Deadline) -> Candidates:
    from gridwright.sudoku.engines.propagation.compiled import Compiled
    from gridwright.sudoku.engines.propagation.survey import possible_digits

    digits, is_complete = possible_digits(Compiled(puzzle), deadline)
    if not is_complete:
        raise TimeoutError(OUT_OF_TIME)
    return digits


def _differences(puzzle: Puzzle, one: Grid, other: Grid) -> tuple[Cell, ...]:
    """The cells that `one` fills, and not as `other` does."""
    cells = puzzle.geometry.cells
    return tuple((r, c) for r, c in cells if one[r][c] and one[r][c] != other[r][c])
