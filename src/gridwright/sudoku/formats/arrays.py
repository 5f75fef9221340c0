"""Puzzles from nested lists, flat lists and arrays, as Python and JSON hold them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, islice
from math import isnan, isqrt
from numbers import Integral, Real
from operator import index
from typing import Any

from gridwright import _limits
from gridwright.errors import LimitError, PuzzleError, quote
from gridwright.sudoku.formats.runs import plain_grid
from gridwright.sudoku.formats.symbols import check_side, digits_of
from gridwright.sudoku.model.geometry import cell_name
from gridwright.sudoku.model.puzzle import Puzzle

_MOST_CELLS = _limits.SUDOKU_SIDE**2
_AS_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


def from_data(data: object, *, alphabet: str | None = None, **fields: Any) -> Puzzle:
    """Rows of cells, or all the cells in one list. A blank is 0, -1, None, NaN or its symbol."""
    rows = square_of(data)
    flat = list(chain(*rows))
    if set(map(type, flat)) == {int} and min(flat) >= 0:
        if len(rows) == 9 and max(flat) <= 9 and not (alphabet or any(fields.values())):
            return plain_grid(bytes(flat).translate(_AS_DIGITS))
        return Puzzle(tuple(map(tuple, rows)), alphabet=alphabet, **fields)
    symbols = [
        [_symbol(value, (row, column), alphabet) for column, value in enumerate(cells)]
        for row, cells in enumerate(rows)
    ]
    clues, alphabet = digits_of(symbols, alphabet)
    return Puzzle(clues, alphabet=alphabet, **fields)


def with_entries(puzzle: Puzzle, state: Puzzle) -> Puzzle:
    """The puzzle, with the digits that the player has added in `state` as its entries."""
    if state.size != puzzle.size:
        raise PuzzleError("the saved state and the puzzle differ in size")
    entries = tuple(
        tuple(0 if clue else digit for clue, digit in zip(clues, digits, strict=True))
        for clues, digits in zip(puzzle, state, strict=True)
    )
    return replace(puzzle, entries=entries)


def square_of(data: object) -> list[list[Any]]:
    """A square of values."""
    items = _items(data)
    if not items:
        raise PuzzleError(f"a puzzle is text or a list of rows, not {quote(data)}")
    side = isqrt(len(items))
    if not any(_is_row(item, len(items)) for item in items):
        if side**2 != len(items):
            raise PuzzleError(f"{len(items)} cells do not make a square grid; a 9x9 has 81")
        return [items[start : start + side] for start in range(0, len(items), side)]
    check_side(len(items))
    return [_row(item, number, len(items)) for number, item in enumerate(items, start=1)]


def _is_row(item: object, count: int) -> bool:
    if isinstance(item, str):
        return len(item) >= count > 1
    return isinstance(item, Iterable)


def _row(item: object, number: int, side: int) -> list[Any]:
    cells: list[Any] | None
    if isinstance(item, str):
        cells = list(item) if len(item) == side else item.split()
        cells = cells if len(cells) > 1 else list(item.strip())
    elif (cells := _items(item)) is None:
        raise PuzzleError(f"row {number} is not a list of cells: {quote(item)}")
    if len(cells) != side:
        raise PuzzleError(f"row {number} has {len(cells)} cells, but there are {side} rows")
    return cells


def _items(data: Any) -> list[Any] | None:
    if isinstance(data, list | tuple) and len(data) <= _MOST_CELLS:
        return list(data)
    if hasattr(data, "to_numpy"):  # a data frame, which would iterate over its column names
        data = data.to_numpy()
    try:
        view = memoryview(data)
        if view.nbytes > _MOST_CELLS * view.itemsize:
            raise _too_many()
        if view.ndim and view.format != "?":
            return list(view.tolist())
    except LimitError:
        raise
    except (TypeError, ValueError, NotImplementedError):
        pass
    if isinstance(data, Mapping | set | frozenset):
        return None
    try:
        items = list(islice(data, _MOST_CELLS + 1))
    except TypeError:
        return None
    if len(items) > _MOST_CELLS:
        raise _too_many()
    return items


def _too_many() -> LimitError:
    return LimitError(f"this is past the limit of {_limits.SUDOKU_SIDE} for the side of a grid")


def _symbol(value: Any, cell: tuple[int, int], alphabet: str | None) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, Real) and not isinstance(value, Integral):
        value = None if isnan(value) else int(float(value)) if float(value).is_integer() else value
    if value is None:
        return ""
    try:
        number = index(value)
    except TypeError:
        raise PuzzleError(f"{cell_name(cell)} holds {quote(value)}, not a whole number") from None
    if abs(number) > _MOST_CELLS:
        raise PuzzleError(f"{cell_name(cell)} holds a number that is far too large")
    if number in (0, -1):
        return ""
    return alphabet[number - 1] if alphabet and 0 < number <= len(alphabet) else str(number)
