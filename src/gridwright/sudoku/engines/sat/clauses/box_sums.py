"""The total of some cells, box by box, since the digits in a box differ."""

from collections.abc import Sequence

from gridwright.sudoku.engines.sat.clauses.literals import digits_used, shared
from gridwright.sudoku.engines.sat.clauses.numbers import Number, constant, digit_of, sum_of
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.rule import Encoder


def terms_of(encoder: Encoder, cells: Sequence[Cell]) -> list[Number]:
    """Numbers that add up as the cells do: one for each box, where the digits must differ."""
    box_of = encoder.geometry.box_of
    parts: dict[object, list[Cell]] = {}
    for cell in cells:
        parts.setdefault(box_of[cell].number if cell in box_of else cell, []).append(cell)
    if len(parts) == 1:
        return [digit_of(encoder, cell) for cell in cells]
    return [sum_in_unit(encoder, tuple(sorted(part))) for part in parts.values()]


@shared
def sum_in_unit(encoder: Encoder, cells: tuple[Cell, ...]) -> Number:
    if len(cells) == 1:
        return digit_of(encoder, cells[0])
    formula, digits, count = encoder.formula, encoder.geometry.digits, len(cells)
    if count == len(digits):
        return constant(formula, sum(digits))
    terms = [digit_of(encoder, cell) for cell in cells]
    total = sum_of(formula, terms, sum(digits[:count]), sum(digits[-count:]))
    # The tree of sums cannot see that the digits differ, so each digit bounds the total as well.
    for digit, used in digits_used(encoder, cells).items():
        rest = [other for other in digits if other != digit]
        for fact, base, more in (used, digit, count - 1), (-used, 0, count):
            formula.add((-fact, total.at_least(base + sum(rest[:more]))))
            formula.add((-fact, total.at_most(base + sum(rest[-more:]))))
    return total
