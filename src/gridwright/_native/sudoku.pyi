# Grids as bytes are 81 numbers each, in reading order, with 0 for a blank.

_Rows = tuple[tuple[int, ...], ...]
_Candidates = tuple[tuple[tuple[int, ...], ...], ...]

def search(
    clues: _Rows, candidates: _Candidates | None, limit: int, seconds: float, /
) -> tuple[int, _Rows | None, bool]:
    """The solutions counted, up to the limit; one of them; and False if the time ran out."""

def rows_at(grids: bytes, index: int, /) -> _Rows: ...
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
