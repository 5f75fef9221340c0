"""Digit runs, as Sudoku Exchange and SudokuPad pack a grid: a cell, and the blanks after it."""

from string import ascii_lowercase, ascii_uppercase, digits

CODES = digits + ascii_uppercase + ascii_lowercase[:24]


def cells_of(code: str) -> list[int]:
    """The units of the code's value are a cell, and its tens count the empty cells that follow."""
    blanks, digit = divmod(CODES.index(code), 10)
    return [digit] + [0] * blanks


def expand(runs: str) -> list[int]:
    """Raises ValueError at a character that is not a code."""
    return [cell for code in runs for cell in cells_of(code)]
