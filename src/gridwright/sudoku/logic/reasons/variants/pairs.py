"""Rules about two cells at a time: dots, XV and whispers."""

from collections.abc import Callable

from gridwright.sudoku.logic.reasons.variants.lines import no_way
from gridwright.sudoku.logic.reasons.variants.look import MOST_LISTED, Look, joined
from gridwright.sudoku.logic.reasons.words import cells, series
from gridwright.sudoku.model.geometry import Cell, cell_name
from gridwright.sudoku.variants import Whisper


def difference(look: Look) -> str:
    return _marked_pair(look, f"differ by {look.value}", lambda a, b: f"{max(a, b)} - {min(a, b)}")


def ratio(look: Look) -> str:
    relation = "double" if look.value == 2 else f"{look.value} times"
    return _marked_pair(
        look, f"are a digit and {relation} that digit", lambda a, b: f"{max(a, b)}/{min(a, b)}"
    )


def pair_sum(look: Look) -> str:
    return _marked_pair(look, f"add up to {look.value}", lambda a, b: f"{min(a, b)}+{max(a, b)}")


def equal(look: Look) -> str:
    opening = f"{cells(look.clue.cells)} hold the same digit, by {look.clue.title}."
    return joined(opening, _partners(look, "Here {}."))


def _partners(look: Look, frame: str) -> str:
    """The candidates that rule out some in the other cell."""
    told = [
        look.state(other)
        for cell, other in (look.clue.cells, look.clue.cells[::-1])
        if look.lost(cell) or not (look.own_eliminations or look.step.placements)
        if len(look.possible(other)) < look.say.geometry.size
    ]
    return frame.format(", and ".join(told)) if told else ""


def _marked_pair(look: Look, relation: str, arithmetic: Callable[[int, int], str]) -> str:
    label = getattr(look.clue.rule, "label", "")
    mark = "mark" if " of " in label else label
    opening = f"{cells(look.clue.cells)} {relation}, by their {mark}."
    fillings = look.fillings(2 * MOST_LISTED) or []
    sums = list(dict.fromkeys(arithmetic(*way) for way in fillings))
    if not sums or len(sums) > MOST_LISTED:
        return joined(opening, _partners(look, "Here {}."))
    return f"{opening} {_partners(look, 'As {}, that') or 'That'} can only be {series(sums, 'or')}."


def whisper(look: Look) -> str:
    clue = look.clue
    assert isinstance(clue.rule, Whisper)
    gap = clue.rule.least_gap(look.say.geometry.size)
    opening = f"neighbours on {clue.title} differ by at least {gap}."
    if len(clue.cells) > 2 or not look.fits({}) or look.step.digits:
        repeats = "Cells that see each other also differ." if len(clue.cells) > 2 else ""
        return joined(opening, repeats, no_way(look))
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
