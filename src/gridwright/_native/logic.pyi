"""Solving by logic. Cells are numbered in reading order, sets of digits are masks, and ratings are
in tenths."""

from typing import Any

LARGEST_SIZE: int
NO_CAP: int

class Layout:
    def __init__(
        self, size: int, boxes: list[list[int]], extras: list[list[int]], rivals: list[list[int]], /
    ) -> None: ...

class Clue:
    """It remembers its results, so only one thread may use it."""

    def __init__(self, layout: Layout, fields: tuple[Any, ...], /) -> None: ...
    def digits(self, candidates: list[int], /) -> list[int]:
        """For each cell, the digits that it has in some way to fill the clue."""

class Repertoire:
    def __init__(
        self, techniques: list[str], rungs: list[tuple[int, str, int]], is_the_scale: bool, /
    ) -> None: ...

# The layout, the clues, a byte for each cell's digit, each cell's candidates, and the digits that
# each may swap. With an empty list of candidates there is no limit, and with an empty list of
# swaps they are the candidates.
_Start = tuple[Layout, list[Clue], bytes, list[int], list[int]]

def steps(
    start: _Start, repertoire: Repertoire, most: int, seconds: float, /
) -> tuple[list[tuple[Any, ...]], bool]:
    """The first steps, and whether the time ran out."""

def all_steps(
    start: _Start, repertoire: Repertoire, seconds: float, /
) -> tuple[list[tuple[Any, ...]], bool]:
    """Every step that applies at the start, and whether the time ran out."""

def hardest(
    start: _Start, repertoire: Repertoire, cap: int, seconds: float, /
) -> tuple[int, str, bool, int, int, list[int]]:
    """The rating and technique of the hardest step up to `cap`, whether such steps fill the grid,
    and the pearl and diamond ratings, or 0 if it stopped before them. Last, unless the grid is
    full, the cells that were filled. Raises TimeoutError."""
