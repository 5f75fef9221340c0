"""The JSON of the f-puzzles editor, which SudokuPad reads too."""

from gridwright.sudoku.formats.fpuzzles.reader import RULE_KEYS, from_fpuzzles
from gridwright.sudoku.formats.fpuzzles.writer import to_fpuzzles

__all__ = ["RULE_KEYS", "from_fpuzzles", "to_fpuzzles"]
