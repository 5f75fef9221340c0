"""A picture to a board. It needs the extra `photo`.

Games draw tiles in every way, or not at all, so a board is found by its letters. `blobs` finds the
shapes that may be letters, the model in `letters` says which are, and `finder` joins those that
stand in rows and columns into a `layout`, less its `strays`. `tiles` then reads every cell, and
`reader` chooses among the boards.
"""

from gridwright.boggle.photo.result import Scan
from gridwright.boggle.photo.scanner import scan

__all__ = ["Scan", "scan"]
