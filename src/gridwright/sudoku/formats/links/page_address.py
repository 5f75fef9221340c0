"""The address of Gridwright's own page: `#sudoku?puzzle=`, then a puzzle in any format."""

from dataclasses import replace
from urllib.parse import parse_qs

from gridwright.errors import InputError, OnNote, PuzzleError, quote
from gridwright.sudoku.formats import puzzles
from gridwright.sudoku.formats.links.lines import reader_of
from gridwright.sudoku.model.puzzle import Puzzle

_MARK = "#sudoku?"


def parse(text: str, on_note: OnNote | None = None) -> Puzzle:
    shared = parse_qs(text.partition(_MARK)[2]).get("puzzle", [""])[0]
    if not shared or _MARK in shared:
        raise PuzzleError(f"the page's address {quote(text)} holds no puzzle")
    try:
        return replace(puzzles.parse(shared, on_note=on_note), line=None)
    except InputError as error:
        raise type(error)(f"in the page's address: {error.reason}") from None


read = reader_of(parse)
