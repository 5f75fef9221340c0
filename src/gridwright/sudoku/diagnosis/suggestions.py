"""The clues that would cut a draft's solutions the most."""

from collections.abc import Iterator
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright.sudoku.diagnosis.trials import count_up_to
from gridwright.sudoku.engines.propagation.compiled import Compiled
from gridwright.sudoku.engines.propagation.survey import Tallies
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.puzzle import Candidates

MOST_SUGGESTIONS = 10

# An estimate is least sure of the rarest digits, so those are counted, up to this many solutions.
_COUNTED_UP_TO = 5_000
_ESTIMATE_WORTH_COUNTING = 20 * _COUNTED_UP_TO
_MOST_COUNTED = 60


class Suggestion(NamedTuple):
    """With this clue added, `count` solutions are left. Unless `exact`, that is an estimate."""

    cell: Cell
    value: int
    count: int  # type: ignore[assignment]
    exact: bool


def suggestions(
    compiled: Compiled, possible: Candidates, tallies: Tallies, deadline: Deadline
) -> Iterator[tuple[Suggestion, ...]]:
    """Better and better lists, each with the fewest solutions first."""
    clues = [
        Suggestion(
            (row, column), digit, round(tallies.by_digit[row][column][digit - 1]), tallies.exact
        )
        for row, column in compiled.puzzle.geometry.cells
        for digit in possible[row][column]
        if len(possible[row][column]) > 1
    ]
    if tallies.exact:
        yield _best(clues)
        return
    clues.sort(key=_rank)
    # A digit that the estimate never met has no figure until it is counted.
    known = {clue[:2]: clue for clue in clues if clue.count}
    for place, clue in enumerate(clues):
        if clue.count > _ESTIMATE_WORTH_COUNTING or (place >= _MOST_COUNTED and clue.count):
            break
        best = _best(list(known.values()))
        yield best
        is_full = len(best) == MOST_SUGGESTIONS and all(each.exact for each in best)
        enough = best[-1].count + 1 if is_full else _COUNTED_UP_TO
        found = count_up_to(enough, compiled.with_clue(clue.cell, clue.value), deadline)
        if found < enough:
            known[clue[:2]] = clue._replace(count=found, exact=True)
        elif clue.count:
            known[clue[:2]] = clue._replace(count=max(clue.count, found))
    yield _best(list(known.values()))


def _best(clues: list[Suggestion]) -> tuple[Suggestion, ...]:
    return tuple(sorted(clues, key=_rank)[:MOST_SUGGESTIONS])


def _rank(clue: Suggestion) -> tuple[int, bool]:
    return clue.count, not clue.exact
