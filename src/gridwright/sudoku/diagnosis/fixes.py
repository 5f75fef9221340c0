"""The single changes to a puzzle's clues that leave exactly one solution.

An unsatisfiable core is no help to a player who mistyped: it has a dozen clues or more. The true
correction is always among these changes, and they are few.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, product
from typing import NamedTuple

from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright.sudoku.engines import engine_for
from gridwright.sudoku.engines.interface import Engine
from gridwright.sudoku.engines.kernel import UNSETTLED
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.puzzle import Puzzle


class Fix(NamedTuple):
    """Put this digit in the cell. The value 0 erases its clue."""

    cell: Cell
    value: int


def single_fixes(puzzle: Puzzle, solvable: bool, deadline: Deadline) -> Iterator[Fix]:
    """Every fix of a puzzle that has no solution or, if it is `solvable`, several."""
    if (engine := engine_for(puzzle)).takes_in_block(puzzle):
        return _by_trying_all(puzzle, engine, deadline)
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


def _by_trying_all(puzzle: Puzzle, engine: Engine, deadline: Deadline) -> Iterator[Fix]:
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
