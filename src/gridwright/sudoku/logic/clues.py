"""A rule's constraints as clues: the few cells that a player looks at together."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from gridwright._native import logic as native
from gridwright.sudoku import variants
from gridwright.sudoku.logic.catalogue import BY_TITLE
from gridwright.sudoku.logic.layout import Layout, title_of
from gridwright.sudoku.logic.machines import can_fuse, machine_of, mask_of, pairings_of
from gridwright.sudoku.model.constraints import AllDifferent, Constraint, Pair, Sum
from gridwright.sudoku.model.geometry import Cell, cell_name

_MOST_CELLS_OF_A_WHOLE_RULE = 12
_WHOLE_RULE_BONUS = 5
_MOST_TRIES = 60

Marks = Sequence[Iterable[int]]
"""The digits that each of a clue's cells may hold."""


class Glance(IntEnum):
    """See native/sudoku/logic/variants/clue.h."""

    NONE = 0
    DIGITS = 1
    BOUNDS = 2
    KEYS = 3
    RULE_ALONE = 4


class Manner(NamedTuple):
    """How players treat a kind of rule.

    `argument` chooses the wording, and `growth` is the tenths that each empty cell past two adds
    to the rating. With `is_one_look`, all of a rule is no harder than any part of it. Crusts, or
    else a key cell at the start, are settled before the rest.
    """

    technique: str = "ways to fill"
    argument: str = "any rule"
    growth: int = 4
    is_one_look: bool = False
    has_crusts: bool = False
    has_key_cell: bool = False
    glance: Glance = Glance.NONE


_MANNERS: dict[type, Manner] = {
    variants.Cage: Manner("cage combinations", "sum", 7),
    variants.SumCage: Manner("cage combinations", "sum", 7),
    variants.Thermometer: Manner("thermometer", "rise", 0, is_one_look=True),
    variants.SlowThermometer: Manner("thermometer", "rise", 0, is_one_look=True),
    variants.Arrow: Manner("arrow", "sum", 6),
    variants.DoubleArrow: Manner("arrow", "sum", 6),
    variants.RegionSumLine: Manner(argument="sum", growth=6),
    variants.ZipperLine: Manner(argument="sum", growth=6),
    variants.EqualSums: Manner(argument="sum", growth=6),
    variants.Whisper: Manner("high and low", "whisper"),
    variants.Difference: Manner("dot", "difference"),
    variants.Ratio: Manner("dot", "ratio"),
    variants.XV: Manner("XV", "pair sum"),
    variants.PairSum: Manner("XV", "pair sum"),
    variants.Sandwich: Manner("sandwich", "sandwich", has_crusts=True, glance=Glance.KEYS),
    variants.LittleKiller: Manner("outside sum", "sum", 7),
    variants.XSum: Manner("outside sum", "X-sum", 3, has_key_cell=True, glance=Glance.KEYS),
    variants.Skyscraper: Manner(argument="skyline", glance=Glance.RULE_ALONE),
    variants.Palindrome: Manner(argument="equal"),
    variants.Clone: Manner(argument="equal"),
    variants.Renban: Manner(argument="run"),
    variants.Quadruple: Manner(argument="quadruple", growth=0, is_one_look=True),
}


class Clue:
    """Some constraints of one rule, taken together."""

    def __init__(
        self, layout: Layout, rule: object, constraints: Sequence[Constraint], number: int = 0
    ) -> None:
        self.rule, self.constraints = rule, constraints
        self.cells = tuple(dict.fromkeys(cell for each in constraints for cell in each.cells))
        self.manner = _MANNERS.get(type(rule), Manner())
        self._layout, self._number = layout, number

    @cached_property
    def title(self) -> str:
        if not isinstance(
            self.rule,
            variants.Sandwich | variants.XSum | variants.Skyscraper | variants.LittleKiller,
        ):
            return title_of(self.rule)
        if len(self.cells) == 1:
            return f"the {self.rule.label} at {cell_name(self.cells[0])}"
        return (
            f"the {self.rule.label} from {cell_name(self.cells[0])} to {cell_name(self.cells[-1])}"
        )

    @cached_property
    def equation(self) -> Sum | None:
        """The one sum that the clue states, if that is all that it states."""
        first, *others = self.constraints
        if isinstance(first, Pair) and self.manner.argument == "pair sum":
            return Sum(first.cells, vars(self.rule)["value"])
        return first if isinstance(first, Sum) and not others else None

    @cached_property
    def kernel(self) -> native.Clue:
        manner, size = self.manner, self._layout.geometry.size
        rating = round(10 * BY_TITLE[manner.technique].rating)
        if len(self.constraints) > 1 and not manner.is_one_look:
            rating += _WHOLE_RULE_BONUS
        total = self.equation.total if self.equation and not self.equation.weights else None
        fields = (
            self._number,
            self._layout.numbers(self.cells),
            *machine_of(self.constraints, self.cells, size),
            pairings_of(self.constraints, self.cells, size),
            total,
            manner.technique,
            rating,
            manner.growth,
            int(self._glance()),
            mask_of({1, size}) if manner.has_crusts else 0,
            manner.has_key_cell,
        )
        return native.Clue(self._layout.kernel, fields)

    def narrowed(self, marks: Marks) -> list[list[int]]:
        """For each cell, those of its marks that are in some filling."""
        digits = self._layout.geometry.digits
        masks = self.kernel.digits(list(map(mask_of, marks)))
        return [[digit for digit in digits if mask >> (digit - 1) & 1] for mask in masks]

    def fits(self, marks: Marks) -> bool:
        return bool(self.kernel.digits(list(map(mask_of, marks)))[0])

    def fillings(self, marks: Marks, most: int) -> list[tuple[int, ...]] | None:
        """None if there are more than `most`, or if the clue is too large to go through."""
        found, stack = [], [marks]
        for _ in range(_MOST_TRIES):
            left = self.narrowed(stack.pop())
            at = next((at for at, digits in enumerate(left) if len(digits) > 1), None)
            if at is not None:
                stack += ([*left[:at], [digit], *left[at + 1 :]] for digit in reversed(left[at]))
            elif left[0]:
                found.append(tuple(digit for (digit,) in left))
            if len(found) > most:
                break
            if not stack:
                return found
        return None

    def _glance(self) -> Glance:
        if not self.equation:
            return self.manner.glance
        is_cage = not self.equation.weights and self._layout.all_differ(self.cells)
        return Glance.DIGITS if is_cage else Glance.BOUNDS


def parts_of(rule: object, constraints: Sequence[Constraint]) -> Iterator[Sequence[Constraint]]:
    """The groups of constraints that make a rule's clues: all together if it is small, and each.

    That cells differ is left to the layout.
    """
    telling = [each for each in constraints if each.cells and not isinstance(each, AllDifferent)]
    cells: set[Cell] = {cell for each in telling for cell in each.cells}
    is_small = len(telling) > 1 and len(cells) <= _MOST_CELLS_OF_A_WHOLE_RULE
    is_whole = is_small and _is_connected(telling) and can_fuse(telling)
    if is_whole:
        yield telling
    if not (is_whole and _MANNERS.get(type(rule), Manner()).is_one_look):
        yield from ([each] for each in telling)


def _is_connected(constraints: Sequence[Constraint]) -> bool:
    reached = set(constraints[0].cells)
    for _ in constraints:
        reached.update(*(each.cells for each in constraints if not reached.isdisjoint(each.cells)))
    return all(reached.issuperset(each.cells) for each in constraints)
