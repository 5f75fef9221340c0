"""A supposition that easy steps lead to a dead end, a line for each step."""

from textwrap import indent

from gridwright.sudoku.logic.reasons.singles import why_not_in
from gridwright.sudoku.logic.reasons.words import Words, cells
from gridwright.sudoku.logic.steps import Step


def dead_end(step: Step, say: Words) -> str:
    first, *rest = (each.text for each in step.consequences)
    ending = f"So what we supposed is false. {say.removal(step)}"
    return "\n".join([first, *(indent(text, "  ") for text in rest), ending])


def supposition(step: Step, say: Words) -> str:
    return f"Suppose that {say.fact(step.placements[0])}."


def no_digit(step: Step, say: Words) -> str:
    return f"Now {cells(step.groups[0])} has no candidate left."


def no_place(step: Step, say: Words) -> str:
    (unit,), (digit,) = step.units, step.digits
    empty = [(row, column) for row, column in unit.cells if not step.grid[row][column]]
    reason = why_not_in(empty, digit, step, say, "every empty cell")
    return f"Now {unit.name} has no place for {say.digit(digit)}{reason}"
