"""The compiler from constraints to clauses: one function for each kind of constraint."""

from collections.abc import Callable
from typing import Any

from gridwright.sat import Formula
from gridwright.sudoku.engines.sat.clauses import counts, groups, pairs, sums, walks
from gridwright.sudoku.engines.sat.clauses.scope import Scope
from gridwright.sudoku.model.constraints import (
    AllDifferent,
    DigitSets,
    DistinctCount,
    Pair,
    Sum,
    Tally,
    Walk,
)
from gridwright.sudoku.model.rule import Encoder, Rule, has_own_clauses, naming, stated_constraints

_COMPILERS: dict[type, Callable[[Scope, Any], None]] = {
    AllDifferent: groups.add_all_different,
    DigitSets: groups.add_digit_sets,
    Sum: sums.add_sum,
    Pair: pairs.add_pair,
    Tally: counts.add_tally,
    DistinctCount: counts.add_distinct_count,
    Walk: walks.add_walk,
}


class RuleFormula(Formula):
    """A formula that takes constraints as well as clauses."""

    def add_constraints(self, rule: object, encoder: Encoder) -> None:
        scope = Scope(encoder, self.deadline)
        constraints = stated_constraints(rule, encoder.geometry)
        with naming(rule):
            for constraint in constraints:
                _COMPILERS[type(constraint)](scope, constraint)


def add_rule(encoder: Encoder, rule: Rule) -> None:
    if has_own_clauses(rule):
        rule.add_clauses(encoder)
    else:
        encoder.formula.add_constraints(rule, encoder)
