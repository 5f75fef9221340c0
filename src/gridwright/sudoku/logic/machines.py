"""Constraints in the forms that native/sudoku/logic/variants/machines.h reads."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any

from gridwright.sudoku.model.constraints import (
    Automaton,
    Cells,
    Constraint,
    DigitSets,
    DistinctCount,
    Pair,
    Sum,
    Tally,
)

Machine = tuple[str, object]
"""Its kind, and its data."""

_MOST_FUSED, _MOST_TOTALS, _LARGEST_FUSED_WEIGHT = 5, 1000, 10


def mask_of(digits: Iterable[int]) -> int:
    return sum(1 << (digit - 1) for digit in digits)


def can_fuse(constraints: Sequence[Constraint]) -> bool:
    """Whether one machine can follow them all: any pairs, and a few small sums and tallies."""
    others = [each for each in constraints if not isinstance(each, Pair)]
    sums = [each for each in others if isinstance(each, Sum)]
    tallies = [each for each in others if isinstance(each, Tally)]
    return (
        len(sums) + len(tallies) == len(others) <= _MOST_FUSED
        and all(abs(weight) <= _LARGEST_FUSED_WEIGHT for each in sums for weight in each.weights)
        and prod(len(tally.counts) for tally in tallies) <= _MOST_TOTALS
        and sum(len(tally.facts) for tally in tallies) <= _MOST_TOTALS
        and len(sums) < _MOST_FUSED
    )


def machine_of(constraints: Sequence[Constraint], cells: Cells, size: int) -> Machine:
    others = [each for each in constraints if not isinstance(each, Pair)]
    return _MACHINES[type(others[0])](others, cells, size) if others else ("none", False)


def pairings_of(
    constraints: Sequence[Constraint], cells: Cells, size: int
) -> list[tuple[int, int, list[int]]]:
    pairings = []
    for pair in constraints:
        if isinstance(pair, Pair):
            first, second = map(cells.index, pair.cells)
            allowed = _partners(pair.allowed, size, is_reversed=first > second)
            pairings.append((min(first, second), max(first, second), allowed))
    return pairings


@lru_cache(maxsize=64)
def _partners(allowed: frozenset[tuple[int, int]], size: int, is_reversed: bool) -> list[int]:
    masks = [0] * size
    for pair in allowed:
        earlier, later = pair[::-1] if is_reversed else pair
        masks[earlier - 1] |= 1 << (later - 1)
    return masks


def _adder(constraints: Sequence[Sum | Tally], cells: Cells, size: int) -> Machine:
    """Several sums are added up side by side, as the digits of one large number."""
    values = {cell: [0] * size for cell in cells}
    totals, scale = [0], 1
    for constraint in constraints:
        terms, allowed = _terms(constraint, size)
        for cell, digit, value in terms:
            values[cell][digit - 1] += scale * value
        reach = sum(
            abs(value)
            for _, digit, value in terms
            if digit == size or isinstance(constraint, Tally)
        )
        totals = [
            total + scale * more for total, more in product(totals, allowed) if abs(more) <= reach
        ]
        scale *= 2 * reach + 1
    return "adder", (list(values.values()), totals)


def _terms(constraint: Sum | Tally, size: int) -> tuple[list[tuple[Any, int, int]], Iterable[int]]:
    """What each digit of each cell adds, and the totals that are allowed."""
    if isinstance(constraint, Tally):
        return [
            (cell, digit, 1) for cell, digits in constraint.facts for digit in digits
        ], constraint.counts
    weighted = zip(constraint.cells, constraint.weights or [1] * len(constraint.cells), strict=True)
    digits = range(1, size + 1)
    return [(cell, digit, weight * digit) for cell, weight in weighted for digit in digits], [
        constraint.total
    ]


_MACHINES: dict[type, Callable[[Any, Cells, int], Machine]] = {
    Sum: _adder,
    Tally: _adder,
    Automaton: lambda only, *_: ("automaton", only[0].layers),
    DigitSets: lambda only, *_: ("sets", list(map(mask_of, only[0].sets))),
    DistinctCount: lambda only, *_: ("counter", only[0].counter in only[0].counted),
}
