"""The search among drafts for a puzzle that meets a request, within a fixed amount of work."""

import math
from random import Random
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright.sudoku.generator.drafts import Draft, drafts, is_minimal
from gridwright.sudoku.generator.request import Request
from gridwright.sudoku.generator.symmetry import orbits_of
from gridwright.sudoku.logic.scale import BANDS, hardest_step
from gridwright.sudoku.model.geometry import default_box

# Work is counted in rough milliseconds, but from tables and never from a clock, so that a seed
# succeeds or fails alike on every machine.
_WORK_ALLOWED = 10_000
_COST_OF_A_DRAFT = {4: 4, 6: 0.15, 8: 0.25, 9: 0.05, 12: 1.5, 16: 2, 25: 12}
"""A 4x4 is overcharged: it has few kinds of puzzle, and they all turn up early."""
_COST_OF_A_MINIMAL_16X16 = 30
_COST_OF_A_9X9_RATING = (4.4, 0.06), (7.0, 0.4), (7.9, 5), (8.9, 35), (math.inf, 100)

_SHARE_OF_CLUES_WHEN_EASY = 0.42
"""With fewer, even the easiest steps are slow to find."""


class Graded(NamedTuple):
    draft: Draft
    rating: float | None = None


class Search:
    def __init__(self, request: Request, random: Random, deadline: Deadline) -> None:
        self._request = request
        self._random = random
        self._deadline = deadline
        self._box = default_box(request.size)
        self._work_left: float = _WORK_ALLOWED

    def run(self) -> Graded | None:
        request = self._request
        is_slow = request.minimal and request.size == 16
        for draft in drafts(request, self._random, self._deadline):
            self._deadline.check()
            self._work_left -= (
                _COST_OF_A_MINIMAL_16X16 if is_slow else _COST_OF_A_DRAFT[request.size]
            )
            if not request.minimal or is_minimal(request, draft, self._deadline):
                found = self._graded(draft, *request.ratings) if request.ratings else Graded(draft)
                if found:
                    return found
            if self._work_left <= 0:
                break
        return None

    def _graded(self, draft: Draft, low: float, high: float) -> Graded | None:
        size = self._request.size
        if (low, high) == BANDS["extreme"] and size > 9:
            # The exact figure may take minutes, and is not needed to know the band.
            return None if self._rate(draft.clues, BANDS["expert"][1]) else Graded(draft)
        high = min(high, self._request.highest_rating_sought)
        hardest, is_solved = self._hardest_step(draft.clues, high)
        # Easing seldom brings out a rare technique, and a fresh 9x9 draft costs far less.
        is_choosy = size == 9 and low >= BANDS["hard"][0]
        if hardest < low and (is_solved or is_choosy):
            return None
        rating = hardest if is_solved else None
        if self._request.minimal:
            return Graded(draft, rating) if rating else None
        least_clues = _SHARE_OF_CLUES_WHEN_EASY * size**2 if high <= BANDS["easy"][1] else 0
        return self._eased(draft, rating, low, high, least_clues)

    def _eased(
        self, draft: Draft, rating: float | None, low: float, high: float, least_clues: float
    ) -> Graded | None:
        """Put clues back until the puzzle is easy enough, except those that make it too easy."""
        clues, request = draft.clues, self._request
        blanks = [
            orbit for orbit in orbits_of(request.symmetry, request.size) if not clues[orbit[0]]
        ]
        self._random.shuffle(blanks)
        while not rating or len(clues) - clues.count(0) < least_clues:
            if not blanks or self._work_left <= 0:
                break
            trial = bytearray(clues)
            for cell in blanks.pop():
                trial[cell] = draft.solution[cell]
            if 0 in trial and ((eased := self._rate(bytes(trial), high)) is None or eased >= low):
                clues, rating = bytes(trial), eased
        return Graded(Draft(clues, draft.solution), rating) if rating else None

    def _rate(self, clues: bytes, cap: float) -> float | None:
        hardest, is_solved = self._hardest_step(clues, cap)
        return hardest if is_solved else None

    def _hardest_step(self, clues: bytes, cap: float) -> tuple[float, bool]:
        hardest, is_solved = hardest_step(clues, self._box, cap, self._deadline)
        tried = hardest if is_solved else cap
        cost = next(cost for top, cost in _COST_OF_A_9X9_RATING if tried <= top)
        self._work_left -= cost * (self._request.size / 9) ** 4
        return hardest, is_solved
