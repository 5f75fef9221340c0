"""Grids with more around them: column headings, row labels, or a spreadsheet's empty margin."""

import re
from collections.abc import Sequence
from functools import cache

from gridwright.errors import PuzzleError
from gridwright.sudoku.formats.cells import blocks, rows
from gridwright.sudoku.formats.cells.rows import Boxes, Splitter
from gridwright.sudoku.formats.symbols import SMALLEST_SIDE
from gridwright.sudoku.formats.text import Found, Text

_LABEL = re.compile(r'\s*+"?((?i:r|row ?)?\d{1,3}|[A-Za-z])"?(?:[:.)] ?|[ \t,;]|(?=\|))')
_LETTER_SEQUENCES = ("abcdefghijklmnopqrstuvwxyz", "abcdefghjklmnopqrstuvwxyz")


def read_clashing_headings(text: Text) -> Found:
    """`1,2,3,4,5,6,7,8,9` is a legal row too, but not above a digit in its own column."""
    first = (text.lines.peek() or "").strip()
    headings = rows.split(rows.tokens, first).cells
    if "1" not in first[:6] or "2" not in first[:12] or not _is_sequence(headings):
        return None
    for offset in range(1, len(headings)):
        line = text.lines.peek(offset) or ""
        cells = rows.split(rows.fields, line).cells or rows.split(rows.tokens, line).cells
        if len(cells) == len(headings) and any(map(str.__eq__, cells, headings)):
            return read(text) or _lacking_a_row(text)
    return None


def _lacking_a_row(text: Text) -> Found:
    """With its headings for a row, a spreadsheet that has lost one would be a whole grid."""
    block = blocks.gather(text.lines, rows.fields)
    if block is None or not rows.has_blanks([cell for row in block.cells for cell in row]):
        return None
    if not blocks.ends_cleanly(text.lines, rows.fields, block):
        return None
    text.lines.skip(block.end)
    side = len(block.rows)
    raise PuzzleError(
        f"under these column headings there are {side - 1} rows, and the grid needs {side}; "
        "if they are clues, they clash with those below"
    )


def read(text: Text) -> Found:
    first = text.lines.peek() or ""
    headings = rows.split(rows.tokens, first).cells
    start = int(_is_sequence(headings) or _is_sequence(headings[1:]))
    found = (
        (start and blocks.find(text, start))
        or _find_with_labels(text, start)
        or _find_within_margins(text, start)
    )
    if not found:
        return None
    again = (at for at in range(1, found[1]) if text.lines.peek(at) == first)
    if start and (next_headings := next(again, 0)) and text.lines.peek(found[1]):
        text.lines.skip(next_headings)
        raise PuzzleError("a row is missing between these column headings and the next")
    text.note("skipped the labels or margins around the grid", text.lines.number)
    return blocks.take(text, found)


def _is_sequence(labels: Sequence[str]) -> bool:
    if not SMALLEST_SIDE <= len(labels) <= 256:
        return False
    letters = "".join(labels).lower()
    if len(letters) == len(labels) and any(s.startswith(letters) for s in _LETTER_SEQUENCES):
        return True
    numbers = [re.sub(r"^[A-Za-z _]{1,8}", "", label) for label in labels]
    return any(numbers == list(map(str, range(at, at + len(labels)))) for at in (0, 1))


def _find_with_labels(text: Text, start: int) -> blocks.Find:
    first = _LABEL.match(text.lines.peek(start) or "")
    if first is None and start:  # a border may lie between the headings and the first row
        first = _LABEL.match(text.lines.peek(start + 1) or "")
    if first is None or first[1].lower().lstrip("row ") not in ("0", "1", "a"):
        return None
    found = blocks.find(text, start, [_after_label(splitter) for splitter in rows.SPLITTERS])
    if found is None:
        return None
    matches = (_LABEL.match(text.lines.peek(offset) or "") for offset in range(start, found[1]))
    return found if _is_sequence([match[1] for match in matches if match]) else None


@cache
def _after_label(splitter: Splitter) -> Splitter:
    def split(line: str) -> Boxes | None:
        match = _LABEL.match(line)
        return splitter(line[match.end() :]) if match else None

    return split


def _find_within_margins(text: Text, start: int) -> blocks.Find:
    """Where blanks are empty fields too, only one placing of the grid may fit."""
    side = text.side or 9
    width = len(rows.split(rows.fields, text.lines.peek(start) or "").cells)
    if not side < width <= side + 30:
        return None
    finds = (blocks.find(text, start, [_window(at, side)]) for at in range(width - side + 1))
    found = [find for find in finds if find]
    return found[0] if len(found) == 1 else None


@cache
def _window(start: int, side: int) -> Splitter:
    def split(line: str) -> Boxes | None:
        cells = rows.split(rows.fields, line).cells
        is_outside = any(cells[:start]) or any(cells[start + side :])
        return None if is_outside else [cells[start : start + side]]

    return split
