"""Steps in plain English. Each shape of argument has one function."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gridwright.sudoku.logic.reasons import (
    alternating,
    chains,
    colouring,
    contradictions,
    patterns,
    singles,
    uniqueness,
)
from gridwright.sudoku.logic.reasons.eureka import eureka
from gridwright.sudoku.logic.reasons.words import Words
from gridwright.sudoku.logic.steps import Step

if TYPE_CHECKING:
    from gridwright.sudoku.logic.clues import Clue

_ARGUMENTS: dict[str, Callable[[Step, Words], str]] = {
    "last cell": singles.last_cell,
    "hidden single": singles.hidden_single,
    "naked single": singles.naked_single,
    "direct": singles.direct,
    "intersection": patterns.intersection,
    "naked set": patterns.naked_set,
    "hidden set": patterns.hidden_set,
    "fish": patterns.fish,
    "finned fish": patterns.finned_fish,
    "strong links": patterns.strong_links,
    "pivot wing": patterns.pivot_wing,
    "set wing": patterns.set_wing,
    "exclusion": patterns.exclusion,
    "Sue de Coq": patterns.sue_de_coq,
    "leftovers": patterns.leftovers,
    "colour trap": colouring.trap,
    "colour wrap": colouring.wrap,
    "colour between": colouring.between,
    "colour bridge": colouring.bridge,
    "remote pair": colouring.remote_pair,
    "one escape cell": uniqueness.one_cell,
    "one escape digit": uniqueness.one_digit,
    "escape set": uniqueness.naked_set,
    "escape hidden set": uniqueness.hidden_set,
    "escape lock": uniqueness.lock,
    "hidden rectangle": uniqueness.hidden_rectangle,
    "diagonal rectangle": uniqueness.diagonal_rectangle,
    "avoidable rectangle": uniqueness.avoidable_rectangle,
    "alternating chain": alternating.chain,
    "alternating loop": alternating.loop,
    "death blossom": alternating.death_blossom,
    "cycle": chains.cycle,
    "contradiction": chains.contradiction,
    "either way": chains.either_way,
    "cell cases": chains.cell_cases,
    "unit cases": chains.unit_cases,
    "dead end": contradictions.dead_end,
    "supposition": contradictions.supposition,
    "no digit": contradictions.no_digit,
    "no place": contradictions.no_place,
}


def worded(step: Step, clues: Sequence[Clue], say: Words) -> str:
    """`clues` are those that the step uses: its one clue, or the cages of a rule of 45."""
    if clues:
        from gridwright.sudoku.logic.reasons.variants import clue_reason

        text = clue_reason(step, clues, say)
    else:
        text = _ARGUMENTS[step.argument](step, say)
    notation = eureka(step, say)
    return text + say.sightlines_of(step) + (f"\nEureka: {notation}" if notation else "")


__all__ = ["Words", "worded"]
