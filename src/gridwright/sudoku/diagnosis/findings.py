"""`check`: the verdict, and then each finding that applies."""

from bisect import insort
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple

from gridwright._deadline import Deadline
from gridwright.errors import LimitError, SolverError
from gridwright.sudoku.diagnosis.fixes import Fix, single_fixes
from gridwright.sudoku.formats import PuzzleLike, as_puzzle
from gridwright.sudoku.model.checker import Clash, clashes
from gridwright.sudoku.model.geometry import Cell, Grid
from gridwright.sudoku.model.puzzle import Candidates, Puzzle
from gridwright.sudoku.model.results import Status, status_of, undecided_status
from gridwright.sudoku.model.rule import Rule
from gridwright.sudoku.solver import solutions_within


class Contradiction(NamedTuple):
    """Rules and clues that cannot all hold, of which none can be left out."""

    rules: tuple[Rule, ...]
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Diagnosis:
    """What `check` found. Its `str` is the report that the command prints.

    Attributes:
        solutions: none, the only one, or two of several.
        differences: the cells in which those two differ.
        clashes: digits that stand twice in a unit.
        fixes: every single change (erase, alter or add a clue) that leaves one solution.
        erase: with no solution and no fix, a smallest set of clues without which there is one.
            None where the grid is too large for that search.
        contradiction: for a variant with no solution.
        possible: for a variant with several, the digits that each cell takes in some solution.
        mistakes: the player's entries that differ from the only solution.
        message: why the diagnosis is unfinished, if it is. The fixes may then be only some.
    """

    puzzle: Puzzle
    status: Status
    solutions: tuple[Grid, ...] = ()
    differences: tuple[Cell, ...] = ()
    clashes: tuple[Clash, ...] = ()
    fixes: tuple[Fix, ...] = ()
    erase: tuple[Cell, ...] | None = ()
    contradiction: Contradiction | None = None
    possible: Candidates | None = None
    mistakes: tuple[Cell, ...] = ()
    message: str | None = None

    def __str__(self) -> str:
        from gridwright.sudoku.diagnosis.report import report

        return report(self)


def check(puzzle: PuzzleLike, *, timeout: float | None = None) -> Diagnosis:
    """Say whether the puzzle has exactly one solution, and how to mend it if it has not."""
    puzzle, deadline = as_puzzle(puzzle), Deadline(timeout)
    try:
        with closing(solutions_within(puzzle, deadline)) as grids:
            found = tuple(islice(grids, 2))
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


def _findings(
    puzzle: Puzzle, found: tuple[Grid, ...], deadline: Deadline
) -> Iterator[tuple[str, object]]:
    """Fields of the diagnosis, the quickest first, so that a time limit loses the least."""
    if found:
        yield "differences", _differences(puzzle, *found)
    if puzzle.rules:
        from gridwright.sudoku.diagnosis.contradictions import contradiction, possible_digits

        if found:
            yield "possible", possible_digits(puzzle, deadline)
        else:
            yield "contradiction", Contradiction(*contradiction(puzzle, deadline))
    fixes: list[Fix] = []
    for fix in single_fixes(puzzle, bool(found), deadline):
        insort(fixes, fix)
        yield "fixes", tuple(fixes)
    if not found and not fixes:
        from gridwright.sudoku.diagnosis.erasures import smallest_erasure

        yield "erase", smallest_erasure(puzzle, deadline)


def _differences(puzzle: Puzzle, one: Grid, other: Grid) -> tuple[Cell, ...]:
    """The cells that `one` fills, and not as `other` does."""
    cells = puzzle.geometry.cells
    return tuple((r, c) for r, c in cells if one[r][c] and one[r][c] != other[r][c])
