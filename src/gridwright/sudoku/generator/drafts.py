"""Drafts: puzzles with one solution and few clues, whatever their difficulty."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright._native import generation as native, sudoku as kernel
from gridwright.sudoku.formats import plain_puzzle
from gridwright.sudoku.generator.patterns import walk
from gridwright.sudoku.generator.request import Request
from gridwright.sudoku.generator.symmetry import orbits_of
from gridwright.sudoku.model.geometry import default_box, rows_of
from gridwright.sudoku.model.puzzle import Puzzle

_AS_TEXT = bytes.maketrans(bytes(range(10)), b"0123456789")
_ANY_NUMBER_OF_GUESSES = 2**62
_DRAFTS_TO_FILL_THE_LANES = 16


class Draft(NamedTuple):
    """Grids as one byte a cell."""

    clues: bytes
    solution: bytes


def puzzle_of(clues: bytes) -> Puzzle:
    return plain_puzzle(clues.translate(_AS_TEXT)) if len(clues) == 81 else Puzzle(rows_of(clues))


def drafts(request: Request, random: Random, deadline: Deadline) -> Iterator[Draft | None]:
    """An endless supply. None stands for an attempt that gave no draft."""
    if request.pattern:
        for found in walk(request.size, request.pattern, random, deadline):
            yield found and Draft(*found)
    while True:
        seed = random.getrandbits(64)
        if request.size == 9:
            yield from drafts_9x9(request, seed, range(_DRAFTS_TO_FILL_THE_LANES), deadline)
        else:
            yield _dug(request, seed, random, deadline)


def drafts_9x9(request: Request, seed: int, numbers: range, deadline: Deadline) -> list[Draft]:
    """Consecutive drafts of the seed's endless series. None can spare an orbit of its clues."""
    orbit_of = {cell: orbit[0] for orbit in orbits_of(request.symmetry, 9) for cell in orbit}
    labels = bytes(orbit_of[cell] for cell in range(81))
    made = kernel.minimal_puzzles(seed, numbers.start, len(numbers), labels, deadline.remaining)
    if made is None:
        raise TimeoutError(OUT_OF_TIME)
    clues, solutions = made
    return [Draft(clues[at : at + 81], solutions[at : at + 81]) for at in range(0, len(clues), 81)]


def is_minimal(request: Request, draft: Draft, deadline: Deadline) -> bool:
    """No orbit of a draft can go, but one clue of an orbit often can."""
    if request.symmetry == "none":
        return True
    box = default_box(request.size)
    for cell, clue in enumerate(draft.clues):
        if clue:
            left = native.dig(box, *draft, [[cell]], _ANY_NUMBER_OF_GUESSES, deadline.remaining)
            deadline.check()
            if not left[cell]:
                return False
    return True


def _dug(request: Request, seed: int, random: Random, deadline: Deadline) -> Draft:
    box, orbits = default_box(request.size), list(orbits_of(request.symmetry, request.size))
    random.shuffle(orbits)
    # Past 9x9, removing only what needs no guess to prove already reaches every difficulty.
    guesses = _ANY_NUMBER_OF_GUESSES if request.minimal or request.size < 9 else 0
    solution = native.random_grid(box, seed, deadline.remaining)
    deadline.check()
    clues = native.dig(box, solution, solution, orbits, guesses, deadline.remaining)
    deadline.check()
    return Draft(clues, solution)
