"""The answers for an array of puzzles as columns, with no Python object for each puzzle."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, overload

from gridwright.sudoku.model.geometry import Grid, rows_of
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.verdicts import Result

Item = TypeVar("Item")

# A status is stored as NumPy stores a short string, so that `status == "unique"` works there.
_STATUS_LETTERS = max(map(len, Status))
_STATUS_TYPE = f"<U{_STATUS_LETTERS}"
STORED = {status: status.ljust(_STATUS_LETTERS, "\0").encode("utf-32-le") for status in Status}
_STATUSES = {stored: status for status, stored in STORED.items()}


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
    _puzzle_at: Callable[[int], Puzzle] = field(repr=False)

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
        return Result(self._puzzle_at(place), self.status[place], self.solution[place])

    def __iter__(self) -> Iterator[Result]:
        return map(self.__getitem__, range(len(self)))


def status_column(stored: bytes, length: int) -> Column[Status]:
    return Column(stored, (length,), _STATUS_TYPE, _status)


def solution_column(cells: bytes, shape: tuple[int, ...]) -> Column[Grid | None]:
    return Column(cells, shape, "|u1", _solution)


def _status(stored: bytes) -> Status:
    return _STATUSES[stored]


def _solution(cells: bytes) -> Grid | None:
    return rows_of(cells) if cells[0] else None
