"""On a plain grid, shuffling the digits that no clue uses turns one solution into another."""

from itertools import chain

from gridwright.sudoku.model.constraints import Automaton
from gridwright.sudoku.model.geometry import Geometry
from gridwright.sudoku.model.puzzle import Puzzle


def interchangeable_digits(puzzle: Puzzle) -> list[int]:
    """Digits that the puzzle never tells apart."""
    if puzzle.rules or puzzle.candidates:
        return []
    return sorted(set(puzzle.geometry.digits).difference(chain.from_iterable(puzzle.clues)))


def in_rising_order(digits: list[int], geometry: Geometry) -> Automaton:
    """Of all their shuffles, it admits the one in which they rise along the first row.

    The state is the place of the digit that is due next.
    """
    places = range(len(digits))
    moves = [(place, digits[place], (place + 1) % len(digits)) for place in places]
    moves += [(place, d, place) for place in places for d in geometry.digits if d not in digits]
    return Automaton(geometry.rows[0].cells, (tuple(moves),) * geometry.size)
