"""The formats, in the order in which they are tried.

A format's module is loaded when its test first passes. It has `read(text)`, or a class `Reader`
with that method if it must remember what it has read, and `WRITER` if the format is written too.
"""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from gridwright._text import Source
from gridwright.errors import OptionError, quote
from gridwright.sudoku.formats.links import signs
from gridwright.sudoku.formats.runs import LONGEST_LINE


class Format(NamedTuple):
    name: str
    description: str
    test: Callable[[Any], object]
    """A quick look at the line where a puzzle would start. The reader may still decline."""
    module: str
    writes: bool = False
    kin: tuple[str, ...] = ()
    """The other formats that are read when the user names this one."""
    sees_comments: bool = False

    def load(self) -> Any:
        return import_module(f"{__package__}.{self.module}")

    def reader(self) -> Any:
        """A reader for one source."""
        module = self.load()
        return (module.Reader() if hasattr(module, "Reader") else module).read


def _matches(pattern: str) -> Callable[[str], object]:
    return lambda line: re.match(pattern, line)


def _is_xml(line: str) -> bool:
    return line[:12].lower().startswith(("<?xml", "<!", "<opensudoku", "<html", "<svg"))


def _is_html(line: str) -> object:
    tags = "html|head|body|meta|style|table|thead|tbody|tr|div|p|h[1-6]|section|figure|center|form"
    return "<" in line and re.match(rf"(?i)<(!|\?xml|({tags})\b)|.{{0,400}}<table\b", line)


def _is_latex(line: str) -> bool:
    return line[0] in "\\$" or "\\begin" in line[:200]


def _is_zip(source: Source) -> bool:
    return source.peek(4) == b"PK\x03\x04"


def _is_ods(source: Source) -> bool:
    return _is_zip(source) and b"opendocument" in source.peek(100)


def _is_measurements(line: str) -> bool:
    """Five numbers such as 0.123 have as many characters as a 5x5. A 5.0 is one cell."""
    decimals = r"(?=.*?\.0*[1-9])(?:-?\d{1,3}\.\d{1,4}(?:[,;\t] ?|$)){5,}"
    return line[1:5].count(".") == 1 and _has_fields(line) and bool(re.fullmatch(decimals, line))


def is_no_sentence(line: str) -> bool:
    """Lines of prose that happen to be equally long must not pass for a grid of letters."""
    if line[1:3].islower() and re.fullmatch(r"[A-Z][a-z]{2,} #?[0-9]+", line):
        return False
    if ":" in line[:30] and re.match(r"\S{0,12} ?\d\d:\d\d:\d\d", line):  # a line of a log
        return False
    if len(line) <= 9 or "|" in line or sum(map(str.islower, line[:20])) < 4:
        return not _is_measurements(line)
    if "://" in line[:10]:
        return False
    first, *others = line.lstrip()[:200].split()[:7]
    words = (word for word in (first, *others) if re.fullmatch(r"\W?[^\W\d_]{2,}\W{0,2}", word))
    is_a_row = re.fullmatch(r"(?!.*\d:\d|\d{4}-\d\d-)[^A-Za-z]{4,}(?<!\d[.):])|.*[,;].+", first)
    return bool(is_a_row) or len({len(word) for word in words}) < 2


def _opens_a_bracket(line: str) -> bool:
    return any(bracket in line[:80] for bracket in "[{(")


def _has_fields(line: str) -> bool:
    return any(mark in line for mark in ',;\t"') and len(line) <= 3 * LONGEST_LINE


def _is_hodoku(line: str) -> object:
    pattern = r":\d{4}[-\w]*:[^:]*:[^:]*:|(?:\+[1-9]|[.0-9]){81}$"
    return (line[0] == ":" or "+" in line) and re.match(pattern, line)


def _is_folded(line: str) -> bool:
    return len("".join(line.split(maxsplit=64))) in (4, 5, 6, 7, 8, 16, 25, 36, 49, 64)


def _may_be_a_whole_grid(line: str) -> bool:
    is_a_row_of_nine = len(line) == 9 or (len(line), line.count(" ")) == (17, 8)
    return not is_a_row_of_nine and len(line) <= LONGEST_LINE and not _is_measurements(line)


def _has_cell_objects(record: dict[str, Any]) -> bool:
    grid = record.get("grid")
    if not isinstance(grid, list) or "puzzle" in record:
        return False
    cells = (cell for row in grid if isinstance(row, list) for cell in row)
    return any(isinstance(cell, dict) for cell in cells) or ("size" in record and not any(grid))


