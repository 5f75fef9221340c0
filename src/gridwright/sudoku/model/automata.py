"""A state machine that reads digits, and its paths along a line of cells as layers of moves."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from gridwright import _limits
from gridwright.errors import LimitError

Label = TypeVar("Label", bound=Hashable)
Graph = tuple[tuple[tuple[int, Label, int], ...], ...]
"""For each place, its moves: a state, a label, and a state of the next place."""
Layers = Graph[int]
"""A move's label is a digit."""
ScoredLayers = Graph[tuple[int, int]]
"""A move's label is a digit and its gain."""

# Up to this side, there are about as few sets of digits with one total as there are totals.
_LARGEST_SIDE_FOR_SETS = 10


@dataclass(frozen=True)
class Machine:
    """Reads digits one at a time. Its states are any hashable values but None.

    Attributes:
        starts: the states from which it may set out; it is enough that one of them succeeds.
        step: gives the state after a state and a digit, or None at a dead end.
        accepts: whether it may stop in a state. By default it may stop in any.
        gain: what a state and a digit add to a score, which must end at `total`. A score kept
            here rather than in the states keeps the machine small on a large grid.
    """

    starts: Sequence[Any]
    step: Callable[[Any, int], Any]
    accepts: Callable[[Any], bool] = lambda state: True
    gain: Callable[[Any, int], int] = lambda state, digit: 0
    total: int = 0

    def __post_init__(self) -> None:
        vars(self)["starts"] = tuple(self.starts)


def scored_layers(
    machine: Machine, length: int, digits_at: Callable[[int], Iterable[int]]
) -> ScoredLayers:
    """The machine's paths, less moves that put the total out of reach. Some miss it all the same.

    The states of the first layer are the starts.
    """

    def exits(place: int, state: Any) -> Iterator[tuple[tuple[int, int], Any]]:
        for digit in digits_at(place):
            if (after := machine.step(state, digit)) is not None:
                yield (digit, machine.gain(state, digit)), after

    layers = _graph(length, machine.starts, exits, machine.accepts)
    is_scored = machine.total or any(gain for layer in layers for _, (_, gain), _ in layer)
    return _within_reach(layers, machine.total) if is_scored else layers


@lru_cache(maxsize=128)
def unrolled(machine: Machine, length: int, size: int, all_differ: bool) -> Layers:
    """The paths that score the total, from one start. `all_differ` says so of the digits."""
    scored = scored_layers(machine, length, lambda _: range(1, size + 1))
    ahead = _scores_ahead(scored)
    leaving = list(map(_by_state, scored))
    remembers = all_differ and size <= _LARGEST_SIDE_FOR_SETS and adds_digits(scored)

    def exits(place: int, state: tuple[int, int, int]) -> Iterator[tuple[int, Any]]:
        number, needed, added = state
        for (digit, gain), after in leaving[place][number]:
            least, most = ahead[place + 1][after]
            bit = 1 << digit if remembers and gain else 0
            if least <= needed - gain <= most and not added & bit:
                yield digit, (after, needed - gain, added | bit)

    starts = [(number, machine.total, 0) for number in leaving[0]]
    first, *others = _graph(length, starts, exits, lambda _: True)
    return (tuple(dict.fromkeys((0, digit, after) for _, digit, after in first)), *others)


def adds_digits(layers: ScoredLayers) -> bool:
    """Whether every move gains its own digit or nothing."""
    return all(gain in (0, digit) for layer in layers for _, (digit, gain), _ in layer)


def reading_once(machine: Machine, order: Sequence[int]) -> Machine:
    """The same machine for a line that comes back to its cells, of which it reads each once.

    `order` numbers the cells along the line as they are first met, as in 0, 1, 2, 0.
    """
    last_visit = {cell: place for place, cell in enumerate(order)}

    def read(state: Any, digit: int) -> tuple[Any, int]:
        place, inner, kept = state
        digits, gain = dict(kept) | {order[place]: digit}, 0
        while place < len(order) and order[place] in digits:
            gain += machine.gain(inner, digits[order[place]])
            if (inner := machine.step(inner, digits[order[place]])) is None:
                return None, 0
            place += 1
        kept = tuple(entry for entry in digits.items() if last_visit[entry[0]] >= place)
        return (place, inner, kept), gain

    return Machine(
        starts=[(0, start, ()) for start in machine.starts],
        step=lambda state, digit: read(state, digit)[0],
        accepts=lambda state: machine.accepts(state[1]),
        gain=lambda state, digit: read(state, digit)[1],
        total=machine.total,
    )


def _graph(
    length: int,
    starts: Iterable[Any],
    exits: Callable[[int, Any], Iterable[tuple[Label, Any]]],
    accepts: Callable[[Any], bool],
) -> Graph[Label]:
    """The accepted paths of this length. States with the same future get the same number."""
    reached: dict[Any, None] = dict.fromkeys(starts)
    explored, count = [], 0
    for place in range(length):
        leaving = {}
        for state in reached:
            leaving[state] = list(exits(place, state))
            count += len(leaving[state])
            if count > _limits.RULE_MOVES:
                raise LimitError(f"its automaton is past the limit of {_limits.RULE_MOVES:,} moves")
        explored.append(leaving)
        reached = {after: None for moves in leaving.values() for _, after in moves}

    numbers = {state: 0 for state in reached if accepts(state)}
    layers = []
    for leaving in reversed(explored):
        futures: dict[tuple[tuple[Label, int], ...], int] = {}
        later, numbers = numbers, {}
        for state, moves in leaving.items():
            if future := tuple((label, later[after]) for label, after in moves if after in later):
                numbers[state] = futures.setdefault(future, len(futures))
        layers.append(tuple((number, *move) for moves, number in futures.items() for move in moves))
    return tuple(reversed(layers))


def _within_reach(layers: ScoredLayers, total: int) -> ScoredLayers:
    behind = {state: (0, 0) for state, _, _ in layers[0]}
    kept = []
    for layer, ahead in zip(layers, _scores_ahead(layers)[1:], strict=True):
        moves = []
        scores: defaultdict[int, list[int]] = defaultdict(list)
        for state, (digit, gain), after in layer:
            if state in behind:
                least, most = behind[state][0] + gain, behind[state][1] + gain
                if least + ahead[after][0] <= total <= most + ahead[after][1]:
                    moves.append((state, (digit, gain), after))
                    scores[after] += least, most
        kept.append(_by_state(moves))
        behind = {state: (min(some), max(some)) for state, some in scores.items()}
    return _graph(len(layers), kept[0], lambda at, state: kept[at].get(state, ()), lambda _: True)


def _by_state(layer: Iterable[tuple[int, Label, int]]) -> dict[int, list[tuple[Label, int]]]:
    moves: dict[int, list[tuple[Label, int]]] = {}
    for state, label, after in layer:
        moves.setdefault(state, []).append((label, after))
    return moves


def _scores_ahead(layers: ScoredLayers) -> list[dict[int, tuple[int, int]]]:
    """For each place and state, the least and the most that the rest of a path can gain."""
    ahead = [{0: (0, 0)}]
    for layer in reversed(layers):
        bounds = {}
        for state, moves in _by_state(layer).items():
            ends = [gain + rest for (_, gain), after in moves for rest in ahead[-1][after]]
            bounds[state] = min(ends), max(ends)
        ahead.append(bounds)
    return ahead[::-1]
