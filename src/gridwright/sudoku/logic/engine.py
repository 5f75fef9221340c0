"""Runs the native searches, and turns what they find into worded steps."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Final

from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright._native import logic as native
from gridwright.sudoku.logic.position import Position
from gridwright.sudoku.logic.reasons import Words, worded
from gridwright.sudoku.logic.repertoire import Repertoire
from gridwright.sudoku.logic.setting import Setting
from gridwright.sudoku.logic.steps import Candidate, Chain, Claim, Inference, Step, StrongLink
from gridwright.sudoku.model.geometry import Cell, Unit

_REASONS: Final = ("assumed", "cell", "unit", "step", "peer")


class Engine:
    """A position's entries and pencil marks must be right. Each search yields its steps, and then
    raises TimeoutError if the time ran out."""

    def __init__(self, setting: Setting, repertoire: Repertoire, deadline: Deadline) -> None:
        self._setting, self._layout = setting, setting.layout
        self._searches, self._deadline = repertoire.searches, deadline
        self._words = Words(setting.puzzle, setting.layout)

    def steps_from(self, position: Position, most: int) -> Iterator[Step]:
        """One after another, until the grid is full or no technique applies."""
        start = self._setting.start(position)
        found, timed_out = native.steps(start, self._searches, most, self._deadline.remaining)
        yield from self._in_turn(found, position)
        if timed_out:
            raise TimeoutError(OUT_OF_TIME)

    def steps_at(self, position: Position) -> Iterator[Step]:
        """All that apply to this one position, easiest first."""
        start = self._setting.start(position)
        found, timed_out = native.all_steps(start, self._searches, self._deadline.remaining)
        yield from (self._step(fields, position) for fields in found)
        if timed_out:
            raise TimeoutError(OUT_OF_TIME)

    def _in_turn(self, found: list[tuple[Any, ...]], position: Position) -> Iterator[Step]:
        for fields in found:
            step = self._step(fields, position)
            yield step
            position = position.after(step, self._layout)

    def _step(self, fields: tuple[Any, ...], position: Position) -> Step:
        """Reads a tuple of native/bindings/logic.cpp."""
        technique, argument, tenths, placements, eliminations, *pattern = fields
        groups, digits, units, covers, escapes, chains, basis, *rest = pattern
        path, clues, weights, consequences = rest
        step = Step(
            technique,
            tenths / 10,
            tuple(map(self._candidate, placements)),
            tuple(map(self._candidate, sorted(eliminations))),
            groups=tuple(map(self._cells, groups)),
            digits=tuple(digit + 1 for digit in digits),
            units=tuple(self._layout.units[unit] for unit in units),
            covers=tuple(self._layout.units[unit] for unit in covers),
            escapes=tuple(map(self._candidate, escapes)),
            chains=tuple(self._chain(nodes, position) for nodes in chains),
            basis=basis and self._step(basis, position),
            grid=position.grid,
            marks=position.marks,
            argument=argument,
            weights=tuple(weights),
            path=tuple(self._strong_link(*link) for link in path),
            consequences=tuple(self._in_turn(consequences, position)),
        )
        used = [self._setting.clues[number] for number in clues]
        clue = used[0].title if used and not (units or weights) else ""
        return replace(step, text=worded(step, used, self._words), clue=clue)

    def _chain(self, nodes: list[tuple[Any, ...]], position: Position) -> Chain:
        chain: list[Inference] = []
        for number, holds, reason, unit, causes, nested in nodes:
            premises = (chain[cause].candidate for cause in causes)
            chain.append(
                Inference(
                    self._candidate(number),
                    holds,
                    _REASONS[reason],
                    self._unit(unit),
                    tuple(causes),
                    nested and self._step(nested, position.without(premises)),
                )
            )
        return tuple(chain)

    def _strong_link(
        self,
        digit: int,
        cells: list[int],
        end_digit: int,
        end_cells: list[int],
        unit: int,
        among: list[int],
    ) -> StrongLink:
        start = Claim(digit + 1, self._cells(cells))
        end = Claim(end_digit + 1, self._cells(end_cells))
        return StrongLink(start, end, self._unit(unit), self._cells(among))

    def _unit(self, number: int) -> Unit | None:
        return self._layout.units[number] if number >= 0 else None

    def _cells(self, numbers: list[int]) -> tuple[Cell, ...]:
        return tuple(self._layout.geometry.cells[number] for number in numbers)

    def _candidate(self, number: int) -> Candidate:
        cell, digit = divmod(number, self._layout.geometry.size)
        return (*self._layout.geometry.cells[cell], digit + 1)
