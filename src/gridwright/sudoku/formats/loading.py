"""The library's doors: text, a file, or whatever a caller has that stands for a puzzle."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any, BinaryIO

from gridwright._text import FilePath, Source
from gridwright.errors import InputError, OnNote, PuzzleError, quote
from gridwright.sudoku.formats.runs import PLAIN_CELLS, LineRun, Record, is_plain, plain_puzzle
from gridwright.sudoku.formats.stream import read_records, read_runs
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


class Puzzles(Iterator[Puzzle]):
    """The puzzles of one source. A bad one raises InputError in its turn, and the rest follow."""

    def __init__(self, records: Iterator[Record | LineRun]) -> None:
        self._records = records
        self._rest_of_run: Iterator[Puzzle] = iter(())

    def __next__(self) -> Puzzle:
        while (puzzle := next(self._rest_of_run, None)) is None:
            record = next(self._records)
            if not isinstance(record, LineRun):
                return _raise_if_bad(record)
            self._rest_of_run = record.puzzles()
        return puzzle

    def records(self) -> Iterator[Record | LineRun]:
        """What is still unread, with errors as values and plain lines in blocks."""
        return chain(self._rest_of_run, self._records)


def read(
    path: FilePath | Source | BinaryIO,
    *,
    box: Box | None = None,
    alphabet: str | None = None,
    on_note: OnNote | None = None,
) -> Puzzles:
    """The puzzles of a file, one at a time. The file may be named, or open in binary mode."""
    return Puzzles(read_runs(_source(path), box=box, alphabet=alphabet, on_note=on_note))


def _source(file: FilePath | Source | BinaryIO) -> Source:
    if isinstance(file, Source):
        return file
    if hasattr(file, "read"):
        name = getattr(file, "name", None)
        chunks = partial(iter, partial(getattr(file, "read1", file.read), 1 << 18), b"")
        return Source(name if isinstance(name, str) else None, chunks)
    return Source.from_path(file)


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
