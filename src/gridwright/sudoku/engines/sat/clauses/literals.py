"""Literals that speak of the digits in cells."""

from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.rule import Encoder, Formula

_P = ParamSpec("_P")
_T = TypeVar("_T")


def shared(
    define: Callable[Concatenate[Encoder, _P], _T],
) -> Callable[Concatenate[Encoder, _P], _T]:
    """Make a definition once for each formula. It must hold in every grid, whatever the rules."""
    made: WeakKeyDictionary[Encoder, dict[Hashable, Any]] = WeakKeyDictionary()

    @wraps(define)
    def definition(encoder: Encoder, /, *key: _P.args, **options: _P.kwargs) -> _T:
        known: dict[Hashable, _T] = made.setdefault(encoder, {})
        if key not in known:
            with encoder.formula.guarded(None):
                known[key] = define(encoder, *key, **options)
        return known[key]

    return definition


@shared
def options(encoder: Encoder, cell: Cell) -> dict[int, int]:
    """The literal of each digit that the cell may still hold, in rising order."""
    false = encoder.formula.false
    literals = {digit: encoder.holds(cell, digit) for digit in encoder.geometry.digits}
    return {digit: literal for digit, literal in literals.items() if literal != false}


def any_of(formula: Formula, literals: Iterable[int]) -> int:
    """A literal that holds just when one of these does."""
    false = formula.false
    literals = [literal for literal in literals if literal != false]
    if -false in literals:
        return -false
    if len(literals) < 2:
        return literals[0] if literals else false
    result = formula.new_variable()
    formula.add([-result, *literals])
    for literal in literals:
        formula.add((-literal, result))
    return result


def all_of(formula: Formula, literals: Iterable[int]) -> int:
    return -any_of(formula, (-literal for literal in literals))


def among(encoder: Encoder, cell: Cell, digits: Iterable[int]) -> list[int]:
    """The literals of those of the digits that the cell may hold."""
    literals = options(encoder, cell)
    return [literals[digit] for digit in digits if digit in literals]


@shared
def holds_one_of(encoder: Encoder, cell: Cell, digits: frozenset[int]) -> int:
    literals = options(encoder, cell)
    inside = [literal for digit, literal in literals.items() if digit in digits]
    outside = [literal for digit, literal in literals.items() if digit not in digits]
    if len(outside) < 2 <= len(inside):
        return -any_of(encoder.formula, outside)
    return any_of(encoder.formula, inside)


def places(encoder: Encoder, cells: Iterable[Cell], digit: int) -> list[int]:
    """The literals that put the digit in one of the cells."""
    return [literal for cell in cells if (literal := options(encoder, cell).get(digit))]


def same(formula: Formula, a: int, b: int) -> None:
    formula.add((-a, b))
    formula.add((a, -b))


@shared
def digits_used(encoder: Encoder, cells: tuple[Cell, ...]) -> dict[int, int]:
    """For each digit, a literal that says that one of the cells holds it."""
    digits = encoder.geometry.digits
    return {digit: any_of(encoder.formula, places(encoder, cells, digit)) for digit in digits}
