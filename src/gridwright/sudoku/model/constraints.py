"""Constraints: the few kinds of plain value in which every rule states its meaning.

The SAT engine compiles them to clauses, the native engine to propagators, and the logic engine
reasons on them. A cell is `(row, column)` from 0, and digits count from 1.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from gridwright.sudoku.model.automata import Layers, Machine
from gridwright.sudoku.model.geometry import Cell

Cells = tuple[Cell, ...]
Digits = frozenset[int]
Fact = tuple[Cell, Digits]
"""That the cell holds one of the digits."""


@dataclass(frozen=True)
class AllDifferent:
    """No digit stands twice in the cells."""

    cells: Cells


@dataclass(frozen=True)
class Sum:
    """The digits, each times its weight, add up to the total. No weights means all 1.

    Weights may be negative: an arrow is `Sum(bulb + shaft, 0, (-1, 1, 1))`. A killer cage is an
    AllDifferent and a Sum, for an engine sees for itself which cells of a sum differ.
    """

    cells: Cells
    total: int
    weights: tuple[int, ...] = ()


@dataclass(frozen=True)
class Pair:
    """The digits of two cells are one of the allowed pairs. Many pairs may share one table."""

    first: Cell
    second: Cell
    allowed: frozenset[tuple[int, int]]

    @property
    def cells(self) -> Cells:
        return self.first, self.second


@dataclass(frozen=True)
class DigitSets:
    """The cells all differ, and their digits make one of the sets, as on a renban line."""

    cells: Cells
    sets: tuple[Digits, ...]


@dataclass(frozen=True)
class Tally:
    """How many of the facts hold is one of `counts`. A cell may be in several facts.

    An even cell is one fact with the count 1. A clause is some facts with the counts 1 and up.
    """

    facts: tuple[Fact, ...]
    counts: frozenset[int]

    @property
    def cells(self) -> Cells:
        return tuple(dict.fromkeys(cell for cell, _ in self.facts))


@dataclass(frozen=True)
class DistinctCount:
    """The digit in `counter` is the number of different digits in `counted`, which may hold it."""

    counter: Cell
    counted: Cells

    @property
    def cells(self) -> Cells:
        return tuple(dict.fromkeys((self.counter, *self.counted)))


@dataclass(frozen=True)
class Walk:
    """The machine accepts the digits of the cells, read in order."""

    cells: Cells
    machine: Machine


@dataclass(frozen=True)
class Automaton:
    """A Walk, unrolled: the digits along the cells spell a path through the layers.

    `layers[i]` holds the moves `(state, digit, next_state)` for `cells[i]`. States are numbered
    from 0 within each layer. A path starts from state 0, and every move of the last layer accepts.
    A state may have several moves for one digit. If no path is left, every layer is empty.
    """

    cells: Cells
    layers: Layers


Stated = AllDifferent | Sum | Pair | DigitSets | Tally | DistinctCount | Walk
"""A constraint as a rule states it."""
Constraint = AllDifferent | Sum | Pair | DigitSets | Tally | DistinctCount | Automaton
"""A constraint as a propagator takes it, which is all plain data."""

IMPOSSIBLE = Tally((), frozenset())


def digit_sets(digits: range, count: int, total: int) -> Iterator[tuple[int, ...]]:
    """The sets of so many of the digits that have this total."""
    if count == 0:
        yield from [()] if total == 0 else []
    elif count <= len(digits) and sum(digits[:count]) <= total <= sum(digits[-count:]):
        for place, least in enumerate(digits):
            for rest in digit_sets(digits[place + 1 :], count - 1, total - least):
                yield (least, *rest)
