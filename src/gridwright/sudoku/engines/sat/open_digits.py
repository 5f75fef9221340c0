"""What the clues leave open, which is all that the reduced encoding has variables for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from gridwright._deadline import Deadline
from gridwright.sat.formula import at_most_one_size, check_size
from gridwright.sudoku.model.geometry import Cell, Unit
from gridwright.sudoku.model.puzzle import Puzzle


def given_digits(puzzle: Puzzle, unit: Unit) -> set[int]:
    return {puzzle.clues[row][column] for row, column in unit.cells} - {0}


def open_digits(puzzle: Puzzle, deadline: Deadline) -> dict[Cell, Sequence[int]]:
    """For each blank, the digits that neither a clue nor its candidates rule out.

    Raises LimitError if their formula would be too large.
    """
    geometry = puzzle.geometry
    masks = _masks(puzzle)
    choices = [mask.bit_count() for mask in masks.values()]
    clauses = sum(map(_exactly_one_size, choices))
    # A quick floor first: k literals take 2k - 2 clauses or more, in a row and in a column.
    check_size(clauses + 4 * (sum(choices) - geometry.size**2))
    digits: dict[Cell, Sequence[int]] = {}
    for cell, mask in masks.items():
        deadline.check()
        digits[cell] = list(members(mask))
    for unit in geometry.units:
        deadline.check()
        places = Counter(chain.from_iterable(digits.get(cell, ()) for cell in unit.cells))
        clauses += sum(map(_exactly_one_size, places.values()))
        check_size(clauses)
    return digits


def _masks(puzzle: Puzzle) -> dict[Cell, int]:
    """Bit d stands for digit d."""
    geometry, candidates = puzzle.geometry, puzzle.candidates
    every_digit = (2 << geometry.size) - 2
    masks = {
        (row, column): sum(1 << d for d in candidates[row][column]) if candidates else every_digit
        for row, column in geometry.cells
        if not puzzle.clues[row][column]
    }
    for unit in geometry.units:
        missing = ~sum(1 << digit for digit in given_digits(puzzle, unit))
        for cell in masks.keys() & unit.cells:
            masks[cell] &= missing
    return masks


def members(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def _exactly_one_size(literals: int) -> int:
    return 1 + at_most_one_size(literals)
