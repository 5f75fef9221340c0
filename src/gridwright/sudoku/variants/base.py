"""What the built-in rules share: checked fields, a name in messages, and a fit to the grid."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import pairwise, starmap
from operator import index
from typing import Any, ClassVar, NamedTuple

from gridwright import _limits
from gridwright.errors import LimitError, PuzzleError, quote
from gridwright.sudoku.model.geometry import Cell, Geometry, Grid, cell_name
from gridwright.sudoku.model.rule import StatedRule
from gridwright.sudoku.model.sheet import Sheet

Cells = tuple[Cell, ...]
CellPair = tuple[Cell, Cell]

_MOST_CELLS_NAMED = 12


@dataclass(frozen=True)
class Variant(StatedRule):
    """A rule as an immutable value. A cell is `(row, column)` from 0, or a name such as "r1c1"."""

    name: ClassVar[str]
    says: ClassVar[str]
    """What every rule of this class means, in a sentence for players."""
    placed_as: ClassVar[str | None] = None
    """What an editor asks for as `cell` or `cells`: "path", "pair", "square" or "outside"."""
    choice: ClassVar[tuple[str, Sequence[str | int]]] = "", ()
    """The name of a field that takes one of a few values, and those values."""

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if value is not None or field.default is not None:
                try:
                    vars(self)[field.name] = field_type(field.name).convert(value)
                except PuzzleError as error:
                    raise PuzzleError(f"{self.name}, {field.name}: {error.reason}") from None

    def __str__(self) -> str:
        cells = " = ".join(map(cell_names, self.parts))
        return f"{self.label} ({cells})" if cells else self.label

    @property
    def label(self) -> str:
        """The rule in words, without its cells."""
        return self.name

    @property
    def place(self) -> Cells:
        """The cells that tell this rule from others of its kind."""
        return ()

    @property
    def parts(self) -> tuple[Cells, ...]:
        """The place, in the parts that the rule sets equal."""
        return (self.place,)

    def sentence(self, size: int, /) -> str:
        """What the rule means on a grid of this side, for players. Like rules say the same."""
        return self.says

    def validate(self, geometry: Geometry, /) -> None:
        """Raise PuzzleError if the rule does not fit the grid."""
        self._require_on_grid(self.place, geometry)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        raise NotImplementedError

    def draw(self, sheet: Sheet, /) -> None:
        raise NotImplementedError

    def _require(self, condition: object, reason: str) -> None:
        if not condition:
            raise PuzzleError(f"{self}: {reason}")

    def _require_on_grid(self, cells: Iterable[Cell], geometry: Geometry) -> None:
        size = geometry.size
        for cell in cells:
            if not on_grid(cell, size):
                raise PuzzleError(f"{self}: {cell_name(cell)} is off the {size}x{size} grid")

    def _require_no_repeat(self, cells: Iterable[Cell]) -> None:
        seen: set[Cell] = set()
        for cell in cells:
            if cell in seen:
                raise PuzzleError(f"{self}: {cell_name(cell)} is named twice")
            seen.add(cell)

    def _require_within(self, what: str, value: int, least: int, most: int) -> None:
        self._require(least <= value <= most, f"{what} must be from {least} to {most}, not {value}")

    def _require_digits(self, digits: Iterable[int], geometry: Geometry) -> None:
        for digit in digits:
            self._require_within("a digit", digit, 1, geometry.size)


@dataclass(frozen=True)
class OnCell(Variant):
    cell: Cell

    @property
    def place(self) -> Cells:
        return (self.cell,)


@dataclass(frozen=True)
class OnCells(Variant):
    cells: Cells

    @property
    def place(self) -> Cells:
        return self.cells

    def validate(self, geometry: Geometry, /) -> None:
        self._require(self.cells, "it has no cells")
        super().validate(geometry)
        self._require_no_repeat(self.cells)


def check_amount(rules: Iterable[object], size: int) -> None:
    """Refuse a file whose rules are so many that their formula would be vast."""
    most = _limits.RULE_CELLS_PER_CELL * size * size
    if sum(len(getattr(rule, "place", ())) or size * size for rule in rules) > most:
        raise LimitError(f"the rules are past the limit: they name over {most:,} cells in all")


def digits_at(grid: Grid, cells: Iterable[Cell]) -> list[int]:
    return [grid[row][column] for row, column in cells]


def all_differ(digits: Sequence[int]) -> bool:
    return len(set(digits)) == len(digits)


def entropic_bands(size: int) -> tuple[range, ...]:
    """The low, middle and high digits. Where 3 does not divide the side, the middle differs."""
    outer = (size + 1) // 3
    ends = 1, outer + 1, size - outer + 1, size + 1
    return tuple(starmap(range, pairwise(ends)))


def on_grid(cell: Cell, size: int) -> bool:
    return 0 <= cell[0] < size and 0 <= cell[1] < size


def neighbours(cell: Cell, size: int) -> list[Cell]:
    """The cells that share a side with this one."""
    row, column = cell
    around = (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)
    return [other for other in around if on_grid(other, size)]


def pairs_apart(geometry: Geometry, steps: Iterable[tuple[int, int]]) -> list[CellPair]:
    """Each cell with the cell that lies one of these steps away."""
    return [
        ((row, column), other)
        for down, across in steps
        for row, column in geometry.cells
        if on_grid(other := (row + down, column + across), geometry.size)
    ]


def connected_parts(cells: Iterable[Cell], size: int) -> list[Cells]:
    """The cells, in groups that are joined side to side."""
    left, parts = set(cells), []
    for first in sorted(left):
        if first in left:
            left.remove(first)
            part = [first]
            for cell in part:
                joined = left.intersection(neighbours(cell, size))
                left -= joined
                part += joined
            parts.append(tuple(sorted(part)))
    return parts


def cell_names(cells: Sequence[Cell]) -> str:
    if len(cells) > _MOST_CELLS_NAMED:
        return f"{cell_names(cells[: _MOST_CELLS_NAMED - 2])} ... {cell_name(cells[-1])}"
    return " ".join(map(cell_name, cells))


def as_number(value: Any) -> int:
    try:
        number = None if isinstance(value, bool) else index(value)
    except TypeError:
        number = None
    if number is None:
        raise PuzzleError(f"{quote(value)} is not a whole number")
    if abs(number) > _limits.RULE_NUMBER:
        raise PuzzleError("the number is far too large for any grid")
    return number


def as_cell(value: Any) -> Cell:
    if isinstance(value, str):
        if name := re.fullmatch(r"[rR]([0-9]{1,9})[cC]([0-9]{1,9})", value.strip()):
            return int(name[1]) - 1, int(name[2]) - 1
    elif isinstance(value, Iterable) and len(both := list(value)) == 2:
        return as_number(both[0]), as_number(both[1])
    raise PuzzleError(f"{quote(value)} is not a cell, such as R1C1")


def as_cells(value: Any) -> Cells:
    return tuple(map(as_cell, value.split() if isinstance(value, str) else as_list(value)))


def as_list(value: Any) -> list[Any]:
    if isinstance(value, str | Mapping) or not isinstance(value, Iterable):
        raise PuzzleError(f"{quote(value)} is not a list")
    return list(value)


def _as_pairs(value: Any) -> tuple[Cells, ...]:
    pairs = {tuple(sorted(as_cells(getattr(pair, "cells", pair)))) for pair in as_list(value)}
    if any(len(pair) != 2 for pair in pairs):
        raise PuzzleError("each must be a pair of cells, or a mark between two")
    return tuple(sorted(pairs))


def _as_numbers(value: Any) -> tuple[int, ...]:
    return tuple(map(as_number, as_list(value)))


def _as_number_pairs(value: Any) -> tuple[tuple[int, ...], ...]:
    pairs = tuple(dict.fromkeys(map(_as_numbers, as_list(value))))
    if any(len(pair) != 2 for pair in pairs):
        raise PuzzleError("each must be a pair of numbers")
    return pairs


def _as_sets(value: Any) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(sorted(set(_as_numbers(digits)))) for digits in as_list(value))


def _as_groups(value: Any) -> tuple[Cells, ...]:
    return tuple(map(as_cells, as_list(value)))


def _as_regions(value: Any) -> tuple[Cells, ...]:
    return tuple(tuple(sorted(group)) for group in _as_groups(value))


class FieldType(NamedTuple):
    kind: str
    """What an editor asks for."""
    convert: Callable[[Any], object]


_FIELD_TYPES = {
    "cell": FieldType("cell", as_cell),
    "cells": FieldType("cells", as_cells),
    "bulb": FieldType("path", as_cells),
    "copies": FieldType("path", as_cells),
    "groups": FieldType("groups", _as_groups),
    "regions": FieldType("groups", _as_regions),
    "exempt": FieldType("groups", _as_pairs),
    "digits": FieldType("digits", _as_numbers),
    "weights": FieldType("numbers", _as_numbers),
    "sets": FieldType("digit_sets", _as_sets),
    "allowed": FieldType("number_pairs", lambda value: tuple(sorted(_as_number_pairs(value)))),
    "counts": FieldType("number_pairs", _as_number_pairs),
    "direction": FieldType("choice", str),
}
_NUMBER = FieldType("number", as_number)


def field_type(name: str) -> FieldType:
    """A field's name says what it holds. One that is not listed holds a number."""
    return _FIELD_TYPES.get(name, _NUMBER)
