"""The short killer string: each of 81 characters is a cage's total, or points towards it."""

from string import ascii_lowercase, ascii_uppercase, digits

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku.formats.draft import Draft
from gridwright.sudoku.formats.links.lines import reader_of
from gridwright.sudoku.formats.links.signs import is_short_killer
from gridwright.sudoku.formats.text import Found, Text
from gridwright.sudoku.model.geometry import Cell, cell_name
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants import Cage

_TOTALS = digits + ascii_uppercase + ascii_lowercase[:10]
_POINTERS = {
    "`": (-1, -1),
    "^": (-1, 0),
    "'": (-1, 1),
    "<": (0, -1),
    ">": (0, 1),
    ",": (1, -1),
    "v": (1, 0),
    ".": (1, 1),
}


def read(text: Text) -> Found:
    """On one line, or in nine rows."""
    if len((text.lines.peek() or "").strip()) == 9:
        rows = [(text.lines.peek(offset) or "").strip() for offset in range(9)]
        if not text.named and not is_short_killer("".join(rows)):
            return None
    return reader_of(parse)(text)


def parse(text: str, on_note: OnNote | None = None) -> Puzzle:
    text, draft = "".join(text.split()), Draft(9, on_note)
    if len(text) != len(draft.cells):
        raise PuzzleError(f"a short killer string has 81 characters, but this one has {len(text)}")
    symbols = dict(zip(draft.cells, text, strict=True))
    for head, cells in draft.grouped(_head_of(cell, symbols) for cell in draft.cells).items():
        if symbols[head] not in _TOTALS:
            raise PuzzleError(f"{cell_name(head)} is {quote(symbols[head])}: no total or pointer")
        draft.add([Cage(cells, _TOTALS.index(symbols[head]) or None)])
    return draft.puzzle()


def _head_of(start: Cell, symbols: dict[Cell, str]) -> Cell:
    cell = start
    for _ in symbols:
        if symbols[cell] not in _POINTERS:
            return cell
        down, across = _POINTERS[symbols[cell]]
        if (target := (cell[0] + down, cell[1] + across)) not in symbols:
            raise PuzzleError(f"the killer string's pointer at {cell_name(cell)} leaves the grid")
        cell = target
    raise PuzzleError(f"the killer string's pointers from {cell_name(start)} run in a loop")
