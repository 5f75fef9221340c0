"""Random puzzles that are equivalent to a given one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from gridwright.errors import OptionError, PuzzleError, quote
from gridwright.sudoku.formats import PuzzleLike, as_puzzle, origin, puzzle_to_json, write
from gridwright.sudoku.model.puzzle import Puzzle

Content = TypeVar("Content")

MOST_DISGUISES = 1_000_000


@dataclass(frozen=True)
class Disguise:
    """An equivalent puzzle. It has as many solutions, and the same steps solve it."""

    puzzle: Puzzle

    @property
    def text(self) -> str:
        return write(self.puzzle, format="grid").rstrip("\n")

    def to_json(self) -> dict[str, object]:
        return origin(self.puzzle) | puzzle_to_json(self.puzzle)


def disguise(puzzle: PuzzleLike, *, count: int = 1, seed: int | None = None) -> list[Disguise]:
    """`count` random puzzles that are equivalent to a plain one of any size.

    Each has its digits renamed, and its bands, stacks and the lines within them shuffled. Half are
    transposed too, if the boxes are square. The same puzzle and seed give the same disguises.
    """
    if not isinstance(count, int) or not 1 <= count <= MOST_DISGUISES:
        raise OptionError(f"a count is from 1 to {MOST_DISGUISES:,}, not {quote(count)}")
    if not isinstance(seed, int | None):
        raise OptionError(f"a seed is a whole number, not {quote(seed)}")
    puzzle = as_puzzle(puzzle)
    if puzzle.rules:
        raise PuzzleError("only a plain puzzle can be disguised, and this has variant rules")
    random = Random(None if seed is None else f"{seed:x} {puzzle.clues}")
    return [Disguise(_disguised(puzzle, random)) for _ in range(count)]


def _disguised(puzzle: Puzzle, random: Random) -> Puzzle:
    height, width = puzzle.box
    rows, columns = _line_order(width, height, random), _line_order(height, width, random)
    is_transposed = height == width and random.random() < 0.5
    names = [0, *random.sample(range(1, puzzle.size + 1), puzzle.size)]

    def moved(
        grid: Sequence[Sequence[Content]], rename: Callable[[Content], Content]
    ) -> tuple[tuple[Content, ...], ...]:
        lines = [tuple([rename(grid[row][column]) for column in columns]) for row in rows]
        return tuple(zip(*lines, strict=True) if is_transposed else lines)

    def rename_all(digits: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(names[digit] for digit in digits)

    return replace(
        puzzle,
        clues=moved(puzzle.clues, names.__getitem__),
        entries=puzzle.entries and moved(puzzle.entries, names.__getitem__),
        candidates=puzzle.candidates and moved(puzzle.candidates, rename_all),
        stated_solution=puzzle.stated_solution and moved(puzzle.stated_solution, names.__getitem__),
        _presentation=None,  # a drawing would now stand on other digits
    )


def _line_order(groups: int, lines: int, random: Random) -> list[int]:
    """The groups of lines in a random order, and within each its lines."""
    return [
        group * lines + line
        for group in random.sample(range(groups), groups)
        for line in random.sample(range(lines), lines)
    ]
