"""Reads a Sudoku from a photo or a screenshot.

`grids` gives the corners of each grid, by way of `guesses` and `ruled_lines`. `digits` gives the
chances of each digit, by way of `cells`. `players` tells the clues from the player's digits, by
`handwriting` on paper and by `inks` in an app, both from their `looks`. `corrections` lets the
rules settle the doubts, and `reader` chooses among the grids.
What Boggle needs too is in `gridwright._pictures`.
"""

from gridwright.sudoku.photo.result import Scan
from gridwright.sudoku.photo.scanner import scan, scan_all

__all__ = ["Scan", "scan", "scan_all"]
