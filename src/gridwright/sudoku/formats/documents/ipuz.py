"""ipuz, the JSON that crosswords and other puzzles share."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from gridwright._json_lines import json_line
from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.formats.arrays import from_data, square_of, with_entries
from gridwright.sudoku.formats.documents.fields import account_for
from gridwright.sudoku.formats.grid_text import symbol_rows
from gridwright.sudoku.formats.style import (
    ALPHABET,
    AUTHOR,
    ENTRIES,
    ID,
    PROSE,
    SIZE,
    SOLUTION,
    TITLE,
    Entry,
    Style,
)
from gridwright.sudoku.formats.symbols import checked_alphabet
from gridwright.sudoku.formats.text import Text
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle

_READ = {"kind", "charset", "empty", "puzzle", "boxes", "saved", "solution"}
_ABOUT = {"origin", "publication", "editor", "block", "displaycharset", "showoperators", "checksum"}


def read(text: Text, record: dict[str, Any]) -> Puzzle:
    if "ipuz.org/sudoku" not in str(kind := record.get("kind")):
        raise PuzzleError(f"this ipuz is not a Sudoku: its kind is {quote(kind)}")
    charset = record.get("charset")
    alphabet = text.alphabet if charset is None else checked_alphabet(charset)
    empty = str(record.get("empty", 0))

    def symbol(cell: Any, key: str) -> Any:
        if isinstance(cell, dict):
            if others := sorted(cell.keys() - {"given", "guess", "value", "solution"}):
                text.note(f"did not read the key {quote(others[0])} of some cells")
            cell = cell.get(key, cell.get("value"))
        if cell is None or str(cell) == empty:
            return ""
        return str(cell) if alphabet and str(cell) in alphabet else cell

    def grid(rows: Any, key: str) -> Puzzle:
        cells = [[symbol(cell, key) for cell in row] for row in square_of(rows)]
        # Some files keep the usual charset whatever their size.
        fits = alphabet != "123456789" or len(cells) == 9
        return from_data(cells, alphabet=alphabet if fits else None)

    puzzle = grid(record.get("puzzle"), "given")
    box = text.box or puzzle.box
    if record.get("boxes") is False:
        box = (1, puzzle.size)
        text.note('"boxes" is false, so only rows and columns count')
    saved = record.get("saved") and grid(record["saved"], "guess")
    puzzle = replace(with_entries(puzzle, saved) if saved else puzzle, box=box)
    unread = {key: value for key, value in record.items() if key not in _READ | _ABOUT}
    unread["solution"] = record.get("solution")
    with suppress(PuzzleError):
        unread["solution"] = grid(record.get("solution"), "solution")
    return account_for(text, puzzle, unread)


def _write(entry: Entry) -> str:
    puzzle = entry.puzzle

    def cells(grid: Grid) -> list[list[int | str]]:
        if not puzzle.alphabet:
            return [list(row) for row in grid]
        return [list(row) for row in symbol_rows(puzzle, grid)]

    solution = entry.solution or puzzle.stated_solution
    numbers = "123456789"[: puzzle.size] if puzzle.size <= 9 else None
    fields = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "title": puzzle.title,
        "author": puzzle.author,
        "intro": puzzle.prose,
        "uniqueid": puzzle.id,
        "charset": puzzle.alphabet or numbers,
        "empty": puzzle.alphabet and ".",
        "boxes": True,
        "puzzle": cells(puzzle.clues),
        "saved": puzzle.entries and cells(puzzle.entries),
        "solution": solution and cells(solution),
    }
    return json_line({key: value for key, value in fields.items() if value})


WRITER = Style(_write, {SIZE, ALPHABET, ENTRIES, ID, TITLE, AUTHOR, PROSE, SOLUTION})
