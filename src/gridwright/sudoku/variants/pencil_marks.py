"""Candidates as rules, so that they can be named among the causes of a step or a contradiction."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gridwright.sudoku.model.constraints import Stated
from gridwright.sudoku.model.geometry import Geometry, Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.base import OnCell
from gridwright.sudoku.variants.statements import count_of


@dataclass(frozen=True)
class PencilMarks(OnCell):
    name = "candidates"
    digits: tuple[int, ...]

    @property
    def label(self) -> str:
        return " ".join([self.name, *map(str, self.digits)]) if self.digits else "no candidates"

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        yield count_of([self.cell], self.digits, [1])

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
