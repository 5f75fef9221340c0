"""Intersections, sets, fish, wings, aligned exclusion and leftovers."""

from collections.abc import Iterator
from itertools import combinations

from gridwright.sudoku.logic.reasons import alternating
from gridwright.sudoku.logic.reasons.words import (
    NUMBERS,
    Words,
    cells,
    holders,
    marks,
    sentence,
    series,
    units,
)
from gridwright.sudoku.logic.steps import Candidate, Step
from gridwright.sudoku.model.geometry import cell_name


def intersection(step: Step, say: Words) -> str:
    digit = say.digit(step.digits[0])
    opening = f"In {step.units[0].name}, the {digit} can go only in {cells(step.groups[0], 'or')}"
    if not step.covers:
        return f"{opening}. {say.removal_seeing(step, step.groups[0])}"
    return f"{opening}, so it goes nowhere else in {step.covers[0].name}. {say.removal(step)}"


def naked_set(step: Step, say: Words) -> str:
    group = step.groups[0]
    opening = f"{cells(group)} can hold only {say.digits(step.digits)}"
    covered = {cell for unit in step.units for cell in unit.cells}
    if all(gone[:2] in covered for gone in step.eliminations):
        where = series((unit.name for unit in step.units), "or")
        return f"{opening}, so these digits go nowhere else in {where}. {say.removal(step)}"
    return (
        f"{opening}, and see each other, so they take them all."
        f"{say.sightlines(combinations(group, 2))} {say.removal_seeing(step, group)}"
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


def finned_fish(step: Step, say: Words) -> str:
    digit, fins = say.digit(step.digits[0]), step.groups[1]
    return (
        f"In {units(step.units)}, the {digit} can go only in {units(step.covers)}, or in the "
        f"{'fins' if len(fins) > 1 else 'fin'} {cells(fins)}. So either a fin is {digit}, or those "
        f"{step.covers[0].kind}s have no {digit} anywhere else. "
        f"Either way, remove {say.candidates(step.eliminations, 'from')}."
    )


def strong_links(step: Step, say: Words) -> str:
    if len(step.covers) + 1 < len(step.units):
        return alternating.chain(step, say)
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


def sue_de_coq(step: Step, say: Words) -> str:
    core, *sides = step.groups
    own, first, second = (
        {digit for cell in group for digit in marks(step, cell)} for group in step.groups
    )
    shares = first | (own - second), second | (own - first)
    parts = [
        f"{cells(side)} in {unit.name} {'take' if len(side) > 1 else 'takes'} "
        f"{NUMBERS[len(side)]} of {say.digits(digits)}"
        for side, unit, digits in zip(sides, step.units, (first, second), strict=True)
    ]
    return (
        f"{cells(core)} lie in both {units(step.units)}, and have only {say.digits(own)}. "
        f"{'. '.join(parts)}. That leaves just enough digits for {cells(core)}, "
        f"so these cells use up {say.digits(shares[0])} in {step.units[0].name}, "
        f"and {say.digits(shares[1])} in {step.units[1].name}. {say.removal(step)}"
    )


def leftovers(step: Step, say: Words) -> str:
    here, there = step.groups
    opening = (
        f"{sentence(units(step.units))} and {units(step.covers)} hold the same digits. "
        f"Take away the cells that they share, and {cells(here)} "
        f"must hold the same as {cells(there)}."
    )
    if not step.digits:
        lost = {gone[2] for gone in step.eliminations}
        return f"{opening} {cells(there)} cannot be {say.digits(lost, 'or')}. {say.removal(step)}"
    (digit,) = step.digits
    (source, *_) = (cell for cell in there if step.grid[cell[0]][cell[1]] == digit)
    places = holders(step, here, digit)
    ending = f" {say.removal_seeing(step, places)}" if step.eliminations else ""
    found = f"{say.fact((*source, digit))}, so {cells(places, 'or')} is {say.digit(digit)}."
    return f"{opening} {found}{ending}"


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
        if any(other[2] == digit and other[:2] in say.layout.peers(cell) for other in chosen):
            yield f"  If {series(map(say.fact, more[1:]))}, {say.digit(digit)} is repeated."
        else:
            yield from _dead_ends(step, say, more)
