"""Whole numbers in a formula, in the order encoding: a literal for each "at least this much"."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gridwright.sudoku.engines.sat.clauses.binary_sums import equate_binary_sums
from gridwright.sudoku.engines.sat.clauses.literals import options, same, shared
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.rule import Encoder, Formula

LARGEST_TREE = 100_000
"""In clauses. A tree grows with the square of its total, so a larger sum is added in binary."""


class Number(NamedTuple):
    """`floors[i]` says that it is at least `values[i]`. The first is true; one more, false."""

    values: Sequence[int]
    floors: Sequence[int]

    @property
    def low(self) -> int:
        return self.values[0]

    @property
    def high(self) -> int:
        return self.values[-1]

    def at_least(self, value: int) -> int:
        return self.floors[bisect_left(self.values, value)]

    def at_most(self, value: int) -> int:
        return -self.at_least(value + 1)

    def plus(self, amount: int) -> "Number":
        return Number([value + amount for value in self.values], self.floors)

    def times(self, factor: int) -> "Number":
        values = [value * factor for value in self.values]
        if factor > 0:
            return Number(values, self.floors)
        return Number(values[::-1], [-floor for floor in reversed(self.floors)])


def constant(formula: Formula, value: int) -> Number:
    return Number([value], [formula.true, formula.false])


def either(formula: Formula, literal: int, value: int) -> Number:
    """The value where the literal holds, and otherwise 0."""
    return Number([0, value], [formula.true, literal, formula.false])


def new_number(formula: Formula, low: int, high: int) -> Number:
    if low > high:
        formula.add([])
        high = low
    floors = formula.new_variables(high - low)
    for lower, higher in pairwise(floors):
        formula.add((-higher, lower))
    return Number(range(low, high + 1), [formula.true, *floors, formula.false])


@shared
def digit_of(encoder: Encoder, cell: Cell) -> Number:
    return one_of(encoder.formula, options(encoder, cell))


def one_of(formula: Formula, literals: dict[int, int]) -> Number:
    """The value whose literal holds. The values rise, and exactly one literal holds."""
    if len(literals) < 2:
        return constant(formula, min(literals, default=1))
    exact = list(literals.values())
    inner = [-exact[0], *formula.new_variables(max(0, len(exact) - 3)), exact[-1]]
    floors = [formula.true, *inner[: len(exact) - 1], formula.false]
    for literal, (floor, above) in list(zip(exact, pairwise(floors), strict=True))[1:-1]:
        formula.add((-above, floor))
        formula.add((-literal, floor))
        formula.add((-literal, -above))
        formula.add((literal, -floor, above))
    return Number(list(literals), floors)


def rises(formula: Formula, a: Number, b: Number, by: int) -> None:
    """`b` is at least `a + by`."""
    for value, floor in zip(a.values, a.floors, strict=False):
        formula.add((-floor, b.at_least(value + by)))


def sum_of(formula: Formula, terms: Sequence[Number], low: int, high: int) -> Number:
    """The sum of the terms, which is made to lie in this range."""
    total = new_number(
        formula,
        max(low, sum(term.low for term in terms)),
        min(high, sum(term.high for term in terms)),
    )
    add_up(formula, terms, total)
    return total


def add_up(formula: Formula, terms: Sequence[Number], total: Number) -> None:
    """The terms add up to the total, by a balanced tree of sums of two."""
    if len(terms) < 2:
        term = terms[0] if terms else constant(formula, 0)
        for value in sorted({*term.values, *total.values}):
            same(formula, term.at_least(value), total.at_least(value))
        return
    if _tree_size(terms, total) > LARGEST_TREE:
        equate_binary_sums(formula, [_bits(formula, t) for t in terms], _bits(formula, total))
        return
    left, right = terms[: len(terms) // 2], terms[len(terms) // 2 :]
    _add_two(formula, _part(formula, left, right, total), _part(formula, right, left, total), total)


def add_up_to(formula: Formula, terms: Sequence[Number], total: int) -> None:
    """The terms, which may be negative, add up to the total."""
    above_least = total - sum(term.low for term in terms)
    varying = [term.plus(-term.low) for term in terms if term.low < term.high]
    if 0 <= above_least <= sum(term.high for term in varying):
        add_up(formula, varying, constant(formula, above_least))
    else:
        formula.add([])


def _part(
    formula: Formula, terms: Sequence[Number], others: Sequence[Number], total: Number
) -> Number:
    if len(terms) == 1:
        return terms[0]
    low = total.low - sum(other.high for other in others)
    return sum_of(formula, terms, low, total.high - sum(other.low for other in others))


def _add_two(formula: Formula, a: Number, b: Number, total: Number) -> None:
    """Floors add up to a floor, and ceilings to a ceiling. Clauses that follow are left out."""
    add, low, high = formula.add, total.low, total.high
    steps = list(zip(b.values, b.floors, b.floors[1:], strict=False))
    for x, floor, above in zip(a.values, a.floors, a.floors[1:], strict=False):
        for y, other_floor, _ in steps[bisect_left(b.values, low - x + 1) :]:
            add((-floor, -other_floor, total.at_least(x + y)))
            if x + y > high:
                break
        for y, _, other_above in reversed(steps[: bisect_left(b.values, high - x)]):
            add((above, other_above, -total.at_least(x + y + 1)))
            if x + y < low:
                break


def _bits(formula: Formula, number: Number) -> Sequence[int]:
    bits = formula.new_variables(number.high.bit_length())
    for value, (floor, above) in zip(number.values, pairwise(number.floors), strict=True):
        for place, bit in enumerate(bits):
            formula.add((-floor, above, bit if value >> place & 1 else -bit))
    return bits


def _tree_size(terms: Sequence[Number], total: Number) -> int:
    """Roughly how many clauses the tree of sums would take."""

    def size(spans: list[int], window: int) -> int:
        if len(spans) < 2:
            return 0
        halves = spans[: len(spans) // 2], spans[len(spans) // 2 :]
        left, right = (min(sum(half), slack) + 1 for half in halves)
        here = min(left * right, 2 * window * min(left, right))
        return here + size(halves[0], left) + size(halves[1], right)

    spans = [term.high - term.low for term in terms]
    least = sum(term.low for term in terms)
    slack = max(0, min(total.high - least, least + sum(spans) - total.low))
    return size(spans, len(total.values))
