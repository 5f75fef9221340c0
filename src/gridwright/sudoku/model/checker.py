"""The plain judge of clues and of finished grids. It shares nothing with the engines."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from gridwright.sudoku.model.geometry import Cell, Geometry, Grid, Unit, cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.rule import name_of

Digits = tuple[int, ...]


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
    in_reading_order = tuple(chain.from_iterable(grid))
    for unit, digits_of in _unit_readers(puzzle.geometry):
        digits = digits_of(in_reading_order)
        distinct = set(digits)
        if len(distinct) == len(digits) or len(distinct - {0}) + digits.count(0) == len(digits):
            continue
        places: dict[int, list[Cell]] = {}
        for cell, digit in zip(unit.cells, digits, strict=True):
            places.setdefault(digit, []).append(cell)
        for digit, cells in places.items():
            if digit and len(cells) > 1 and tuple(cells) not in named:
                named.add(tuple(cells))
                yield Clash(digit, unit.name, tuple(cells))


@lru_cache(maxsize=16)
def _unit_readers(geometry: Geometry) -> list[tuple[Unit, Callable[[Digits], Digits]]]:
    """Each unit that could hold a repeat, and what picks its digits out of the whole grid's."""
    return [
        (unit, itemgetter(*(row * geometry.size + column for row, column in unit.cells)))
        for unit in geometry.units
        if len(unit.cells) > 1
    ]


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
