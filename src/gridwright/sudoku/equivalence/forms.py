"""The canonical form of a 9x9, which equivalent puzzles share and no others do."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gridwright._native import equivalence as native, sudoku as kernel
from gridwright._workers import Workers
from gridwright.errors import PuzzleError
from gridwright.sudoku.bulk.answers import Answers, Question
from gridwright.sudoku.formats import PuzzleLike, as_puzzle, origin, puzzle_to_json
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle

if TYPE_CHECKING:
    from concurrent.futures import Executor

_AS_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


@dataclass(frozen=True)
class Canonical:
    """A puzzle and its canonical form: as a grid in `canonical`, and as 81 digits in `text`."""

    puzzle: Puzzle
    text: str

    @property
    def canonical(self) -> Grid:
        return kernel.rows_at(self.text.encode(), 0)

    def to_json(self) -> dict[str, object]:
        form = list(map(list, self.canonical))
        return origin(self.puzzle) | puzzle_to_json(self.puzzle) | {"canonical": form}


def canonical(puzzle: PuzzleLike) -> Canonical:
    """The least string, with 0 for a blank, of all the puzzles that are equivalent to a plain 9x9.

    Those are the puzzles that renaming digits, transposing, and permuting bands, stacks and the
    lines within them can give. Only the clues count.
    """
    puzzle = as_puzzle(puzzle)
    if obstacle := obstacle_to_a_form(puzzle):
        raise PuzzleError(f"only a plain 9x9 has a canonical form, and this {obstacle}")
    form = native.canonical_form(kernel.cells_of_rows(puzzle.clues))
    return Canonical(puzzle, form.translate(_AS_DIGITS).decode())


def canonical_many(
    puzzles: Iterable[PuzzleLike],
    *,
    distinct: bool = False,
    jobs: int = 1,
    executor: Executor | None = None,
    live: bool = False,
) -> Answers[Canonical]:
    """`canonical` for each puzzle, lazily and in order. The last options are those of `solve_many`.

    `distinct` leaves out each puzzle that is equivalent to an earlier one.
    """
    workers = Workers(jobs, executor, live=live)
    answers = Answers[Canonical](Question(canonical, None), puzzles, "canonical", workers)
    seen: set[int] = set()

    def is_new(found: Canonical) -> bool:
        known = len(seen)
        seen.add(int(found.text))  # half the memory of the text
        return len(seen) > known

    return answers.only(is_new) if distinct else answers


def obstacle_to_a_form(puzzle: Puzzle) -> str | None:
    if puzzle.box != (3, 3):
        (height, width), size = puzzle.box, puzzle.size
        return f"has boxes of {height}x{width}" if size == 9 else f"is {size}x{size}"
    if puzzle.rules:
        return "has variant rules"
    return "has candidates, which bind its solution" if puzzle.candidates else None
