"""Groups of cells with no repeat, and the sets of digits that they hold."""

from collections.abc import Collection, Sequence

from gridwright.sudoku.engines.sat.clauses.literals import digits_used, places
from gridwright.sudoku.engines.sat.clauses.scope import Scope
from gridwright.sudoku.model.constraints import AllDifferent, DigitSets
from gridwright.sudoku.model.rule import Formula


def add_all_different(scope: Scope, group: AllDifferent | DigitSets) -> None:
    formula, size, cells = scope.formula, scope.geometry.size, group.cells
    if len(cells) > size:
        formula.add([])
    elif not scope.all_differ(cells):
        for digit in scope.geometry.digits:
            literals = places(scope.encoder, cells, digit)
            formula.at_most_one(literals)
            if len(cells) == size:
                formula.add(literals)
    scope.differing.add(frozenset(cells))


def add_digit_sets(scope: Scope, group: DigitSets) -> None:
    add_all_different(scope, group)
    choose_set(scope.formula, digits_used(scope.encoder, tuple(sorted(group.cells))), group.sets)


def choose_set(formula: Formula, used: dict[int, int], sets: Sequence[Collection[int]]) -> range:
    """The digits that are used make one of the sets. Returns a literal for each set."""
    chosen = formula.new_variables(len(sets))
    formula.add(chosen)
    for digit, literal in used.items():
        having = [choice for choice, some in zip(chosen, sets, strict=True) if digit in some]
        lacking = [choice for choice, some in zip(chosen, sets, strict=True) if digit not in some]
        for fact, choices in (literal, having), (-literal, lacking):
            formula.add([-fact, *choices])
            for choice in choices:
                formula.add((-choice, fact))
    return chosen
