"""A state machine unrolled along a line of cells, as layers of moves."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

State = TypeVar("State", bound=Hashable)
Move = tuple[int, int, int]
"""A state, a digit, and the state in the next layer to which the digit leads."""
Layers = tuple[tuple[Move, ...], ...]


def unroll(
    length: int,
    digits: Sequence[int],
    starts: Iterable[State],
    step: Callable[[State, int], State | None],
    accepts: Callable[[State], bool],
) -> Layers:
    """The machine's accepted paths of this length, with dead ends cut and like states merged."""
    exits: dict[State, list[tuple[int, State]]] = {}
    reached = [dict.fromkeys(starts)]
    for _ in range(length):
        for state in reached[-1].keys() - exits.keys():
            steps = ((digit, step(state, digit)) for digit in digits)
            exits[state] = [(digit, after) for digit, after in steps if after is not None]
        reached.append({after: None for state in reached[-1] for _, after in exits[state]})

    numbers = {state: 0 for state in reached.pop() if accepts(state)}
    layers: list[tuple[Move, ...]] = []
    while reached:
        futures: dict[tuple[tuple[int, int], ...], int] = {}
        later, numbers = numbers, {}
        for state in reached.pop():
            future = tuple((digit, later[after]) for digit, after in exits[state] if after in later)
            if future:
                numbers[state] = futures.setdefault(future, len(futures) if reached else 0)
        moves = ((number, *move) for future, number in futures.items() for move in future)
        layers.append(tuple(dict.fromkeys(moves)))
    return tuple(reversed(layers))
