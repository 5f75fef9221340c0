"""Colouring and remote pairs. Colours have the names of letters, as on paper."""

from gridwright.sudoku.logic.reasons.words import Words, cells, units
from gridwright.sudoku.logic.steps import Step

_COLOURS = "ABCD"


def trap(step: Step, say: Words) -> str:
    return f"{_colours(step, say)} {say.removal_seeing(step, 'both an A and a B')}"


def wrap(step: Step, say: Words) -> str:
    return f"{_colours(step, say)} {_clash(step, say, 0, 0)}, so it is not A. {say.removal(step)}"


def between(step: Step, say: Words) -> str:
    return (
        f"{_colours(step, say)} {_clash(step, say, 0, 2)}, and {_clash(step, say, 0, 3)}, "
        f"so it is not A. {say.removal(step)}"
    )


def bridge(step: Step, say: Words) -> str:
    return (
        f"{_colours(step, say)} {_clash(step, say, 0, 2)}, so it is B or D, or both. "
        f"{say.removal_seeing(step, 'both a B and a D')}"
    )


def remote_pair(step: Step, say: Words) -> str:
    first, second = map(sorted, step.groups)
    return (
        f"{cells(sorted(first + second))} can each be only {say.digits(step.digits, 'or')}, and "
        f"those that see each other differ. So {cells(first)} hold one of these digits, and "
        f"{cells(second)} the other. {say.removal_seeing(step, 'a cell of each kind')}"
    )


def _colours(step: Step, say: Words) -> str:
    digit = say.digit(step.digits[0])
    painted = "; ".join(
        f"{colour} for {cells(sorted(group))}"
        for colour, group in zip(_COLOURS, step.groups, strict=False)
    )
    choice = "every A or else every B" + (
        ", and every C or else every D" if len(step.groups) > 2 else ""
    )
    return (
        f"The {digit} has just two places in each of {units(step.units)}. Give the two opposite "
        f"colours: {painted}. So {digit} is in {choice}."
    )


def _clash(step: Step, say: Words, one: int, other: int) -> str:
    cell, peer = next(
        (cell, peer)
        for cell in sorted(step.groups[one])
        for peer in step.groups[other]
        if peer in say.layout.peers(cell)
    )
    return f"{cells([cell])} ({_COLOURS[one]}) sees {cells([peer])} ({_COLOURS[other]})"
