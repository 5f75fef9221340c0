"""Sandwiches and X-sums, case by case."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from gridwright.sudoku.logic.reasons.variants.look import MOST_LISTED, Look, any_of, joined
from gridwright.sudoku.logic.reasons.words import cells, series
from gridwright.sudoku.model.geometry import Cell, cell_name

_MOST_CASES, _MOST_SETS = 6, 5


def sandwich(look: Look) -> str:
    line, say, total = look.clue.cells, look.say, vars(look.clue.rule)["value"]
    crusts = {1, say.geometry.size}
    unit = (
        say.geometry.rows[line[0][0]]
        if line[0][0] == line[-1][0]
        else say.geometry.columns[line[0][1]]
    )
    opening = f"in {unit.name}, the digits between the {say.digits(crusts)} add up to {total}."
    lengths = [
        length
        for length in range(len(line) - 1)
        if sum(range(2, 2 + length)) <= total <= sum(range(len(line) - length, len(line)))
    ]
    if not lengths:
        return opening
    opening += (
        f" That takes {series(map(str, lengths), 'or')} {'cell' if lengths == [1] else 'cells'}."
    )
    places = [at for at, cell in enumerate(line) if crusts.intersection(look.possible(cell))]
    cases = [
        (start, end)
        for start, end in combinations(places, 2)
        if end - start - 1 in lengths and look.fits({line[start]: crusts, line[end]: crusts})
    ]
    if not cases or len(cases) > _MOST_CASES:
        return joined(opening, look.ways(look.own_eliminations, f"the {unit.kind}"))
    told, unexplained = [], set(look.own_eliminations)
    allowed: set[tuple[Cell, int]] = set()
    for start, end in cases:
        ends = {line[start]: crusts, line[end]: crusts}
        sets = _fitting(look, line[start + 1 : end], total, ends, crusts)
        told.append(f"{cells(ends)}{f', around {any_of(sets)}' if sets and total else ''}")
        allowed |= _allowed(look, line[start + 1 : end], sets, ends, crusts)
    rest = sorted(gone for gone in unexplained if (gone[:2], gone[2]) in allowed)
    return joined(
        opening,
        f"With the candidates there, the {say.digits(crusts)} can only be in {'; or '.join(told)}.",
        look.ways(rest, f"the {unit.kind}") if rest else "",
    )


def x_sum(look: Look) -> str:
    line, say, total = look.clue.cells, look.say, vars(look.clue.rule)["value"]
    opening = (
        f"the first X digits from {cell_name(line[0])} towards {cell_name(line[-1])} "
        f"add up to {total}, where X is {cell_name(line[0])}."
    )
    lengths = [digit for digit in look.possible(line[0]) if look.fits({line[0]: [digit]})]
    if not lengths or len(lengths) > MOST_LISTED:
        return joined(opening, look.ways(look.own_eliminations))
    told = []
    allowed: set[tuple[Cell, int]] = set()
    for length in lengths:
        first = {line[0]: [length]}
        sets = _fitting(look, line[1:length], total - length, first, [length])
        rest = (
            f", with {total} - {length} = {total - length} from the next {length - 1}"
            if length > 1
            else ""
        )
        told.append(
            f"{say.digit(length)}{rest}{f' ({any_of(sets)})' if sets and length > 2 else ''}"
        )
        allowed |= _allowed(look, line[1:length], sets, first, [length])
    unexplained = [gone for gone in look.own_eliminations if (gone[:2], gone[2]) in allowed]
    return joined(
        opening,
        f"With the candidates there, X can only be {'; or '.join(told)}.",
        look.ways(unexplained) if unexplained else "",
    )


def _fitting(
    look: Look,
    group: Sequence[Cell],
    total: int,
    fixed: Mapping[Cell, Collection[int]],
    banned: Collection[int],
) -> list[tuple[int, ...]] | None:
    """The combinations that the group can hold in one case, or None if they are many."""
    sets = look.combinations(group, total, banned)
    if sets is None:
        return None
    fitting = [digits for digits in sets if look.fits({**fixed, **dict.fromkeys(group, digits)})]
    return fitting if len(fitting) <= _MOST_SETS else None


def _allowed(
    look: Look,
    group: Sequence[Cell],
    sets: list[tuple[int, ...]] | None,
    fixed: Mapping[Cell, Collection[int]],
    banned: Collection[int],
) -> set[tuple[Cell, int]]:
    """The candidates that the words of one case do not rule out."""
    free = set(look.say.geometry.digits).difference(banned)
    inside = (
        free if sets is None else free.intersection(digit for digits in sets for digit in digits)
    )
    outside = free.difference(set.intersection(*map(set, sets))) if sets else free
    return {
        (cell, digit)
        for cell in look.clue.cells
        for digit in fixed.get(cell, inside if cell in group else outside)
    }
