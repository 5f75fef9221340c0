"""Solving by logic. `cells` has a byte for each cell, and `marks` a mask of its candidates, or is
empty. The puzzle must have one solution, and, if `unique`, no other. Ratings are in tenths."""

from typing import Any

LARGEST_SIZE: int

def steps(
    box: tuple[int, int], cells: bytes, marks: list[int], most: int, seconds: float, /
) -> tuple[list[tuple[Any, ...]], bool]:
    """The first steps, and whether the time ran out."""

def hardest(
    box: tuple[int, int], cells: bytes, marks: list[int], cap: int, unique: bool, seconds: float, /
) -> tuple[int, str] | None:
    """The rating and its technique, or None if it is above `cap`. Raises TimeoutError."""
