"""What is asked of the generator, checked at the door."""

import math
import os
import re
from collections.abc import Collection
from operator import index
from random import Random
from typing import Any, NamedTuple, TypeVar

from gridwright._deadline import Deadline
from gridwright.errors import OptionError, quote
from gridwright.sudoku.formats import PuzzleLike
from gridwright.sudoku.generator.patterns import read_pattern
from gridwright.sudoku.generator.symmetry import SYMMETRIES, clue_counts_of
from gridwright.sudoku.generator.techniques import ratings_of
from gridwright.sudoku.logic.scale import BANDS

SIZES = 4, 6, 8, 9, 12, 16, 25
DIFFICULTIES = tuple(BANDS)
VARIANTS = (
    "killer",
    "diagonal",
    "jigsaw",
    "thermo",
    "kropki",
    "antiknight",
    "arrow",
    "sandwich",
    "xv",
    "windoku",
)

RatingRange = tuple[float, float] | float | str
ClueRange = tuple[int, int] | int | str
Choice = TypeVar("Choice")

_LOW_TENTHS = 10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38
_RATINGS = [tenths / 10 for tenths in (*_LOW_TENTHS, *range(40, 120))]
_HIGHEST_SOUGHT = {16: 8.9, 25: 7.4}
_HIGHEST_SOUGHT_OTHERWISE = 9.4
"""Beyond these, puzzles are too rare to meet by chance, or one rating may take minutes."""
_FEWEST_CLUES = {4: 4, 6: 8, 8: 14, 9: 17}
_DEFAULT_PAST_9X9 = 0.0, BANDS["hard"][1]
"""Dug as far as it will go, a large grid is beyond any human solver."""


class Request(NamedTuple):
    size: int
    ratings: tuple[float, float] | None
    symmetry: str
    minimal: bool
    variant: str | None
    seed: int
    timeout: float | None
    clues: tuple[int, int] | None = None
    pattern: tuple[int, ...] | None = None
    """The cells that hold the clues, numbered in reading order."""
    technique: str | None = None

    @property
    def highest_rating_sought(self) -> float:
        return _HIGHEST_SOUGHT.get(self.size, _HIGHEST_SOUGHT_OTHERWISE)

    def random(self, number: int) -> Random:
        """The options count too, or one seed's easy and hard puzzles would share solutions."""
        return Random(f"{self.seed:x} {number} {self.describe()}")

    def describe(self) -> str:
        words = ["minimal"] * self.minimal + [f"{self.size}x{self.size} {self.variant or 'puzzle'}"]
        if self.symmetry != "none":
            words.append(f"with {self.symmetry} symmetry")
        if self.clues:
            words.append(f"with {' to '.join(map(str, dict.fromkeys(self.clues)))} clues")
        if self.pattern:
            words.append("in this pattern")
        if self.technique:
            words.append(f"whose hardest technique is {self.technique}")
        elif self.ratings:
            names = [f"that is {name}" for name, band in BANDS.items() if band == self.ratings]
            words += names or ["rated " + " to ".join(map(str, dict.fromkeys(self.ratings)))]
        return " ".join(words)


def make_request(
    size: int,
    difficulty: str | None,
    rating: RatingRange | None,
    symmetry: str | None,
    minimal: bool,
    variant: str | None,
    clues: ClueRange | None,
    pattern: PuzzleLike | None,
    technique: str | None,
    seed: int | None,
    timeout: float | None,
) -> Request:
    Deadline(timeout)  # Refuses a bad timeout now, and not in a worker.
    variant = None if variant is None else _one_of(VARIANTS, variant, "variants")
    cells = None
    if pattern is not None:
        size, cells = read_pattern(pattern, None if size == 9 else size)
    request = Request(
        _size(size, variant),
        _ratings(difficulty, rating),
        _one_of(SYMMETRIES, symmetry or "none", "symmetries"),
        bool(minimal),
        variant,
        _seed(seed),
        timeout,
        None if clues is None else _clues(clues),
        cells,
    )
    if technique is not None:
        request = _needing(technique, request)
    if reason := _why_at_odds(request) or _why_out_of_reach(request):
        raise OptionError(reason)
    if request.size > 9 and not (request.ratings or minimal or variant or request.clues or cells):
        return request._replace(ratings=_DEFAULT_PAST_9X9)
    return request


