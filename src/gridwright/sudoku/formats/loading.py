"""The library's doors: text, a file, or whatever a caller has that stands for a puzzle."""

import os
from collections.abc import Iterable, Iterator
from typing import Any

from gridwright._text import FilePath, Source
from gridwright.errors import InputError, OnNote, PuzzleError, quote
from gridwright.sudoku.formats.runs import PLAIN_CELLS, Record, is_plain, plain_puzzle
from gridwright.sudoku.formats.stream import read_records
from gridwright.sudoku.model.geometry import Box
from gridwright.sudoku.model.puzzle import Puzzle

PuzzleLike = Puzzle | str | bytes | Iterable[Any] | Any
"""Text in any format, nested lists, an array, a Puzzle, or a result that holds one."""


def parse(
    text: str | bytes,
    *,
    box: Box | None = None,
    alphabet: str | None = None,
    on_note: OnNote | None = None,
) -> Puzzle:
    """The one puzzle that the text holds, in any format.

    `box` and `alphabet` settle what would otherwise be guessed; `on_note` hears of each guess.
    """
    if not isinstance(text, str | bytes):
        raise PuzzleError(f"parse takes text, not {quote(text)}")
    source = Source.from_text(text) if isinstance(text, str) else Source.from_bytes(text)
    return only_puzzle(read_records(source, box=box, alphabet=alphabet, on_note=on_note))


def read(
    path: FilePath,
    *,
    box: Box | None = None,
    alphabet: str | None = None,
    on_note: OnNote | None = None,
) -> Iterator[Puzzle]:
    """The puzzles of a file, one at a time.

    A bad one raises InputError in its turn, and the iterator can then go on to the next.
    """
    source = Source.from_path(path)
    return map(_raise_if_bad, read_records(source, box=box, alphabet=alphabet, on_note=on_note))


def as_puzzle(value: PuzzleLike) -> Puzzle:
    if isinstance(value, str):
        if len(value) == PLAIN_CELLS and value.isascii() and is_plain(cells := value.encode()):
            return plain_puzzle(cells)
        return parse(value)
    if isinstance(value, Puzzle):
        return value
    if isinstance(value, os.PathLike):
        return only_puzzle(read_records(Source.from_path(value)))
    if isinstance(puzzle := getattr(value, "puzzle", None), Puzzle):
        return puzzle
    if isinstance(value, bytes | bytearray) and b"\0" not in value:
        return parse(bytes(value))
    from gridwright.sudoku.formats.arrays import from_data

    return from_data(value)


def only_puzzle(records: Iterable[Record]) -> Puzzle:
    puzzles = map(_raise_if_bad, records)
    first = next(puzzles)
    if second := next(puzzles, None):
        reason = "a second puzzle starts here, and only one can be taken"
        raise PuzzleError(reason, source=second.source, line=second.line)
    return first


def _raise_if_bad(record: Record) -> Puzzle:
    if isinstance(record, InputError):
        raise record
    return record
