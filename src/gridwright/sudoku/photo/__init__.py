"""Reads a Sudoku from a photo or a screenshot.

bytes > `loading` > a picture > `finding` (by way of `tiles` and a `lattice`) > a grid's corners >
`cells` > `model` > the odds of each digit > `correcting` > a `Scan`. `reading` runs the middle.
"""

from gridwright.sudoku.photo.result import Scan
from gridwright.sudoku.photo.scanning import scan

__all__ = ["Scan", "scan"]
