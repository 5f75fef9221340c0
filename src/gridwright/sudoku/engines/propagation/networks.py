"""Rules and clues in the form that the native code takes."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, TypeVar

from gridwright._native import propagation as native
from gridwright.sudoku.model.constraints import (
    AllDifferent,
    Automaton,
    Constraint,
    DigitSets,
    DistinctCount,
    Pair,
    Sum,
    Tally,
)
from gridwright.sudoku.model.geometry import Geometry, Grid, geometry_of
from gridwright.sudoku.model.puzzle import Puzzle

Item = TypeVar("Item")


def mask_of(digits: Iterable[int]) -> int:
    return sum(1 << (digit - 1) for digit in digits)


def digits_in(mask: int) -> tuple[int, ...]:
    return tuple(place + 1 for place in range(mask.bit_length()) if mask >> place & 1)


def chunked(items: Sequence[Item], length: int) -> tuple[tuple[Item, ...], ...]:
    return tuple(zip(*[iter(items)] * length, strict=True))


def grids_in(digits: bytes, side: int) -> tuple[Grid, ...]:
    return chunked(chunked(digits, side), side)


def masks_of(puzzle: Puzzle) -> list[int]:
    """Each cell's candidates, with no regard to the clues."""
    if puzzle.candidates is None:
        return [(1 << puzzle.size) - 1] * puzzle.size**2
    return list(map(_cached_mask, chain.from_iterable(puzzle.candidates)))


def with_clues(masks: Sequence[int], clues: Grid) -> list[int]:
    return [
        mask & 1 << (clue - 1) if clue else mask
        for mask, clue in zip(masks, chain.from_iterable(clues), strict=True)
    ]


def native_constraints(constraints: Iterable[Constraint], side: int) -> native.Constraints:
    made = native.Constraints(side)
    for constraint in constraints:
        _ADDERS[type(constraint)](made, constraint)
    return made


def network_of(geometry: Geometry, parts: Sequence[native.Constraints]) -> native.Network:
    """The geometry's units and these constraints, compiled."""
    if geometry.boxes == geometry_of(geometry.box).boxes:
        return native.Network(geometry.size, geometry.box[0], parts)
    regions = (AllDifferent(region.cells) for region in geometry.boxes)
    return native.Network(geometry.size, 0, [native_constraints(regions, geometry.size), *parts])


_cached_mask = lru_cache(maxsize=4096)(mask_of)


@lru_cache(maxsize=256)
def _pair_table(allowed: frozenset[tuple[int, int]], side: int) -> tuple[int, ...]:
    table = [0] * side
    for first, second in allowed:
        table[first - 1] |= 1 << (second - 1)
    return tuple(table)


def _add_tally(made: native.Constraints, tally: Tally) -> None:
    facts = [(cell, _cached_mask(digits)) for cell, digits in tally.facts]
    made.add_tally(facts, [count for count in tally.counts if 0 <= count <= len(facts)])


_ADDERS: dict[type, Callable[[native.Constraints, Any], None]] = {
    AllDifferent: lambda made, one: made.add_all_different(one.cells),
    Sum: lambda made, one: made.add_sum(one.cells, one.total, one.weights),
    Pair: lambda made, one: made.add_pair(one.cells, _pair_table(one.allowed, made.side)),
    DigitSets: lambda made, one: made.add_digit_sets(one.cells, [*map(_cached_mask, one.sets)]),
    Tally: _add_tally,
    DistinctCount: lambda made, one: made.add_distinct_count(one.counter, one.counted),
    Automaton: lambda made, one: made.add_automaton(one.cells, one.layers),
}
