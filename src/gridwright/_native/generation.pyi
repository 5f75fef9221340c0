"""A grid is one byte a cell, 0 for a blank. A result is of no use once `seconds` have run out."""

from collections.abc import Sequence

def random_grid(box: tuple[int, int], seed: int, seconds: float) -> bytes: ...
def dig(
    box: tuple[int, int],
    clues: bytes,
    solution: bytes,
    orbits: Sequence[Sequence[int]],
    guesses: int,
    seconds: float,
) -> bytes:
    """Remove each orbit in turn, if `guesses` prove that `solution` stays the only one."""
