"""A grid part of the way through: its digits, and the candidates of its empty cells."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from gridwright.sudoku.logic.layout import Layout, plain_layout
from gridwright.sudoku.logic.steps import Candidate, Step
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Candidates, Puzzle


class Position(NamedTuple):
    grid: Grid
    marks: Candidates

    @classmethod
    def of(cls, puzzle: Puzzle, layout: Layout | None = None) -> Self:
        """The clues and entries, and the pencil marks that those leave possible in the layout."""
        layout = layout or plain_layout(puzzle.geometry)
        geometry, grid = puzzle.geometry, puzzle.clues
        if puzzle.entries:
            rows = zip(grid, puzzle.entries, strict=True)
            grid = tuple(tuple(map(max, clues, entries)) for clues, entries in rows)
        placed = {unit: {grid[row][column] for row, column in unit.cells} for unit in layout.units}
        seen = {cell: set[int]() for cell in geometry.cells}
        for unit, digits in placed.items():
            for cell in unit.cells:
                seen[cell] |= digits
        for one, other in layout.distant_pairs:
            seen[one].add(grid[other[0]][other[1]])
            seen[other].add(grid[one[0]][one[1]])

        def marks(row: int, column: int) -> tuple[int, ...]:
            if grid[row][column]:
                return ()
            allowed = puzzle.candidates[row][column] if puzzle.candidates else geometry.digits
            return tuple(digit for digit in allowed if digit not in seen[row, column])

        return cls(grid, tuple(tuple(marks(*cell) for cell in row.cells) for row in geometry.rows))

    def without(self, candidates: Iterable[Candidate]) -> "Position":
        rows = list(self.marks)
        for row, column, gone in candidates:
            marks = rows[row]
            if gone in marks[column]:
                left = tuple(digit for digit in marks[column] if digit != gone)
                rows[row] = (*marks[:column], left, *marks[column + 1 :])
        return Position(self.grid, tuple(rows))

    @property
    def empty_cells(self) -> int:
        return sum(row.count(0) for row in self.grid)

    def after(self, step: Step, layout: Layout) -> "Position":
        position = self.without(step.eliminations)
        for candidate in step.placements:
            position = position._placing(candidate, layout)
        return position

    def _placing(self, candidate: Candidate, layout: Layout) -> "Position":
        row, column, digit = candidate
        gone = [(*peer, digit) for peer in layout.peers((row, column))]
        gone += [(row, column, other) for other in self.marks[row][column]]
        digits = (*self.grid[row][:column], digit, *self.grid[row][column + 1 :])
        return Position((*self.grid[:row], digits, *self.grid[row + 1 :]), self.without(gone).marks)

    def as_native(self) -> tuple[bytes, list[int]]:
        masks = [sum(1 << (digit - 1) for digit in marks) for row in self.marks for marks in row]
        return b"".join(map(bytes, self.grid)), masks
