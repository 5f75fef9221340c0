"""Solvers for two grid puzzles: `from gridwright import boggle, sudoku`."""

from gridwright import boggle, sudoku
from gridwright.errors import InputError, LimitError, MissingExtraError, SolverError

__version__ = "0.1.0"

__all__ = ["InputError", "LimitError", "MissingExtraError", "SolverError", "boggle", "sudoku"]
