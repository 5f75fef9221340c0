"""How many of some facts hold, and how many different digits some cells have."""

from collections.abc import Sequence
from itertools import chain, combinations

from gridwright.sudoku.engines.sat.clauses.literals import among, digits_used, holds_one_of, options
from gridwright.sudoku.engines.sat.clauses.numbers import Number, add_up, digit_of, either, sum_of
from gridwright.sudoku.engines.sat.clauses.scope import Scope
from gridwright.sudoku.model.constraints import DistinctCount, Tally
from gridwright.sudoku.model.rule import Formula

_MOST_FACTS_COMBINED = 6
"""Past this many facts, a counter is smaller than a clause for each combination of them."""


def add_tally(scope: Scope, tally: Tally) -> None:
    encoder, formula, facts, counts = scope.encoder, scope.formula, tally.facts, tally.counts
    if not counts:
        formula.add([])
    elif counts == {len(facts)}:
        for cell, digits in facts:
            for digit, literal in options(encoder, cell).items():
                if digit not in digits:
                    formula.add([-literal])
    elif counts == set(range(1, len(facts) + 1)):
        formula.add(chain.from_iterable(among(encoder, cell, sorted(some)) for cell, some in facts))
    else:
        _count(formula, [holds_one_of(encoder, *fact) for fact in facts], counts)


def add_distinct_count(scope: Scope, count: DistinctCount) -> None:
    used = digits_used(scope.encoder, tuple(sorted(count.counted)))
    counter = digit_of(scope.encoder, count.counter)
    add_up(scope.formula, _ones(scope.formula, list(used.values())), counter)
    scope.formula.add([counter.at_most(len(count.counted))])


def _count(formula: Formula, literals: Sequence[int], counts: frozenset[int]) -> None:
    least, most = min(counts), max(counts)
    gaps = [count for count in range(least, most) if count not in counts]
    if gaps or len(literals) > _MOST_FACTS_COMBINED:
        total = sum_of(formula, _ones(formula, literals), least, most)
        for count in gaps:
            formula.add((total.at_most(count - 1), total.at_least(count + 1)))
        return
    for some in combinations(literals, len(literals) - least + 1):
        formula.add(some)
    for some in combinations(literals, most + 1):
        formula.add([-literal for literal in some])


def _ones(formula: Formula, literals: Sequence[int]) -> list[Number]:
    return [either(formula, literal, 1) for literal in literals if literal != formula.false]
