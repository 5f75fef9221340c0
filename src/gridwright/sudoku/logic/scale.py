"""The rating scale, its bands of difficulty, and a quick rating for generators."""

import math
from collections.abc import Iterable

from gridwright._native import logic as native
from gridwright._stopping import Deadline
from gridwright.sudoku.geometry import Box

SCALE = "Sukaku Explainer 1.15.10"
LARGEST_SIZE = native.LARGEST_SIZE
NO_CAP = 1000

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


def quick_rating(
    cells: Iterable[int],
    box: Box,
    *,
    cap: float = math.inf,
    unique: bool = True,
    deadline: Deadline | None = None,
) -> float | None:
    """The rating that `rate` gives, or None as soon as it is known to be above `cap`.

    `cells` are the digits in reading order, 0 for a blank. The caller vouches that they have
    exactly one solution. With `unique=False` they need only have some solution: the uniqueness
    techniques are left out, so a rating proves that there is no other. That needs a cap.
    Raises TimeoutError at the deadline.
    """
    tenths = math.floor(min(cap * 10 + 1e-6, NO_CAP))
    seconds = deadline.remaining if deadline else math.inf
    found = native.hardest(box, bytes(cells), [], tenths, unique, seconds)
    return None if found is None else found[0] / 10
