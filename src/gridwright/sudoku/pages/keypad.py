"""Where a cell's candidates are drawn: each digit in its own place, as on a keypad."""

from collections.abc import Collection
from math import ceil, sqrt
from typing import NamedTuple

from gridwright._drawing import Text, text_width
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.sheet import Position
from gridwright.sudoku.pages.sheet import CELL, point_of

_SIDE, _SIDE_AMONG_RULES = 0.87, 0.74
_SIDE_UNDER_A_LABEL, _DROP_UNDER_A_LABEL = 0.66, 0.13


class Keypad(NamedTuple):
    """It leaves room for a variant's dots and outlines, and in `labelled` cells for a total."""

    puzzle: Puzzle
    labelled: Collection[Cell] = ()

    def pitch(self, cell: Cell) -> float:
        """The distance, in cells, from one candidate to the next."""
        usual = _SIDE_AMONG_RULES if self.puzzle.rules else _SIDE
        side = _SIDE_UNDER_A_LABEL if cell in self.labelled else usual
        return side / max(3, ceil(sqrt(self.puzzle.size)))

    def position(self, cell: Cell, digit: int) -> Position:
        across = ceil(sqrt(self.puzzle.size))
        down, pitch = ceil(self.puzzle.size / across), self.pitch(cell)
        row, column = divmod(digit - 1, across)
        middle = cell[0] + _DROP_UNDER_A_LABEL * (cell in self.labelled)
        return middle + (row - (down - 1) / 2) * pitch, cell[1] + (
            column - (across - 1) / 2
        ) * pitch

    def shape(self, cell: Cell, digit: int) -> Text:
        symbol = self.puzzle.symbol(digit)
        size = self.pitch(cell) * min(0.88, 0.88 / text_width(symbol, 1)) * CELL
        return Text(*point_of(self.position(cell, digit)), symbol, size)
