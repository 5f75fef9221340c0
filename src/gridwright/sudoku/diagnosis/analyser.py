"""`analyse`: the verdict, and then each part of the setter's report that applies to it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright._workers import Workers
from gridwright.errors import LimitError, PuzzleError
from gridwright.sudoku.bulk.answers import Answers, Question
from gridwright.sudoku.diagnosis.analysis import Analysis
from gridwright.sudoku.diagnosis.contradictions import contradiction
from gridwright.sudoku.diagnosis.fixes import clue_cells
from gridwright.sudoku.diagnosis.suggestions import suggestions
from gridwright.sudoku.diagnosis.trials import count_up_to, share_of, those_that_pass
from gridwright.sudoku.engines.interface import UNDECIDED
from gridwright.sudoku.engines.propagation import survey
from gridwright.sudoku.engines.propagation.compiled import Compiled
from gridwright.sudoku.formats import PuzzleLike, as_puzzle
from gridwright.sudoku.model.checker import fault
from gridwright.sudoku.model.geometry import Cell, Grid
from gridwright.sudoku.model.puzzle import Candidates
from gridwright.sudoku.model.results import status_of, undecided_status
from gridwright.sudoku.solver import DEFAULT_COUNT_LIMIT, check_limit

if TYPE_CHECKING:
    from concurrent.futures import Executor


def analyse(
    puzzle: PuzzleLike, *, limit: int = DEFAULT_COUNT_LIMIT, timeout: float | None = None
) -> Analysis:
    """The setter's report: how many solutions there are, and what could go, help or clash.

    Past `limit` solutions their number is estimated. When the time runs out, the report holds
    what was found, and `incomplete` names the parts that were cut short.
    """
    check_limit(limit)
    puzzle, deadline = as_puzzle(puzzle), Deadline(timeout)
    compiled = Compiled(puzzle)
    found, solution, error, _ = compiled.solve(2, deadline)
    if error:
        return Analysis(
            puzzle, undecided_status(error), found, incomplete=_EVERY_PART, message=str(error)
        )
    parts = _Parts(count=min(found, limit), exact=found < 2)
    if solution is None:
        parts["possible"] = (((),) * puzzle.size,) * puzzle.size
        with parts.trying("contradiction"):
            parts["contradiction"] = contradiction(puzzle, deadline)
    elif found == 1:
        _add_spares(parts, compiled, solution, deadline)
    else:
        _add_survey(parts, compiled, limit, deadline)
    return Analysis(puzzle, status_of(found), **parts)


def analyse_many(
    puzzles: Iterable[PuzzleLike],
    *,
    limit: int = DEFAULT_COUNT_LIMIT,
    timeout: float | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    live: bool = False,
) -> Answers[Analysis]:
    """`analyse` for each puzzle, lazily and in order, with the options of `solve_many`."""
    check_limit(limit)
    question = Question(partial(analyse, limit=limit, timeout=timeout), timeout)
    return Answers(question, puzzles, "analyse", Workers(jobs, executor, live=live))


_EVERY_PART = (
    "status",
    "count",
    "estimate",
    "possible",
    "spare_rules",
    "spare_clues",
    "suggestions",
    "contradiction",
)


class _Parts(dict[str, Any]):
    """The attributes of a report, as far as they are known."""

    def cut_short(self, name: str, cause: object = OUT_OF_TIME) -> None:
        self["incomplete"] = (*self.get("incomplete", ()), name)
        self.setdefault("message", str(cause))

    @contextmanager
    def trying(self, name: str) -> Iterator[None]:
        try:
            yield
        except (*UNDECIDED, LimitError) as error:
            self.cut_short(name, error)


def _add_spares(parts: _Parts, compiled: Compiled, solution: Grid, deadline: Deadline) -> None:
    parts["possible"] = tuple(tuple((digit,) for digit in row) for row in solution)
    rules, clues = range(len(compiled.rules)), clue_cells(compiled.puzzle)
    trials: list[tuple[str, Any, Any]] = [
        ("spare_rules", rules, _is_spare_rule),
        ("spare_clues", clues, _is_spare_clue),
    ]
    left = len(rules) + len(clues)
    for name, items, test in trials:
        if not items:
            continue
        share, left = len(items) / left, left - len(items)
        with parts.trying(name):
            is_spare = partial(test, compiled, solution)
            for item in those_that_pass(items, is_spare, share_of(deadline, share)):
                parts[name] = tuple(sorted([*parts.get(name, ()), item]))


def _is_spare_rule(compiled: Compiled, solution: Grid, index: int, deadline: Deadline) -> bool:
    try:
        rest = compiled.with_rules(compiled.rules[:index] + compiled.rules[index + 1 :])
    except PuzzleError:  # another rule needs these regions
        return False
    # Without its regions a puzzle has boxes again, and the solution may not fit those.
    if hasattr(compiled.rules[index], "regions") and fault(rest.puzzle, solution):
        return False
    return count_up_to(2, rest, deadline) == 1


def _is_spare_clue(compiled: Compiled, solution: Grid, cell: Cell, deadline: Deadline) -> bool:
    otherwise = compiled.with_clue(cell, 0).without_candidate(cell, solution[cell[0]][cell[1]])
    return count_up_to(1, otherwise, deadline) == 0


def _add_survey(parts: _Parts, compiled: Compiled, limit: int, deadline: Deadline) -> None:
    """The possible digits come first, since a setter needs those most."""
    possible, is_complete = survey.possible_digits(compiled, share_of(deadline, 0.5))
    tallies = survey.tally(compiled, limit, share_of(deadline, 0.5))
    if tallies.exact:
        possible, is_complete = _digits_used(tallies), True
    total = max(int(tallies.total), 2)
    parts.update(possible=possible, count=min(total, limit), exact=tallies.exact)
    if not is_complete:
        parts.cut_short("possible")
    if not tallies.exact and total <= limit:
        parts.cut_short("count")
    sampling = share_of(deadline, 0.7)
    guide = tallies if tallies.exact else survey.estimate(compiled, sampling)
    if guide is None:
        cause = _why_no_estimate(compiled, sampling)
        parts.cut_short("estimate", cause)
        parts.cut_short("suggestions", cause)
        return
    if not guide.exact:
        parts["estimate"] = max(round(guide.total), total)
    with parts.trying("suggestions"):
        for best in suggestions(compiled, possible, guide, deadline):
            parts["suggestions"] = best
        if not is_complete:
            raise TimeoutError(OUT_OF_TIME)


def _why_no_estimate(compiled: Compiled, deadline: Deadline) -> str:
    if compiled.network is None:
        return "only the native engine can estimate"
    return "a random sample of the search gave no figure" if deadline.remaining else OUT_OF_TIME


def _digits_used(tallies: survey.Tallies) -> Candidates:
    return tuple(
        tuple(tuple(digit for digit, count in enumerate(cell, start=1) if count) for cell in row)
        for row in tallies.by_digit
    )
