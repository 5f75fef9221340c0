"""The search among drafts for a puzzle that meets a request, within a fixed amount of work."""

import math
from collections import Counter
from random import Random
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright.sudoku.generator.drafts import Draft, drafts, is_minimal, puzzle_of
from gridwright.sudoku.generator.request import Request
from gridwright.sudoku.generator.symmetry import orbits_of
from gridwright.sudoku.generator.techniques import grade_if_needed, sets_for
from gridwright.sudoku.logic.scale import BANDS, grade

# Work is counted in rough milliseconds, but from tables and never from a clock, so that a seed
# succeeds or fails alike on every machine.
_WORK_ALLOWED = 10_000
_COST_OF_A_DRAFT = {4: 4, 6: 0.15, 8: 0.25, 9: 0.05, 12: 1.5, 16: 2, 25: 12}
"""A 4x4 is overcharged: it has few kinds of puzzle, and they all turn up early."""
_COST_OF_A_MINIMAL_16X16 = 30
_COST_OF_A_9X9_RATING = (4.4, 0.06), (7.0, 0.4), (7.9, 5), (8.9, 35), (math.inf, 100)

_COST_OF_A_CHANGE_TO_A_PATTERN = 2
_COST_OF_OTHER_TECHNIQUES = 3
"""Both are factors."""

# A band has a rating that most of its puzzles share. So several are found, and one is chosen. A
# bias of 1 would give each rating among them the same chance, but the rare ones are often absent.
_FINDS_TO_CHOOSE_FROM = 12
_WORK_FOR_MORE_FINDS = 40
_BIAS_TO_RARE_RATINGS = 1.4

_SHARE_OF_CLUES_WHEN_EASY = 0.42
"""With fewer, even the easiest steps are slow to find."""
_NEWSPAPER_CLUES = {"medium": (27, 32, 38), "hard": (0, 0, 36), "expert": (0, 0, 36)}
"""For a 9x9: the range that is aimed at, and the most."""


class Graded(NamedTuple):
    draft: Draft
    rating: float | None = None


class Search:
    def __init__(self, request: Request, random: Random, deadline: Deadline) -> None:
        self._request = request
        self._random = random
        self._deadline = deadline
        self._work_left: float = _WORK_ALLOWED
        self._techniques = request.technique and sets_for(request.technique, False)[0]
        self._least_clues, self._clues_wanted, self._most_clues = self._clue_counts()

    def run(self) -> Graded | None:
        request = self._request
        finds: list[Graded] = []
        for draft in drafts(request, self._random, self._deadline):
            self._deadline.check()
            self._work_left -= self._cost_of_a_draft()
            if draft and (found := self._fitted(draft)):
                finds.append(found)
                self._work_left = min(self._work_left, _WORK_FOR_MORE_FINDS)
            is_enough = finds and (request.technique or not finds[0].rating)
            if is_enough or len(finds) == _FINDS_TO_CHOOSE_FROM or self._work_left <= 0:
                break
        alike = Counter(found.rating for found in finds)
        chances = [alike[found.rating] ** -_BIAS_TO_RARE_RATINGS for found in finds]
        return self._random.choices(finds, chances)[0] if finds else None

    def _clue_counts(self) -> tuple[int, float, int]:
        """The least, the number to aim at, and the most."""
        request, cells = self._request, self._request.size**2
        if request.clues:
            return request.clues[0], self._random.randint(*request.clues), request.clues[1]
        if request.ratings and request.ratings[1] <= BANDS["easy"][1]:
            return 0, _SHARE_OF_CLUES_WHEN_EASY * cells, cells
        for name, (low, high, most) in _NEWSPAPER_CLUES.items():
            if request.ratings == BANDS[name] and request.size == 9 and not request.pattern:
                return 0, self._random.randint(low, high), most
        return 0, 0, cells

    def _cost_of_a_draft(self) -> float:
        request = self._request
        if request.minimal and request.size == 16:
            return _COST_OF_A_MINIMAL_16X16
        factor = _COST_OF_A_CHANGE_TO_A_PATTERN if request.pattern else 1
        return factor * _COST_OF_A_DRAFT[request.size]

    def _fitted(self, draft: Draft) -> Graded | None:
        request = self._request
        if _count(draft.clues) > self._most_clues:
            return None
        if request.minimal and not is_minimal(request, draft, self._deadline):
            return None
        found = self._graded(draft, *request.ratings) if request.ratings else self._eased(draft)
        if not found or _count(found.draft.clues) < self._least_clues:
            return None
        if request.technique and request.ratings:
            puzzle, cap = puzzle_of(found.draft.clues), request.ratings[1]
            if not grade_if_needed(request.technique, puzzle, cap, self._deadline):
                return None
        return found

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
        return self._eased(draft, hardest if is_solved else None, (low, high))

    def _eased(
        self, draft: Draft, rating: float | None = None, band: tuple[float, float] | None = None
    ) -> Graded | None:
        """Put clues back until the puzzle is in its band and has enough, but never too many."""
        clues, request = draft.clues, self._request
        orbits = (
            () if request.minimal or request.pattern else orbits_of(request.symmetry, request.size)
        )
        blanks = [orbit for orbit in orbits if not clues[orbit[0]]]
        self._random.shuffle(blanks)
        while (band and not rating) or _count(clues) < self._clues_wanted:
            if not blanks or self._work_left <= 0:
                break
            trial = bytearray(clues)
            for cell in blanks.pop():
                trial[cell] = draft.solution[cell]
            if 0 not in trial or _count(trial) > self._most_clues:
                continue
            eased = self._rate(bytes(trial), band[1]) if band else None
            # Once it is in its band, only the clues that were asked for may change its rating.
            may_change = not rating or _count(clues) < self._least_clues
            if eased == rating or (band and eased and may_change and eased >= band[0]):
                clues, rating = bytes(trial), eased
        return Graded(Draft(clues, draft.solution), rating) if rating or not band else None

    def _rate(self, clues: bytes, cap: float) -> float | None:
        hardest, is_solved = self._hardest_step(clues, cap)
        return hardest if is_solved else None

    def _hardest_step(self, clues: bytes, cap: float) -> tuple[float, bool]:
        hardest, _, is_solved, *_ = grade(
            puzzle_of(clues), cap=cap, techniques=self._techniques, deadline=self._deadline
        )
        tried = hardest if is_solved else cap
        cost = next(cost for top, cost in _COST_OF_A_9X9_RATING if tried <= top)
        if self._techniques not in (None, "explainer"):
            cost *= _COST_OF_OTHER_TECHNIQUES
        self._work_left -= cost * (self._request.size / 9) ** 4
        return hardest, is_solved


def _count(clues: bytes | bytearray) -> int:
    return len(clues) - clues.count(0)
