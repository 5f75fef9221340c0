"""CSV with a header and one puzzle a row, as Kaggle, qqwing and pandas save it."""

import re

from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.formats.context import Context, Found, Table
from gridwright.sudoku.formats.readers import grids, rows
from gridwright.sudoku.formats.readers.objects import from_text

_PUZZLE_NAME = r"(sudoku[ _]?)?(puzzles?|quiz(zes)?|questions?|problem|grid|board|sudoku|givens)"
_ID_NAME = r"((puzzle|game)[ _]?)?(id|no\.?|number)|index|unnamed: 0"
_ANSWER_NAME = r"solution|solved|answer"
_SHORTEST_PUZZLE = 16
_MOST_COLUMNS = 200
_MOST_LINES_IN_A_ROW = 600


def read_header(context: Context) -> Found:
    line = context.lines.peek() or ""
    separator = max(",;\t", key=line.count)
    if len(line) > 2000 or not re.search("[A-Za-z]{2}", line) or re.search(r"[.\d]{16}", line):
        return None
    names = [name.lower() for name in _fields(line, separator)]
    if not 2 <= len(names) <= _MOST_COLUMNS or rows.looks_like_cells(line):
        return None
    if context.table and not any(re.fullmatch(_PUZZLE_NAME, name) for name in names):
        return None
    below = (context.lines.peek(offset) or "" for offset in range(1, 5))
    sample = next((text for text in below if not rows.is_empty(text) and text[0] != "#"), "")
    fields = _fields(sample, separator)
    column = _puzzle_column(names, fields)
    if column is None or len(fields) < 2:
        return None
    if max(map(len, fields)) < _SHORTEST_PUZZLE and grids.find(context, 1):
        return None
    ids = [at for at, name in enumerate(names) if re.fullmatch(_ID_NAME, name) and at != column]
    # pandas leaves its index column without a name.
    id_column = ids[0] if ids else 0 if not names[0] and column else None
    context.table = Table(separator, column, id_column)
    context.bulk_line = _bulk_line(context.table)
    context.lines.skip()
    return ()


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


def read_row(context: Context) -> Found:
    table = context.table
    if table is None:
        return None
    line = context.lines.peek() or ""
    if rows.is_empty(line) or table.separator not in line:
        return None
    text, count = _whole_row(context, line)
    context.lines.skip(count)
    fields = _fields(text, table.separator)
    cells = fields[table.column] if table.column < len(fields) else ""
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", cells, re.IGNORECASE):
        raise PuzzleError(f"a spreadsheet has rounded this puzzle to {cells}; import it as text")
    if not cells or cells == "invalid":
        raise PuzzleError(f"this row holds no puzzle: {quote(line)}")
    puzzle = from_text(context, cells.removeprefix("'"))
    if table.id_column is not None and table.id_column < len(fields):
        vars(puzzle).update(id=re.sub(r"^'(?= *[-=+@])", "", fields[table.id_column]) or None)
    return [puzzle]


def _whole_row(context: Context, line: str) -> tuple[str, int]:
    """A quoted field may run over several lines."""
    parts = [line]
    if line.count('"') % 2:
        for offset, following in context.lines.ahead(1):
            if offset > _MOST_LINES_IN_A_ROW or re.search(r"[.\d]{81}", following.split('"')[0]):
                break
            parts.append(following)
            if following.count('"') % 2:
                return "\n".join(parts), len(parts)
    return line, 1


def _fields(text: str, separator: str) -> list[str]:
    # Not the csv module, whose limit on a field is global and below our largest puzzle.
    if '"' not in text:
        return [field.strip() for field in text.split(separator)]
    in_quotes = rf'=?"((?:[^"]++|"")*+)" *+(?={separator}|\Z)'
    found = re.findall(rf"{separator} *+(?:{in_quotes}|([^{separator}]*+))", separator + text)
    return [(quoted.replace('""', '"') or plain).strip() for quoted, plain in found]


def _bulk_line(table: Table) -> bytes | None:
    """A row that `read_row` would read as a plain puzzle, with its id and cells as groups."""
    if table.id_column is not None and table.id_column > table.column:
        return None
    separator = table.separator
    other, id = rf'[^{separator}"\n#%\[{{(<:]*+', r"([\w.]*+)"
    before = "".join(
        (id if column == table.id_column else other) + separator for column in range(table.column)
    )
    after = rf'{separator}[^"\n]*+' if not table.column else rf'(?:{separator}[^"\n]*+)?+'
    no_id = "()" if table.id_column is None else ""
    return rf"{no_id}{before}([.0-9]{{81}}){after}\n".encode()
