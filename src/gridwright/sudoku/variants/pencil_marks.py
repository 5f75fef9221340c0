"""Candidates as rules, so that they can be named among the causes of a step or a contradiction."""

from dataclasses import dataclass, replace

from gridwright.sudoku.model.geometry import Geometry, Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.rule import Encoder
from gridwright.sudoku.variants.base import OnCell
from gridwright.sudoku.variants.clauses import restrict


@dataclass(frozen=True)
class PencilMarks(OnCell):
    name = "candidates"
    digits: tuple[int, ...]

    @property
    def label(self) -> str:
        return " ".join([self.name, *map(str, self.digits)]) if self.digits else "no candidates"

    def add_clauses(self, encoder: Encoder, /) -> None:
        restrict(encoder, self.cell, self.digits.__contains__)

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        return grid[self.cell[0]][self.cell[1]] in self.digits


def with_marks_as_rules(puzzle: Puzzle) -> Puzzle:
    marks = [
        PencilMarks((row, column), digits)
        for row, cells in enumerate(puzzle.candidates or ())
        for column, digits in enumerate(cells)
        if len(digits) < puzzle.size
    ]
    return replace(puzzle, candidates=None, rules=(*marks, *puzzle.rules))
