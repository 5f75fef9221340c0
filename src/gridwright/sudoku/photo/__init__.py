"""Reads a Sudoku from a photo or a screenshot.

`loading` decodes the file. `finding` gives the corners of each grid, by way of `tiles`, `lattice`,
`guessing` and `ruling`. `recognising` gives the chances of each digit, by way of `cells` and
`model`. `correcting` lets the rules settle the doubts, and `reading` chooses among the grids.
"""

from gridwright.sudoku.photo.result import Scan
from gridwright.sudoku.photo.scanner import scan

__all__ = ["Scan", "scan"]
