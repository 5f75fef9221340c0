"""The questions for many puzzles: those of `solver`, put to a stream or an array."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, TypedDict, Unpack, overload

from gridwright._workers import Workers
from gridwright.sudoku.bulk.answers import Answers, Question
from gridwright.sudoku.engines.interface import Options
from gridwright.sudoku.formats import PuzzleLike
from gridwright.sudoku.solver import DEFAULT_COUNT_LIMIT, check_limit, count, solve
from gridwright.sudoku.verdicts import Count, Result, count_of, result_of

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from gridwright._text import FilePath
    from gridwright.sudoku.bulk.columns import Batch


class _Array(Protocol):
    @property
    def shape(self) -> Any: ...


class _Settings(TypedDict, total=False):
    first: bool
    timeout: float | None
    engine: str
    solver: FilePath | None
    encoding: str | None
    jobs: int
    executor: Executor | None
    live: bool


@overload
def solve_many(puzzles: _Array, **settings: Unpack[_Settings]) -> Batch: ...
@overload
def solve_many(puzzles: Iterable[PuzzleLike], **settings: Unpack[_Settings]) -> Answers[Result]: ...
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
    live: bool = False,
) -> Answers[Result] | Batch:
    """Solve puzzles in order, with the options of `solve`. `timeout` is for each puzzle.

    An iterable gives a lazy iterator of Result. A bad puzzle raises InputError in its turn.

    An array of integers with the shape (n, 81) or (n, 9, 9), or that of another size of grid,
    gives one Batch. `numpy.asarray` takes its columns `status` and `solution` without a copy.

    Args:
        jobs: how many cores to use.
        executor: any `concurrent.futures.Executor` to run the work on, `jobs` tasks at a time.
        live: the puzzles may be slow to come, as from a pipe, and no answer should wait for them.
    """
    options, workers = Options(engine, solver, encoding), Workers(jobs, executor, live=live)
    ask = partial(
        solve, first=first, timeout=timeout, engine=engine, solver=solver, encoding=encoding
    )
    question = Question(ask, timeout, options, 1 if first else 2, partial(result_of, first=first))
    if not isinstance(puzzles, Iterator):
        from gridwright.sudoku.bulk.arrays import is_integer_array, solve_array

        if is_integer_array(puzzles):
            return solve_array(question, puzzles, workers)
    return Answers(question, puzzles, "solve", workers)


def count_many(
    puzzles: Iterable[PuzzleLike],
    *,
    limit: int = DEFAULT_COUNT_LIMIT,
    timeout: float | None = None,
    engine: str = "auto",
    solver: FilePath | None = None,
    encoding: str | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    live: bool = False,
) -> Answers[Count]:
    """`count` for each puzzle, lazily and in order. The last options are those of `solve_many`."""
    check_limit(limit)
    options, workers = Options(engine, solver, encoding), Workers(jobs, executor, live=live)
    ask = partial(
        count,
        limit=limit,
        timeout=timeout,
        engine=engine,
        solver=solver,
        encoding=encoding,
        jobs=1 if executor else jobs,
    )
    question = Question(ask, timeout, options, limit + 1, partial(count_of, limit=limit))
    return Answers(question, puzzles, "count", workers)
