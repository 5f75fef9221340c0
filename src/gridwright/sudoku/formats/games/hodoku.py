"""HoDoKu's `:code:digits:grid:removed:...`, or the grid alone. `+7` is the player's 7."""

import re
from dataclasses import replace

from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.formats.arrays import with_entries
from gridwright.sudoku.formats.runs import PLAIN_CELLS
from gridwright.sudoku.formats.symbols import wrong_length
from gridwright.sudoku.formats.text import Found, Text
from gridwright.sudoku.model.puzzle import Puzzle


def read(text: Text) -> Found:
    fields = text.lines.take().strip().split(":")
    grid, removed = fields[3:5] if len(fields) >= 5 else (fields[0], "")
    givens = re.sub(r"\+[1-9]", ".", grid)
    if len(givens) != PLAIN_CELLS:
        raise wrong_length(grid, len(givens))
    puzzle = with_entries(text.from_81(givens), text.from_81(grid.replace("+", "")))
    return [_without(puzzle, removed.split()) if removed.strip() else puzzle]


def _without(puzzle: Puzzle, removed: list[str]) -> Puzzle:
    for triple in removed:
        if not re.fullmatch("[1-9]{3}", triple):
            raise PuzzleError(f"a removed candidate is digit, row and column, not {quote(triple)}")
    gone = set(removed)
    candidates = tuple(
        tuple(
            (clue,) if clue else tuple(d for d in range(1, 10) if f"{d}{row}{column}" not in gone)
            for column, clue in enumerate(clues, start=1)
        )
        for row, clues in enumerate(puzzle, start=1)
    )
    return replace(puzzle, candidates=candidates)
