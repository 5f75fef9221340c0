"""Puzzles as pictures and as booklets."""

from typing import TYPE_CHECKING

from gridwright._lazy import lazy_exports

if TYPE_CHECKING:
    from gridwright.sudoku.pages.documents import to_pdf, to_svg
else:
    # Rules import the sheet, and should not pay for the solver that a booklet needs.
    __getattr__, __dir__ = lazy_exports(__name__, {"documents": ["to_pdf", "to_svg"]})

__all__ = ["to_pdf", "to_svg"]
