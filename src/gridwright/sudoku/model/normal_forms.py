"""Constraints as rules state them, checked and put in the form that every engine can rely on.

In normal form, cells are on the grid, and only a Tally's facts name one twice. Digits run from 1
to the side, no weight is 0, and each of the sets of a DigitSets has a digit for each cell.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from operator import index
from typing import Any

from gridwright import _limits
from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.model.automata import Machine, reading_once, unrolled
from gridwright.sudoku.model.constraints import (
    IMPOSSIBLE,
    AllDifferent,
    Automaton,
    Cells,
    Constraint,
    Digits,
    DigitSets,
    DistinctCount,
    Pair,
    Stated,
    Sum,
    Tally,
    Walk,
)
from gridwright.sudoku.model.geometry import Cell, Geometry


def normal_form(constraints: Any, geometry: Geometry) -> list[Stated]:
    """Raises PuzzleError for what is no constraint on this grid."""
    if not isinstance(constraints, Iterable):
        raise PuzzleError(f"`constraints` must yield constraints, not return {quote(constraints)}")
    return [_normal(constraint, geometry.size) for constraint in constraints]


def as_data(constraint: Stated, geometry: Geometry) -> Constraint:
    """A Walk becomes an Automaton. The other kinds are plain data already."""
    if not isinstance(constraint, Walk):
        return constraint
    cells = constraint.cells
    all_differ = geometry.in_one_unit(cells)
    return Automaton(cells, unrolled(constraint.machine, len(cells), geometry.size, all_differ))


def _normal(constraint: Any, size: int) -> Stated:
    kind = type(constraint)
    if kind not in _NORMAL_FORMS:
        kinds = ", ".join(known.__name__ for known in _NORMAL_FORMS)
        raise PuzzleError(f"{quote(constraint)} is not a constraint; the kinds are {kinds}")
    try:
        return _NORMAL_FORMS[kind](constraint, size)
    except (TypeError, ValueError) as error:
        raise PuzzleError(f"its {kind.__name__} is malformed: {error}") from None


def _all_different(given: AllDifferent, size: int) -> Stated:
    cells = _cells(given.cells, size)
    return IMPOSSIBLE if _has_repeat(cells) else AllDifferent(cells)


def _sum(given: Sum, size: int) -> Stated:
    cells = _cells(given.cells, size)
    if not len(given.weights) and not _has_repeat(cells):
        return Sum(cells, _number(given.total))
    weights = tuple(map(_number, given.weights)) or (1,) * len(cells)
    if len(weights) != len(cells):
        raise ValueError(f"it has {len(weights)} weights for {len(cells)} cells")
    merged = Counter[Cell]()
    for cell, weight in zip(cells, weights, strict=True):
        merged[cell] += weight
    kept = {cell: weight for cell, weight in merged.items() if weight}
    is_plain = set(kept.values()) <= {1}
    return Sum(tuple(kept), _number(given.total), () if is_plain else tuple(kept.values()))


def _pair(given: Pair, size: int) -> Stated:
    first, second = _cells(given.cells, size)
    shared = given.allowed if isinstance(given.allowed, frozenset) else None
    allowed = _table(shared or frozenset(map(tuple, given.allowed)), size)
    if first == second:
        return Tally(((first, frozenset(a for a, b in allowed if a == b)),), frozenset([1]))
    return Pair(first, second, allowed)


def _digit_sets(given: DigitSets, size: int) -> Stated:
    cells = _cells(given.cells, size)
    sets = tuple(dict.fromkeys(_digits(frozenset(digits), size) for digits in given.sets))
    for digits in sets:
        if len(digits) != len(cells):
            raise ValueError(f"the set {sorted(digits)} has not one digit for each cell")
    return IMPOSSIBLE if _has_repeat(cells) else DigitSets(cells, sets)


def _tally(given: Tally, size: int) -> Stated:
    facts = tuple((_cell(cell, size), _digits(frozenset(some), size)) for cell, some in given.facts)
    return Tally(facts, frozenset(map(index, given.counts)).intersection(range(len(facts) + 1)))


def _distinct_count(given: DistinctCount, size: int) -> Stated:
    counter, counted = _cell(given.counter, size), _cells(given.counted, size)
    return DistinctCount(counter, tuple(dict.fromkeys(counted))) if counted else IMPOSSIBLE


def _walk(given: Walk, size: int) -> Stated:
    cells = _cells(given.cells, size)
    if not cells or not isinstance(given.machine, Machine):
        raise ValueError("it needs some cells and a Machine")
    if not _has_repeat(cells):
        return Walk(cells, given.machine)
    numbers = {cell: number for number, cell in enumerate(dict.fromkeys(cells))}
    return Walk(tuple(numbers), reading_once(given.machine, [numbers[cell] for cell in cells]))


_NORMAL_FORMS: dict[type, Callable[[Any, int], Stated]] = {
    AllDifferent: _all_different,
    Sum: _sum,
    Pair: _pair,
    DigitSets: _digit_sets,
    Tally: _tally,
    DistinctCount: _distinct_count,
    Walk: _walk,
}


def _has_repeat(cells: Cells) -> bool:
    return len(set(cells)) < len(cells)


def _cells(cells: Iterable[Any], size: int) -> Cells:
    cells = tuple(cells)
    try:
        return tuple(map(_cells_of_side(size).__getitem__, cells))
    except (KeyError, TypeError):
        return tuple([_cell(cell, size) for cell in cells])


@lru_cache(maxsize=16)
def _cells_of_side(size: int) -> dict[Cell, Cell]:
    """Looking cells up is five times as quick as checking them, and easy puzzles feel it."""
    return {cell: cell for cell in product(range(size), range(size))}


def _cell(cell: Any, size: int) -> Cell:
    try:
        row, column = map(index, cell)
    except (TypeError, ValueError):
        raise ValueError(f"a cell is (row, column) from 0, not {quote(cell)}") from None
    if not (0 <= row < size and 0 <= column < size):
        raise ValueError(f"the cell {(row, column)} is off the {size}x{size} grid")
    return row, column


def _number(value: Any) -> int:
    if abs(index(value)) > _limits.RULE_NUMBER:
        raise ValueError(f"a total or a weight may be at most {_limits.RULE_NUMBER:,}")
    return index(value)


@lru_cache(maxsize=1024)
def _digits(digits: frozenset[Any], size: int) -> Digits:
    for digit in digits:
        if digit not in range(1, size + 1):
            raise ValueError(f"{quote(digit)} is not a digit from 1 to {size}")
    return frozenset(map(index, digits))


@lru_cache(maxsize=256)
def _table(pairs: frozenset[Any], size: int) -> frozenset[tuple[int, int]]:
    if not all(isinstance(pair, tuple) and len(pair) == 2 for pair in pairs):
        raise ValueError("what it allows must be pairs of digits")
    _digits(frozenset(digit for pair in pairs for digit in pair), size)
    return pairs
