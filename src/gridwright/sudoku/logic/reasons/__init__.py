"""Steps in plain English. Each shape of argument has one function."""

from collections.abc import Callable

from gridwright.sudoku.logic.reasons import chains, patterns, singles, uniqueness
from gridwright.sudoku.logic.reasons.words import Words
from gridwright.sudoku.logic.steps import Step

ARGUMENTS: dict[str, Callable[[Step, Words], str]] = {
    "last cell": singles.last_cell,
    "hidden single": singles.hidden_single,
    "naked single": singles.naked_single,
    "direct": singles.direct,
    "intersection": patterns.intersection,
    "naked set": patterns.naked_set,
    "hidden set": patterns.hidden_set,
    "fish": patterns.fish,
    "strong links": patterns.strong_links,
    "pivot wing": patterns.pivot_wing,
    "set wing": patterns.set_wing,
    "exclusion": patterns.exclusion,
    "one escape cell": uniqueness.one_cell,
    "one escape digit": uniqueness.one_digit,
    "escape set": uniqueness.naked_set,
    "escape hidden set": uniqueness.hidden_set,
    "escape lock": uniqueness.lock,
    "cycle": chains.cycle,
    "contradiction": chains.contradiction,
    "either way": chains.either_way,
    "cell cases": chains.cell_cases,
    "unit cases": chains.unit_cases,
}

__all__ = ["ARGUMENTS", "Words"]
