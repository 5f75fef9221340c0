"""Clauses on the digits of cells, of which the rules are built."""

from collections.abc import Callable, Hashable, Iterable, Sequence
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


def among(encoder: Encoder, cell: Cell, digits: Iterable[int]) -> list[int]:
    """The literals of those of the digits that the cell may hold."""
    literals = options(encoder, cell)
    return [literals[digit] for digit in digits if digit in literals]


def places(encoder: Encoder, cells: Iterable[Cell], digit: int) -> list[int]:
    """The literals that put the digit in one of the cells."""
    return [literal for cell in cells if (literal := options(encoder, cell).get(digit))]


def restrict(encoder: Encoder, cell: Cell, allowed: Callable[[int], bool]) -> None:
    for digit, literal in options(encoder, cell).items():
        if not allowed(digit):
            encoder.formula.add([-literal])


def relate(encoder: Encoder, a: Cell, b: Cell, allowed: Callable[[int, int], bool]) -> None:
    """Each digit of either cell needs a partner in the other."""
    add, firsts, seconds = encoder.formula.add, options(encoder, a), options(encoder, b)
    for x, literal in firsts.items():
        add([-literal, *(partner for y, partner in seconds.items() if allowed(x, y))])
    for y, literal in seconds.items():
        add([-literal, *(partner for x, partner in firsts.items() if allowed(x, y))])


def same(formula: Formula, a: int, b: int) -> None:
    formula.add((-a, b))
    formula.add((a, -b))


def equal(encoder: Encoder, a: Cell, b: Cell) -> None:
    for digit in encoder.geometry.digits:
        same(encoder.formula, encoder.holds(a, digit), encoder.holds(b, digit))


def in_one_unit(encoder: Encoder, cells: Sequence[Cell]) -> bool:
    boxes = map(encoder.geometry.box_of.get, cells)
    rows, columns = zip(*cells, strict=True)
    numbers = {box.number if box else None for box in boxes}
    return len(set(rows)) == 1 or len(set(columns)) == 1 or (len(numbers) == 1 and any(numbers))


def differ(encoder: Encoder, cells: Sequence[Cell]) -> None:
    """No digit stands in the cells twice."""
    formula, size = encoder.formula, encoder.geometry.size
    if len(cells) > size:
        formula.add([])
    elif len(cells) > 1 and not in_one_unit(encoder, cells):
        for digit in encoder.geometry.digits:
            literals = places(encoder, cells, digit)
            formula.at_most_one(literals)
            if len(cells) == size:
                formula.add(literals)


@shared
def digits_used(encoder: Encoder, cells: tuple[Cell, ...]) -> dict[int, int]:
    """For each digit, a literal that says that one of the cells holds it."""
    digits = encoder.geometry.digits
    return {digit: any_of(encoder.formula, places(encoder, cells, digit)) for digit in digits}


def choose_set(formula: Formula, used: dict[int, int], sets: Sequence[Sequence[int]]) -> list[int]:
    """The digits that are used make one of the sets. Returns a literal for each set."""
    chosen = list(formula.new_variables(len(sets)))
    formula.add(chosen)
    for digit, literal in used.items():
        having = [choice for choice, digits in zip(chosen, sets, strict=True) if digit in digits]
        lacking = [choice for choice in chosen if choice not in having]
        for fact, choices in (literal, having), (-literal, lacking):
            formula.add([-fact, *choices])
            for choice in choices:
                formula.add((-choice, fact))
    return chosen
