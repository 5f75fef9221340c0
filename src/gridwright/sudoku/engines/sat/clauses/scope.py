"""What the constraints of one rule may assume of each other, since they all bind together."""

from gridwright._deadline import Deadline
from gridwright.sudoku.engines.sat.clauses.numbers import Number
from gridwright.sudoku.model.constraints import Cells
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.rule import Encoder


class Scope:
    def __init__(self, encoder: Encoder, deadline: Deadline) -> None:
        self.encoder = encoder
        self.formula = encoder.formula
        self.geometry = encoder.geometry
        self.deadline = deadline
        self.differing: set[frozenset[Cell]] = set()
        """The groups that the rule has so far said to hold no repeat."""
        self.totals: dict[Cells, Number] = {}
        """The groups that it has so far added up."""

    def all_differ(self, cells: Cells) -> bool:
        return frozenset(cells) in self.differing or self.geometry.in_one_unit(cells)