_STRINGS = (
    Format("iss", "an ISS string", signs.is_iss_or_its_link, "links.iss", writes=True),
    Format("short-killer", "a short killer string", signs.is_short_killer, "links.short_killer"),
    Format(
        "killer",
        "a long killer string",
        signs.is_long_killer,
        "links.long_killer",
        writes=True,
        kin=("short-killer",),
    ),
    Format("sudokuwiki", "a SudokuWiki string", signs.is_sudokuwiki, "links.sudokuwiki"),
    Format("solo", "a Solo game ID", signs.is_solo, "links.solo"),
)
"""Some of these hold commas, so they are tried before CSV."""

_OTHER_SITES = (
    Format("page", "an address of the page", signs.is_page_address, "links.page_address"),
    Format("sudoku-maker", "a Sudoku Maker link", signs.is_sudoku_maker, "links.sudoku_maker"),
    Format("puzzlink", "a puzz.link address", signs.is_puzzlink, "links.puzzlink"),
    Format("sudoku-exchange", "a Sudoku Exchange link", signs.is_exchange, "links.sudoku_exchange"),
)
_LINKS = (
    *_OTHER_SITES,
    Format(
        "link",
        "a SudokuPad or f-puzzles link",
        signs.is_sudokupad,
        "links.sudokupad",
        writes=True,
        kin=tuple(format.name for format in _STRINGS + _OTHER_SITES),
    ),
)

BINARY = (
    Format("ods", "an OpenDocument spreadsheet", _is_ods, "tables.sheet"),
    Format("parquet", "Parquet", lambda source: source.peek(4) == b"PAR1", "tables.parquet"),
    Format("xlsx", "an Excel workbook", _is_zip, "tables.sheet"),
)
"""The test of these takes the whole source, before any line is read."""

MARKED = (
    Format("html", "an HTML table", _is_html, "tables.html"),
    Format("opensudoku", "OpenSudoku XML", _is_xml, "games.opensudoku", writes=True),
    Format(
        "sdk",
        "a SadMan file",
        lambda line: line.lower() == "[puzzle]",
        "games.sdk",
        writes=True,
    ),
    Format("markdown", "a Markdown table", lambda line: "|" in line, "tables.markdown"),
    Format("json", "JSON", _opens_a_bracket, "documents.json", writes=True),
    # A killer string may be the first section of an ISS string.
    Format("iss", "an ISS string", signs.is_killer, "links.iss"),
    *_STRINGS,
    Format(
        "csv",
        "a CSV of puzzles",
        _has_fields,
        "documents.csv",
        writes=True,
        kin=("line", "grid"),
        sees_comments=True,
    ),
    Format("link", "a link or a string", signs.may_hide_a_link, "links.hidden"),
    *_LINKS,
    # In a row with no header, where `line` would take the cells and leave the rules.
    Format("sudokuwiki", "a SudokuWiki string", signs.is_sudokuwiki_link, "links.sudokuwiki"),
    Format("latex", "a LaTeX table", _is_latex, "tables.latex"),
    Format("hodoku", "a HoDoKu line", _is_hodoku, "games.hodoku"),
    Format("simple-sudoku", "a Simple Sudoku grid", _matches(r"\*--"), "games.simple_sudoku"),
)
"""The formats that announce themselves."""

BARE = (
    Format("sukaku", "a Sukaku", lambda line: len(line) == 81 or len(line) >= 729, "cells.sukaku"),
    Format("folded", "a folded line", _is_folded, "cells.folded"),
    Format("line", "a puzzle on one line", _may_be_a_whole_grid, "cells.line", writes=True),
    Format("grid", "a grid", is_no_sentence, "cells.grid", writes=True),
    Format("pencil-marks", "a grid of pencil marks", is_no_sentence, "cells.pencil_marks"),
    Format("digits", "digits", is_no_sentence, "cells.digits", writes=True, kin=("line", "grid")),
)
"""The formats that are only cells. Two of them may claim one text."""

IN_JSON = (
    Format("fpuzzles", "f-puzzles JSON", _has_cell_objects, "fpuzzles.record", True, ("json",)),
    Format("ipuz", "ipuz", lambda record: "kind" in record, "documents.ipuz", True, ("json",)),
)
"""The test of these takes a decoded JSON object, and the reader is `read(text, record)`."""

INPUT_FORMATS = {format.name: format for format in (*BARE, *MARKED, *IN_JSON, *BINARY)}
FORMATS = {name: format for name, format in INPUT_FORMATS.items() if format.writes}


def link_format(text: str) -> Format | None:
    """The format of the link or string of rules that the text seems to be, if any."""
    return next((format for format in _STRINGS + _LINKS if format.test(text.strip())), None)


def is_link(text: str) -> bool:
    return link_format(text) is not None


def format_named(name: object, formats: dict[str, Format]) -> Format:
    if not isinstance(name, str) or name not in formats:
        raise OptionError(f"{quote(name)} is no format; choose from {', '.join(formats)}")
    return formats[name]
