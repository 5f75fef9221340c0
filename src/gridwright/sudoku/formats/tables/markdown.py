"""A table in Markdown: a row of headings, a row of dashes, and rows of cells between bars."""

import re
from itertools import takewhile

from gridwright import _limits
from gridwright.errors import LimitError, PuzzleError, quote
from gridwright.sudoku.formats.table import is_link
from gridwright.sudoku.formats.text import Found, Text

_DASHES = r"\s*+\|?+(?: *+:?-++:? *+\|)++(?: *+:?-++:? *+)?+\s*+"


def read(text: Text) -> Found:
    # Where a dash is the blank, a row of dashes is an empty row of a drawn grid.
    first, second = text.lines.peek() or "", text.lines.peek(1, wait=False) or ""
    if not re.fullmatch(_DASHES, second) or re.search(r"-[-\d\s]*+\|", first):
        return None
    if "|" not in first or _width(first) != _width(second):
        return None
    start = text.lines.number
    lines = [line for _, line in takewhile(lambda pair: "|" in pair[1], text.lines.ahead())]
    text.lines.skip(len(lines))
    if sum(map(len, lines)) > _limits.TABLE_CHARACTERS:
        raise LimitError(f"this table is past the limit of {_limits.TABLE_CHARACTERS:,} characters")
    body = [line for line in lines[2:] if not ("--" in line and re.fullmatch(_DASHES, line))]
    from gridwright.sudoku.formats.tables.contents import Table, records_of

    heading, *rows = _rows([first, second, *body]) or [[]]
    is_margin = not any(heading) and len(rows) == len(heading)
    return records_of(text, [Table(rows if is_margin else [heading, *rows], line=start)])


def _width(line: str) -> int:
    return len(re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|")))


def _rows(lines: list[str]) -> list[list[str]]:
    from markdown_it import MarkdownIt

    # Markdown drops the cells past the last heading and fills short rows, which hides a slip.
    for line in lines[2:]:
        if _width(line) != _width(lines[0]):
            counts = f"{_width(line)} cells and the first has {_width(lines[0])}"
            raise PuzzleError(f"this row has {counts}: {quote(line.strip())}")
    rows: list[list[str]] = []
    tokens = MarkdownIt("commonmark").enable("table").parse("\n".join(map(str.strip, lines)))
    for token in tokens:
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline" and rows:
            parts = token.children or ()
            shown = "".join(part.content for part in parts if part.type in ("text", "code_inline"))
            targets = (str(part.attrs["href"]) for part in parts if part.type == "link_open")
            rows[-1].append(next(filter(is_link, targets), shown.strip()))
    return rows
