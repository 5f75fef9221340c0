"""Sums by binary adders. They propagate poorly, but stay small where the numbers are large."""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import product

from gridwright.sudoku.model.rule import Formula


def equate_binary_sums(
    formula: Formula, terms: Sequence[Sequence[int]], total: Sequence[int]
) -> None:
    """The terms add up to the total. Each is a list of bits, the lowest first."""
    columns: defaultdict[int, deque[int]] = defaultdict(deque)
    for bits in terms:
        for place, bit in enumerate(bits):
            columns[place].append(bit)
    place = 0
    while place < max(len(columns), len(total)):
        column = columns[place]
        while len(column) > 1:
            bit, carry = _add_bits(formula, [column.popleft() for _ in range(min(3, len(column)))])
            column.append(bit)
            columns[place + 1].append(carry)
        found = column[0] if column else formula.false
        wanted = total[place] if place < len(total) else formula.false
        formula.add((-found, wanted))
        formula.add((found, -wanted))
        place += 1


def _add_bits(formula: Formula, bits: Sequence[int]) -> tuple[int, int]:
    bit, carry = formula.new_variables(2)
    for values in product((False, True), repeat=len(bits)):
        unless = [-literal if on else literal for literal, on in zip(bits, values, strict=True)]
        formula.add([*unless, bit if sum(values) % 2 else -bit])
        formula.add([*unless, carry if sum(values) > 1 else -carry])
    return bit, carry
