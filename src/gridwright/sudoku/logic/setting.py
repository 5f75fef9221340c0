"""What the setter fixed, as the logic engine takes it: the layout, the clues and the givens."""

from __future__ import annotations

from copy import copy
from typing import TYPE_CHECKING

from gridwright._native import logic as native
from gridwright.errors import LimitError
from gridwright.sudoku.logic.layout import Layout, Statement, plain_layout
from gridwright.sudoku.logic.position import Position
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.rule import constraints_of

if TYPE_CHECKING:
    from gridwright.sudoku.logic.clues import Clue


class Setting:
    """`puzzle` has candidates only if they are part of it, as in a Sukaku."""

    def __init__(self, puzzle: Puzzle, is_unique: bool = True) -> None:
        self.puzzle = puzzle
        self.clues: list[Clue] = []
        statements = _statements(puzzle)
        # A rule that logic cannot read may be all that stops two digits from swapping.
        self._trusts_uniqueness = is_unique and len(statements) == len(puzzle.rules)
        self.layout = (
            Layout(puzzle.geometry, statements) if statements else plain_layout(puzzle.geometry)
        )
        if statements:
            from gridwright.sudoku.logic.clues import Clue, parts_of

            for rule, constraints in statements:
                for part in parts_of(rule, constraints):
                    self.clues.append(Clue(self.layout, rule, part, len(self.clues)))

    def with_givens(self, puzzle: Puzzle) -> Setting:
        """The setting of a puzzle that differs from this one only in its given digits."""
        other = copy(self)
        other.puzzle = puzzle
        return other

    def start(self, position: Position) -> native._Start:
        clues = [clue.kernel for clue in self.clues]
        return (self.layout.kernel, clues, *position.as_native(), self._swappable())

    def _swappable(self) -> list[int]:
        puzzle, cells = self.puzzle, self.layout.geometry.cells
        if not self._trusts_uniqueness:
            return [0] * len(cells)
        bound = {cell for clue in self.clues for cell in clue.cells}.union(
            *self.layout.distant_pairs
        )

        def digits(row: int, column: int) -> int:
            if puzzle[row][column] or (row, column) in bound:
                return 0
            marks = puzzle.candidates[row][column] if puzzle.candidates else ()
            return sum(1 << (digit - 1) for digit in marks) or (1 << puzzle.size) - 1

        return [digits(*cell) for cell in cells]


def _statements(puzzle: Puzzle) -> list[Statement]:
    """The rules that have constraints of a size to reason on. Forced digits use the others too."""
    statements: list[Statement] = []
    for rule in puzzle.rules:
        try:
            constraints = constraints_of(rule, puzzle.geometry)
        except LimitError:
            continue
        if constraints is not None:
            statements.append((rule, constraints))
    return statements
