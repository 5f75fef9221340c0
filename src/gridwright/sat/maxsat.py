"""Satisfying as many wishes as can be satisfied together: MaxSAT, by the OLL method.

Each core says that one more wish must be given up. Its members then stop being wishes, and "at
most one of them fails" becomes a wish in their place.
"""

from collections.abc import Iterable, Sequence
from itertools import product

from gridwright.sat.formula import Formula
from gridwright.sat.solver import Solver


def satisfy_most(solver: Solver, wishes: Iterable[int]) -> list[int] | None:
    """Leave the solver on a model with the fewest false wishes; None if it has no model at all.

    The result is assumptions under which every model is one of those best ones.
    """
    # Each wish leads to the weaker ones that take its place in turn.
    standing: dict[int, Sequence[int]] = dict.fromkeys(wishes, ())
    waiting: dict[int, Sequence[int]] = {}
    while True:
        if solver.solve(standing):
            if not waiting:
                return list(standing)
            # Held back until now, so that the small, disjoint cores were found first.
            standing |= waiting
            waiting = {}
            continue
        if not (core := solver.minimal_core(solver.core())):
            return None
        failures = _tally(solver.formula, [-wish for wish in core])
        at_most = [-failure for failure in failures[1:]]
        for weaker in (at_most, *map(standing.pop, core)):
            if weaker:
                waiting[weaker[0]] = weaker[1:]


def _tally(formula: Formula, literals: Sequence[int]) -> Sequence[int]:
    """A totalizer: the literal at index k holds if more than k of the given ones do."""
    if len(literals) == 1:
        return literals
    half = len(literals) // 2
    left, right = _tally(formula, literals[:half]), _tally(formula, literals[half:])
    total = formula.new_variables(len(literals))
    for i, j in product(range(len(left) + 1), range(len(right) + 1)):
        if i or j:
            reached = [*left[i - 1 : i], *right[j - 1 : j]]
            formula.add([*(-literal for literal in reached), total[i + j - 1]])
    return total
