"""Rules that users write: by constraints, by clauses, or on top of a built-in rule."""

import pytest

from gridwright import InputError, sudoku
from gridwright.sudoku import variants as v
from gridwright.sudoku.variants.constraints import (
    AllDifferent,
    DigitSets,
    DistinctCount,
    Machine,
    Pair,
    Sum,
    Tally,
    Walk,
)
from tests.support import sudoku as plain
from tests.support.variants import blank

A, B, C = (0, 0), (1, 2), (2, 1)
GRIDS = [tuple(map(tuple, plain.rows_of(grid))) for grid in plain.solutions([[0] * 4] * 4)]
RISING = Machine([0], lambda last, digit: digit if digit > last else None)
ADDING_TO_9 = Machine([0], lambda state, digit: 0, gain=lambda state, digit: digit, total=9)
EITHER_PARITY = Machine([0, 1], lambda parity, digit: parity if digit % 2 == parity else None)


class Own:
    """One constraint, and a test of the digits in A, B and C that says the same."""

    def __init__(self, constraint, test=None):
        self.constraint, self.test = constraint, test

    def constraints(self, geometry):
        yield self.constraint

    def check(self, grid, geometry):
        return self.test(*(grid[row][column] for row, column in (A, B, C)))


def assert_admits_what_it_checks(rule, engine="auto"):
    puzzle = blank(4, rule)
    expected = {grid for grid in GRIDS if rule.check(grid, puzzle.geometry)}
    assert set(sudoku.solutions(puzzle, engine=engine)) == expected


@pytest.mark.parametrize("engine", ["sat", "native"])
@pytest.mark.parametrize(
    ("constraint", "test"),
    [
        (AllDifferent([A, B, C]), lambda a, b, c: len({a, b, c}) == 3),
        (AllDifferent([A, A]), lambda a, b, c: False),
        (AllDifferent([]), lambda a, b, c: True),
        (Sum([A, B, A], 7), lambda a, b, c: 2 * a + b == 7),
        (Sum([A, A], 0, [1, -1]), lambda a, b, c: True),
        (Sum([A, B, C], 2, [10**9, -(10**9), 1]), lambda a, b, c: a == b and c == 2),
        (Pair(A, B, [[1, 2], [2, 2]]), lambda a, b, c: a < 3 and b == 2),
        (Pair(A, A, {(1, 2), (2, 2)}), lambda a, b, c: a == 2),
        (Pair(A, B, []), lambda a, b, c: False),
        (DigitSets([A, B], [{1, 4}, [2, 3]]), lambda a, b, c: a + b == 5),
        (Tally([(A, [1]), (A, [1, 2]), (B, [4])], [2, 7]), lambda a, b, c: a == 1 + (b == 4)),
        (DistinctCount(A, [A, B, C]), lambda a, b, c: a == len({a, b, c})),
        (Walk([A, B, C], RISING), lambda a, b, c: a < b < c),
        (Walk([A, B, A, C], ADDING_TO_9), lambda a, b, c: 2 * a + b + c == 9),
        (Walk([A, B, C], EITHER_PARITY), lambda a, b, c: a % 2 == b % 2 == c % 2),
    ],
)
def test_every_engine_takes_a_rule_of_constraints(constraint, test, engine):
    assert_admits_what_it_checks(Own(constraint, test), engine)


@pytest.mark.parametrize(
    ("constraint", "words"),
    [
        ("r1c1", "is not a constraint; the kinds are AllDifferent, Sum"),
        (AllDifferent([A, (4, 0)]), r"the cell \(4, 0\) is off the 4x4 grid"),
        (AllDifferent(["r1c1"]), r"a cell is \(row, column\) from 0"),
        (Sum([A, B], 3, [1]), "1 weights for 2 cells"),
        (Sum([A, B], 2.5), "its Sum is malformed"),
        (Sum([A], 10**30), "at most 1,000,000,000"),
        (Pair(A, B, [(1, 5)]), '"5" is not a digit from 1 to 4'),
        (Pair(A, B, [(1, 2, 3)]), "pairs of digits"),
        (DigitSets([A, B], [{1}]), "one digit for each cell"),
        (Tally([(A, [0])], [1]), '"0" is not a digit'),
        (Walk([A], None), "a Machine"),
    ],
)
def test_a_bad_constraint_is_refused_with_the_name_of_its_rule(constraint, words):
    with pytest.raises(InputError, match=f"Own: .*{words}"):
        sudoku.count(blank(4, Own(constraint)))


class OddCage(v.Cage):
    """Overrides `add_clauses`, and calls the built-in one."""

    def add_clauses(self, encoder):
        super().add_clauses(encoder)
        v.Odd(self.cells[0]).add_clauses(encoder)

    def check(self, grid, geometry):
        return super().check(grid, geometry) and v.Odd(self.cells[0]).check(grid, geometry)


class FlippedEncoder:
    """In it, 1 stands for 4 and 2 for 3."""

    def __init__(self, encoder):
        self.geometry, self.formula = encoder.geometry, encoder.formula
        self.holds = lambda cell, digit: encoder.holds(cell, 5 - digit)


class FallingThermometer(v.Thermometer):
    def add_clauses(self, encoder):
        super().add_clauses(FlippedEncoder(encoder))

    def fits(self, digits, size):
        return super().fits(digits[::-1], size)


class CageOrSandwich:
    """Switches built-in rules on and off."""

    rules = v.Cage([A, B], 3), v.Sandwich("r1c0", 5)

    def add_clauses(self, encoder):
        switches = encoder.formula.new_variables(2)
        encoder.formula.add(switches)
        for switch, rule in zip(switches, self.rules, strict=True):
            with encoder.formula.guarded(switch):
                rule.add_clauses(encoder)

    def check(self, grid, geometry):
        return any(rule.check(grid, geometry) for rule in self.rules)


@pytest.mark.parametrize(
    "rule", [OddCage([A, B], 5), FallingThermometer([A, B, C]), CageOrSandwich()]
)
def test_a_rule_with_clauses_of_its_own_is_taken_at_their_word(rule):
    assert_admits_what_it_checks(rule)
    with pytest.raises(InputError, match="native"):
        sudoku.count(blank(4, rule), engine="native")


def test_a_subclass_can_add_to_the_constraints_of_a_built_in_rule():
    class EvenCage(v.Cage):
        def constraints(self, geometry):
            yield from super().constraints(geometry)
            yield from v.Even(A).constraints(geometry)

        def check(self, grid, geometry):
            return super().check(grid, geometry) and grid[0][0] % 2 == 0

    for engine in "sat", "native":
        assert_admits_what_it_checks(EvenCage([A, B], 5), engine)


def test_a_rule_too_large_to_state_is_refused_by_name():
    cage = v.RellikCage(blank(25).geometry.rows[0].cells[:12], 130)
    with pytest.raises(InputError, match=r"rellik cage of 130 .* 20,000 sets"):
        sudoku.count(blank(25, cage))


def test_a_rule_that_inherits_the_protocol_needs_only_constraints():
    class Declared(Own, sudoku.Rule):
        pass

    assert_admits_what_it_checks(Declared(Sum([A, B], 5), lambda a, b, c: a + b == 5))
