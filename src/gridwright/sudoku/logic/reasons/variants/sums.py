"""Cages, arrows, innies and outies: by combinations where the cells all differ, else by bounds."""

from collections.abc import Sequence

from gridwright.sudoku.logic.clues import Clue
from gridwright.sudoku.logic.reasons.variants.bounds import Side, out_of_bounds
from gridwright.sudoku.logic.reasons.variants.lines import any_rule
from gridwright.sudoku.logic.reasons.variants.look import (
    MOST_LISTED,
    Combination,
    Look,
    added,
    any_of,
    joined,
)
from gridwright.sudoku.logic.reasons.words import Words, cells, sentence, series, units
from gridwright.sudoku.logic.steps import Candidate, Step
from gridwright.sudoku.model.constraints import Sum
from gridwright.sudoku.model.geometry import Cell, cell_name

_MOST_REFUSALS, _MOST_SUMS = 3, 4


def of_a_rule(look: Look) -> str:
    equation = look.clue.equation
    if not equation:
        return any_rule(look)
    if equation.weights:
        left, right = _sides(equation)
        return joined(f"on {look.clue.title}, {left} = {right}.", _balance(look, equation))
    filled = [look.digit_in(cell) for cell in equation.cells if look.digit_in(cell)]
    if not look.empty:
        return f"{look.clue.title} has {added(filled)} = {sum(filled)}."
    if not filled:
        return joined(f"{look.clue.title} has {_count(look.empty)}.", _total(look, equation.total))
    rest = equation.total - sum(filled)
    opening = (
        f"{look.clue.title} needs {_difference(equation.total, filled)} = {rest} more, "
        f"from {cells(look.empty)}."
    )
    return joined(opening, _total(look, rest))


def rule_of_45(step: Step, cages: Sequence[Clue], say: Words) -> tuple[Look, str]:
    area = {cell for unit in step.units for cell in unit.cells}
    covered = {cell for cage in cages for cell in cage.cells}
    innies, outies = sorted(area - covered), sorted(covered - area)
    each, totals = (
        sum(say.geometry.digits),
        [cage.equation.total for cage in cages if cage.equation],
    )
    whole, caged = each * len(step.units), sum(totals)
    several = len(step.units) > 1
    sentences = [
        f"{units(step.units)} add up to {len(step.units)}×{each} = {whole}."
        if several
        else f"{units(step.units)} adds up to {each}.",
        f"The cages at {cells(min(cage.cells) for cage in cages)} make {added(totals)} = {caged}."
        if len(cages) > 1
        else f"The cage at {cell_name(min(covered))} makes {caged}.",
    ]
    if innies and outies:
        equation = Sum((*innies, *outies), whole - caged, (1,) * len(innies) + (-1,) * len(outies))
        sentences.append(
            f"So {_named('innie', innies)}, less {_named('outie', outies)}, "
            f"make {whole} - {caged} = {equation.total}."
        )
    else:
        group, kind = (innies, "innie") if innies else (outies, "outie")
        equation = Sum(tuple(group), abs(whole - caged))
        sentences.append(
            f"That leaves {max(whole, caged)} - {min(whole, caged)} = {equation.total} "
            f"for {_named(kind, group)}."
        )
    look = Look(step, Clue(say.layout, None, [equation]), say)
    filled = [look.digit_in(cell) for cell in equation.cells if look.digit_in(cell)]
    if equation.weights:
        return look, joined(*sentences, _balance(look, equation))
    rest = equation.total - sum(filled)
    if filled and look.empty:
        sentences.append(
            f"Without the digits in place, that is {_difference(equation.total, filled)} = {rest} "
            f"for {cells(look.empty)}."
        )
    return look, joined(*sentences, _total(look, rest))


def _named(kind: str, group: Sequence[Cell]) -> str:
    return f"the {kind}{'s' if len(group) > 1 else ''} {cells(group)}"


def _count(group: Sequence[Cell]) -> str:
    return f"{len(group)} cells" if len(group) > 1 else "one cell"


def _difference(total: int, digits: Sequence[int]) -> str:
    return " - ".join(map(str, [total, *digits]))


def _sides(equation: Sum) -> tuple[Side, Side]:
    terms = list(zip(equation.cells, equation.weights, strict=True))
    left = Side([(cell, weight) for cell, weight in terms if weight > 0], max(-equation.total, 0))
    right = Side([(cell, -weight) for cell, weight in terms if weight < 0], max(equation.total, 0))
    return left, right


