"""Sukaku: nine places a cell, on one line or on nine, each digit in its own place."""

import re

from gridwright.sudoku.formats.cells import rows
from gridwright.sudoku.formats.cells.pencil_marks import puzzle_of
from gridwright.sudoku.formats.symbols import in_rows
from gridwright.sudoku.formats.text import Found, Text

_LENGTH = 729


def read(text: Text) -> Found:
    places = ""
    for offset, line in text.lines.ahead():
        part = rows.bare(line)
        if len(first := line.split(maxsplit=1)[0] if part else "") == _LENGTH:
            part = first
        if len(part) not in (81, _LENGTH) or not _digits_are_in_place(part):
            return None
        places += part
        if len(places) == _LENGTH:
            text.lines.skip(offset + 1)
            groups = [re.sub("[.0]", "", places[at : at + 9]) for at in range(0, _LENGTH, 9)]
            return [puzzle_of(text, in_rows(groups, 9))]
    return None


def _digits_are_in_place(places: str) -> bool:
    if any(places[at::9].strip(f".0{at + 1}") for at in range(9)):
        return False
    # A cell with no candidate at all is rare; a sparse puzzle that looks like this has many.
    empty = sum(not places[at : at + 9].strip(".0") for at in range(0, len(places), 9))
    return empty <= len(places) // 81 - 1
