"""Solvers for two grid puzzles: `from gridwright import boggle, sudoku`."""

from gridwright import boggle, sudoku
from gridwright._version import __version__ as __version__
from gridwright.errors import InputError, LimitError, MissingExtraError, SolverError

__all__ = ["InputError", "LimitError", "MissingExtraError", "SolverError", "boggle", "sudoku"]
