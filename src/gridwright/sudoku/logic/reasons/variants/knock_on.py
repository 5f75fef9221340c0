"""A rule on pairs of cells, such as a whisper: what a candidate does to one cell after another."""

from collections.abc import Iterator
from typing import NamedTuple

from gridwright.sudoku.logic.clues import Clue
from gridwright.sudoku.logic.reasons.variants.look import Look, joined
from gridwright.sudoku.logic.steps import Candidate
from gridwright.sudoku.model.geometry import Cell, cell_name

_MOST_TOLD, _MOST_EFFECTS = 4, 6

Marks = dict[Cell, list[int]]


class _Effect(NamedTuple):
    """The `digits` that a cell has left, because of the rule's pair or because it `sees` a cell."""

    cell: Cell
    digits: list[int]
    cause: Cell
    sees: bool = False


def knock_on(look: Look) -> tuple[str, list[Candidate]]:
    """Sentences for the losses that end in a cell with no candidate, and the other losses."""
    sizes = [len(each.cells) for each in look.clue.constraints]
    if len(sizes) < 2 or set(sizes) != {2} or len(look.losses) > _MOST_TOLD:
        return "", look.losses
    parts = [Clue(look.say.layout, look.clue.rule, [each]) for each in look.clue.constraints]
    told = {gone: _told(look, gone, _effects(look, parts, gone)) for gone in look.losses}
    return joined(*told.values()), [gone for gone, text in told.items() if not text]


def _told(look: Look, gone: Candidate, effects: list[_Effect]) -> str:
    if not 0 < len(effects) <= _MOST_EFFECTS:
        return ""
    left = (
        f"{look.say.digits(digits, 'or') if digits else 'nothing'} for {cell_name(cell)}"
        + (f", as it sees {cell_name(cause)}" if sees else "")
        for cell, digits, cause, sees in effects
    )
    return f"{look.say.digit(gone[2])} in {cell_name(gone[:2])} would leave {'; then '.join(left)}."


def _effects(look: Look, parts: list[Clue], supposed: Candidate) -> list[_Effect]:
    """Those that lead to a cell with no candidate, or none if there is no such end."""
    marks = {cell: list(look.possible(cell)) for cell in look.clue.cells}
    marks[supposed[:2]] = [supposed[2]]
    effects: list[_Effect] = []
    changed = [supposed[:2]]
    for source in changed:
        for effect in _next_effects(look, parts, marks, source):
            if effect.cell != supposed[:2] and effect.digits != marks[effect.cell]:
                marks[effect.cell] = effect.digits
                effects.append(effect)
                changed.append(effect.cell)
                if not effect.digits:
                    return _needed(effects)
    return []


def _next_effects(look: Look, parts: list[Clue], marks: Marks, source: Cell) -> Iterator[_Effect]:
    for part in parts:
        if source in part.cells:
            narrowed = part.narrowed([marks[cell] for cell in part.cells])
            for cell, digits in zip(part.cells, narrowed, strict=True):
                if cell != source:
                    yield _Effect(cell, digits, source)
    if len(marks[source]) == 1:
        for cell in sorted(marks.keys() & look.say.layout.peers(source)):
            digits = [digit for digit in marks[cell] if digit not in marks[source]]
            yield _Effect(cell, digits, source, sees=True)


def _needed(effects: list[_Effect]) -> list[_Effect]:
    needed, causes = [], {effects[-1].cell}
    for effect in reversed(effects):
        if effect.cell in causes:
            needed.append(effect)
            causes.add(effect.cause)
    return needed[::-1]
