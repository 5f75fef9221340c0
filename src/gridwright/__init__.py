"""Solvers for two grid puzzles: `from gridwright import boggle, sudoku`."""

from typing import TYPE_CHECKING

from gridwright import boggle, sudoku
from gridwright._lazy import lazy_exports
from gridwright._version import __version__ as __version__
from gridwright.errors import InputError, LimitError, MissingExtraError, SolverError

if TYPE_CHECKING:
    from gridwright.books.publisher import Book, book
else:
    __getattr__, _ = lazy_exports(__name__, {"books.publisher": ["Book", "book"]})

__all__ = [
    "Book",
    "InputError",
    "LimitError",
    "MissingExtraError",
    "SolverError",
    "boggle",
    "book",
    "sudoku",
]
