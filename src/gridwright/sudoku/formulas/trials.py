"""The experiment of `compare`: each puzzle in each encoding, put to each solver."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import chain, product
from typing import TYPE_CHECKING, Any

from gridwright._deadline import Deadline
from gridwright._text import FilePath
from gridwright._workers import Workers
from gridwright.errors import LimitError, OptionError, SolverError
from gridwright.sat import Solver
from gridwright.sat.catalogue import DEFAULT, find_solver
from gridwright.sudoku.bulk.answers import Answers, Question
from gridwright.sudoku.engines.interface import UNDECIDED, Options
from gridwright.sudoku.engines.sat.encoding import Encoding
from gridwright.sudoku.engines.sat.schemes import scheme_named
from gridwright.sudoku.engines.sat.search import checked_grid
from gridwright.sudoku.formats import PuzzleLike, one_or_many
from gridwright.sudoku.formulas.comparison import Comparison, Trial
from gridwright.sudoku.formulas.plots import check_plot_path, save_plot
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status, undecided_status
from gridwright.sudoku.solver import solve

if TYPE_CHECKING:
    from concurrent.futures import Executor

_ALL_ENCODINGS = "minimal", "efficient", "extended", "reduced"


def compare(
    puzzles: PuzzleLike | Iterable[PuzzleLike],
    *,
    encoding: str | Iterable[str] | None = None,
    solver: FilePath | Iterable[FilePath] | None = None,
    timeout: float | None = None,
    plot: FilePath | None = None,
    jobs: int = 1,
) -> Comparison:
    """Give each solver the formula of `encode` for each puzzle and encoding, and say what it took.

    Args:
        puzzles: one or many.
        encoding: one name or several. The default is all four.
        solver: one name or path, or several. The default is cadical195.
        timeout: seconds for each trial, after which its status is `timeout`.
        plot: an .svg or .pdf file for a bar chart of the totals.
        jobs: how many cores to use. Trials that run side by side slow each other a little.
    """
    if plot is not None:
        check_plot_path(plot)
    each = compare_many(
        one_or_many(puzzles), encoding=encoding, solver=solver, timeout=timeout, jobs=jobs
    )
    comparison = Comparison(chain.from_iterable(each))
    if plot is not None:
        save_plot(comparison, plot)
    return comparison


def compare_many(
    puzzles: Iterable[PuzzleLike],
    *,
    encoding: str | Iterable[str] | None = None,
    solver: FilePath | Iterable[FilePath] | None = None,
    timeout: float | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    live: bool = False,
) -> Answers[Comparison]:
    """`compare` for each puzzle, lazily and in order. The last options are `solve_many`'s."""
    encodings = _listed(encoding, _ALL_ENCODINGS, scheme_named)
    solvers = _listed(solver, [DEFAULT], find_solver)
    question = Question(partial(_trials, encodings, solvers, timeout), timeout, Options("sat"))
    return Answers(question, puzzles, "compare", Workers(jobs, executor, live=live))


def _listed(given: Any, default: Sequence[str], check: Callable[..., object]) -> list[str]:
    if given is None:
        return list(default)
    is_several = isinstance(given, Iterable) and not isinstance(given, str | bytes)
    choices = list(given) if is_several else [given]
    if not choices or None in choices:
        raise OptionError("a comparison needs the name of at least one encoding and one solver")
    for choice in choices:
        check(choice)
    return list(dict.fromkeys(map(os.fspath, choices)))


def _trials(
    encodings: list[str], solvers: list[str], timeout: float | None, puzzle: Puzzle
) -> Comparison:
    verdict = cache(lambda: solve(puzzle, timeout=timeout).status)
    return Comparison(
        _trial(puzzle, encoding, solver, Deadline(timeout), verdict)
        for encoding, solver in product(encodings, solvers)
    )


def _trial(
    puzzle: Puzzle, name: str, choice: str, deadline: Deadline, verdict: Callable[[], Status]
) -> Trial:
    trial, start = Trial(puzzle, name, choice, Status.ERROR), time.perf_counter()
    try:
        encoding = Encoding(puzzle, name, deadline)
        formula = encoding.formula
        trial = trial._replace(variables=formula.variable_count, clauses=formula.clause_count)
        start = time.perf_counter()
        with Solver(formula, choice) as solver:
            model, seconds, decisions, conflicts = solver.measure()
        trial = trial._replace(seconds=seconds, decisions=decisions, conflicts=conflicts)
        if model is not None:
            checked_grid(encoding, model)
        return trial._replace(status=_status(model is not None, verdict()))
    except LimitError as error:
        return trial._replace(message=error.reason)
    except UNDECIDED as error:
        seconds = trial.seconds or time.perf_counter() - start
        return trial._replace(status=undecided_status(error), seconds=seconds, message=str(error))


def _status(has_model: bool, verdict: Status) -> Status:
    """As in `decode`, our own search decides uniqueness, and confirms "unsatisfiable"."""
    if has_model:
        return verdict if verdict in (Status.UNIQUE, Status.MULTIPLE) else Status.SOLVED
    if verdict in (Status.UNIQUE, Status.MULTIPLE, Status.SOLVED):
        raise SolverError("the solver says unsatisfiable, but the puzzle has a solution")
    if verdict is not Status.NONE:
        raise TimeoutError('the time ran out before "unsatisfiable" was confirmed')
    return verdict
