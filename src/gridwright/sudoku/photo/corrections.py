"""Lets the rules choose among the model's doubts: first of the clues, then of the player's digits.

Readings of the clues are tried from the likeliest down, so the first with exactly one solution is
the optimum that MaxSAT would give. MaxSAT cannot state "exactly one"; the 9x9 engine tests it in
microseconds.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import chain, islice
from math import log
from typing import NamedTuple

from gridwright.sudoku.model.geometry import Cell, Grid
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
# From this chance up, a player's digit stands whatever the solution says.
_CONFIDENT = 0.95
# Below it, the solution's digit is taken unless the reading is this many times as likely.
_BENEFIT_OF_DOUBT = 50
# A digit that the rules strike from the clues is the player's if it had this chance to be.
_LEAST_PLAYERS = 1 / _CLEAR_ODDS
_NO_ENTRY = (1, *[0] * 9)


class _Settled(NamedTuple):
    digits: list[int]
    doubtful: set[int]
    corrected: set[int]


class _Change(NamedTuple):
    cost: float
    """The log of the odds against it."""
    cell: int
    digit: int


def settle(chances: Chances, players: Sequence[float] = (0,) * 81) -> Scan:
    """The likeliest clues that have exactly one solution, or failing that the likeliest of all.

    `players` is, for each cell, the chance that its digit is the player's and not a clue.
    """
    clues = _settled_clues(list(map(_as_a_clue, chances, players)))
    result = solve(Puzzle(_rows(clues.digits)))
    solution = [*chain(*(result.solution or ()))] if result.status == Status.UNIQUE else [0] * 81
    answers = [
        _NO_ENTRY if clue or player < _LEAST_PLAYERS else cell
        for cell, player, clue in zip(chances, players, clues.digits, strict=True)
    ]
    entries = _settled_entries(answers, solution)
    return Scan(
        Puzzle(_rows(clues.digits), entries=_rows(entries.digits)),
        result.status,
        doubtful=_cells(clues.doubtful | entries.doubtful),
        corrected=_cells(clues.corrected | entries.corrected),
    )


def _as_a_clue(cell: Sequence[float], player: float) -> list[float]:
    """To the clues, a player's digit is a blank."""
    blank, *digits = cell
    return [blank + player * sum(digits), *((1 - player) * chance for chance in digits)]


def _settled_clues(chances: Chances) -> _Settled:
    seen = list(map(_likeliest, chances))
    changes = sorted(_changes(chances, seen))
    chosen, *rivals = list(_proper_readings(seen, changes)) or [seen]
    corrected = _differences(chosen, seen)
    doubtful = corrected | {at for at, cell in enumerate(chances) if max(cell) < _SURE}
    doubtful.update(*(_differences(chosen, rival) for rival in rivals))
    if (status := _status(chosen)) != Status.UNIQUE:
        # A misread digit nearly always leaves no solution, and a missed one several.
        doubtful |= {at for _, at, _ in changes if status == Status.NONE or not seen[at]}
    return _Settled(chosen, doubtful, corrected)


def _settled_entries(chances: Chances, solution: list[int]) -> _Settled:
    """Players are mostly right, so an unclear digit that may be the solution's is taken for it.

    A blank is never filled in that way: a faint right answer may be one that was rubbed out.
    """
    entries = _Settled(list(map(_likeliest, chances)), set(), set())
    for at, (cell, right) in enumerate(zip(chances, solution, strict=True)):
        seen = entries.digits[at]
        if not (seen and right):
            is_doubtful = cell[seen] < _SURE
        elif seen == right:
            is_doubtful = cell[0] > 1 - _SURE
        else:
            is_doubtful = cell[seen] < _CONFIDENT or cell[right] * _CLEAR_ODDS > cell[seen]
            if cell[seen] < min(_CONFIDENT, cell[right] * _BENEFIT_OF_DOUBT):
                entries.digits[at] = right
                entries.corrected.add(at)
        if is_doubtful:
            entries.doubtful.add(at)
    return entries


def _likeliest(cell: Sequence[float]) -> int:
    return max(range(10), key=cell.__getitem__)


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
        if _status(reading) == Status.UNIQUE:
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


def _status(clues: list[int]) -> Status:
    return solve(Puzzle(_rows(clues))).status


def _rows(digits: list[int]) -> Grid:
    return tuple(tuple(digits[start : start + 9]) for start in range(0, 81, 9))


def _cells(places: set[int]) -> tuple[Cell, ...]:
    return tuple(divmod(place, 9) for place in sorted(places))
