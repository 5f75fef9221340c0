"""Tables in HTML. A cell may hold its digit as text or in an `<input>`, or a box as a table."""

import re
from html.parser import HTMLParser
from itertools import chain

from gridwright import _limits
from gridwright.errors import LimitError, PuzzleError, quote
from gridwright.sudoku.formats.remarks import doubt
from gridwright.sudoku.formats.tables.contents import Rows, Table, all_records_of
from gridwright.sudoku.formats.text import Found, Text, as_title

_DEEPEST = 32
_UNSHOWN = "script", "style", "title", "template"
_SMALL_PRINT = "sup", "sub", "small"
_HIDING_STYLE = r"(?i)display\s*:\s*none|visibility\s*:\s*hidden"


class Reader:
    def __init__(self) -> None:
        self._no_table_until = 0

    def read(self, text: Text) -> Found:
        start = text.lines.number
        if start < self._no_table_until:
            return None
        lines = _markup_lines(text)
        markup = "\n".join(lines)
        if not re.search(r"(?i)<(table|tr|html|!doctype html)\b", markup):
            self._no_table_until = start + len(lines)
            return None
        is_cut_off = text.lines.is_full
        text.lines.skip(len(lines))
        if is_cut_off or len(markup) > _limits.HTML_BYTES or markup.count("<") > _limits.HTML_TAGS:
            size = f"{_limits.HTML_BYTES // _limits.MEGABYTE} MB or {_limits.HTML_TAGS:,} tags"
            raise text.lines.stop(LimitError(f"this HTML is past the limit of {size}"))
        page = _Page(start)
        page.read(markup)
        if words := " ".join(" ".join(page.words).split()):
            text.note(f"skipped {quote(words)}, and any other text around the tables", start)
            doubt(words, text.warn, "the page")
        return all_records_of(text, page.tables)


def _markup_lines(text: Text) -> list[str]:
    """Up to the last line with a tag, or to the end of the page."""
    lines, end = [], 0
    for offset, line in text.lines.ahead():
        lines.append(line)
        if "<" in line or ">" in line:
            end = offset + 1
            if re.search(r"(?i)</html|<opensudoku", line):
                break
    return lines[:end]


def _is_hidden(attrs: dict[str, str | None]) -> bool:
    return "hidden" in attrs or bool(re.search(_HIDING_STYLE, attrs.get("style") or ""))


class _OpenTable:
    def __init__(self, line: int) -> None:
        self.line = line
        self.caption = ""
        self.rows: Rows = []
        self.inner: list[Table] = []
        self.part = ""
        """The element that text now goes into: td or caption."""
        self.hiding: list[str] = []
        """The hidden element that is open in this cell, and those of its kind within it."""

    def add(self, content: str) -> None:
        if self.hiding:
            return
        if self.part == "td":
            self.rows[-1][-1] += content
        else:
            self.caption += content

    def closed(self) -> list[Table]:
        rows = [[cell.strip() for cell in row] for row in self.rows if row]
        title = as_title(" ".join(self.caption.split()))
        if not self._is_of_boxes(rows):
            return [*self.inner, Table(rows, line=self.line, title=title)]
        across = len(rows[0])
        bands = (self.inner[at : at + across] for at in range(0, len(self.inner), across))
        joined = (zip(*(box.rows for box in band), strict=True) for band in bands)
        return [Table([[*chain(*row)] for row in chain(*joined)], line=self.line, title=title)]

    def _is_of_boxes(self, rows: Rows) -> bool:
        """Whether each cell holds only a table, and together they make a square."""
        shapes = {tuple(map(len, table.rows)) for table in self.inner}
        if len(shapes) != 1 or any(map(any, rows)) or len({*map(len, rows)}) != 1:
            return False
        across, down = len(rows[0]), len(rows)
        return shapes == {(down,) * across} and len(self.inner) == across * down


class _Page(HTMLParser):
    def __init__(self, first_line: int) -> None:
        super().__init__()
        self.tables: list[Table] = []
        self.words: list[str] = []
        self._first_line = first_line
        self._open: list[_OpenTable] = []
        self._unshown: str | None = None

    def read(self, markup: str) -> None:
        # Not `close`, which takes quadratic time over tags that never end.
        try:
            self.feed(markup + "\n")
        except AssertionError:
            raise PuzzleError("this HTML has a damaged declaration", line=self._line) from None
        while self._open:
            self.handle_endtag("table")

    @property
    def _line(self) -> int:
        return self._first_line + self.getpos()[0] - 1

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSHOWN:
            self._unshown = tag
        elif tag == "table" or (tag == "tr" and not self._open):
            if len(self._open) == _DEEPEST:
                raise LimitError(f"these tables nest past the limit of {_DEEPEST}", line=self._line)
            self._open.append(_OpenTable(self._line))
        if self._open:
            self._start_in_table(self._open[-1], tag, dict(attrs))

    def _start_in_table(self, table: _OpenTable, tag: str, attrs: dict[str, str | None]) -> None:
        if tag == "tr" or (tag in ("td", "th") and not table.rows):
            table.rows.append([])
            table.part = ""
        if tag in ("td", "th"):
            table.rows[-1].append("")
            table.part, table.hiding = "td", []
        elif tag == "caption":
            table.part = tag
        elif table.part != "td":
            return
        elif _is_hidden(attrs) or tag in table.hiding:
            # A page may hide its solution in the empty cells.
            if tag not in ("input", "img", "br") and table.hiding[:1] in ([], [tag]):
                table.hiding.append(tag)
        elif tag == "input" and (attrs.get("type") or "text").lower() in ("text", "number", "tel"):
            table.add(attrs.get("value") or "")
        elif tag == "img":
            table.add(attrs.get("alt") or "[image]")
        elif tag in _SMALL_PRINT:
            # A cage's total or a pencil mark must not pass for a clue.
            table.add(f"<{tag}>")
        elif tag in ("br", "div", "p"):
            table.add(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unshown:
            self._unshown = None
        elif tag == "table" and self._open:
            tables = self._open.pop().closed()
            (self._open[-1].inner if self._open else self.tables).extend(tables)
        elif tag in ("td", "th", "tr", "caption") and self._open:
            self._open[-1].part = ""
        elif self._open and tag in self._open[-1].hiding:
            self._open[-1].hiding.pop()

    def handle_data(self, data: str) -> None:
        if self._unshown:
            return
        if self._open and self._open[-1].part:
            self._open[-1].add(data)
        else:
            self.words.append(data)
