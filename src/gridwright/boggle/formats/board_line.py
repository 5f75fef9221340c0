"""A board in one piece: a line of text, JSON, nested lists or an array."""

from collections.abc import Mapping, Sequence
from typing import Any

from gridwright._text import clean_text
from gridwright.boggle.formats.board_rows import Row, cut_line, join_rows, sized, split_line
from gridwright.boggle.model.board import Board, Size, check_cell_count, not_a_tile
from gridwright.errors import BoardError, OnNote, quote

_LONGEST_USUAL_TILE = 2


def parse_line(text: str, size: Size | None = None, on_note: OnNote | None = None) -> Board:
    text = text.strip(" \t")
    if text.startswith(("[", "{")):
        return _parse_json(text, size)
    return split_line(text, size, on_note) if "/" in text else cut_line(Row(text), size, on_note)


def _parse_json(text: str, size: Size | None) -> Board:
    """A list of rows, or an object with one under `board`. Python's single quotes will do."""
    import json

    try:
        data = json.loads(text if '"' in text else text.replace("'", '"'))
    except RecursionError:
        raise BoardError("this JSON is nested too deeply to be a board") from None
    except ValueError as error:
        raise BoardError(f"this is not valid JSON: {error}") from None
    return from_data(data, size)


def _from_record(record: Mapping[str, object], size: Size | None) -> Board:
    """An object with a `board`, such as any result's JSON. Its `hidden` words come along."""
    if "board" not in record:
        raise BoardError(f'this JSON object has no "board": {quote(record)}')
    rows = record["board"]
    if rows is None:
        raise BoardError(f"this record has no board: {quote(record.get('message'))}")
    if isinstance(rows, str) and not rows.lstrip().startswith(("[", "{")):
        board = parse_line(clean_text(rows), size)
    else:
        board = _from_rows(rows, size)
    hidden: Any = record.get("hidden")
    return board if hidden is None else board._with_hidden(hidden)


def from_data(data: object, size: Size | None) -> Board:
    return _from_record(data, size) if isinstance(data, Mapping) else _from_rows(data, size)


def _from_rows(data: object, size: Size | None) -> Board:
    """Rows of tiles, rows as strings, or all the tiles of a square in one list."""
    if hasattr(data, "tolist"):
        data = _decoded(data.tolist())
    if not isinstance(data, Sequence) or isinstance(data, str | bytes) or not data:
        raise BoardError(
            f"a board is text or a list of rows, not {quote(type(data).__name__)}"
            if data
            else "this board has no tiles"
        )
    if not all(isinstance(item, str) for item in data):
        return sized(Board(data), size)
    check_cell_count(len(data))
    if min(map(len, data)) == 1 and max(map(len, data)) <= _LONGEST_USUAL_TILE:
        if not all(tile.strip(' \t,;|"') for tile in data):
            raise BoardError(not_a_tile(" "))
        return cut_line(Row(clean_text(" ".join(data))), size)
    return join_rows([Row(clean_text(text)) for text in data], size)


def _decoded(value: object) -> object:
    """An array's bytes and integers are character codes."""
    if isinstance(value, list):
        return list(map(_decoded, value))
    if isinstance(value, bytes):
        return value.decode("latin-1")
    return chr(value) if isinstance(value, int) and 0 <= value <= 0x10FFFF else value
