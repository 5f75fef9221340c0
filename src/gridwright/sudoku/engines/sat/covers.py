"""Counting the solutions of a puzzle without rules, as exact covers, and never listing them.

A *need* is a cell that needs a digit, or a unit that needs some digit. An *option* puts a digit
in a cell, and so meets several needs. A solution meets each need once. Sets of either are bits.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from gridwright._deadline import Deadline
from gridwright.sudoku.engines.sat.open_digits import given_digits, members, open_digits
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.puzzle import Puzzle

_MOST_OPTIONS = 10_000
_MOST_REMEMBERED = 200_000


class _Branching:
    """A state of the search: one need's untried options, and the count `before` its first."""

    __slots__ = ("before", "live", "needs", "unmet", "untried")

    def __init__(self, unmet: int, live: int, needs: list[int], untried: int, before: int) -> None:
        self.unmet = unmet
        self.live = live
        self.needs = needs
        self.untried = untried
        self.before = before


def cover_counts(puzzle: Puzzle, deadline: Deadline) -> Iterator[int] | None:
    """After each step, how many solutions are known; the last number is all of them.

    None where the grid is too open for the tables, which grow with the square of the options.
    """
    digits = open_digits(puzzle, deadline)
    if sum(map(len, digits.values())) > _MOST_OPTIONS:
        return None
    return _search(*_tables(puzzle, digits))


def _search(options_of: list[int], meets: list[int], rivals: list[int]) -> Iterator[int]:
    # Many ways to fill some cells leave the same needs, and what follows is counted only once.
    remembered = {0: 1}
    path: list[_Branching] = []
    unmet, live, needs, total = (1 << len(options_of)) - 1, -1, options_of, 0
    while True:
        if unmet in remembered:
            total += remembered[unmet]
        else:
            needs = list(filter(live.__and__, needs))
            # A need that no live option meets is gone from the list, though it is not met.
            if len(needs) == unmet.bit_count():
                scarcest = min(map(live.__and__, needs), key=int.bit_count)
                path.append(_Branching(unmet, live, needs, scarcest, total))
        yield total
        while path and not path[-1].untried:
            if len(remembered) >= _MOST_REMEMBERED:
                remembered = {0: 1}
            done = path.pop()
            remembered[done.unmet] = total - done.before
        if not path:
            return
        state = path[-1]
        option = state.untried.bit_length() - 1
        state.untried ^= 1 << option
        unmet, live, needs = state.unmet ^ meets[option], state.live & ~rivals[option], state.needs


def _tables(
    puzzle: Puzzle, digits: dict[Cell, Sequence[int]]
) -> tuple[list[int], list[int], list[int]]:
    """The options of each need; and for each option, its needs and all options that share one."""
    geometry, numbers = puzzle.geometry, count()
    options = {cell: {digit: 1 << next(numbers) for digit in digits[cell]} for cell in digits}
    options_of = [sum(bits.values()) for bits in options.values()]
    for unit in geometry.units:
        blanks = [options[cell] for cell in unit.cells if cell in options]
        missing = sorted(set(geometry.digits) - given_digits(puzzle, unit))
        options_of += (sum(bits.get(digit, 0) for bits in blanks) for digit in missing)
    meets = [0] * next(numbers)
    rivals = meets.copy()
    for need, bits_of_need in enumerate(options_of):
        for option in members(bits_of_need):
            meets[option] |= 1 << need
            rivals[option] |= bits_of_need
    return options_of, meets, rivals
