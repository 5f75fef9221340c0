"""CSV with a header and one puzzle a row, as Kaggle, qqwing and pandas save it."""

import csv
import io
import re
from itertools import chain
from typing import NamedTuple

from gridwright import _limits
from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.formats.cells import blocks, rows
from gridwright.sudoku.formats.documents.fields import puzzle_in
from gridwright.sudoku.formats.grid_text import render_line
from gridwright.sudoku.formats.records import csv_row
from gridwright.sudoku.formats.style import ALPHABET, SIZE, Entry, Style
from gridwright.sudoku.formats.text import COMMENT_MARKS, Found, Text
from gridwright.sudoku.model.puzzle import Puzzle

_PUZZLE_NAME = r"(sudoku[ _]?)?(puzzles?|quiz(zes)?|questions?|problem|grid|board|sudoku|givens)"
_ID_NAME = r"((puzzle|game)[ _]?)?(id|no\.?|number)|index|unnamed: 0"
_ANSWER_NAME = r"solution|solved|answer"
_SHORTEST_PUZZLE = 16
_MOST_COLUMNS = 200
_MOST_LINES_IN_A_ROW = 600

# The default is below our largest puzzle.
csv.field_size_limit(max(csv.field_size_limit(), _limits.RECORD_BYTES))


class Header(NamedTuple):
    separator: str
    column: int
    id_column: int | None


class Reader:
    def __init__(self) -> None:
        self._header: Header | None = None
        self._plain_row: bytes | None = None

    def read(self, text: Text) -> Found:
        line, header = text.lines.peek() or "", self._header
        if line.lstrip().startswith(COMMENT_MARKS):
            if not (header and header.id_column == 0 and re.match(r" *#\d+[,;\t]", line)):
                return None
        elif found := _header(text, line, is_first=header is None):
            self._header, self._plain_row = found, _plain_row(found)
            text.lines.skip()
            return text.runs(self._plain_row)
        if header is None or rows.is_empty(line) or header.separator not in line:
            return None
        return chain([_read_row(text, line, header)], text.runs(self._plain_row))


def _header(text: Text, line: str, is_first: bool) -> Header | None:
    separator = max(",;\t", key=line.count)
    if len(line) > 2000 or not re.search("[A-Za-z]{2}", line) or re.search(r"[.\d]{16}", line):
        return None
    names = [name.lower() for name in _fields(line, separator)]
    if not 2 <= len(names) <= _MOST_COLUMNS or rows.looks_like_cells(line):
        return None
    if not is_first and not any(re.fullmatch(_PUZZLE_NAME, name) for name in names):
        return None
    below = (text.lines.peek(offset) or "" for offset in range(1, 5))
    sample = next((row for row in below if not rows.is_empty(row) and row[0] != "#"), "")
    fields = _fields(sample, separator)
    column = _puzzle_column(names, fields)
    if column is None or len(fields) < 2:
        return None
    if max(map(len, fields)) < _SHORTEST_PUZZLE and blocks.find(text, 1):
        return None
    ids = [at for at, name in enumerate(names) if re.fullmatch(_ID_NAME, name) and at != column]
    # pandas leaves its index column without a name.
    id_column = ids[0] if ids else 0 if not names[0] and column else None
    return Header(separator, column, id_column)


def _puzzle_column(names: list[str], sample: list[str]) -> int | None:
    named = [at for at, name in enumerate(names) if re.fullmatch(_PUZZLE_NAME, name)]
    filled = [
        at
        for at, (name, field) in enumerate(zip(names, sample, strict=False))
        if name and len(field) >= _SHORTEST_PUZZLE and not re.search(_ANSWER_NAME, name)
        if rows.looks_like_cells(field) and (at in named or len(field) == 81)
    ]
    if len(sample) > len(names) + 1 or sum(map(bool, names)) < 2 - (not names[0]):
        return None
    return next(iter([at for at in filled if at in named] + filled + named), None)


def _read_row(text: Text, line: str, header: Header) -> Puzzle:
    content, count = _whole_row(text, line)
    text.lines.skip(count)
    fields = _fields(content, header.separator)
    cells = fields[header.column] if header.column < len(fields) else ""
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", cells, re.IGNORECASE):
        raise PuzzleError(f"a spreadsheet has rounded this puzzle to {cells}; import it as text")
    if not cells or cells == "invalid":
        raise PuzzleError(f"this row holds no puzzle: {quote(line)}")
    puzzle = puzzle_in(text, cells.removeprefix("'"))
    if header.id_column is not None and header.id_column < len(fields):
        vars(puzzle).update(id=re.sub(r"^'(?= *[-=+@])", "", fields[header.id_column]) or None)
    return puzzle


def _whole_row(text: Text, line: str) -> tuple[str, int]:
    """A quoted field may run over several lines."""
    parts = [line]
    if line.count('"') % 2:
        for offset, following in text.lines.ahead(1):
            if offset > _MOST_LINES_IN_A_ROW or re.search(r"[.\d]{81}", following.split('"')[0]):
                break
            parts.append(following)
            if following.count('"') % 2:
                return "\n".join(parts), len(parts)
    return line, 1


def _fields(row: str, separator: str) -> list[str]:
    """A stray quote is a character like any other, and `="007"` is how Excel keeps zeros."""
    quote_mark = None if row.count('"') % 2 else '"'
    parts = csv.reader(
        io.StringIO(row), delimiter=separator, quotechar=quote_mark, skipinitialspace=True
    )
    fields = map(str.strip, chain(*parts))
    return [field[1:].strip('"') if field.startswith('="') else field for field in fields]


def _plain_row(header: Header) -> bytes | None:
    """A row that `_read_row` would read as a plain puzzle, with its id and cells as groups."""
    if header.id_column is not None and header.id_column > header.column:
        return None
    separator = header.separator
    other, id = rf'[^{separator}"\n#%\[{{(<:]*+', r"([\w.]*+)"
    before = "".join(
        (id if column == header.id_column else other) + separator for column in range(header.column)
    )
    after = rf'{separator}[^"\n]*+' if not header.column else rf'(?:{separator}[^"\n]*+)?+'
    no_id = "()" if header.id_column is None else ""
    return rf"{no_id}{before}([.0-9]{{81}}){after}\n".encode()


def _write(entry: Entry) -> str:
    puzzle = entry.puzzle
    solution = [render_line(puzzle, entry.solution)] if entry.solution else []
    row = csv_row([puzzle.id, render_line(puzzle), *solution, *entry.extra.values()])
    return entry.alphabet_comment + row + "\n"


WRITER = Style(
    _write,
    {SIZE, ALPHABET},
    invalid=lambda error: ",invalid\n",
    head=lambda columns: csv_row(["id", "puzzle", *columns]) + "\n",
)
