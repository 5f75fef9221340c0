"""Sandwiches and X-sums."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from gridwright.sudoku.logic.reasons.variants.cases import Case, Depth, Survey, survey
from gridwright.sudoku.logic.reasons.variants.lines import any_rule
from gridwright.sudoku.logic.reasons.variants.look import Look, added, any_of, joined
from gridwright.sudoku.logic.reasons.words import cells, series
from gridwright.sudoku.model.geometry import Cell, cell_name

_MOST_CASES = 6


def sandwich(look: Look) -> str:
    if not look.line:
        return any_rule(look)
    size, total = look.say.geometry.size, look.value
    crusts = f"the {look.say.digits({1, size})}"
    lengths = [
        length
        for length in range(size - 1)
        if sum(range(2, 2 + length)) <= total <= sum(range(size - length, size))
    ]
    opening = f"in {look.line.name}, the digits between {crusts} add up to {total}."
    if not lengths:
        return opening
    found = survey(look, list(_sandwiches(look, lengths)))
    takes = f"That takes {series(map(str, lengths), 'or')} {'cell' if lengths == [1] else 'cells'}."
    if settled := _settled(found):
        return joined(opening, settled)
    return joined(
        opening,
        takes,
        _spoilt_sandwiches(found),
        _good_sandwiches(found, crusts),
        found.remainder(f"the {look.line.kind}"),
    )


def _sandwiches(look: Look, lengths: Sequence[int]) -> Iterator[Case]:
    line, size = look.clue.cells, look.say.geometry.size
    for (start, first), (end, last) in combinations(enumerate(line), 2):
        orders = [
            (one, other)
            for one, other in ((1, size), (size, 1))
            if one in look.possible(first) and other in look.possible(last)
        ]
        if orders and end - start - 1 in lengths:
            keys = dict(zip((first, last), zip(*orders, strict=True), strict=True))
            yield Case(keys, line[start + 1 : end], look.value)


def _spoilt_sandwiches(found: Survey) -> str:
    if not found.impossible:
        return ""
    where = series((cells(case.keys) for case in found.impossible), "or between")
    if len(found.impossible) > _MOST_CASES >= len(found.possible) > 0:
        where = "most of their places"
    return f"Between {where}, {found.depth.value} cannot make {found.look.value}."


def _good_sandwiches(found: Survey, crusts: str) -> str:
    look = found.look
    if not found.possible:
        return "" if found.cases else f"No places for {crusts} are that far apart."
    if len(found.possible) > _MOST_CASES:
        if not found.shown:
            return ""
        other = "other " if found.impossible else ""
        puts = look.say.candidates(found.shown, "in", "or", "or")
        return f"No {other}pair of places for {crusts} at that distance allows {puts}."
    told = [
        cells(case.keys) + (f", with {case.listed} between" if case.listed and case.total else "")
        for case in found.possible
    ]
    return f"{_given(found)}{crusts} can only be in {'; or '.join(told)}."


def _given(found: Survey) -> str:
    return "Then " if found.depth is Depth.DIGITS else f"With {found.depth.value}, "


def _settled(found: Survey, arithmetic: str = "") -> str:
    """What the cells of the sum hold. Nothing unless the keys are in place."""
    look = found.look
    if len(found.cases) != 1 or set(found.cases[0].keys).intersection(look.empty):
        return ""
    (case,) = found.cases
    empty = [cell for cell in case.group if cell in look.empty]
    if not (empty and look.line):
        return ""
    filled = [look.digit_in(cell) for cell in case.group if cell not in empty]
    rest = case.total - sum(filled)
    terms = " - ".join([arithmetic or str(case.total), *map(str, filled)])
    total = f"{terms} = {rest}" if terms != str(rest) else terms
    sentences = [f"So {cells(empty)} must {'make' if empty[1:] else 'be'} {total}."]
    source = look.say.marked(look.step, empty) if found.depth is Depth.CANDIDATES else ""
    source = source or found.depth.value
    if not case.is_possible:
        sentences.append(f"With {source}, there is no such way.")
    elif case.listed and case.sets and empty[1:]:
        sets = [tuple(digit for digit in each if digit not in filled) for each in case.sets]
        sentences.append(f"With {source}, that can only be {any_of(sets)}.")
    if spent := sorted({gone[2] for gone in found.shown if gone[:2] not in case.group}):
        sentences.append(f"That uses up the {look.say.digits(spent)} of the {look.line.kind}.")
    return joined(*sentences, found.remainder(f"the {look.line.kind}"))


def x_sum(look: Look) -> str:
    if not look.line:
        return any_rule(look)
    first, *others = look.clue.cells
    opening = (
        f"the first X digits from {cell_name(first)} towards {cell_name(others[-1])} "
        f"add up to {look.value}, where X is {cell_name(first)}."
    )
    cases = [Case({first: [x]}, others[: x - 1], look.value - x) for x in look.possible(first)]
    found = survey(look, cases)
    if settled := _settled(found, f"{look.value} - {look.digit_in(first)}"):
        return joined(f"{opening[:-1]}, which is {look.say.digit(look.digit_in(first))}.", settled)
    told = "; or ".join(_x_case(look, case) for case in found.possible)
    verb = "is" if look.digit_in(first) else "can only be"
    return joined(
        opening,
        *_wrong_lengths(found),
        told and f"{_given(found)}X {verb} {told}.",
        found.remainder(f"the {look.line.kind}"),
    )


def _x_case(look: Look, case: Case) -> str:
    (x,) = case.key_digits
    if not case.group:
        return look.say.digit(x)
    listed = f" ({case.listed})" if case.listed and len(case.group) > 1 else ""
    return (
        f"{look.say.digit(x)}, with {look.value} - {x} = {case.total} in {_run(case.group)}{listed}"
    )


def _run(group: Sequence[Cell]) -> str:
    return cells(group) if len(group) < 3 else f"{cell_name(group[0])} to {cell_name(group[-1])}"


def _wrong_lengths(found: Survey) -> Iterator[str]:
    look, others = found.look, found.impossible
    for sign, extreme, further in (-1, "most", "less"), (1, "least", "more"):
        beyond = [
            case for case in others if sign * (sum(_extreme(look, case, sign)) - look.value) > 0
        ]
        if beyond:
            digits = _extreme(look, beyond[::sign][0], sign)
            total = f"at {extreme} {added(digits)} = {sum(digits)}" if digits[1:] else "only 1"
            which = look.say.digit(digits[0]) + (f" or {further}" if beyond[1:] else "")
            yield f"An X of {which} makes {total}."
        others = [case for case in others if case not in beyond]
    for case in filter(lambda case: case.group, others):
        (x,) = case.key_digits
        yield (
            f"An X of {look.say.digit(x)} would need {look.value} - {x} = {case.total} in "
            f"{_run(case.group)}, which {found.depth.value} cannot make."
        )


def _extreme(look: Look, case: Case, sign: int) -> list[int]:
    """X, and then the lowest digits for its cells, or with a negative sign the highest."""
    placed = [look.digit_in(cell) for cell in case.group if look.digit_in(cell)]
    free = sorted(look.missing - case.key_digits, reverse=sign < 0)
    return [*case.key_digits, *sorted(placed + free[: len(case.group) - len(placed)])]
