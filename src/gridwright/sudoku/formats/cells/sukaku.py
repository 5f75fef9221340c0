"""Sukaku: nine places a cell, on one line or on nine, each digit in its own place."""

import re

from gridwright.sudoku.formats.cells import jigsaw, rows
from gridwright.sudoku.formats.cells.pencil_marks import puzzle_of
from gridwright.sudoku.formats.region_map import is_map, with_regions
from gridwright.sudoku.formats.remarks import doubt
from gridwright.sudoku.formats.symbols import in_rows
from gridwright.sudoku.formats.text import Found, Text
from gridwright.sudoku.model.puzzle import Puzzle

_LENGTH = 729


def read(text: Text) -> Found:
    places = ""
    for offset, line in text.lines.ahead():
        part = rows.bare(line)
        first, *beside = line.split() or [""]
        if len(first) == _LENGTH:
            part = first
        if len(part) not in (81, _LENGTH) or not _digits_are_in_place(part):
            return None
        places += part
        if len(places) == _LENGTH:
            text.lines.skip(offset + 1)
            groups = [re.sub("[.0]", "", places[at : at + 9]) for at in range(0, _LENGTH, 9)]
            puzzle = puzzle_of(text, in_rows(groups, 9))
            return [_with_words(text, puzzle, beside if len(first) == _LENGTH else [])]
    return None


def _with_words(text: Text, puzzle: Puzzle, words: list[str]) -> Puzzle:
    doubt(" ".join(words).partition("#")[0], text.warn)
    labels = next(filter(is_map, words), None)
    return with_regions(puzzle, labels) if labels else jigsaw.with_map_below(text, puzzle)


def _digits_are_in_place(places: str) -> bool:
    if any(places[at::9].strip(f".0{at + 1}") for at in range(9)):
        return False
    # A cell with no candidate at all is rare; a sparse puzzle that looks like this has many.
    empty = sum(not places[at : at + 9].strip(".0") for at in range(0, len(places), 9))
    return empty <= len(places) // 81 - 1
