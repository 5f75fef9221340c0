"""A row whose keys, such as a sandwich's ends, choose the cells that make a sum: case by case."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from gridwright.sudoku.logic.reasons.variants.look import Combination, Look, any_of, joined
from gridwright.sudoku.logic.reasons.words import cells
from gridwright.sudoku.logic.steps import Candidate
from gridwright.sudoku.model.geometry import Cell, cell_name

_MOST_SETS, _MOST_REFUSALS = 5, 3


class Depth(Enum):
    """How closely a player looks. The value is what then cannot make a sum."""

    DIGITS = "the digits that are left"
    CANDIDATES = "the candidates"
    WHOLE_LINE = "the candidates that the other cells can spare"


class Case(NamedTuple):
    """If the `keys` have one of their digits each, the `group` adds up to `total`.

    `sets` are the combinations that can make it, or None if they are too many to go through.
    """

    keys: Mapping[Cell, Collection[int]]
    group: Sequence[Cell]
    total: int
    sets: Sequence[Combination] | None = None

    @property
    def key_digits(self) -> set[int]:
        return {digit for digits in self.keys.values() for digit in digits}

    @property
    def is_possible(self) -> bool:
        return self.sets is None or bool(self.sets)

    @property
    def listed(self) -> str:
        return any_of(self.sets) if self.sets and len(self.sets) <= _MOST_SETS else ""


class Survey(NamedTuple):
    """The cases, as seen with the least effort that accounts for a step."""

    look: Look
    depth: Depth
    cases: list[Case]

    @property
    def possible(self) -> list[Case]:
        return [case for case in self.cases if case.is_possible]

    @property
    def impossible(self) -> list[Case]:
        return [case for case in self.cases if not case.is_possible]

    @property
    def unexplained(self) -> list[Candidate]:
        """The eliminations that the cases and their combinations do not show."""
        return [gone for gone in self.look.losses if self._allowing(gone)]

    @property
    def shown(self) -> list[Candidate]:
        return [gone for gone in self.look.losses if not self._allowing(gone)]

    def remainder(self, noun: str) -> str:
        look, rest = self.look, self.unexplained
        if rest and (len(rest) > _MOST_REFUSALS or not all(map(self._is_misplaced, rest))):
            return look.ways(rest, noun)
        return joined(
            *(self._refusal(gone, case) for gone in rest for case in self._allowing(gone))
        )

    @property
    def is_enough(self) -> bool:
        if self.look.step.argument == "no filling":
            return not self.possible
        if self.depth is Depth.DIGITS:
            return not self.unexplained
        return all(map(self._is_misplaced, self.unexplained))

    def _allowing(self, gone: Candidate) -> list[Case]:
        return [case for case in self.possible if _allows(case, gone[:2], gone[2])]

    def _is_misplaced(self, gone: Candidate) -> bool:
        """Whether it is in the sum in each case, and no order of the digits has it there."""
        return all(
            gone[:2] in case.group
            and case.listed
            and not any(_can_take(self.look, *rest) for rest in _rests(case, gone))
            for case in self._allowing(gone)
        )

    def _refusal(self, gone: Candidate, case: Case) -> str:
        rests = _rests(case, gone)
        others = rests[0][0]
        return (
            f"{self.look.say.digit(gone[2])} in {cell_name(gone[:2])} would need "
            f"{any_of([digits for _, digits in rests])} in {cells(others)}, "
            f"which {'do' if len(others) > 1 else 'does'} not allow that."
        )


def survey(look: Look, cases: Sequence[Case]) -> Survey:
    for depth in Depth:
        cases = [case._replace(sets=_sets(look, case, depth)) for case in cases]
        found = Survey(look, depth, cases)
        if found.is_enough:
            break
    return found


def _sets(look: Look, case: Case, depth: Depth) -> list[Combination] | None:
    if depth is Depth.DIGITS:
        placed = {look.digit_in(cell) for cell in case.group} - {0}
        sets = look.combinations(
            case.group, case.total, look.missing.union(placed) - case.key_digits
        )
        return sets and [digits for digits in sets if placed.issubset(digits)]
    if case.sets is None:
        return None if depth is Depth.CANDIDATES or look.fits(case.keys) else []
    if depth is Depth.CANDIDATES:
        return [digits for digits in case.sets if _can_take(look, case.group, digits)]
    return [
        digits
        for digits in case.sets
        if look.fits({**case.keys, **dict.fromkeys(case.group, digits)})
    ]


def _allows(case: Case, cell: Cell, digit: int) -> bool:
    if cell in case.keys:
        return digit in case.keys[cell]
    if digit in case.key_digits:
        return False
    return case.sets is None or any((digit in each) == (cell in case.group) for each in case.sets)


def _rests(case: Case, gone: Candidate) -> list[tuple[list[Cell], Combination]]:
    """With the candidate in the sum, its other cells and each set of digits for them."""
    others = [cell for cell in case.group if cell != gone[:2]]
    return [
        (others, tuple(digit for digit in digits if digit != gone[2]))
        for digits in case.sets or ()
        if gone[2] in digits
    ]


def _can_take(look: Look, group: Sequence[Cell], digits: Iterable[int]) -> bool:
    """Whether the cells' candidates allow these digits in some order."""
    rests = {frozenset(digits)}
    for cell in group:
        rests = {
            rest - {digit} for rest in rests for digit in rest.intersection(look.possible(cell))
        }
    return bool(rests)
