"""A sum of digits: by the sets that have its total where those are few, and else by adders."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from gridwright.sudoku.engines.sat.clauses.box_sums import terms_of
from gridwright.sudoku.engines.sat.clauses.groups import choose_set
from gridwright.sudoku.engines.sat.clauses.literals import digits_used
from gridwright.sudoku.engines.sat.clauses.numbers import (
    Number,
    add_up,
    add_up_to,
    constant,
    sum_of,
)
from gridwright.sudoku.engines.sat.clauses.pooled_sums import pool_with_earlier_sums
from gridwright.sudoku.engines.sat.clauses.scope import Scope
from gridwright.sudoku.model.constraints import Cells, Sum, digit_sets

MOST_SETS = 150
"""Past this many sets of digits with one total, listing them costs more than it saves."""


def add_sum(scope: Scope, equation: Sum) -> None:
    weights = equation.weights or (1,) * len(equation.cells)
    groups: defaultdict[int, Cells] = defaultdict(tuple)
    for cell, weight in zip(equation.cells, weights, strict=True):
        groups[weight] += (cell,)
    extremes = [sorted((weight, weight * scope.geometry.size)) for weight in weights]
    if not sum(low for low, _ in extremes) <= equation.total <= sum(high for _, high in extremes):
        scope.formula.add([])
    elif groups.keys() == {1}:
        _add_plain_sum(scope, equation.cells, equation.total)
    elif groups.keys() == {1, -1} and equation.total == 0:
        _add_equal_sums(scope, groups[1], groups[-1])
    else:
        terms = [
            term.times(weight)
            for weight, cells in groups.items()
            for term in terms_of(scope.encoder, cells)
        ]
        add_up_to(scope.formula, terms, equation.total)


def few(sets: Iterator[tuple[int, ...]]) -> list[tuple[int, ...]] | None:
    """The sets, or None if they are too many to list."""
    listed = list(islice(sets, MOST_SETS + 1))
    return listed if len(listed) <= MOST_SETS else None


def _add_plain_sum(scope: Scope, cells: Cells, total: int) -> None:
    encoder, formula = scope.encoder, scope.formula
    all_differ = scope.all_differ(cells)
    sets = few(digit_sets(scope.geometry.digits, len(cells), total)) if all_differ else None
    if sets is None:
        add_up(formula, terms_of(encoder, cells), constant(formula, total))
    else:
        # A tree of sums beside the sets would only halve the solver's speed on hard killers.
        choose_set(formula, digits_used(encoder, tuple(sorted(cells))), sets)
    if frozenset(cells) not in scope.differing:
        pool_with_earlier_sums(encoder, cells, total)


def _add_equal_sums(scope: Scope, *sides: Cells) -> None:
    """The total of one side stands for both, and serves the rule's later sums as well."""

    def terms(cells: Cells) -> list[Number]:
        return [scope.totals[cells]] if cells in scope.totals else terms_of(scope.encoder, cells)

    fewer, more = sorted(map(terms, sides), key=len)
    low, high = sum(term.low for term in more), sum(term.high for term in more)
    total = fewer[0] if len(fewer) == 1 else sum_of(scope.formula, fewer, low, high)
    if more[0] is not total:
        add_up(scope.formula, more, total)
    scope.totals.update(dict.fromkeys(sides, total))
