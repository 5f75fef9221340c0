"""Unique rectangles and loops, and BUGs. A pattern with no digits of its own is a BUG."""

from gridwright.sudoku.logic.reasons.words import NUMBERS, Words, cells, marks, units
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.geometry import cell_name


def one_cell(step: Step, say: Words) -> str:
    return f"{_danger(step, say)} {_escape(step, say)}. {say.removal(step)}"


def one_digit(step: Step, say: Words) -> str:
    return f"{_danger(step, say)} {_escape(step, say)}. {say.removal_seeing(step, step.groups[1])}"


def naked_set(step: Step, say: Words) -> str:
    partners = step.groups[2]
    digits = {digit for cell in partners for digit in marks(step, cell)} | _escape_digits(step)
    return (
        f"{_danger(step, say)} {_escape(step, say)}. That cell and {say.marked(step, partners)} "
        f"use up {say.digits(digits)} in {units(step.units)}. {say.removal(step)}"
    )


def hidden_set(step: Step, say: Words) -> str:
    _, escaping, partners = step.groups
    rest = (
        f"{cell_name(partners[0])} must take one"
        if len(partners) == 1
        else f"{cells(partners)} must take {NUMBERS[len(partners)]}"
    )
    return (
        f"{_danger(step, say)} {_escape(step, say)}. In {step.units[0].name}, "
        f"the digits {say.digits(step.digits)} can go only in "
        f"{cells(sorted(escaping + partners))}, so {rest} of them. {say.removal(step)}"
    )


def lock(step: Step, say: Words) -> str:
    (unit,), escaping = step.units, step.groups[1]
    leaving = {*step.eliminations, *step.escapes}
    (locked,) = step.digits[2:] or (
        digit for digit in marks(step, escaping[0]) if (*escaping[0], digit) not in leaving
    )
    return (
        f"{_danger(step, say)} {_escape(step, say)}. The other one is {say.digit(locked)}, which "
        f"can go only in {cells(escaping, 'or')} in {unit.name}. "
        f"{say.removal(step)}"
    )


def hidden_rectangle(step: Step, say: Words) -> str:
    (corner, *sides, opposite), (digit, other) = step.groups[0], map(say.digit, step.digits)
    return (
        f"{_danger(step, say)} In {units(step.units)}, the {digit} can go only in these cells. If "
        f"{cell_name(opposite)} were {other}, then {cells(sides)} would be {digit}, and "
        f"{say.marked(step, [corner])} would be {other}. {say.removal(step)}"
    )


def diagonal_rectangle(step: Step, say: Words) -> str:
    (corner, *sides, opposite), (digit, other) = step.groups[0], map(say.digit, step.digits)
    return (
        f"{_danger(step, say)} In {units(step.units)}, the {digit} can go only in these cells. If "
        f"{cells(sides, 'or')} were {digit}, both would be, and "
        f"{say.marked(step, [corner, opposite])} "
        f"would be {other}. {say.removal(step)}"
    )


def avoidable_rectangle(step: Step, say: Words) -> str:
    (corner, *sides, opposite), empty = step.groups
    digit, other = map(say.digit, step.digits)
    danger = (
        f"None of {cells(sorted(step.groups[0]))} is a given. If {cells([corner, opposite])} were "
        f"{digit} and {cells(sides)} were {other}, these digits "
        f"could be swapped to give a second solution."
    )
    if len(empty) == 1:
        return f"{danger} Three of them are so already. {say.removal(step)}"
    return f"{danger} {_escape(step, say)}. {say.removal_seeing(step, empty)}"


def _danger(step: Step, say: Words) -> str:
    if step.digits:
        return (
            f"If {cells(sorted(step.groups[0]))} held only {say.digits(step.digits[:2])}, "
            "these digits could be swapped to give a second solution."
        )
    return (
        f"Without {say.candidates(step.escapes, 'in')}, every empty cell would have two "
        "candidates, and every candidate two places in its row, column and box. Such a grid "
        "never has exactly one solution."
    )


def _escape(step: Step, say: Words) -> str:
    escaping = step.groups[1]
    subject = cells(escaping) if len(escaping) == 1 else f"one of {cells(escaping)}"
    return f"So {subject} is {say.digits(_escape_digits(step), 'or')}"


def _escape_digits(step: Step) -> set[int]:
    return {candidate[2] for candidate in step.escapes}
