"""CSV with a header and one puzzle a row, as Kaggle, qqwing and pandas save it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import Any, NamedTuple

from gridwright import _limits
from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.formats.cells import blocks, rows
from gridwright.sudoku.formats.documents.fields import SHORTEST_PUZZLE, note_unknown, read_fields
from gridwright.sudoku.formats.documents.roles import NAMES_A_PUZZLE, Role, role_of
from gridwright.sudoku.formats.grid_text import render_line
from gridwright.sudoku.formats.records import csv_row, setters_fields
from gridwright.sudoku.formats.region_map import is_map
from gridwright.sudoku.formats.runs import PLAIN_CELLS, LineRun
from gridwright.sudoku.formats.style import ALPHABET, SIZE, WORDS, Entry, Style
from gridwright.sudoku.formats.table import is_link
from gridwright.sudoku.formats.text import COMMENT_MARKS, Found, Text
from gridwright.sudoku.model.puzzle import Puzzle

_MISNAMED = Role.HARMLESS, Role.ID, Role.TITLE
_MOST_COLUMNS = 200
_MOST_LINES_IN_A_ROW = 600

# The default is below our largest puzzle.
csv.field_size_limit(max(csv.field_size_limit(), _limits.RECORD_BYTES))


class Header(NamedTuple):
    separator: str
    names: list[str]
    key: str | None
    """The column of the puzzle, unless two could be it."""
    quoted: set[int]
    """The columns that the first row has in quotes."""


class Reader:
    def __init__(self) -> None:
        self._header: Header | None = None
        self._plain_row: bytes | None = None

    def read(self, text: Text) -> Found:
        line, header = text.lines.peek() or "", self._header
        if line.lstrip().startswith(COMMENT_MARKS):
            starts_with_id = header and role_of(header.names[0]) is Role.ID
            if not (starts_with_id and re.match(r" *#\d+[,;\t]", line)):
                return None
        elif found := _header(text, line, is_first=header is None):
            self._header, self._plain_row = found, _plain_row(found)
            text.lines.skip()
            others = (
                name
                for name in found.names
                if name != found.key and not re.match(r"column \d", name)
            )
            note_unknown(text, [name for name in others if role_of(name) is Role.UNKNOWN], "column")
            return self._runs(text, found)
        if header is None or rows.is_empty(line):
            return None
        row, length = _whole_row(text, 0)
        if header.separator not in row:
            return None
        text.lines.skip(length)
        return chain([_read_row(text, row, header)], self._runs(text, header))

    def _runs(self, text: Text, header: Header) -> Iterator[LineRun]:
        for run in text.runs(self._plain_row):
            if text.keeps_columns and text.lines.taken_bytes:
                lines = str(text.lines.taken_bytes, "utf-8").split("\n")[:-1]
                columns = zip(*csv.reader(lines, delimiter=header.separator), strict=False)
                run.columns = _other_columns(header, columns)
            yield run


def _other_columns(header: Header, values: Iterable[Any]) -> dict[str, Any]:
    """A comma at the end of a row makes no column."""
    named = enumerate(zip(_names(header), values, strict=False))
    kept = (pair for at, pair in named if at < len(header.names) or any(pair[1]))
    return {name: value for name, value in kept if name not in (header.key, "id")}


def _names(header: Header) -> Iterator[str]:
    """A row may have more fields than the header."""
    return chain(header.names, map(_number, count(len(header.names))))


def _number(column: int) -> str:
    return f"column {column + 1}"


def _header(text: Text, line: str, is_first: bool) -> Header | None:
    if len(line) > 2000 or not re.search("[A-Za-z]{2}", line) or re.search(r"[.\d]{16}", line):
        return None
    separator = max(",;\t", key=line.count)
    names = _fields(line, separator)
    if not 2 <= len(names) <= _MOST_COLUMNS or rows.looks_like_cells(line):
        return None
    if not is_first and not any(role_of(name) in NAMES_A_PUZZLE for name in names):
        return None
    below = ((at, text.lines.peek(at) or "") for at in range(1, 5))
    offset = next((at for at, row in below if not rows.is_empty(row) and row[0] != "#"), None)
    first_row = _whole_row(text, offset)[0] if offset else ""
    sample = _fields(first_row, separator)
    columns = _puzzle_columns(names, sample)
    if not columns or len(sample) < 2:
        return None
    if max(map(len, sample)) < SHORTEST_PUZZLE and blocks.find(text, 1):
        return None
    # pandas leaves its index column without a name. Others without one go by their number.
    if not names[0] and Role.ID not in map(role_of, names):
        names[0] = "index"
    names = [
        name if name and name not in names[:at] else _number(at) for at, name in enumerate(names)
    ]
    quoted = {at for at, field in enumerate(first_row.split(separator)) if field.startswith('"')}
    return Header(separator, names, names[columns[0]] if len(columns) == 1 else None, quoted)


def _puzzle_columns(names: list[str], sample: list[str]) -> list[int]:
    if len(sample) > len(names) + 1 or sum(map(bool, names)) < 2 - (not names[0]):
        return []
    links = [at for at, field in enumerate(sample[: len(names)]) if is_link(field)]
    filled = [
        (at, role_of(name), len(field))
        for at, (name, field) in enumerate(zip(names, sample, strict=False))
        if name and len(field) >= SHORTEST_PUZZLE and not is_map(field)
        if rows.looks_like_cells(field) or is_link(field)
    ]
    return (
        [at for at, role, _ in filled if role in NAMES_A_PUZZLE]
        or [at for at, role, length in filled if role is Role.UNKNOWN and length == PLAIN_CELLS]
        or [at for at, role, length in filled if role in _MISNAMED and length == PLAIN_CELLS][:1]
        or [at for at, name in enumerate(names) if role_of(name) is Role.PUZZLE][:1]
        or links
    )


def _read_row(text: Text, row: str, header: Header) -> Puzzle:
    fields = _fields(row, header.separator)
    if "'" in row:  # the mark that keeps text from being a formula or a number
        fields = [re.sub(r"^'(?= *[-=+@]|[.\d]{16})", "", field) for field in fields]
    record = dict(zip(_names(header), fields, strict=False))
    if text.keeps_columns and header.key:
        text.keep(_other_columns(header, _fields(row, header.separator, as_written=True)))
    if header.key:
        cells = record.get(header.key)
        if not cells or cells == "invalid":
            raise PuzzleError(f"this row holds no puzzle: {quote(row)}")
        if re.fullmatch(r"\d([.,]\d+)?E\+\d+", cells, re.IGNORECASE):
            raise PuzzleError(
                f"a spreadsheet has rounded this puzzle to {cells}; import it as text"
            )
    return read_fields(text, record, "column", header.key)


def _whole_row(text: Text, start: int) -> tuple[str, int]:
    """The row at this offset, and its number of lines: a quoted field may run over several."""
    parts = [text.lines.peek(start) or ""]
    if parts[0].count('"') % 2:
        for offset, following in text.lines.ahead(start + 1):
            if offset > _MOST_LINES_IN_A_ROW or re.search(r"[.\d]{81}", following.split('"')[0]):
                break
            parts.append(following)
            if following.count('"') % 2:
                return "\n".join(parts), len(parts)
    return parts[0], 1


def _fields(row: str, separator: str, as_written: bool = False) -> list[str]:
    """A stray quote is a character like any other, and `="007"` is how Excel keeps zeros."""
    quote_mark = None if row.count('"') % 2 else '"'
    parts = csv.reader(
        io.StringIO(row), delimiter=separator, quotechar=quote_mark, skipinitialspace=not as_written
    )
    if as_written:
        return list(chain(*parts))
    fields = map(str.strip, chain(*parts))
    return [field[1:].strip('"') if field.startswith('="') else field for field in fields]


def _plain_row(header: Header) -> bytes | None:
    """A row that `_read_row` would read as a plain puzzle, with nothing to say about it."""
    if header.key is None or len(set(header.names)) < len(header.names):
        return None
    separator = header.separator
    # 81 letters or digits may be a map of regions.
    other = rf'(?!"?\w{{81}})(?:"(?:[^"\n]++|"")*+"|[^{separator}"\n]*+)'
    groups = {
        Role.ID: r"(?P<id>[\w.-]*+)",
        Role.TITLE: rf"""(?!"?')(?P<title>{other})""",
        Role.AUTHOR: rf"""(?!"?')(?P<author>{other})""",
        Role.STATED_SOLUTION: r"(?:(?P<stated_solution>[1-9]{81})|\d{0,15}+)",
    }
    fields = []
    for name in header.names:
        role = role_of(name)
        if name == header.key:
            fields.append("(?P<cells>[.0-9]{81})")
        elif role in groups:
            fields.append(groups.pop(role))
        elif role in (Role.HARMLESS, Role.UNKNOWN):
            fields.append(other)
        else:  # a count of clues is harmless, and the column of a rule must be empty
            fields.append("" if role in (Role.PROSE, Role.REGIONS, Role.RULE) else r"\d{0,15}+")
    for at in header.quoted:
        if at < len(fields) and other not in fields[at]:
            fields[at] = f'"{fields[at]}"'
    return rf"(?![#%/\[{{(<:]){separator.join(fields)}{separator}?+\n".encode()


def _words(entry: Entry | None) -> list[str]:
    """The first puzzle decides the columns."""
    return list(setters_fields(entry.first)) if entry and entry.first else []


def _head(entry: Entry | None) -> str:
    ours = ["solution"] * bool(entry.solution) + list(entry.extra) if entry else []
    return csv_row(["id", "puzzle", *ours, *_words(entry)]) + "\n"


def _write(entry: Entry) -> str:
    puzzle, columns = entry.puzzle, _words(entry)
    words = {
        name: entry.one_line(word)
        if isinstance(word, str)
        else render_line(puzzle, puzzle.stated_solution)
        for name, word in setters_fields(puzzle).items()
    }
    for name in sorted(words.keys() - columns):
        entry.note(
            f"the first puzzle has no {name}, so the CSV has no column for it; json keeps it"
        )
    solution = [render_line(puzzle, entry.solution)] if entry.solution else []
    id = puzzle.id and entry.one_line(puzzle.id)
    fields = id, render_line(puzzle), *solution, *entry.extra.values(), *map(words.get, columns)
    return entry.alphabet_comment + csv_row(fields) + "\n"


WRITER = Style(_write, {SIZE, ALPHABET, *WORDS.values()}, lambda error: ",invalid\n", _head)
