"""A clue as it stands before a step, and the general words for what it allows."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from math import comb

from gridwright.sudoku.logic.clues import Clue
from gridwright.sudoku.logic.reasons.words import Words, cells, series
from gridwright.sudoku.logic.steps import Candidate, Step
from gridwright.sudoku.model.geometry import Cell, Unit

MOST_LISTED = 8
_MOST_SYMBOLS = 24
_MOST_SETS_TRIED = 2000

Combination = tuple[int, ...]


class Look:
    def __init__(self, step: Step, clue: Clue, say: Words) -> None:
        self.step, self.clue, self.say = step, clue, say
        self.empty = [cell for cell in clue.cells if not self.digit_in(cell)]
        self.own_eliminations = [] if step.digits else list(step.eliminations)

    @property
    def value(self) -> int:
        """The number that the rule shows."""
        return int(vars(self.clue.rule)["value"])

    @cached_property
    def line(self) -> Unit | None:
        """The row or column that the clue is all of. On a diagonal, digits may repeat."""
        geometry, own = self.say.geometry, set(self.clue.cells)
        return next(
            (unit for unit in geometry.rows + geometry.columns if own == {*unit.cells}), None
        )

    @cached_property
    def missing(self) -> set[int]:
        """The candidates that the empty cells have between them."""
        return {digit for cell in self.empty for digit in self.possible(cell)}

    @cached_property
    def losses(self) -> list[Candidate]:
        return [(*cell, digit) for cell in self.empty for digit in self.lost(cell)]

    def digit_in(self, cell: Cell) -> int:
        return self.step.grid[cell[0]][cell[1]]

    def possible(self, cell: Cell) -> tuple[int, ...]:
        return (self.digit_in(cell),) if self.digit_in(cell) else self.step.marks[cell[0]][cell[1]]

    def lost(self, cell: Cell) -> list[int]:
        placed = [single[2] for single in self.step.placements if single[:2] == cell]
        if placed:
            return [digit for digit in self.possible(cell) if digit not in placed]
        return [gone[2] for gone in self.own_eliminations if gone[:2] == cell]

    def left(self, cell: Cell) -> list[int]:
        return [digit for digit in self.possible(cell) if digit not in self.lost(cell)]

    def state(self, cell: Cell) -> str:
        """`r1c1 is 2, 3 or 5`"""
        if len(self.possible(cell)) == self.say.geometry.size:
            return f"{cells([cell])} may be any digit"
        return f"{cells([cell])} is {self.say.digits(self.possible(cell), 'or')}"

    def fits(self, limits: Mapping[Cell, Collection[int]]) -> bool:
        """Whether the clue can be filled if some cells keep to these digits."""
        return self.clue.fits(
            [
                [digit for digit in self.possible(cell) if digit in limits.get(cell, [digit])]
                for cell in self.clue.cells
            ]
        )

    def fillings(self, most: int) -> list[tuple[int, ...]] | None:
        """None if they are too many to list."""
        if len(self.empty) > _MOST_SYMBOLS:
            return None
        return self.clue.fillings(list(map(self.possible, self.clue.cells)), most)

    def combinations(
        self, group: Sequence[Cell], total: int, pool: Collection[int]
    ) -> list[Combination] | None:
        """The sets of digits from the pool that make the total. None if there may be very many."""
        if comb(len(pool), len(group)) > _MOST_SETS_TRIED:
            return None
        return [digits for digits in combinations(sorted(pool), len(group)) if sum(digits) == total]

    def ways(self, unexplained: Sequence[Candidate], noun: str = "it") -> str:
        """Lists the fillings if they are few, or else says what none of them does."""
        say = self.say
        fillings = self.fillings(MOST_LISTED)
        if fillings == [] or (fillings and len(self.empty) == len(fillings) == 1):
            return ""
        if fillings and 1 < len(self.empty) <= _MOST_SYMBOLS // len(fillings):
            spelt = [
                "-".join(
                    say.digit(digit)
                    for cell, digit in zip(self.clue.cells, way, strict=True)
                    if cell in self.empty
                )
                for way in fillings
            ]
            return (
                f"With their candidates, {cells(self.empty)} can only be "
                f"{series(spelt, 'or')}, in that order."
            )
        if self.step.digits:
            return f"Every way to fill {noun} uses {say.digits(self.step.digits)}."
        return (
            f"No way to fill {noun} puts {say.candidates(unexplained, 'in', 'or', 'or')}."
            if unexplained
            else ""
        )


def added(digits: Sequence[int]) -> str:
    return "+".join(map(str, digits))


def any_of(sets: Sequence[Combination]) -> str:
    return series(map(added, sets), "or")


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
