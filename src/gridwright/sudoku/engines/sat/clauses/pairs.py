"""A table of allowed pairs, in the clauses that suit its shape."""

from functools import lru_cache
from typing import NamedTuple

from gridwright.sudoku.engines.sat.clauses.literals import among, options
from gridwright.sudoku.engines.sat.clauses.numbers import digit_of, rises
from gridwright.sudoku.engines.sat.clauses.scope import Scope
from gridwright.sudoku.model.constraints import Pair

_MOST_BANS_FOR_A_DIGIT = 2


class _Shape(NamedTuple):
    rise: int | None
    """By how much the second digit must exceed the first, if that is all that the table says."""
    bans: dict[int, list[int]] | None
    """For each first digit, the second ones that it forbids, if they are few."""
    partners: tuple[dict[int, list[int]], dict[int, list[int]]]
    """For each digit of the first cell, and of the second, those that it allows in the other."""


def add_pair(scope: Scope, pair: Pair) -> None:
    encoder, formula = scope.encoder, scope.formula
    shape = _shape_of(pair.allowed, scope.geometry.size)
    if shape.rise is not None:
        rises(formula, digit_of(encoder, pair.first), digit_of(encoder, pair.second), shape.rise)
    elif shape.bans is not None:
        for digit, banned in shape.bans.items():
            for other in among(encoder, pair.second, banned):
                formula.add((-encoder.holds(pair.first, digit), -other))
    else:
        for cell, other_cell, partners in zip(
            pair.cells, pair.cells[::-1], shape.partners, strict=True
        ):
            for digit, literal in options(encoder, cell).items():
                formula.add([-literal, *among(encoder, other_cell, partners[digit])])


@lru_cache(maxsize=256)
def _shape_of(allowed: frozenset[tuple[int, int]], size: int) -> _Shape:
    digits = range(1, size + 1)
    seconds = {a: [b for b in digits if (a, b) in allowed] for a in digits}
    firsts = {b: [a for a in digits if (a, b) in allowed] for b in digits}
    rise = min((b - a for a, b in allowed), default=size)
    is_rise = all(seconds[a] == [b for b in digits if b - a >= rise] for a in digits)
    bans = {a: [b for b in digits if (a, b) not in allowed] for a in digits}
    bans = {digit: banned for digit, banned in bans.items() if banned}
    is_sparse = all(len(banned) <= _MOST_BANS_FOR_A_DIGIT for banned in bans.values())
    return _Shape(rise if is_rise else None, bans if is_sparse else None, (seconds, firsts))
