"""The plain judge of clues and of finished grids. It shares nothing with the engines."""

from collections.abc import Iterator
from typing import NamedTuple

from gridwright.sudoku.model.geometry import Cell, Grid, cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.rule import name_of


class Clash(NamedTuple):
    """A digit that stands in one unit more than once. `unit` is a name, such as "row 1"."""

    value: int
    unit: str
    cells: tuple[Cell, ...]

    def describe(self, puzzle: Puzzle) -> str:
        times = "twice" if len(self.cells) == 2 else f"{len(self.cells)} times"
        places = ", ".join(map(cell_name, self.cells))
        return f"{puzzle.symbol(self.value)} is in {self.unit} {times} ({places})"


def clashes(puzzle: Puzzle, grid: Grid | None = None) -> Iterator[Clash]:
    """The repeats among the clues, or in another grid of the puzzle's shape. Each comes once."""
    grid = grid or puzzle.clues
    named: set[tuple[Cell, ...]] = set()
    for unit in puzzle.geometry.units:
        digits = [grid[row][column] for row, column in unit.cells]
        if len(set(digits) - {0}) + digits.count(0) == len(digits):
            continue
        places: dict[int, list[Cell]] = {}
        for cell, digit in zip(unit.cells, digits, strict=True):
            places.setdefault(digit, []).append(cell)
        for digit, cells in places.items():
            if digit and len(cells) > 1 and tuple(cells) not in named:
                named.add(tuple(cells))
                yield Clash(digit, unit.name, tuple(cells))


def first_clash(puzzle: Puzzle) -> str | None:
    """In words, the first repeat among the clues."""
    return next((clash.describe(puzzle) for clash in clashes(puzzle)), None)


def fault(puzzle: Puzzle, grid: Grid) -> str | None:
    """Why the grid does not solve the puzzle, or None if it does."""
    return next(_faults(puzzle, grid), None)


def _faults(puzzle: Puzzle, grid: Grid) -> Iterator[str]:
    geometry, symbol, candidates = puzzle.geometry, puzzle.symbol, puzzle.candidates
    for cell in geometry.cells:
        row, column = cell
        digit, clue = grid[row][column], puzzle.clues[row][column]
        if digit not in geometry.digits:
            yield f"{cell_name(cell)} has no digit"
        elif clue and digit != clue:
            yield f"{cell_name(cell)} holds {symbol(digit)} where the clue is {symbol(clue)}"
        elif candidates and digit not in candidates[row][column]:
            yield f"{cell_name(cell)} holds {symbol(digit)}, which is not among its candidates"
    for clash in clashes(puzzle, grid):
        yield clash.describe(puzzle)
    for rule in puzzle.rules:
        if not rule.check(grid, geometry):
            yield f"it breaks the rule {name_of(rule)}"
