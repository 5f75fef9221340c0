"""Digits come as masks, in which bit 0 is the digit 1. A grid is a mask for each cell, in order."""

from collections.abc import Sequence

_Cell = tuple[int, int]

LARGEST_SIDE: int

class Constraints:
    def __init__(self, side: int) -> None: ...
    @property
    def side(self) -> int: ...
    def add_all_different(self, cells: Sequence[_Cell]) -> None: ...
    def add_sum(self, cells: Sequence[_Cell], total: int, weights: Sequence[int]) -> None: ...
    def add_pair(self, cells: Sequence[_Cell], allowed: Sequence[int]) -> None:
        """`allowed` gives, for each digit of the first cell, those of the second."""
    def add_digit_sets(self, cells: Sequence[_Cell], sets: Sequence[int]) -> None: ...
    def add_tally(self, facts: Sequence[tuple[_Cell, int]], counts: Sequence[int]) -> None: ...
    def add_distinct_count(self, counter: _Cell, counted: Sequence[_Cell]) -> None: ...
    def add_automaton(
        self, cells: Sequence[_Cell], layers: Sequence[Sequence[tuple[int, int, int]]]
    ) -> None: ...

class Network:
    def __init__(self, side: int, box_height: int, parts: Sequence[Constraints]) -> None:
        """The rows, the columns, the boxes unless their height is 0, and the constraints."""
    @property
    def has_sums(self) -> bool: ...
    def narrowed(self, candidates: Sequence[int]) -> list[int] | None:
        """What the propagators leave, with no guess. None if they find a contradiction."""
    def derived_sums(self) -> list[tuple[list[tuple[int, int]], int]]:
        """Each as its cells' numbers with their weights, and its total. The tightest is first."""
    def estimate(
        self, candidates: Sequence[int], width: int, seed: int, seconds: float
    ) -> tuple[float, list[float]] | None:
        """The solutions in all, and for each cell and digit. None if the time ran out."""

class Census:
    @property
    def found(self) -> int: ...
    @property
    def finished(self) -> bool: ...
    @property
    def work(self) -> int: ...
    @property
    def outlook(self) -> float:
        """A rough forecast of the work of the whole search."""
    @property
    def grids(self) -> bytes:
        """A byte for each cell of each solution that was kept."""
    @property
    def by_digit(self) -> list[int]:
        """For each cell and then each digit, the solutions that have it."""

class Search:
    """One thread at a time may use it."""

    def __init__(
        self, network: Network, candidates: Sequence[int], wanted: Sequence[int] = ()
    ) -> None:
        """It tries the `wanted` digits first."""
    def run(
        self, solutions: int, work: int, seconds: float, kept: int = 0, by_digit: bool = False
    ) -> Census:
        """Go on until one of the first three runs out."""
    def split(self) -> Search | None:
        """Give a part of what is left to a new search, if it can."""
