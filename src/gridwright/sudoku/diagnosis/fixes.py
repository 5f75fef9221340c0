"""The single changes to a puzzle's clues that leave exactly one solution.

An unsatisfiable core is no help to a player who mistyped: it has a dozen clues or more. The true
correction is always among these changes, and they are few.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, product
from typing import TYPE_CHECKING, NamedTuple

from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright.sudoku.diagnosis.trials import compiled_for_trials, count_up_to
from gridwright.sudoku.engines import engine_for
from gridwright.sudoku.engines.interface import Engine
from gridwright.sudoku.engines.kernel import UNSETTLED
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.puzzle import Puzzle

if TYPE_CHECKING:
    from gridwright.sudoku.engines.propagation.compiled import Compiled

# A digit that two of the first solutions share cannot be a fix, and needs no trial.
_SOLUTIONS_LISTED = 2_000


class Fix(NamedTuple):
    """Put this digit in the cell. The value 0 erases its clue."""

    cell: Cell
    value: int


def single_fixes(
    puzzle: Puzzle, solvable: bool, deadline: Deadline, suspects: Sequence[Cell] | None = None
) -> Iterator[Fix]:
    """Every fix of a puzzle that has no solution or, if it is `solvable`, several.

    `suspects` are the clues of a contradiction, one of which any fix must change.
    """
    if (engine := engine_for(puzzle)).takes_in_block(puzzle):
        return _as_one_block(puzzle, engine, deadline)
    if compiled := compiled_for_trials(puzzle):
        clues = clue_cells(puzzle) if suspects is None else suspects
        return _by_trials(compiled, solvable, clues, deadline)
    from gridwright.sudoku.diagnosis.sat_fixes import sat_fixes

    return sat_fixes(puzzle, solvable, deadline)


def clue_cells(puzzle: Puzzle) -> list[Cell]:
    return [(row, column) for row, column in puzzle.geometry.cells if puzzle.clues[row][column]]


def with_changes(puzzle: Puzzle, changes: Mapping[Cell, int]) -> Puzzle:
    rows = [list(row) for row in puzzle.clues]
    for (row, column), value in changes.items():
        rows[row][column] = value
    return replace(puzzle, clues=tuple(map(tuple, rows)))


def without(puzzle: Puzzle, cells: Iterable[Cell]) -> Puzzle:
    return with_changes(puzzle, dict.fromkeys(cells, 0))


def _as_one_block(puzzle: Puzzle, engine: Engine, deadline: Deadline) -> Iterator[Fix]:
    """Count the solutions of all 810 neighbours of a 9x9 as one block."""
    clues = bytes(chain.from_iterable(puzzle.clues))
    values = range(puzzle.size + 1)
    neighbours = b"".join(
        clues[:place] + bytes([value]) + clues[place + 1 :]
        for place in range(len(clues))
        for value in values
    )
    counts, _ = engine.search_block(neighbours, len(clues), 2, deadline.remaining)
    if UNSETTLED in counts:
        raise TimeoutError(OUT_OF_TIME)
    changes = product(puzzle.geometry.cells, values)
    return (Fix(*change) for change, count in zip(changes, counts, strict=True) if count == 1)


def _by_trials(
    compiled: Compiled, solvable: bool, clues: Iterable[Cell], deadline: Deadline
) -> Iterator[Fix]:
    digits = range(compiled.size + 1)
    if solvable:
        yield from _additions(compiled, deadline)
    for cell in clues:
        others = [digit for digit in digits if digit != compiled.clues[cell[0]][cell[1]]]
        for digit in others:
            if count_up_to(2, compiled.with_clue(cell, digit), deadline) == 1:
                yield Fix(cell, digit)


def _additions(compiled: Compiled, deadline: Deadline) -> Iterator[Fix]:
    from gridwright.sudoku.engines.propagation.survey import tally

    listed = tally(compiled, _SOLUTIONS_LISTED, deadline)
    for cell in compiled.puzzle.geometry.cells:
        if compiled.clues[cell[0]][cell[1]]:
            continue
        for digit, count in enumerate(listed.by_digit[cell[0]][cell[1]], start=1):
            if count < 2 and not listed.exact:
                count = count_up_to(2, compiled.with_clue(cell, digit), deadline)
            if count == 1:
                yield Fix(cell, digit)
