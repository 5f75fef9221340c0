"""f-puzzles JSON as a format of the table."""

from typing import Any

from gridwright._json_lines import json_line
from gridwright.sudoku.formats.fpuzzles import from_fpuzzles, to_fpuzzles
from gridwright.sudoku.formats.style import (
    AUTHOR,
    BOX,
    CANDIDATES,
    DRAWINGS,
    ENTRIES,
    PROSE,
    RULES,
    SIZE,
    SOLUTION,
    TITLE,
    Style,
)
from gridwright.sudoku.formats.text import Text
from gridwright.sudoku.model.puzzle import Puzzle


def read(text: Text, record: dict[str, Any]) -> Puzzle:
    return from_fpuzzles(record, text.warn)


CARRIES = {RULES, BOX, SIZE, ENTRIES, CANDIDATES, TITLE, AUTHOR, PROSE, SOLUTION, DRAWINGS}
WRITER = Style(lambda entry: json_line(to_fpuzzles(entry.puzzle)), CARRIES)
