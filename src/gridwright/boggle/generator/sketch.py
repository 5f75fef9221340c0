"""A quick way to fit words on a board, which gives the SAT solver a head start.

Words bid for cells as wires do when a chip is routed. Each takes its cheapest path, where sharing
a tile is free and crossing another letter costs. A cell that stays in dispute grows dearer, until
one side goes around. This can find a board, but never show that there is none.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from gridwright._deadline import Deadline

_PRICE_OF_AN_EMPTY_CELL = 0.5
_PRICE_OF_A_DISPUTE = 1.5
_RISE_IN_PRICE = 0.3
_KEPT_OF_A_RISE = 0.98
_NOISE = 0.3


class Sketch:
    """Cells are numbers, and `around[cell]` lists the neighbours of each."""

    def __init__(
        self, words: Sequence[Sequence[str]], around: Sequence[Sequence[int]], random: Random
    ) -> None:
        self.paths: list[tuple[int, ...]] = [() for _ in words]
        self._words = words
        self._around = around
        self._random = random
        self._claims: list[Counter[str]] = [Counter() for _ in around]
        self._surcharges = [0.0 for _ in around]

    def settle(self, rounds: int, deadline: Deadline) -> bool:
        """Lay each word again, so many times at most. True once no cell is in dispute."""
        for _ in range(rounds):
            for number in self._random.sample(range(len(self._words)), len(self._words)):
                deadline.check()
                self._lay(number)
            disputed = [len(claims) > 1 for claims in self._claims]
            if not any(disputed) and all(self.paths):
                return True
            self._surcharges = [
                surcharge * _KEPT_OF_A_RISE + _RISE_IN_PRICE * in_dispute
                for surcharge, in_dispute in zip(self._surcharges, disputed, strict=True)
            ]
        return False

    def tiles(self) -> dict[int, str]:
        return {cell: tile for cell, claims in enumerate(self._claims) for tile in claims}

    def shun(self, paths: Sequence[Sequence[int]]) -> None:
        """Take up the words that lie on these paths, so that they are laid afresh."""
        cells = {cell for path in paths for cell in path}
        for number, path in enumerate(self.paths):
            if not cells.isdisjoint(path):
                self._lift(number)

    def _lift(self, number: int) -> None:
        for tile, cell in zip(self._words[number], self.paths[number], strict=False):
            self._claims[cell] -= Counter([tile])
        self.paths[number] = ()

    def _lay(self, number: int) -> None:
        word = self._words[number]
        self._lift(number)
        self.paths[number] = self._cheapest_path(word)
        for tile, cell in zip(word, self.paths[number], strict=False):
            self._claims[cell][tile] += 1

    def _cheapest_path(self, word: Sequence[str]) -> tuple[int, ...]:
        """Only the cheapest way to each cell is carried on, so it may miss one, or find none."""
        prices = {tile: self._prices(tile) for tile in dict.fromkeys(word)}
        ways: dict[int, tuple[float, tuple[int, ...]]] = {
            cell: (price, (cell,)) for cell, price in enumerate(prices[word[0]])
        }
        for tile in word[1:]:
            shorter, ways, price = sorted(ways.values()), {}, prices[tile]
            for cost, path in shorter:
                for cell in self._around[path[-1]]:
                    if cell not in ways and cell not in path:
                        ways[cell] = cost + price[cell], (*path, cell)
        return min(ways.values(), default=(0, ()))[1]

    def _prices(self, tile: str) -> list[float]:
        noise = self._random.random
        return [
            _NOISE * noise()
            + (0 if tile in claims else _PRICE_OF_AN_EMPTY_CELL)
            + (_PRICE_OF_A_DISPUTE + surcharge) * (len(claims) - (tile in claims))
            for claims, surcharge in zip(self._claims, self._surcharges, strict=True)
        ]
