"""Reads a Sudoku from a photo or a screenshot.

`images` decodes the file. `grids` gives the corners of each grid, by way of `tiles`, `lattice`,
`guesses` and `ruled_lines`. `digits` gives the chances of each digit, by way of `cells` and
`network`. `corrections` lets the rules settle the doubts, and `reader` chooses among the grids.
"""

from gridwright.sudoku.photo.result import Scan
from gridwright.sudoku.photo.scanner import scan

__all__ = ["Scan", "scan"]
