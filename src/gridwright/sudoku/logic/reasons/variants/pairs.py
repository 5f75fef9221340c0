"""Rules about two cells at a time: dots, XV and whispers."""

from collections.abc import Callable

from gridwright.sudoku.logic.reasons.variants.lines import known
from gridwright.sudoku.logic.reasons.variants.look import MOST_LISTED, Look, joined
from gridwright.sudoku.logic.reasons.words import cells, series
from gridwright.sudoku.model.geometry import Cell, cell_name
from gridwright.sudoku.variants import Whisper


def difference(look: Look) -> str:
    return _marked_pair(
        look, f"differ by {_value(look)}", lambda a, b: f"{max(a, b)} - {min(a, b)}"
    )


def ratio(look: Look) -> str:
    relation = "double" if _value(look) == 2 else f"{_value(look)} times"
    return _marked_pair(
        look, f"are a digit and {relation} that digit", lambda a, b: f"{max(a, b)}/{min(a, b)}"
    )


def pair_sum(look: Look) -> str:
    return _marked_pair(look, f"add up to {_value(look)}", lambda a, b: f"{min(a, b)}+{max(a, b)}")


def _value(look: Look) -> int:
    return int(vars(look.clue.rule)["value"])


def _marked_pair(look: Look, relation: str, arithmetic: Callable[[int, int], str]) -> str:
    first, second = look.clue.cells
    opening = (
        f"{cells(look.clue.cells)} {relation}, by their {getattr(look.clue.rule, 'label', '')}."
    )
    fillings = look.clue.fillings([look.possible(first), look.possible(second)])
    sums = list(dict.fromkeys(arithmetic(*way) for way in fillings))
    # A cell whose partner has only the digits that it could have anyway need not be told.
    told = [
        look.state(other)
        for cell, other in ((first, second), (second, first))
        if (look.lost(cell) or not look.own_eliminations)
        and len(look.possible(other)) < look.say.geometry.size
    ]
    if not sums or len(sums) > MOST_LISTED:
        return joined(opening, f"Here {'; '.join(told)}." if told else "")
    given = f"As {', and '.join(told)}, that" if told else "That"
    return f"{opening} {given} can only be {series(sums, 'or')}."


def whisper(look: Look) -> str:
    clue = look.clue
    assert isinstance(clue.rule, Whisper)
    gap = clue.rule.least_gap(look.say.geometry.size)
    opening = f"neighbours on {clue.title} differ by at least {gap}."
    if len(clue.cells) > 2 or not look.fits({}) or look.step.digits:
        repeats = "Cells that see each other also differ." if len(clue.cells) > 2 else ""
        return joined(opening, repeats, known(look), look.ways(look.own_eliminations))
    pairs = [(cell, other) for cell, other in (clue.cells, clue.cells[::-1]) if look.lost(cell)]
    size = look.say.geometry.size
    lonely = [digit for digit in look.say.geometry.digits if size - gap < digit <= gap]
    if all(set(look.lost(cell)) <= set(lonely) for cell, _ in pairs):
        return f"{opening} No digit is that far from {look.say.digits(lonely, 'or')}."
    return joined(opening, *(_high_or_low(look, cell, other, gap) for cell, other in pairs))


def _high_or_low(look: Look, cell: Cell, other: Cell, gap: int) -> str:
    least, most = min(look.possible(other)), max(look.possible(other))
    sides = []
    if most - gap >= 1:
        sides.append(f"low, at most {most} - {gap} = {most - gap}")
    if least + gap <= look.say.geometry.size:
        sides.append(f"high, at least {least} + {gap} = {least + gap}")
    return f"{look.state(other)}, so {cell_name(cell)} is {', or '.join(sides)}."
