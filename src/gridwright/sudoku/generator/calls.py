"""The library's calls for new puzzles."""

from __future__ import annotations

from collections.abc import Iterator
from numbers import Integral
from typing import TYPE_CHECKING

from gridwright._workers import Workers
from gridwright.errors import OnNote, OptionError, quote
from gridwright.sudoku.formats import PuzzleLike
from gridwright.sudoku.generator.puzzles import Generated
from gridwright.sudoku.generator.request import ClueRange, RatingRange, make_request
from gridwright.sudoku.generator.series import series

if TYPE_CHECKING:
    from concurrent.futures import Executor


def generate(
    *,
    size: int = 9,
    difficulty: str | None = None,
    rating: RatingRange | None = None,
    symmetry: str = "none",
    minimal: bool = False,
    variant: str | None = None,
    clues: ClueRange | None = None,
    pattern: PuzzleLike | None = None,
    technique: str | None = None,
    seed: int | None = None,
    timeout: float | None = None,
) -> Generated:
    """A new puzzle and its only solution.

    Args:
        size: 4, 6, 8, 9, 12, 16 or 25.
        difficulty: easy, medium, hard, expert or extreme, as `rate` gives it.
        rating: instead, the lowest and highest rating, as `(3.0, 4.2)` or `"3.0-4.2"`, or just one.
        symmetry: none, rotational, quarter-turn, mirror, flip, diagonal or full.
        minimal: leave no clue that could be taken away.
        variant: killer, diagonal, jigsaw, thermo, kropki, antiknight, arrow, sandwich, xv, windoku.
        clues: how many, as `(26, 30)` or `"26-30"`, or just one number.
        pattern: where they stand: a drawing in x and dots, or a puzzle. It sets the size too.
        technique: the puzzle needs this technique, such as x-wing, and nothing harder.
        seed: the same seed gives the same puzzle.
        timeout: raise TimeoutError after so many seconds.

    A request that is known to be out of reach raises InputError. A search that uses up its fixed
    allowance of work raises TimeoutError, as one that uses up its time does.
    """
    request = make_request(
        size,
        difficulty,
        rating,
        symmetry,
        minimal,
        variant,
        clues,
        pattern,
        technique,
        seed,
        timeout,
    )
    return next(series(request, 1, Workers()))


def generate_many(
    count: int,
    *,
    size: int = 9,
    difficulty: str | None = None,
    rating: RatingRange | None = None,
    symmetry: str = "none",
    minimal: bool = False,
    variant: str | None = None,
    clues: ClueRange | None = None,
    pattern: PuzzleLike | None = None,
    technique: str | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    on_note: OnNote | None = None,
) -> Iterator[Generated]:
    """`count` different puzzles, lazily, with the options of `generate`.

    A seed's series is the same for any count and any jobs, and starts with what `generate` gives.
    `timeout` is for each puzzle. `on_note` hears if a small grid runs out of different puzzles.
    """
    if not isinstance(count, Integral) or count < 0:
        raise OptionError(f"a count is a whole number from 0 up, not {quote(count)}")
    request = make_request(
        size,
        difficulty,
        rating,
        symmetry,
        minimal,
        variant,
        clues,
        pattern,
        technique,
        seed,
        timeout,
    )
    return series(request, count, Workers(jobs, executor), on_note)
