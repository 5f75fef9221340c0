"""An array of puzzles, read where it lies, and its answers as columns."""

import sys
from collections.abc import Iterator
from io import BytesIO
from itertools import chain
from math import isqrt, prod
from typing import Any

from gridwright._native import sudoku as native
from gridwright._workers import Workers
from gridwright.errors import InputError, PuzzleError
from gridwright.sudoku.bulk.answers import Answers, Question
from gridwright.sudoku.bulk.blocks import PuzzleBlock, Settled
from gridwright.sudoku.bulk.columns import STORED, Batch, solution_column, status_column
from gridwright.sudoku.engines.kernel import CELLS
from gridwright.sudoku.model.geometry import cell_name, rows_of
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.verdicts import Result

_SIDES = range(4, 128)
_PUZZLES_IN_A_BLOCK = 2048
_INTEGER_CODES = frozenset("bhilqnBHILQN")
_REFUSED_CODES = {"?": "booleans", **dict.fromkeys("efdg", "floating-point numbers")}
_FOREIGN_ORDERS = (">", "!") if sys.byteorder == "little" else ("<",)


class IntegerArray:
    """Anything with a buffer of integers in a shape such as (n, 81) or (n, 9, 9)."""

    def __init__(self, puzzles: object) -> None:
        self.puzzles = puzzles
        self.shape = shape = _view(puzzles).shape or ()
        self.side = side = isqrt(prod(shape[1:]))
        if side not in _SIDES or shape[1:] not in ((side * side,), (side, side)):
            raise PuzzleError(
                "an array of puzzles has a shape such as (n, 81) or (n, 9, 9), for a side from "
                f"{_SIDES[0]} to {_SIDES[-1]}, not {shape}; use solve for one puzzle"
            )

    def puzzle(self, index: int) -> Puzzle:
        return Puzzle(rows_of(self.cells(index, index + 1)))

    def items(self) -> Iterator[PuzzleBlock | Puzzle]:
        length, step = self.shape[0], _PUZZLES_IN_A_BLOCK
        if self.side != 9:
            return map(self.puzzle, range(length))
        return (PuzzleBlock(self.cells(start, start + step)) for start in range(0, length, step))

    def cells(self, start: int, stop: int) -> bytes:
        """A byte for each cell of these puzzles."""
        view, side = _view(self.puzzles), self.side
        swapped = view.format.startswith(_FOREIGN_ORDERS)
        cells = native.cells_of_array(view[start:stop], swapped, side)
        if (bad := cells.find(native.BAD_CELL)) < 0:
            return cells
        grid, cell = divmod(bad, side * side)
        stored = view[start + grid : start + grid + 1].tobytes()
        value = int.from_bytes(
            stored[cell * view.itemsize : (cell + 1) * view.itemsize][:: -1 if swapped else 1],
            sys.byteorder,
            signed=view.format.islower(),
        )
        raise PuzzleError(
            f'{cell_name(divmod(cell, side))} holds "{value}", not a whole number from 0 to {side}',
            source=f"puzzles[{start + grid}]",
        )


def is_integer_array(puzzles: object) -> bool:
    """An array of text is not, and one of other numbers is refused."""
    try:
        view = _view(puzzles)
    except (TypeError, ValueError):
        return False
    code = view.format.lstrip("@=<>!")
    if code in _REFUSED_CODES:
        raise PuzzleError(
            f"an array of puzzles holds integers, with 0 for a blank, not {_REFUSED_CODES[code]}"
        )
    return code in _INTEGER_CODES and not isinstance(puzzles, bytes)


def _view(puzzles: Any) -> memoryview:
    if hasattr(puzzles, "filled"):  # what lies under a masked array's mask is not a clue
        puzzles = puzzles.filled(0)
    # A data frame or a tensor has no buffer of its own, but gives an array.
    return memoryview(puzzles.__array__() if hasattr(puzzles, "__array__") else puzzles)


def solve_array(question: Question, puzzles: object, workers: Workers) -> Batch:
    array = IntegerArray(puzzles)
    answers = Answers[Result](question, array.items(), "solve", workers)
    statuses, solutions = BytesIO(), BytesIO()
    for more_statuses, more_solutions in answers.parts(_as_bytes):
        statuses.write(more_statuses)
        solutions.write(more_solutions)
    return Batch(
        array.puzzles,
        status_column(statuses.getvalue(), array.shape[0]),
        solution_column(solutions.getvalue(), array.shape),
        array.puzzle,
    )


def _as_bytes(part: Settled | Result | InputError) -> tuple[bytes, bytes]:
    if isinstance(part, InputError):
        raise part
    if isinstance(part, Result):
        solution = bytes(chain.from_iterable(part.solution or ()))
        return STORED[part.status], solution or bytes(part.puzzle.size**2)
    stored = {found: STORED[result.status] for found, result in part.samples().items()}
    statuses = map(stored.__getitem__, part.counts[part.start : part.stop])
    return b"".join(statuses), part.solutions[CELLS * part.start : CELLS * part.stop]
