"""The door of the calls that take many puzzles."""

from collections.abc import Iterable, Iterator
from itertools import starmap

from gridwright.errors import InputError, PuzzleError, quote
from gridwright.sudoku.formats.loading import PuzzleLike, as_puzzle
from gridwright.sudoku.model.puzzle import Puzzle


def each_puzzle(puzzles: object, verb: str) -> Iterator[Puzzle]:
    """Refuses at once what is not many puzzles, and a bad one in its turn, by its index."""
    if isinstance(puzzles, str | bytes | Puzzle) or not isinstance(puzzles, Iterable):
        raise PuzzleError(
            f"{verb}_many takes an iterable or an array of puzzles, not {quote(puzzles)}; "
            f"use {verb} for one puzzle, and read for a file"
        )
    return starmap(_numbered, enumerate(puzzles))


def _numbered(number: int, value: PuzzleLike) -> Puzzle:
    try:
        return as_puzzle(value)
    except InputError as error:
        raise error.at(f"puzzles[{number}]") from None
