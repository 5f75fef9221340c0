"""The library's doors: text, a file, or whatever a caller has that stands for a puzzle."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import IO, Any

from gridwright._text import FilePath, Source
from gridwright.errors import InputError, OnNote, PuzzleError, quote
from gridwright.sudoku.formats.runs import PLAIN_CELLS, LineRun, Record, is_plain, plain_puzzle
from gridwright.sudoku.formats.stream import Stream
from gridwright.sudoku.formats.text import Text
from gridwright.sudoku.model.geometry import Box
from gridwright.sudoku.model.puzzle import Puzzle

PuzzleLike = Puzzle | str | bytes | Iterable[Any] | Any
"""Text in any format, nested lists, an array, a Puzzle, or a result that holds one."""


class Puzzles(Iterator[Puzzle]):
    """The puzzles of one source. A bad one raises InputError in its turn, and the rest follow."""

    def __init__(self, records: Iterable[Record | LineRun]) -> None:
        self._records = iter(records)
        self._rest_of_run: Iterator[Puzzle] = iter(())

    def __next__(self) -> Puzzle:
        while (puzzle := next(self._rest_of_run, None)) is None:
            record = next(self._records)
            if isinstance(record, InputError):
                raise record
            if isinstance(record, Puzzle):
                return record
            self._rest_of_run = record.puzzles()
        return puzzle

    def records(self) -> Iterator[Record | LineRun]:
        """What is still unread, with errors as values and plain lines in blocks."""
        return chain(self._rest_of_run, self._records)

    def each(self) -> Iterator[Record]:
        """What is still unread, as one puzzle or one error at a time."""
        for record in self.records():
            yield from record.puzzles() if isinstance(record, LineRun) else [record]

    def only(self) -> Puzzle:
        """The puzzle, if there is just one."""
        first = next(self)
        if second := next(self, None):
            reason = "a second puzzle starts here, and only one can be taken"
            raise PuzzleError(reason, source=second.source, line=second.line)
        return first


def read(
    path: FilePath | Source | IO[bytes],
    *,
    box: Box | None = None,
    alphabet: str | None = None,
    from_format: str | None = None,
    charset: str | None = None,
    keep_columns: bool = False,
    on_note: OnNote | None = None,
) -> Puzzles:
    """The puzzles of a file, which is named or open in binary mode.

    The options settle what would otherwise be guessed; `on_note` hears of each guess.
    With `keep_columns`, a puzzle from a table has the rest of its row as `columns`.
    """
    if isinstance(path, Source):
        source = path
    elif isinstance(path, str | bytes | os.PathLike):
        source = Source.from_path(path)
    else:
        source = Source.from_file(path)
    source.decoded_as(charset, on_note=on_note)
    text = Text(source, box, alphabet, from_format, on_note)
    text.keeps_columns = keep_columns
    return Puzzles(Stream(text))


def parse(
    text: str | bytes | dict[str, Any],
    *,
    box: Box | None = None,
    alphabet: str | None = None,
    from_format: str | None = None,
    charset: str | None = None,
    on_note: OnNote | None = None,
) -> Puzzle:
    """The one puzzle in a text or a decoded JSON object. The options are those of `read`."""
    if isinstance(text, dict):
        from gridwright.sudoku.formats.documents.json import puzzle_of

        options = Text(Source.from_text(""), box, alphabet, from_format, on_note)
        puzzle = puzzle_of(options, text)
        options.close_record(puzzle)
        options.send_notes()
        return puzzle
    if not isinstance(text, str | bytes):
        raise PuzzleError(f"parse takes text, not {quote(text)}")
    source = Source.from_text(text) if isinstance(text, str) else Source.from_bytes(text)
    source.decoded_as(charset)
    return read(source, box=box, alphabet=alphabet, from_format=from_format, on_note=on_note).only()


def as_puzzle(value: PuzzleLike) -> Puzzle:
    if isinstance(value, str):
        if len(value) == PLAIN_CELLS and value.isascii() and is_plain(cells := value.encode()):
            return plain_puzzle(cells)
        return parse(value)
    if isinstance(value, Puzzle):
        return value
    if isinstance(value, os.PathLike):
        return read(value).only()
    if isinstance(puzzle := getattr(value, "puzzle", None), Puzzle):
        return puzzle
    if isinstance(value, bytes | bytearray) and b"\0" not in value:
        return parse(bytes(value))
    from gridwright.sudoku.formats.arrays import from_data

    return from_data(value)


def one_or_many(given: Any) -> list[Puzzle]:
    """For a call that takes one puzzle, or an iterable of them."""
    is_one = isinstance(given, Puzzle | str | bytes | Mapping) or hasattr(given, "puzzle")
    if is_one or not isinstance(given, Iterable):
        return [as_puzzle(given)]
    items = list(given)
    return list(map(as_puzzle, [items] if items and _is_part_of_a_grid(items) else items))


def _is_part_of_a_grid(items: list[Any]) -> bool:
    """Whether the items are the cells or the rows of one grid, and not whole puzzles."""
    from numbers import Number

    first = items[0]
    if first is None or isinstance(first, Number):
        return True
    if isinstance(first, str):
        return len(first) == len(items) < 16
    is_row = (
        not isinstance(first, Puzzle) and hasattr(first, "__len__") and len(first) == len(items)
    )
    return is_row and all(cell is None or isinstance(cell, Number | str) for cell in first)
