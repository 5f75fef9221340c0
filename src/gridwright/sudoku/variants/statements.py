"""Short ways to state the commonest constraints. No rule's `check` uses them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise, product
from math import comb

from gridwright.sudoku.model.automata import Machine
from gridwright.sudoku.model.constraints import Cells, Digits, DigitSets, Fact, Pair, Sum, Tally
from gridwright.sudoku.model.geometry import Cell, Geometry

Table = frozenset[tuple[int, int]]

_MOST_SETS_TRIED = 500
_MOST_GROUPS_ALL_PAIRED = 5


@lru_cache(maxsize=256)
def table(size: int, allows: Callable[..., bool], *values: object) -> Table:
    """The pairs for which `allows(a, b, *values)` holds. Equal calls share one table."""
    digits = range(1, size + 1)
    return frozenset(pair for pair in product(digits, digits) if allows(*pair, *values))


def rise_by(a: int, b: int, least: int) -> bool:
    return b >= a + least


def stand_apart(a: int, b: int, gap: int) -> bool:
    return b not in range(a - gap + 1, a + gap)


def along(cells: Cells, allowed: Table) -> Iterator[Pair]:
    """Each cell and the next make an allowed pair."""
    return (Pair(first, second, allowed) for first, second in pairwise(cells))


def among_all(cells: Cells, allowed: Table) -> Iterator[Pair]:
    """Each cell and every later one make an allowed pair."""
    return (Pair(first, second, allowed) for first, second in combinations(cells, 2))


def count_of(cells: Iterable[Cell], digits: Iterable[int], counts: Iterable[int]) -> Tally:
    """The number of the cells that hold one of the digits is one of the counts."""
    wanted = frozenset(digits)
    return Tally(tuple((cell, wanted) for cell in cells), frozenset(counts))


def one_or_more(*facts: Fact) -> Tally:
    return Tally(facts, frozenset(range(1, len(facts) + 1)))


def both_or_neither(fact: Fact, other: Fact) -> Tally:
    return Tally((fact, other), frozenset([0, 2]))


def holds(cell: Cell, digit: int) -> Fact:
    return cell, frozenset([digit])


def lacks(cell: Cell, digit: int, geometry: Geometry) -> Fact:
    return cell, frozenset(geometry.digits) - {digit}


def equal_sums(groups: Sequence[Cells]) -> Iterator[Sum]:
    """A total that no single cell holds is bounded best by equations between all the groups."""
    groups = sorted(groups, key=len)
    if len(groups) > 1:
        shortest, *others = groups
        all_paired = len(shortest) > 1 and len(groups) <= _MOST_GROUPS_ALL_PAIRED
        for a, b in combinations(groups, 2) if all_paired else product([shortest], others):
            yield Sum(a + b, 0, (-1,) * len(a) + (1,) * len(b))


def listed_sets(
    cells: Cells, geometry: Geometry, fits: Callable[[Digits], bool]
) -> list[DigitSets]:
    """The cells differ and hold a set that fits; or nothing, if the sets are too many to try."""
    if comb(geometry.size, len(cells)) > _MOST_SETS_TRIED:
        return []
    sets = map(frozenset, combinations(geometry.digits, len(cells)))
    return [DigitSets(cells, tuple(filter(fits, sets)))]


@lru_cache(maxsize=256)
def sandwich_machine(crusts: tuple[tuple[int, int], ...], total: int) -> Machine:
    """The least and the greatest digit, which are one of these pairs, enclose the total.

    A state is the least digit, the greatest, and those of the two that are still to come.
    """

    def step(state: tuple[int, int, Digits], digit: int) -> tuple[int, int, Digits] | None:
        low, high, awaited = state
        if digit in awaited:
            return low, high, awaited - {digit}
        return state if low < digit < high else None

    def gain(state: tuple[int, int, Digits], digit: int) -> int:
        low, high, awaited = state
        return digit if len(awaited) == 1 and low < digit < high else 0

    starts = [(low, high, frozenset([low, high])) for low, high in crusts]
    return Machine(starts, step, lambda state: not state[2], gain, total)
