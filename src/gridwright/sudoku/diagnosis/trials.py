"""Trials: many quick searches of one puzzle, each with a clue or a rule changed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from gridwright._deadline import Deadline

if TYPE_CHECKING:
    from gridwright.sudoku.engines.propagation.compiled import Compiled
    from gridwright.sudoku.model.puzzle import Puzzle

Item = TypeVar("Item")

# Past this, one SAT solver that learns from all the trials beats a fresh search for each.
_LARGEST_SIDE = 12
_LEAST_SECONDS = 1e-6


def compiled_for_trials(puzzle: Puzzle) -> Compiled | None:
    """None where SAT is the better way to try many changes."""
    from gridwright.sudoku.engines.propagation.compiled import Compiled

    if puzzle.size > _LARGEST_SIDE:
        return None
    compiled = Compiled(puzzle)
    return None if compiled.network is None else compiled


def count_up_to(enough: int, compiled: Compiled, deadline: Deadline) -> int:
    """Raises TimeoutError or SolverError if the search is not finished."""
    outcome = compiled.solve(enough, deadline, check=False)
    if outcome.error:
        raise outcome.error
    return outcome.found


def share_of(deadline: Deadline, share: float) -> Deadline:
    """A deadline that leaves the rest of the time to later work."""
    return Deadline(max(deadline.remaining * min(share, 1), _LEAST_SECONDS))


def those_that_pass(
    items: Sequence[Item], test: Callable[[Item, Deadline], bool], deadline: Deadline
) -> Iterator[Item]:
    """In any order: a slow one waits until the others have had their turn."""
    slow = []
    for done, item in enumerate(items):
        deadline.check()
        try:
            if test(item, share_of(deadline, 2 / (len(items) - done))):
                yield item
        except TimeoutError:
            slow.append(item)
    yield from (item for item in slow if test(item, deadline))
