"""The rating scale, its bands of difficulty, and a quick rating for generators."""

import math
from collections.abc import Iterable

from gridwright._deadline import Deadline
from gridwright._native import logic as native
from gridwright.sudoku.model.geometry import Box

SCALE = "Sukaku Explainer 1.15.10"
LARGEST_SIZE = native.LARGEST_SIZE

BANDS = {
    "easy": (0.0, 1.5),
    "medium": (1.6, 2.5),
    "hard": (2.6, 4.4),
    "expert": (4.5, 7.0),
    "extreme": (7.1, math.inf),
}
"""The lowest and highest rating of each difficulty."""


def difficulty_of(rating: float) -> str:
    return next(name for name, (_, highest) in BANDS.items() if rating <= highest)


def hardest_step(
    cells: Iterable[int], box: Box, cap: float, deadline: Deadline | None = None
) -> tuple[float, bool]:
    """The highest rating among the steps until one above `cap` is needed, and whether none is.

    `cells` are the digits in reading order, 0 for a blank. The caller vouches that they have
    exactly one solution. Raises TimeoutError at the deadline.
    """
    most = math.floor(min(cap * 10 + 1e-6, native.NO_CAP))
    seconds = deadline.remaining if deadline else math.inf
    tenths, _, is_solved = native.hardest(box, bytes(cells), [], most, seconds)
    return tenths / 10, is_solved


def quick_rating(
    cells: Iterable[int], box: Box, *, cap: float, deadline: Deadline | None = None
) -> float | None:
    """The rating that `rate` gives, or None as soon as it is known to be above `cap`."""
    rating, is_solved = hardest_step(cells, box, cap, deadline)
    return rating if is_solved else None