def _needing(technique: str, request: Request) -> Request:
    low, high = ratings_of(technique, bool(request.variant))
    if request.ratings:
        low, high = max(low, request.ratings[0]), min(high, request.ratings[1])
    if low > high:
        raise OptionError(f"no puzzle of that difficulty has {technique} as its hardest technique")
    return request._replace(ratings=(low, high), technique=technique)


def _why_at_odds(request: Request) -> str | None:
    others = request.clues or request.minimal or request.variant or request.symmetry != "none"
    if request.pattern and others:
        return "a pattern says where the clues are: leave out clues, symmetry, minimal and variant"
    bounds = (len(request.pattern),) * 2 if request.pattern else request.clues
    grid, fewest = (
        f"{request.size}x{request.size}",
        _FEWEST_CLUES.get(request.size, request.size - 1),
    )
    if bounds and bounds[0] >= request.size**2:
        return f"a {grid} puzzle has fewer than {request.size**2} clues"
    if bounds and bounds[1] < fewest and not request.variant:
        return f"no {grid} puzzle with fewer than {fewest} clues has only one solution"
    if request.clues:
        (low, high), counts = request.clues, clue_counts_of(request.symmetry, request.size)
        if not any(low <= count <= high for count in counts):
            nearest = min(counts, key=lambda count: abs(2 * count - low - high))
            return f"{request.symmetry} symmetry rules out that many clues; try {nearest}"
    return None


def _why_out_of_reach(request: Request) -> str | None:
    is_symmetric = request.symmetry != "none"
    if request.ratings and request.ratings[0] > (highest := request.highest_rating_sought):
        return (
            f"a {request.describe()} is out of reach; the search at this size goes up to {highest}"
        )
    if not request.minimal:
        return None
    if request.variant and request.size > 9:
        return "a minimal variant can be made only up to 9x9"
    if request.size > 16:
        return "proving a 25x25 puzzle minimal is out of reach; the largest that can be is 16x16"
    if request.size > 12 and is_symmetric:
        return "a symmetric 16x16 puzzle is next to never minimal; ask for one or the other"
    return None


def _one_of(choices: Collection[Choice], given: object, kind: str) -> Choice:
    for choice in choices:
        if str(choice) == str(given).lower():
            return choice
    raise OptionError(f"the {kind} are {', '.join(map(str, choices))}, not {quote(given)}")


def _size(size: int, variant: str | None) -> int:
    if variant is None:
        return _one_of(SIZES, size, "sizes")
    from gridwright.sudoku.generator.variant_kinds import KINDS

    return _one_of(KINDS[variant].sizes, size, f"sizes of {variant} puzzles")


def _seed(seed: Any) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(16))
    try:
        return index(seed)
    except TypeError:
        raise OptionError(f"a seed is a whole number, not {quote(seed)}") from None


def _ratings(difficulty: str | None, rating: RatingRange | None) -> tuple[float, float] | None:
    if rating is None:
        return None if difficulty is None else BANDS[_one_of(BANDS, difficulty, "difficulties")]
    if difficulty is not None:
        raise OptionError("ask for a difficulty or for a rating, not both")
    low, high = _range_of(rating, "a rating or a range, such as 2.6 or 3.0-4.2")
    if low > high:
        raise OptionError(f"a range of ratings runs from low to high, as in {high}-{low}")
    if not any(low <= known <= high for known in _RATINGS):
        nearest = min(_RATINGS, key=lambda known: abs(known - low))
        raise OptionError(f"the scale has no rating in {quote(rating)}; the nearest is {nearest}")
    return low, high


def _clues(clues: ClueRange) -> tuple[int, int]:
    wanted = "a number of clues or a range, such as 28 or 26-30"
    low, high = _range_of(clues, wanted)
    if not (low.is_integer() and high.is_integer() and 0 <= low <= high):
        raise OptionError(f"give {wanted}, not {quote(clues)}")
    return int(low), int(high)


def _range_of(text: Any, wanted: str) -> tuple[float, float]:
    try:
        given: Any = re.split(r"[-–]", text.replace(",", ".")) if isinstance(text, str) else text
        ends = [round(float(end), 6) for end in (given if hasattr(given, "__len__") else [given])]
        if len(ends) in (1, 2) and not any(map(math.isnan, ends)):
            return ends[0], ends[-1]
    except (TypeError, ValueError):
        pass
    raise OptionError(f"give {wanted}, not {quote(text)}")
