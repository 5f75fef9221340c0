"""A 9x9 folded at a width such as 4 or 16, whose first lines would pass for a small puzzle."""

from gridwright.sudoku.formats.cells import digits
from gridwright.sudoku.formats.runs import PLAIN_CELLS
from gridwright.sudoku.formats.text import Found, Text


def read(text: Text) -> Found:
    width = len("".join((text.lines.peek() or "").split()))
    if not 0 < width < PLAIN_CELLS or text.side not in (None, 9):
        return None
    cells = ""
    for offset, line in text.lines.ahead(wait=False):
        part = "".join(line.split())
        if len(part) != min(width, PLAIN_CELLS - len(cells)) or part.strip(".0123456789"):
            break
        cells += part
        if len(cells) == PLAIN_CELLS:
            return digits.take(text, cells, offset + 1)
    return None
