"""Rows of tiles as people type them, and how they make a board.

native/boggle/line_reader.cpp reads the ordinary lines too, and must agree with this.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from math import isqrt

from gridwright.boggle.model.board import (
    HOLE,
    Board,
    Size,
    check_cell_count,
    distinct_tiles,
    not_a_tile,
    tile_from,
)
from gridwright.errors import BoardError, InputError, OnNote, quote

FILLER = ' \t,;|"'
"""A line of only these is blank."""

_RUN_TOGETHER_TILE = r"(?s)(?:{}.)[\u0300-\u036f]*(?::[a-zA-Z]{{0,2}})?"
SMALLEST_SQUARE = 3


class Row:
    """A row as it was typed. Where it has `qu` run together, it has two readings."""

    __slots__ = ("line", "pairs", "parted", "text", "tiles")

    def __init__(self, text: str, line: int | None = None) -> None:
        self.text = text = text.strip(" ")
        self.line = line
        self.pairs = 0
        self.tiles: Sequence[str] = _fields(text)
        filled = self.filled()
        self.parted = len(filled) > 1
        if len(filled) == 1:
            self.run_together(filled[0])

    def run_together(self, text: str) -> None:
        self.parted = False
        self.tiles = text if text.isascii() and ":" not in text else _cut(text, "")
        self.pairs = text.lower().count("qu")

    def filled(self) -> list[str]:
        return list(filter(None, self.tiles))

    def widths(self) -> set[int]:
        return {len(self.tiles), len(self.tiles) - self.pairs}

    def at_width(self, width: int) -> Sequence[str]:
        if self.pairs and len(self.tiles) != width:
            return _cut("".join(self.tiles), "[qQ][uU]|")
        return self.tiles


def split_line(text: str, size: Size | None, on_note: OnNote | None) -> Board:
    """Rows from a line with a slash after each."""
    check_cell_count(text.count("/"))
    parts = text.rstrip(FILLER).lstrip(FILLER).removesuffix("/").split("/")
    if all(part.endswith(",") and len(_fields(part)) == 2 for part in parts[:-1] or parts):
        # A comma after each row's only tile: the way to write one column with a tile such as Th.
        return sized(Board([[part.strip(FILLER)] for part in parts]), size)
    return join_rows([Row(part) for part in parts], size, on_note)


def cut_line(row: Row, size: Size | None, on_note: OnNote | None = None) -> Board:
    """Rows from a line that does not mark them."""
    if row.parted:
        groups = row.filled()
        if _shape_for(len(groups), size):
            row.tiles = groups
        elif size and len(groups) != size[0]:
            row.run_together("".join(groups))
        elif size or _make_a_square(groups):
            rows = [Row(group, row.line) for group in groups]
            return join_rows(rows, size or (len(rows), len(rows)), on_note)
        else:
            raise _no_shape(row, size)
    shapes = [shape for width in row.widths() if (shape := _shape_for(width, size))]
    if not shapes:
        raise _no_shape(row, size)
    if len(shapes) > 1 and not _marks_qu_by_case([row]):
        raise _qu_is_ambiguous(row)
    height, width = min(shapes)
    tiles = row.at_width(height * width)
    try:
        return Board(tiles[start : start + width] for start in range(0, len(tiles), width))
    except InputError:
        _check_tiles([row], [tiles])
        raise


def join_rows(rows: Sequence[Row], size: Size | None, on_note: OnNote | None = None) -> Board:
    """A board from its rows. Their common width decides whether `qu` is one tile or two."""
    check_cell_count(sum(min(row.widths()) for row in rows) // 2)
    if any("" in row.tiles for row in rows if not isinstance(row.tiles, str)):
        _fill_empty_fields(rows, on_note)
    if size and size[1] == 1:
        return sized(Board([[row.text.strip(FILLER)] for row in rows]), size)
    votes = Counter(width for row in rows for width in row.widths())
    widths = [size[1]] if size else [w for w, count in votes.items() if count == len(rows)]
    if len(widths) > 1 and not _marks_qu_by_case(rows):
        raise _qu_is_ambiguous(rows[0])
    usual = max(votes, key=lambda width: (votes[width], width == len(rows) > 2))
    width = min(widths, default=usual)
    tiles = [row.at_width(width) for row in rows]
    try:
        for number, row in enumerate(rows, start=1):
            if width not in row.widths():
                raise _ragged(row, number, width, size)
        return sized(Board(tiles), size)
    except InputError:
        _check_tiles(rows, tiles)  # a stray character is the likelier cause, and has a line
        raise


def plain_board(lines: Sequence[str]) -> Board | None:
    """A quick way through the usual file: a rectangle of ASCII tiles, run together.

    A row with no `qu` settles the width, and then no line can be a title.
    """
    if len(lines) < 3 or not lines[0].isalpha() or not all(map(str.isascii, lines)):
        return None
    if all("qu" in line.lower() for line in lines[1:]):
        return None
    try:
        return Board(lines)
    except InputError:
        return None


def _fields(text: str) -> list[str]:
    """An empty field between commas, semicolons or tabs is kept."""
    text = text.replace('"', " ").replace("|", " ")
    if not any(separator in text for separator in ",;\t"):
        return text.split()
    separator = "[,;]" if "," in text or ";" in text else "\t"
    return [tile for field in re.split(separator, text) for tile in field.split() or [""]]


def _cut(text: str, preferred: str) -> list[str]:
    return re.findall(_RUN_TOGETHER_TILE.format(preferred), text)


def _fill_empty_fields(rows: Sequence[Row], on_note: OnNote | None) -> None:
    """Spreadsheets save empty columns around a board. Inside it, an empty cell is a hole."""
    fields = [_fields(row.text) for row in rows]
    filled = {column for tiles in fields for column, tile in enumerate(tiles) if tile}
    for row, tiles in zip(rows, fields, strict=True):
        if filled and (row.parted or (len(tiles) > 1 and len(row.tiles) == 1)):
            inside = tiles[min(filled) : max(filled) + 1]
            row.tiles = [tile or HOLE for tile in inside]
            if "" in inside and on_note:
                on_note("empty cells were read as holes")


def _shape_for(tiles: int, size: Size | None) -> Size | None:
    if size:
        return size if tiles == size[0] * size[1] else None
    side = isqrt(tiles)
    return (side, side) if side >= SMALLEST_SQUARE and side * side == tiles else None


def _make_a_square(groups: Sequence[str]) -> bool:
    side = len(groups)
    return side >= SMALLEST_SQUARE and all(side in Row(group).widths() for group in groups)


def _marks_qu_by_case(rows: Sequence[Row]) -> bool:
    """As in QuIT/QuAD."""
    rest = "".join(row.text for row in rows).replace("Qu", "")
    return rest.isupper() and "QU" not in rest


def sized(board: Board, size: Size | None) -> Board:
    if size and board.size != size:
        raise BoardError(
            "this board is {}x{}, but its size is given as {}x{}".format(*board.size, *size)
        )
    return board


def _check_tiles(rows: Sequence[Row], tiles: Sequence[Sequence[str]]) -> None:
    strays = {text for text in distinct_tiles(tiles) if tile_from(text) is None}
    for row, texts in zip(rows, tiles, strict=True):
        if strays and not strays.isdisjoint(texts):
            stray = next(text for text in texts if text in strays)
            raise BoardError(f"in {quote(row.text)}, {not_a_tile(stray)}", line=row.line)


def _no_shape(row: Row, size: Size | None) -> BoardError:
    if not row.parted:
        _check_tiles([row], [row.tiles])
    check_cell_count(len(row.tiles))
    wanted = "{}x{}".format(*size) if size else "a square of 3x3 or more"
    advice = "" if size else "; end each row with /, or give --size"
    count = "" if row.parted and len(max(row.tiles, key=len)) > 2 else f" has {_tiles(row)}, which"
    return BoardError(f"{quote(row.text)}{count} does not make {wanted}{advice}", line=row.line)


def _ragged(row: Row, number: int, width: int, size: Size | None) -> BoardError:
    if len(row.tiles) - row.pairs < width < len(row.tiles):
        return _qu_is_ambiguous(row)
    others = f"the size asks for {width}" if size else f"the others have {width}"
    which = "this row" if row.line else f"row {number}"
    return BoardError(f"{which} has {_tiles(row)} and {others}: {quote(row.text)}", line=row.line)


def _tiles(row: Row) -> str:
    counts = " or ".join(map(str, sorted(row.widths())))
    return "1 tile" if counts == "1" else f"{counts} tiles"


def _qu_is_ambiguous(row: Row) -> BoardError:
    return BoardError(
        f"in {quote(row.text)}, qu could be one tile or two; "
        "part the tiles with spaces, or give --size",
        line=row.line,
    )
