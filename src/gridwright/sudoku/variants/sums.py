"""Sums of the digits in cells."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.rule import Encoder
from gridwright.sudoku.variants.clauses import choose_set, digits_used, shared
from gridwright.sudoku.variants.numbers import Number, add_up, constant, digit_of, sum_of

MOST_SETS = 150
"""Past this many sets of digits with one total, listing them costs more than it saves."""


def add_up_cells(encoder: Encoder, cells: Sequence[Cell], total: Number) -> None:
    add_up(encoder.formula, terms_of(encoder, cells), total)


def add_up_distinct(encoder: Encoder, cells: Sequence[Cell], total: int) -> None:
    """Cells that are known to differ add up to the total."""
    formula = encoder.formula
    sets = few(digit_sets(encoder.geometry.digits, len(cells), total))
    if sets is None:
        add_up_cells(encoder, cells, constant(formula, total))
    else:
        # A tree of sums beside the sets would only halve the solver's speed on hard killers.
        choose_set(formula, digits_used(encoder, tuple(sorted(cells))), sets)


def equal_sums(encoder: Encoder, groups: Sequence[Sequence[Cell]]) -> None:
    if len(groups) < 2:
        return
    if max(map(len, groups)) > encoder.geometry.size * min(map(len, groups)):
        encoder.formula.add([])
        return
    first, *others = sorted((terms_of(encoder, group) for group in groups), key=len)
    if len(first) == 1:
        total = first[0]
    else:
        low = max(sum(term.low for term in terms) for terms in others)
        high = min(sum(term.high for term in terms) for terms in others)
        total = sum_of(encoder.formula, first, low, high)
    for terms in others:
        add_up(encoder.formula, terms, total)


def terms_of(encoder: Encoder, cells: Sequence[Cell]) -> list[Number]:
    """Numbers that add up as the cells do: one for each box, where the digits must differ."""
    box_of = encoder.geometry.box_of
    parts: dict[object, list[Cell]] = {}
    for cell in cells:
        parts.setdefault(box_of[cell].number if cell in box_of else cell, []).append(cell)
    if len(parts) == 1 or len(set(cells)) < len(cells):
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


def digit_sets(digits: range, count: int, total: int) -> Iterator[tuple[int, ...]]:
    """The sets of so many of the digits that have this total."""
    if count == 0:
        yield from [()] if total == 0 else []
    elif count <= len(digits) and sum(digits[:count]) <= total <= sum(digits[-count:]):
        for place, least in enumerate(digits):
            for rest in digit_sets(digits[place + 1 :], count - 1, total - least):
                yield (least, *rest)


def few(sets: Iterator[tuple[int, ...]]) -> list[tuple[int, ...]] | None:
    """The sets, or None if they are too many to list."""
    listed = list(islice(sets, MOST_SETS + 1))
    return listed if len(listed) <= MOST_SETS else None
