"""Thermometers, renban lines, quadruples, and the wording for any rule that has none of its own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise

from gridwright.sudoku.logic.reasons.variants.knock_on import knock_on
from gridwright.sudoku.logic.reasons.variants.look import Look, joined
from gridwright.sudoku.logic.reasons.words import cells, holders, series
from gridwright.sudoku.model.constraints import DigitSets, Pair
from gridwright.sudoku.model.geometry import Cell, cell_name
from gridwright.sudoku.variants.base import Variant

_MOST_CELLS_TOLD, _MOST_CANDIDATES_TOLD = 4, 4


def any_rule(look: Look) -> str:
    clue = look.clue
    says = clue.rule.sentence(look.say.geometry.size) if isinstance(clue.rule, Variant) else ""
    where = f" at {cells(clue.cells)}" if clue.title.endswith(" rule") else ""
    opening = joined(f"Look at {clue.title}{where}.", says)
    if len(clue.cells) == 1:
        return opening
    if len(look.empty) < 2:
        return joined(opening, known(look))
    return joined(opening, no_way(look))


def no_way(look: Look) -> str:
    """What the candidates that go would lead to, or else the ways that are left."""
    effects, rest = knock_on(look)
    if effects and not rest:
        return effects
    return joined(known(look), look.ways(rest), effects)


def known(look: Look) -> str:
    """The cells to bear in mind: all of a few, or else those with few candidates."""
    if len(look.clue.cells) <= _MOST_CELLS_TOLD:
        return f"Here {'; '.join(map(look.state, look.clue.cells))}."
    few = [
        cell
        for cell in look.clue.cells
        if len(look.possible(cell)) <= _MOST_CANDIDATES_TOLD and not look.lost(cell)
    ]
    return f"Here {'; '.join(map(look.state, few))}." if few else ""


def quadruple(look: Look) -> str:
    say = look.say
    lacking = Counter(vars(look.clue.rule)["digits"]) - Counter(map(look.digit_in, look.clue.cells))
    if not (lacking and look.empty):
        return any_rule(look)
    needs = f"{look.clue.title} needs {say.digits(lacking.elements())} in {cells(look.empty)}"
    rest, sentences = look.losses, [f"{needs}."]
    if lacking.total() == len(look.empty) and any(gone[2] not in lacking for gone in rest):
        rest = [gone for gone in rest if gone[2] in lacking]
        sentences = [f"{needs}, with no room for another digit."]
    for digit, times in lacking.items():
        places = holders(look.step, look.empty, digit)
        if len(places) == times and any(gone[:2] in places for gone in rest):
            rest = [gone for gone in rest if gone[:2] not in places]
            sentences.append(f"Only {cells(places)} can take the {say.digit(digit)}.")
        elif times == 2 and rest:
            every = combinations(places, 2)
            if pairs := [pair for pair in every if look.fits(dict.fromkeys(pair, (digit,)))]:
                where = ", or in ".join(map(cells, pairs))
                sentences.append(f"The two {say.digit(digit)}s can only be in {where}.")
                if len(pairs) == 1:
                    rest = [gone for gone in rest if (gone[:2] in pairs[0]) == (gone[2] == digit)]
    is_clear = not rest and lacking.keys() >= set(look.step.digits)
    return joined(*sentences, "" if is_clear else look.ways(rest))


def rise(look: Look) -> str:
    line = look.clue.cells
    first = look.clue.constraints[0]
    assert isinstance(first, Pair)
    may_repeat = (1, 1) in first.allowed
    opening = f"digits {'never fall' if may_repeat else 'rise'} along {look.clue.title}."
    if not look.fits({}):
        return joined(opening, known(look))
    sentences, explained = [], set()
    for sign, path, words in (1, line, "at least"), (-1, line[::-1], "at most"):
        bounds = _bounds(look, path, sign, may_repeat)
        cut = {
            (*cell, digit)
            for cell in path
            for digit in look.lost(cell)
            if sign * digit < sign * bounds[cell]
        }
        explained |= cut
        if cut:
            sentences.append(_climb(look, path, bounds, {gone[:2] for gone in cut}, words))
    rest = [gone for gone in look.own_eliminations if gone not in explained]
    return joined(opening, *sentences, look.ways(rest) if rest or look.step.digits else "")


def _bounds(look: Look, path: Sequence[Cell], sign: int, may_repeat: bool) -> dict[Cell, int]:
    """The lowest digit that each cell can have, or with a negative sign the highest."""
    bounds = {path[0]: sign * min(sign * digit for digit in look.possible(path[0]))}
    for before, cell in pairwise(path):
        gap = 0 if may_repeat and cell not in look.say.layout.peers(before) else 1
        beyond = [
            sign * digit for digit in look.possible(cell) if sign * (digit - bounds[before]) >= gap
        ]
        bounds[cell] = sign * min(beyond)
    return bounds


def _climb(
    look: Look, path: Sequence[Cell], bounds: dict[Cell, int], cut: Iterable[Cell], words: str
) -> str:
    """Starts at the last cell before the first cut whose own candidates set its bound."""
    places = sorted(map(path.index, cut))
    extreme = min if words == "at least" else max
    start = max(
        at for at in range(places[0]) if bounds[path[at]] == extreme(look.possible(path[at]))
    )
    source, *later = path[start : places[-1] + 1]
    verb = "is" if look.digit_in(source) else f"is {words}"
    opening = f"{cell_name(source)} {verb} {look.say.digit(bounds[source])}"
    later = [cell for cell in later if not look.digit_in(cell)]
    limits = [
        f"{cell_name(cell)} {'' if at else 'is '}{words} {look.say.digit(bounds[cell])}"
        for at, cell in enumerate(later)
    ]
    skips = any(abs(bounds[a] - bounds[b]) > 1 for a, b in pairwise([source, *later]))
    return f"{opening}, so {series(limits)}{', given the candidates' if skips else ''}."


def run(look: Look) -> str:
    (runs,) = look.clue.constraints
    assert isinstance(runs, DigitSets)
    opening = f"{look.clue.title} holds {len(runs.cells)} consecutive digits."
    fitting = [
        sorted(digits) for digits in runs.sets if look.fits(dict.fromkeys(runs.cells, digits))
    ]
    if not fitting:
        return joined(opening, known(look))
    spans = series(
        (f"{look.say.digit(digits[0])} to {look.say.digit(digits[-1])}" for digits in fitting), "or"
    )
    rest = [gone for gone in look.own_eliminations if any(gone[2] in digits for digits in fitting)]
    return joined(
        opening,
        known(look),
        f"Only {spans} can fit the candidates.",
        look.ways(rest) if rest else "",
    )
