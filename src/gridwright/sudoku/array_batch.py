"""Arrays of puzzles in and columns of answers out, with no Python object for each puzzle."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import chain
from math import isqrt, prod
from typing import Any, Generic, TypeVar, overload

from gridwright._native import sudoku as kernel
from gridwright._workers import Workers
from gridwright.errors import PuzzleError
from gridwright.sudoku.engines.kernel import CELLS, UNSETTLED, positions
from gridwright.sudoku.model.geometry import Grid, cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Result, Status
from gridwright.sudoku.wording.questions import Solving

Item = TypeVar("Item")

_SIDES = range(4, 128)
_GRIDS_PER_BLOCK = 2048
_INTEGER_CODES = frozenset("bhilqnBHILQN")
_REFUSED_CODES = {"?": "booleans", **dict.fromkeys("efdg", "floating-point numbers")}
_FOREIGN_ORDERS = (">", "!") if sys.byteorder == "little" else ("<",)

# A status is stored as NumPy stores a short string, so that `status == "unique"` works there.
_STATUS_LETTERS = max(map(len, Status))
_STATUS_TYPE = f"<U{_STATUS_LETTERS}"
_STORED = {status: status.ljust(_STATUS_LETTERS, "\0").encode("utf-32-le") for status in Status}
_STATUSES = {stored: status for status, stored in _STORED.items()}


class Column(Sequence[Item], Generic[Item]):
    """One field of every answer. `numpy.asarray` gives a read-only view of it."""

    def __init__(
        self, data: bytes, shape: tuple[int, ...], typestr: str, decode: Callable[[bytes], Item]
    ) -> None:
        self._data = data
        self._shape = shape
        self._typestr = typestr
        self._decode = decode

    @property
    def __array_interface__(self) -> dict[str, object]:
        return {"version": 3, "shape": self._shape, "typestr": self._typestr, "data": self._data}

    def __len__(self) -> int:
        return self._shape[0]

    @overload
    def __getitem__(self, place: int) -> Item: ...
    @overload
    def __getitem__(self, place: slice) -> list[Item]: ...
    def __getitem__(self, place: int | slice) -> Item | list[Item]:
        if isinstance(place, slice):
            return [self[each] for each in range(len(self))[place]]
        size = len(self._data) // max(len(self), 1)
        start = range(len(self))[place] * size
        return self._decode(self._data[start : start + size])

    def __repr__(self) -> str:
        return f"<Column of {len(self):,}>"


@dataclass(frozen=True, eq=False)
class Batch:
    """The answers for an array of puzzles. Indexing or iterating gives each as a Result.

    Attributes:
        puzzle: the array that was given, not a copy.
        status: as an array, strings such as "unique".
        solution: as an array, uint8 in the shape of `puzzle`, with zeros where there is none.
    """

    puzzle: Any
    status: Column[Status]
    solution: Column[Grid | None]

    def __len__(self) -> int:
        return len(self.status)

    @overload
    def __getitem__(self, place: int) -> Result: ...
    @overload
    def __getitem__(self, place: slice) -> list[Result]: ...
    def __getitem__(self, place: int | slice) -> Result | list[Result]:
        if isinstance(place, slice):
            return [self[each] for each in range(len(self))[place]]
        place = range(len(self))[place]
        cells = _read_cells(_view(self.puzzle), place, place + 1)
        return Result(Puzzle(_rows(cells)), self.status[place], self.solution[place])

    def __iter__(self) -> Iterator[Result]:
        return map(self.__getitem__, range(len(self)))


def integer_view(puzzles: object) -> memoryview | None:
    """The memory of an array of numbers, or None for anything else, such as an array of text."""
    try:
        view = _view(puzzles)
    except (TypeError, ValueError):
        return None
    code = view.format.lstrip("@=<>!")
    if code in _REFUSED_CODES:
        raise PuzzleError(
            f"an array of puzzles holds integers, with 0 for a blank, not {_REFUSED_CODES[code]}"
        )
    return view if code in _INTEGER_CODES and not isinstance(puzzles, bytes) else None


def solve_array(puzzles: object, view: memoryview, question: Solving, workers: Workers) -> Batch:
    shape, side = view.shape or (), _side(view)
    is_native = side == 9 and not question.by_sat
    step = _GRIDS_PER_BLOCK if is_native else 1
    answers = workers.map(
        partial(_solve_block if is_native else _solve_one, question),
        (_read_cells(view, start, start + step) for start in range(0, shape[0], step)),
        needs_process=lambda block: not is_native,
        most_per_task=16,
    )
    statuses, solutions = BytesIO(), BytesIO()
    for block_statuses, block_solutions in answers:
        statuses.write(block_statuses)
        solutions.write(block_solutions)
    return Batch(
        puzzles,
        Column(statuses.getvalue(), shape[:1], _STATUS_TYPE, _status),
        Column(solutions.getvalue(), shape, "|u1", _solution),
    )


def _view(puzzles: Any) -> memoryview:
    if hasattr(puzzles, "filled"):  # what lies under a masked array's mask is not a clue
        puzzles = puzzles.filled(0)
    # A data frame or a tensor has no buffer of its own, but gives an array.
    return memoryview(puzzles.__array__() if hasattr(puzzles, "__array__") else puzzles)


def _side(view: memoryview) -> int:
    shape = view.shape or ()
    side = isqrt(prod(shape[1:]))
    if side not in _SIDES or shape[1:] not in ((side * side,), (side, side)):
        raise PuzzleError(
            "an array of puzzles has a shape such as (n, 81) or (n, 9, 9), for a side from "
            f"{_SIDES[0]} to {_SIDES[-1]}, not {shape}; use solve for one puzzle"
        )
    return side


def _read_cells(view: memoryview, start: int, stop: int) -> bytes:
    side = _side(view)
    swapped = view.format.startswith(_FOREIGN_ORDERS)
    cells = kernel.cells_of_array(view[start:stop], swapped, side)
    if (bad := cells.find(kernel.BAD_CELL)) < 0:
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


def _solve_block(question: Solving, cells: bytes) -> tuple[bytes, bytes]:
    counts, solutions = question.ask_together(cells)
    stored = {found: _STORED[question.status(found)] for found in (0, 1, 2, UNSETTLED)}
    statuses = list(map(stored.__getitem__, counts))
    if UNSETTLED in counts:
        grids = bytearray(solutions)
        for late in positions(counts, UNSETTLED):
            place = slice(CELLS * late, CELLS * (late + 1))
            statuses[late], grids[place] = _solve_one(question, cells[place])
        solutions = bytes(grids)
    return b"".join(statuses), solutions


def _solve_one(question: Solving, cells: bytes) -> tuple[bytes, bytes]:
    result = question.ask(Puzzle(_rows(cells)))
    solution = bytes(chain.from_iterable(result.solution or ()))
    return _STORED[result.status], solution or bytes(len(cells))


def _rows(cells: bytes) -> Grid:
    side = isqrt(len(cells))
    return tuple(tuple(cells[start : start + side]) for start in range(0, len(cells), side))


def _status(stored: bytes) -> Status:
    return _STATUSES[stored]


def _solution(cells: bytes) -> Grid | None:
    return _rows(cells) if cells[0] else None