def _total(look: Look, total: int) -> str:
    """What follows if the empty cells add up to this."""
    if len(look.empty) <= 1:
        return ""
    sets = (
        look.combinations(look.empty, total, look.missing)
        if look.say.layout.all_differ(look.empty)
        else None
    )
    if sets is not None and (text := _combinations(look, sets, total)):
        return text
    return _bounded(look, *_plain_sides(look, total))


def _plain_sides(look: Look, total: int) -> tuple[Side, Side]:
    return Side([(cell, 1) for cell in look.empty], 0), Side([], total)


def _combinations(look: Look, sets: list[Combination], total: int) -> str | None:
    if not sets:
        return f"No digits among their candidates make {total}."
    unexplained = [
        gone for gone in look.own_eliminations if any(gone[2] in digits for digits in sets)
    ]
    is_enough = not unexplained and all(set(look.step.digits) <= set(digits) for digits in sets)
    if is_enough and look.step.argument != "no filling" and len(sets) <= MOST_LISTED:
        return f"From their candidates, {total} can only be {any_of(sets)}."
    if len(look.empty) == 2 and unexplained:
        if unexplained == look.own_eliminations and len(unexplained) < _MOST_REFUSALS:
            return joined(*(_refusal(look, gone, sets) for gone in unexplained))
        return _few_sums(look, *_plain_sides(look, total), MOST_LISTED)
    if unexplained and not out_of_bounds(look, *_plain_sides(look, total))[1]:
        return None
    fitting = [digits for digits in sets if look.fits(dict.fromkeys(look.empty, digits))]
    if not fitting or len(fitting) > MOST_LISTED:
        return None
    unexplained = [gone for gone in unexplained if any(gone[2] in digits for digits in fitting)]
    if fitting == sets:
        opening = f"From their candidates, {total} can only be {any_of(sets)}."
    else:
        marked = look.say.marked(look.step, look.empty)
        opening = f"With {marked}, only {any_of(fitting)} can be fitted in."
    if len(unexplained) > _MOST_REFUSALS:
        return joined(opening, look.ways(unexplained))
    return joined(opening, *(_refusal(look, gone, fitting) for gone in unexplained))


def _refusal(look: Look, gone: Candidate, sets: list[Combination]) -> str:
    others = [cell for cell in look.empty if cell != gone[:2]]
    rests = [
        tuple(digit for digit in digits if digit != gone[2]) for digits in sets if gone[2] in digits
    ]
    return (
        f"{look.say.digit(gone[2])} in {cell_name(gone[:2])} would need {any_of(rests)} in "
        f"{cells(others)}, which {'do' if len(others) > 1 else 'does'} not allow that."
    )


def _balance(look: Look, equation: Sum) -> str:
    left, right = (side.with_digits(look) for side in _sides(equation))
    filled = (
        f"With the digits in place, {left} = {right}."
        if len(look.empty) < len(equation.cells)
        else ""
    )
    return joined(filled, _bounded(look, left, right) if len(look.empty) > 1 else "")


def _bounded(look: Look, left: Side, right: Side) -> str:
    sentences, unexplained = out_of_bounds(look, left, right)
    if (len(sentences) > 1 or unexplained) and (sums := _few_sums(look, left, right)):
        return sums
    if 0 < len(unexplained) <= _MOST_REFUSALS:
        return joined(*map(sentence, sentences), _unbalanced(look, unexplained, left, right))
    needs_more = unexplained or look.step.digits
    return joined(*map(sentence, sentences), look.ways(unexplained, "them") if needs_more else "")


def _few_sums(look: Look, left: Side, right: Side, most: int = _MOST_SUMS) -> str:
    """All the sums that the candidates allow, if they are few."""
    if len(look.empty) > _MOST_SUMS or not (fillings := look.fillings(most)):
        return ""
    ways = [dict(zip(look.clue.cells, way, strict=True)) for way in fillings]
    sums = series((f"{left.filled(way)} = {right.filled(way)}" for way in ways), "or")
    return f"With {look.say.marked(look.step, look.empty)}, that can only be {sums}."


def _unbalanced(look: Look, losses: Sequence[Candidate], left: Side, right: Side) -> str:
    needs = (
        f"{look.say.digit(digit)} in {cell_name((row, column))} would need "
        f"{left.filled({(row, column): digit})} = {right.filled({(row, column): digit})}"
        for row, column, digit in losses
    )
    others = [cell for cell in look.empty if any(gone[:2] != cell for gone in losses)]
    return (
        f"{'; '.join(needs)}. With {look.say.marked(look.step, others)}, that cannot be"
        f"{', as cells that see each other differ' if len(look.empty) > 2 else ''}."
    )
