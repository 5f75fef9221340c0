"""The reasons of variant players. Each kind of rule has a function that shows what it allows."""

from collections.abc import Callable, Sequence

from gridwright.sudoku.logic.clues import Clue, Glance
from gridwright.sudoku.logic.reasons.variants import lines, outside, pairs, skylines, sums
from gridwright.sudoku.logic.reasons.variants.look import Look
from gridwright.sudoku.logic.reasons.variants.tight_sums import tight_sum
from gridwright.sudoku.logic.reasons.words import Words, cells, holders, sentence, series
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.geometry import Cell

_ARGUMENTS: dict[str, Callable[[Look], str]] = {
    "any rule": lines.any_rule,
    "rise": lines.rise,
    "run": lines.run,
    "equal": pairs.equal,
    "whisper": pairs.whisper,
    "difference": pairs.difference,
    "ratio": pairs.ratio,
    "pair sum": pairs.pair_sum,
    "sum": sums.of_a_rule,
    "sandwich": outside.sandwich,
    "X-sum": outside.x_sum,
    "skyline": skylines.skyline,
    "quadruple": lines.quadruple,
}


def clue_reason(step: Step, clues: Sequence[Clue], say: Words) -> str:
    if step.weights:
        return tight_sum(step, clues, say)
    if step.units:
        look, reason = sums.rule_of_45(step, clues, say)
    else:
        look = Look(step, clues[0], say)
        reason = _ARGUMENTS[look.clue.manner.argument](look)
    return f"{sentence(reason)} {_conclusion(look)}"


def _conclusion(look: Look) -> str:
    step, say = look.step, look.say
    if step.argument == "no filling":
        return (
            f"That cannot be, with {say.marked(step, look.empty)}."
            if look.empty
            else "That is not so here."
        )
    if step.digits:
        return _required(look)
    if step.placements:
        fact = say.fact(step.placements[0])
        is_evident = look.clue.equation or look.clue.manner.has_key_cell
        return f"So {fact}." if is_evident else f"Only one candidate fits, so {fact}."
    changed = [cell for cell in look.empty if look.lost(cell)]
    left = list(map(look.left, changed))
    # The cases of a sum with keys show what goes, more plainly than what stays.
    is_brief = all(left) and sum(map(len, left)) <= len(step.eliminations)
    if is_brief and look.clue.manner.glance is not Glance.KEYS:
        return f"That leaves {_remaining(changed, look)}."
    return say.removal(step)


def _remaining(group: list[Cell], look: Look) -> str:
    by_digits: dict[str, list[Cell]] = {}
    for cell in group:
        by_digits.setdefault(look.say.digits(look.left(cell), "or"), []).append(cell)
    return "; ".join(f"{digits} for {cells(same)}" for digits, same in by_digits.items())


def _required(look: Look) -> str:
    step, say = look.step, look.say
    places = {digit: holders(step, look.empty, digit) or look.empty for digit in step.digits}
    if all(group == look.empty for group in places.values()):
        removal = say.removal_seeing(step, look.empty)
        return f"So {cells(look.empty)} must hold {say.digits(step.digits)}. {removal}"
    needs = series(f"{say.digit(digit)} in {cells(group, 'or')}" for digit, group in places.items())
    whom = "all the places of that digit" if step.digits[1:] else "all its places"
    return f"So there must be {needs}. {say.removal_seeing(step, whom)}"
