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
from gridwright.sudoku.generator.symmetry import SYMMETRIES
from gridwright.sudoku.logic.scale import BANDS

SIZES = 4, 6, 8, 9, 12, 16, 25
DIFFICULTIES = tuple(BANDS)
VARIANTS = "killer", "diagonal", "jigsaw", "thermo", "kropki", "antiknight"

RatingRange = tuple[float, float] | float | str
Choice = TypeVar("Choice")

_LOW_TENTHS = 10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38
_RATINGS = [tenths / 10 for tenths in (*_LOW_TENTHS, *range(40, 120))]
_HIGHEST_SOUGHT = {16: 8.9, 25: 7.4}
_HIGHEST_SOUGHT_OTHERWISE = 9.4
"""Beyond these, puzzles are too rare to meet by chance, or one rating may take minutes."""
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

    @property
    def highest_rating_sought(self) -> float:
        return _HIGHEST_SOUGHT.get(self.size, _HIGHEST_SOUGHT_OTHERWISE)

    def random(self, number: int) -> Random:
        """The options count too, or one seed's easy and hard puzzles would share solutions."""
        return Random(f"{self.seed:x} {number} {self.variant} {self.describe()}")

    def describe(self) -> str:
        words = ["minimal"] * self.minimal + [f"{self.size}x{self.size} puzzle"]
        if self.symmetry != "none":
            words.append(f"with {self.symmetry} symmetry")
        if self.ratings:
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
    seed: int | None,
    timeout: float | None,
) -> Request:
    Deadline(timeout)  # Refuses a bad timeout now, and not in a worker.
    variant = None if variant is None else _one_of(VARIANTS, variant, "variants")
    request = Request(
        _size(size, variant),
        _ratings(difficulty, rating),
        _one_of(SYMMETRIES, symmetry or "none", "symmetries"),
        bool(minimal),
        variant,
        _seed(seed),
        timeout,
    )
    if reason := _why_out_of_reach(request):
        raise OptionError(reason)
    if request.size > 9 and not (request.ratings or request.minimal or request.variant):
        return request._replace(ratings=_DEFAULT_PAST_9X9)
    return request


def _why_out_of_reach(request: Request) -> str | None:
    is_symmetric = request.symmetry != "none"
    if request.variant and request.ratings:
        return "the scale covers plain puzzles only, so a variant takes no difficulty or rating"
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
    from gridwright.sudoku.generator.variant_puzzles import GENERATORS

    return _one_of(GENERATORS[variant].sizes, size, f"sizes of {variant} puzzles")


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
    low, high = _range_of(rating)
    if low > high:
        raise OptionError(f"a range of ratings runs from low to high, as in {high}-{low}")
    if not any(low <= known <= high for known in _RATINGS):
        nearest = min(_RATINGS, key=lambda known: abs(known - low))
        raise OptionError(f"the scale has no rating in {quote(rating)}; the nearest is {nearest}")
    return low, high


def _range_of(rating: Any) -> tuple[float, float]:
    try:
        given: Any = (
            re.split(r"[-–]", rating.replace(",", ".")) if isinstance(rating, str) else rating
        )
        ends = [round(float(end), 6) for end in (given if hasattr(given, "__len__") else [given])]
        if len(ends) in (1, 2) and not any(map(math.isnan, ends)):
            return ends[0], ends[-1]
    except (TypeError, ValueError):
        pass
    raise OptionError(f"give a rating or a range, such as 2.6 or 3.0-4.2, not {quote(rating)}")
