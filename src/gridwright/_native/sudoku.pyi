# Grids as bytes are 81 numbers each, in reading order, with 0 for a blank.

from collections.abc import Sequence

UNSETTLED: int
BAD_CELL: int

_Rows = tuple[tuple[int, ...], ...]
_Candidates = tuple[tuple[tuple[int, ...], ...], ...]

def search(
    clues: _Rows, candidates: _Candidates | None, limit: int, seconds: float, /
) -> tuple[int, _Rows | None, bool]:
    """The solutions counted, up to the limit; one of them; and False if the time ran out."""

def search_each(grids: bytes, stride: int, limit: int, seconds: float, /) -> tuple[bytes, bytes]:
    """Each grid's count, or UNSETTLED if the time ran out, and a solution of each, or zeros.

    The limit is at most 254. The grids may also be written with the characters ".0123456789".
    """

def end_of_plain_lines(text: bytes, start: int, /) -> int:
    """Where the lines of 81 of ".0123456789" that follow `start` end."""

def with_a_repeated_corner(lines: bytes, /) -> list[str]:
    """The plain lines that have the digit of their first or last cell in a cell next to it too."""

def write_records(
    templates: Sequence[str],
    counts: bytes,
    puzzles: bytes,
    stride: int,
    solutions: bytes,
    first_line: int,
    ids: Sequence[str],
    /,
) -> bytes:
    """For each puzzle, the template of its count, filled in: see records.h."""

def cells_of_array(array: memoryview, swapped: bool, largest: int, /) -> bytes:
    """A byte for each integer, with BAD_CELL for any that is not from 0 to `largest`."""

def cells_of_rows(rows: _Rows, /) -> bytes: ...
def rows_at(grids: bytes, index: int, /) -> _Rows:
    """One of the grids, which may also be written with the characters ".0123456789"."""

def minimal_puzzles(
    seed: int, first: int, count: int, orbit_labels: bytes, seconds: float, /
) -> tuple[bytes, bytes] | None:
    """Puzzles and their solutions, or None if the time ran out."""

class Lister:
    def __init__(self, clues: _Rows, candidates: _Candidates | None, /) -> None: ...
    def take(self, wanted: int, seconds: float, /) -> bytes:
        """About so many more solutions, or those found when the time or the search ends."""
    @property
    def done(self) -> bool: ...
