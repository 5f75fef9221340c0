"""Solving by logic. `cells` has a byte for each cell, and `marks` a mask of its candidates, or is
empty. The puzzle must have exactly one solution. Ratings are in tenths."""

from typing import Any

LARGEST_SIZE: int
NO_CAP: int

def steps(
    box: tuple[int, int], cells: bytes, marks: list[int], most: int, seconds: float, /
) -> tuple[list[tuple[Any, ...]], bool]:
    """The first steps, and whether the time ran out."""

def hardest(
    box: tuple[int, int], cells: bytes, marks: list[int], cap: int, seconds: float, /
) -> tuple[int, str, bool]:
    """The rating and technique of the hardest step up to `cap`, and whether such steps fill the
    grid. Raises TimeoutError."""
