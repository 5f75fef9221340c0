"""Lets the rules choose among the model's doubts.

Readings are tried from the likeliest down, so the first with exactly one solution is the optimum
that MaxSAT would give. MaxSAT cannot state "exactly one"; the 9x9 engine tests it in microseconds.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from math import log
from typing import NamedTuple

from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.photo.result import Scan
from gridwright.sudoku.solver import solve

Chances = Sequence[Sequence[float]]
"""For each of the 81 cells, the chances of a blank and of 1 to 9."""

# A cell is clear, and never changed, if its best reading is this many times as likely as any other.
_CLEAR_ODDS = 200
# Below this chance a cell is doubtful even though the rules accept it.
_SURE = 0.8
# A second reading with one solution casts doubt unless the first is this many times as likely.
_RIVAL_ODDS = 50
_LONGEST_ODDS = 100_000
_MOST_READINGS = 3000


class _Change(NamedTuple):
    cost: float
    """The log of the odds against it."""
    cell: int
    digit: int


def settle(chances: Chances) -> Scan:
    """The likeliest reading that has exactly one solution, or failing that the likeliest of all."""
    seen = [max(range(10), key=cell.__getitem__) for cell in chances]
    changes = sorted(_changes(chances, seen))
    chosen, *rivals = list(_proper_readings(seen, changes)) or [seen]
    puzzle = _puzzle(chosen)
    status = _status(puzzle)
    corrected = _differences(chosen, seen)
    doubtful = corrected | {at for at, cell in enumerate(chances) if max(cell) < _SURE}
    doubtful.update(*(_differences(chosen, rival) for rival in rivals))
    if status != Status.UNIQUE:
        doubtful |= {change.cell for change in changes}
    return Scan(
        puzzle,
        status,
        doubtful=tuple(divmod(cell, 9) for cell in sorted(doubtful)),
        corrected=tuple(divmod(cell, 9) for cell in sorted(corrected)),
    )


def _changes(chances: Chances, seen: list[int]) -> Iterator[_Change]:
    for at, (cell, best) in enumerate(zip(chances, seen, strict=True)):
        for digit, chance in enumerate(cell):
            if digit != best and chance * _CLEAR_ODDS > cell[best]:
                yield _Change(log(cell[best] / chance), at, digit)


def _proper_readings(seen: list[int], changes: list[_Change]) -> Iterator[list[int]]:
    """The likeliest reading with exactly one solution, and then its close rivals."""
    dearest = log(_LONGEST_ODDS)
    for cost, chosen in islice(_cheapest_first(changes), _MOST_READINGS):
        if cost > dearest:
            return
        reading = seen.copy()
        for change in chosen:
            reading[change.cell] = change.digit
        if _status(_puzzle(reading)) == Status.UNIQUE:
            dearest = min(dearest, cost + log(_RIVAL_ODDS))
            yield reading


def _cheapest_first(changes: list[_Change]) -> Iterator[tuple[float, list[_Change]]]:
    """Every set of changes to distinct cells, with its cost. `changes` is in rising order."""
    yield 0, []
    waiting: list[tuple[float, tuple[int, ...]]] = [(changes[0].cost, (0,))] if changes else []
    while waiting:
        cost, picks = heappop(waiting)
        chosen = [changes[pick] for pick in picks]
        distinct = len({change.cell for change in chosen}) == len(chosen)
        if distinct:
            yield cost, chosen
        # Each set is reached once: by swapping its last change for the next, or adding the next.
        if (following := picks[-1] + 1) < len(changes):
            extra = changes[following].cost
            heappush(waiting, (cost - chosen[-1].cost + extra, (*picks[:-1], following)))
            if distinct:
                heappush(waiting, (cost + extra, (*picks, following)))


def _differences(one: list[int], other: list[int]) -> set[int]:
    return {cell for cell in range(81) if one[cell] != other[cell]}


def _puzzle(digits: list[int]) -> Puzzle:
    return Puzzle(tuple(tuple(digits[start : start + 9]) for start in range(0, 81, 9)))


def _status(puzzle: Puzzle) -> Status:
    return solve(puzzle).status
