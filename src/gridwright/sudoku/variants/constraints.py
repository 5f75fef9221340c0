"""The kinds of constraint that a rule of your own can yield from `constraints(geometry)`."""

from gridwright.sudoku.model.automata import Machine
from gridwright.sudoku.model.constraints import (
    AllDifferent,
    DigitSets,
    DistinctCount,
    Pair,
    Sum,
    Tally,
    Walk,
)

__all__ = ["AllDifferent", "DigitSets", "DistinctCount", "Machine", "Pair", "Sum", "Tally", "Walk"]
