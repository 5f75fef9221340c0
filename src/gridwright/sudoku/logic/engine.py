"""Runs the native searches, and turns what they find into worded steps."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Final

from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright._native import logic as native
from gridwright.sudoku.logic.position import Position
from gridwright.sudoku.logic.reasons import ARGUMENTS, Words
from gridwright.sudoku.logic.steps import Candidate, Chain, Inference, Step
from gridwright.sudoku.model.puzzle import Puzzle

_REASONS: Final = ("assumed", "cell", "unit", "step")


def logical_steps(puzzle: Puzzle, most: int, deadline: Deadline) -> Iterator[Step]:
    """The first steps of a plain puzzle with one solution, and then TimeoutError if time ran out.

    Its entries and pencil marks must be right.
    """
    position, reader = Position.of(puzzle), _Reader(puzzle)
    found, timed_out = native.steps(puzzle.box, *position.as_native(), most, deadline.remaining)
    for fields in found:
        step = reader.step(fields, position)
        yield step
        position = position.without(step.eliminations)
        for candidate in step.placements:
            position = position.placing(candidate, puzzle.geometry)
    if timed_out:
        raise TimeoutError(OUT_OF_TIME)


class _Reader:
    """Reads the tuples of native/bindings/logic.cpp."""

    def __init__(self, puzzle: Puzzle) -> None:
        geometry = puzzle.geometry
        self._size = geometry.size
        self._cells = geometry.cells
        self._units = geometry.boxes + geometry.columns + geometry.rows
        self._words = Words(puzzle)

    def step(self, fields: tuple[Any, ...], position: Position) -> Step:
        technique, argument, tenths, placements, eliminations, *pattern, chains, basis = fields
        groups, digits, units, covers, escapes = pattern
        step = Step(
            technique,
            tenths / 10,
            tuple(map(self._candidate, placements)),
            tuple(map(self._candidate, sorted(eliminations))),
            groups=tuple(tuple(self._cells[cell] for cell in group) for group in groups),
            digits=tuple(digit + 1 for digit in digits),
            units=tuple(self._units[unit] for unit in units),
            covers=tuple(self._units[unit] for unit in covers),
            escapes=tuple(map(self._candidate, escapes)),
            chains=tuple(self._chain(nodes, position) for nodes in chains),
            basis=basis and self.step(basis, position),
            grid=position.grid,
            marks=position.marks,
        )
        return replace(step, text=ARGUMENTS[argument](step, self._words))

    def _chain(self, nodes: list[tuple[Any, ...]], position: Position) -> Chain:
        chain: list[Inference] = []
        for number, holds, reason, unit, causes, nested in nodes:
            premises = (chain[cause].candidate for cause in causes)
            chain.append(
                Inference(
                    self._candidate(number),
                    holds,
                    _REASONS[reason],
                    self._units[unit] if unit >= 0 else None,
                    tuple(causes),
                    nested and self.step(nested, position.without(premises)),
                )
            )
        return tuple(chain)

    def _candidate(self, number: int) -> Candidate:
        cell, digit = divmod(number, self._size)
        return (*self._cells[cell], digit + 1)
