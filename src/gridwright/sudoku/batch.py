"""Many puzzles at once. Plain 9x9 puzzles share the kernel's lanes."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, Protocol, overload

from gridwright._workers import Workers
from gridwright.sudoku.array_batch import Batch, integer_view, solve_array
from gridwright.sudoku.engines import kernel
from gridwright.sudoku.formats.loading import PuzzleLike
from gridwright.sudoku.many import each_puzzle
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Result
from gridwright.sudoku.wording.questions import Solving

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from gridwright._text import FilePath

_LARGEST_GROUP = 512
# A group is a small share of what has been read, so a short or interactive series is never
# read ahead, and it is closed early if the puzzles are slow to come.
_READ_PER_GROUPED = 16
_SECONDS_TO_GATHER = 0.005


class _Array(Protocol):
    @property
    def shape(self) -> Any: ...


@overload
def solve_many(
    puzzles: _Array,
    *,
    first: bool = False,
    timeout: float | None = None,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Batch: ...
@overload
def solve_many(
    puzzles: Iterable[PuzzleLike],
    *,
    first: bool = False,
    timeout: float | None = None,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Iterator[Result]: ...
def solve_many(
    puzzles: Iterable[PuzzleLike] | _Array,
    *,
    first: bool = False,
    timeout: float | None = None,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Iterator[Result] | Batch:
    """Solve puzzles in order, with the options of `solve`. `timeout` is for each puzzle.

    An iterable gives a lazy iterator of Result. A bad puzzle raises InputError in its turn.

    An array of integers with the shape (n, 81) or (n, 9, 9), or that of another size of grid,
    gives one Batch. `numpy.asarray` takes its columns `status` and `solution` without a copy.

    Args:
        jobs: how many cores to use.
        executor: any `concurrent.futures.Executor` to run the work on, `jobs` tasks at a time.
    """
    question = Solving(
        first=first, timeout=timeout, engine=engine, solver=solver, encoding=encoding
    )
    workers = Workers(jobs, executor)
    if (view := integer_view(puzzles)) is not None:
        return solve_array(puzzles, view, question, workers)
    groups = workers.map(
        partial(_solve_group, question),
        _groups(each_puzzle(puzzles, "solve"), question),
        needs_process=lambda group: not question.is_native(group[0]),
        most_per_task=16,
    )
    return chain.from_iterable(groups)


def _groups(puzzles: Iterable[Puzzle], question: Solving) -> Iterator[list[Puzzle]]:
    """Lists of puzzles that can share the lanes, or of one that cannot."""
    group: list[Puzzle] = []
    began = time.monotonic()
    try:
        for number, puzzle in enumerate(puzzles):
            is_alone = not question.is_native(puzzle) or puzzle.candidates is not None
            if is_alone and group:
                yield group
                group = []
            group.append(puzzle)
            is_full = len(group) >= min(number // _READ_PER_GROUPED, _LARGEST_GROUP)
            if is_alone or is_full or time.monotonic() - began > _SECONDS_TO_GATHER:
                yield group
                group, began = [], time.monotonic()
    except Exception:
        if group:
            yield group  # the puzzles before a bad one still get their answers
        raise
    if group:
        yield group


def _solve_group(question: Solving, group: list[Puzzle]) -> list[Result]:
    if len(group) == 1:
        return [question.ask(group[0])]
    counts, solutions = question.ask_together(b"".join(map(kernel.cells_of, group)))
    statuses = {found: question.status(found) for found in (1, 2)}
    return [
        Result(puzzle, statuses[found], kernel.grid_at(solutions, index))
        if found in statuses
        else question.ask(puzzle)
        for index, (puzzle, found) in enumerate(zip(group, counts, strict=True))
    ]
