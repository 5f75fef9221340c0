"""Intersections, sets, fish, wings and aligned exclusion."""

from collections.abc import Iterator

from gridwright.sudoku.logic.reasons.words import (
    NUMBERS,
    Words,
    cells,
    holders,
    marks,
    series,
    units,
)
from gridwright.sudoku.logic.steps import Candidate, Step
from gridwright.sudoku.model.geometry import cell_name


def intersection(step: Step, say: Words) -> str:
    digit, cover = say.digit(step.digits[0]), step.covers[0].name
    return (
        f"In {step.units[0].name}, the {digit} can go only in {cells(step.groups[0], 'or')}, "
        f"so it goes nowhere else in {cover}. {say.removal(step)}"
    )


def naked_set(step: Step, say: Words) -> str:
    return (
        f"{cells(step.groups[0])} can hold only {say.digits(step.digits)}, so these digits go "
        f"nowhere else in {step.units[0].name}. {say.removal(step)}"
    )


def hidden_set(step: Step, say: Words) -> str:
    return (
        f"In {step.units[0].name}, the digits {say.digits(step.digits)} can go only in "
        f"{cells(step.groups[0])}, so these cells hold nothing else. {say.removal(step)}"
    )


def fish(step: Step, say: Words) -> str:
    digit = say.digit(step.digits[0])
    return (
        f"In {units(step.units)}, the {digit} can go only in {units(step.covers)}. "
        f"So those {step.covers[0].kind}s have no {digit} anywhere else. {say.removal(step)}"
    )


def strong_links(step: Step, say: Words) -> str:
    digit, places = say.digit(step.digits[0]), [cells(group, "or") for group in step.groups]
    text = f"If {digit} is not in {places[0]}, then {step.units[0].name} has it in {places[1]}. "
    for at, (cover, unit) in enumerate(zip(step.covers, step.units[1:], strict=True), start=1):
        text += (
            f"Then {cover.name} cannot have it in {places[2 * at]}, "
            f"so {unit.name} has it in {places[2 * at + 1]}. "
        )
    ends = step.groups[0] + step.groups[-1]
    return f"{text}So {cells(ends, 'or')} is {digit}. {say.removal_seeing(step, ends)}"


def pivot_wing(step: Step, say: Words) -> str:
    ((pivot,), pincers), (shared,) = step.groups, step.digits
    digit, cases = say.digit(shared), ""
    for pincer in pincers:
        (other,) = set(marks(step, pincer)) - {shared}
        cases += f"If it is {say.digit(other)}, then {say.marked(step, [pincer])} is {digit}. "
    ends = holders(step, (pivot, *pincers), shared)
    return (
        f"{cell_name(pivot)} is {say.digits(marks(step, pivot), 'or')}. {cases}"
        f"So {cells(ends, 'or')} is {digit}. {say.removal_seeing(step, ends)}"
    )


def set_wing(step: Step, say: Words) -> str:
    group, (lone,) = step.groups
    digits = {digit for cell in group for digit in marks(step, cell)}
    opening = (
        f"In {step.units[0].name}, {say.marked(step, group)} take {NUMBERS[len(group)]} of the "
        f"{NUMBERS[len(digits)]} digits {say.digits(digits)}. {cell_name(lone)} is "
        f"{say.digits(marks(step, lone), 'or')}, and sees every {say.digits(step.digits)} there."
    )
    if len(step.digits) == 2:
        return (
            f"{opening} Whichever it takes, they take all the others. So no cell can hold one of "
            f"these digits if it sees all of that digit's places in these {NUMBERS[len(digits)]} "
            f"cells. {say.removal(step)}"
        )
    (other,) = set(marks(step, lone)) - set(step.digits)
    ends = holders(step, (lone, *group), other)
    return (
        f"{opening} If it is {say.digits(step.digits)}, they take all the others, and so "
        f"{say.digit(other)}. Either way {cells(ends, 'or')} is {say.digit(other)}. "
        f"{say.removal_seeing(step, ends)}"
    )


def exclusion(step: Step, say: Words) -> str:
    group, witnesses = step.groups
    lines = [
        f"{say.marked(step, group)} {'both' if len(group) == 2 else 'all'} see "
        f"{say.marked(step, witnesses)}, and must leave a candidate in each."
    ]
    for candidate in step.eliminations:
        lines.append(f"Suppose that {say.fact(candidate)}.")
        lines += _dead_ends(step, say, [candidate])
    return "\n".join([*lines, f"No combination is left. {say.removal(step)}"])


def _dead_ends(step: Step, say: Words, chosen: list[Candidate]) -> Iterator[str]:
    group, witnesses = step.groups
    taken = {candidate[2] for candidate in chosen}
    if emptied := [cell for cell in witnesses if taken.issuperset(marks(step, cell))]:
        yield f"  If {series(map(say.fact, chosen[1:]))}, {cell_name(emptied[0])} has nothing left."
        return
    cell = next(cell for cell in group if all(cell != other[:2] for other in chosen))
    for digit in marks(step, cell):
        more = [*chosen, (*cell, digit)]
        if any(other[2] == digit and other[:2] in say.geometry.peers(cell) for other in chosen):
            yield f"  If {series(map(say.fact, more[1:]))}, {say.digit(digit)} is repeated."
        else:
            yield from _dead_ends(step, say, more)
