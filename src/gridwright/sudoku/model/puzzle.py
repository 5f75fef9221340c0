"""A Sudoku as a validated, immutable value."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sized
from dataclasses import KW_ONLY, dataclass, field
from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex

from gridwright import _limits
from gridwright.errors import LimitError, PuzzleError, quote
from gridwright.sudoku.model.geometry import (
    Box,
    Geometry,
    Grid,
    cell_name,
    default_box,
    geometry_of,
)

if TYPE_CHECKING:
    from gridwright.sudoku.model.rule import Rule

Candidates = tuple[tuple[tuple[int, ...], ...], ...]
"""For each row and cell, the digits that are still allowed there, in rising order."""

_DEFAULT_BOX = (0, 0)


@dataclass(frozen=True)
class Puzzle:
    """The clues, and whatever else came with them. It reads as a sequence of rows.

    Clues may clash: that makes a puzzle with no solution, not bad input.

    Attributes:
        clues: rows of digits from 1, with 0 for a blank.
        box: the height and width of a box; by default the squarest that is no taller than wide.
        alphabet: one symbol for each digit, where the puzzle is not written in numbers.
        entries: the player's digits, 0 elsewhere. They never bind the solver.
        candidates: the digits that each cell may hold. They bind the solver.
        rules: variant rules.
        title, author, prose: the setter's words; `prose` is the rules as told to the player.
        stated_solution: a solution that came with the puzzle. It never binds the solver.
        id, source, line: where the puzzle came from.
        notes: what came with it and was not read, though it may change the answer.
        columns: the other columns of its row in a table, if it was read with `keep_columns`.

    The attributes from `title` on take no part in equality.
    """

    clues: Grid
    _: KW_ONLY
    box: Box = _DEFAULT_BOX
    alphabet: str | None = None
    entries: Grid | None = None
    candidates: Candidates | None = None
    rules: tuple[Rule, ...] = ()
    title: str | None = field(default=None, compare=False)
    author: str | None = field(default=None, compare=False, repr=False)
    prose: str | None = field(default=None, compare=False, repr=False)
    stated_solution: Grid | None = field(default=None, compare=False, repr=False)
    id: str | None = field(default=None, compare=False)
    source: str | None = field(default=None, compare=False, repr=False)
    line: int | None = field(default=None, compare=False, repr=False)
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)
    columns: dict[str, Any] | None = field(default=None, compare=False, repr=False)
    # The free drawings and colours of an f-puzzles file, as JSON, to be written back.
    _presentation: str | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        size = _side(self.clues)
        settle = vars(self).update
        settle(clues=_grid(self.clues, size), box=_box(self.box, size), rules=tuple(self.rules))
        if self.alphabet is not None and not len(self.alphabet) == len(set(self.alphabet)) == size:
            raise PuzzleError(f"the alphabet {quote(self.alphabet)} must have {size} symbols")
        if self.entries is not None:
            entries = _grid(self.entries, size)
            settle(entries=entries if any(map(any, entries)) else None)
        if self.candidates is not None:
            settle(candidates=_candidates(self.candidates, size))
        if self.stated_solution is not None:
            settle(stated_solution=_stated_solution(self.stated_solution, size))
        for rule in self.rules:
            _validate_rule(rule, self.geometry)

    @property
    def size(self) -> int:
        return len(self.clues)

    @property
    def geometry(self) -> Geometry:
        regions = [rule.regions for rule in self.rules if hasattr(rule, "regions")]
        if len(regions) > 1:
            raise PuzzleError("a puzzle can have only one set of regions")
        return geometry_of(self.box, *regions)

    def symbol(self, digit: int) -> str:
        """A digit as this puzzle writes it."""
        return self.alphabet[digit - 1] if self.alphabet else str(digit)

    def __len__(self) -> int:
        return len(self.clues)

    def __getitem__(self, row: int) -> tuple[int, ...]:
        return self.clues[row]

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return iter(self.clues)


def _side(rows: object) -> int:
    if not isinstance(rows, Sized) or isinstance(rows, str | bytes) or len(rows) == 0:
        raise PuzzleError(f"a grid is a list of rows of numbers, not {quote(rows)}")
    if len(rows) > _limits.SUDOKU_SIDE:
        raise LimitError(f"a side of {len(rows)} is past the limit of {_limits.SUDOKU_SIDE}")
    return len(rows)


def _rows(rows: Any, size: int) -> Iterator[tuple[int, Iterable[Any]]]:
    if _side(rows) != size:
        raise PuzzleError(
            f"entries and candidates need {size} rows, as the clues have, not {len(rows)}"
        )
    for number, row in enumerate(rows):
        if not isinstance(row, Sized) or not isinstance(row, Iterable):
            raise PuzzleError(f"row {number + 1} is not a list of cells: {quote(row)}")
        if len(row) != size:
            raise PuzzleError(f"row {number + 1} has {len(row)} cells, but there are {size} rows")
        yield number, row


def _grid(rows: Any, size: int) -> Grid:
    return tuple(_row(cells, number, size) for number, cells in _rows(rows, size))


def _row(cells: Iterable[Any], number: int, size: int) -> tuple[int, ...]:
    try:
        digits = tuple(map(index, cells))
        if min(digits) >= 0 and max(digits) <= size:
            return digits
    except TypeError:
        pass
    return tuple(_digit(value, number, column, 0, size) for column, value in enumerate(cells))


def _digit(value: object, row: int, column: int, least: int, size: int) -> int:
    try:
        if isinstance(value, SupportsIndex) and least <= index(value) <= size:
            return index(value)
    except TypeError:  # an array of several numbers has the method, and refuses
        pass
    raise PuzzleError(
        f"{cell_name((row, column))} holds {quote(value)}, "
        f"not a whole number from {least} to {size}"
    )


def _candidates(rows: Any, size: int) -> Candidates:
    def allowed(digits: object, row: int, column: int) -> tuple[int, ...]:
        if not isinstance(digits, Iterable):
            raise PuzzleError(f"the candidates of {cell_name((row, column))} are not a list")
        return tuple(sorted({_digit(digit, row, column, 1, size) for digit in digits}))

    return tuple(
        tuple(allowed(digits, row, column) for column, digits in enumerate(cells))
        for row, cells in _rows(rows, size)
    )


def _stated_solution(rows: Any, size: int) -> Grid:
    try:
        if _side(rows) != size:
            raise PuzzleError(f"it has {len(rows)} rows, and the puzzle has {size}")
        return _grid(rows, size)
    except PuzzleError as error:
        raise PuzzleError(f"the stated solution: {error.reason}") from None


def _box(box: Any, size: int) -> Box:
    if box is _DEFAULT_BOX or box is None:
        return default_box(size)
    try:
        height, width = map(index, box)
    except (TypeError, ValueError):
        raise PuzzleError(f"a box is a height and a width, not {quote(box)}") from None
    if height < 1 or height * width != size:
        raise PuzzleError(f"a box of {height}x{width} does not hold the {size} digits of this grid")
    return height, width


def _validate_rule(rule: object, geometry: Geometry) -> None:
    is_stated = hasattr(rule, "constraints") or hasattr(rule, "add_clauses")
    if not (is_stated and hasattr(rule, "check")):
        raise PuzzleError(
            f"{quote(rule)} is not a rule: it needs add_clauses and check, or constraints and check"
        )
    if hasattr(rule, "validate"):
        rule.validate(geometry)
