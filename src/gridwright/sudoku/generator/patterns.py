"""Puzzles whose clues stand in a shape that the user gives."""

import math
import os
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from gridwright._deadline import Deadline
from gridwright._native import generation as native
from gridwright._text import Source
from gridwright.errors import OptionError
from gridwright.sudoku.engines import engine_for
from gridwright.sudoku.formats import PuzzleLike, as_puzzle
from gridwright.sudoku.model.geometry import Grid, default_box, geometry_of, rows_of
from gridwright.sudoku.model.puzzle import Puzzle

_BLANKS = ".0_-·□"
_MARKS = "xXoO#*@1●■"
# How readily the walk takes a change that lets in more solutions, as a share of their logarithm.
_TEMPERATURE = 0.3
_MOST_COUNTED = 20_000


def read_pattern(pattern: PuzzleLike, size: int | None) -> tuple[int, tuple[int, ...]]:
    """The side and the numbered cells of a drawing in x and dots, or of any puzzle's clues."""
    if isinstance(pattern, os.PathLike):
        pattern = Source.from_path(pattern).read().decode()
    symbols = "".join(pattern.split()) if isinstance(pattern, str) else ""
    if symbols and not symbols.strip(_BLANKS + _MARKS) and math.sqrt(len(symbols)).is_integer():
        rows = rows_of([symbol in _MARKS for symbol in symbols])
    else:
        rows = as_puzzle(pattern).clues
    side = len(rows)
    if size not in (None, side):
        raise OptionError(f"the pattern is {side}x{side}, and the size is {size}")
    for kind, lines, group in zip(
        ("rows", "columns"), (rows, tuple(zip(*rows, strict=True))), default_box(side), strict=True
    ):
        _refuse_twin_blanks(kind, lines, group)
    return side, tuple(side * r + c for r in range(side) for c in range(side) if rows[r][c])


def _refuse_twin_blanks(kind: str, lines: Grid, group: int) -> None:
    blanks = [number for number, line in enumerate(lines) if not any(line)]
    for one, other in pairwise(blanks):
        if one // group == other // group:
            raise OptionError(
                f"{kind} {one + 1} and {other + 1} of the pattern are both empty, so they could "
                "trade places in any solution"
            )


def walk(
    size: int, pattern: Sequence[int], random: Random, deadline: Deadline
) -> Iterator[tuple[bytes, bytes] | None]:
    """Change one clue at a time, toward fewer solutions.

    Each change gives the clues and their solution if it leaves only one, and else None.
    """
    box = default_box(size)
    peers = geometry_of(box).peers
    rivals = {cell: [size * r + c for r, c in peers(divmod(cell, size))] for cell in pattern}
    grid = native.random_grid(box, random.getrandbits(64), deadline.remaining)
    deadline.check()
    clues = bytearray(digit * (cell in rivals) for cell, digit in enumerate(grid))
    solutions: float = _MOST_COUNTED
    while True:
        cell = random.choice(pattern)
        taken = {clues[rival] for rival in rivals[cell]}
        trial = clues.copy()
        trial[cell] = random.choice([digit for digit in range(1, size + 1) if digit not in taken])
        bearable = int(solutions * math.exp(_TEMPERATURE * random.expovariate(1)))
        puzzle = Puzzle(rows_of(trial))
        found, first, error, _ = engine_for(puzzle).solve(
            puzzle, min(bearable + 1, _MOST_COUNTED), deadline
        )
        if error:
            raise error
        if 0 < found <= bearable:
            clues, solutions = trial, found
        yield (bytes(trial), b"".join(map(bytes, first))) if first and found == 1 else None
