"""The search for a high-scoring board: a series of annealing runs, each from a random start."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from random import Random

from gridwright._deadline import Deadline
from gridwright._native import boggle as native
from gridwright._workers import Workers
from gridwright.boggle.generator.frequencies import Die
from gridwright.boggle.generator.shaker import Tray
from gridwright.boggle.generator.tile_set import Cells, TileSet
from gridwright.boggle.model.results import Best

_NO_TARGET = 2**63 - 1
# A step changes a smaller share of a larger board's words, so these are divided by the cells.
_HOT, _COLD = 0.85, 0.28
_FIRST_RUN_PER_CELL = 50
_LONGEST_RUN_PER_CELL_SQUARED = 64


class Annealer:
    """Runs are numbered, and each depends on the seed and its number alone.

    Args:
        weights: how often to try each tile.
        dice: keep to boards that these can show.
        fixed: tiles that stay where they are, by the number of the cell.
    """

    def __init__(
        self,
        tiles: TileSet,
        weights: Mapping[str, float],
        seed: int,
        *,
        dice: Sequence[Die] = (),
        fixed: Mapping[int, str] | None = None,
        by_words: bool = False,
        target: int | None = None,
    ) -> None:
        self._tiles = tiles
        self._seed = seed
        self._weights = [weights.get(tile, 0) for tile in tiles.tiles]
        self._dice = [tiles.numbers(die) for die in dice]
        self._fixed = dict(zip(fixed, tiles.numbers(fixed.values()), strict=True)) if fixed else {}
        self._native = native.Annealer(
            tiles.game.native,
            tiles.size,
            tiles.native_tiles,
            self._weights,
            [cell for cell in range(tiles.cell_count) if cell not in self._fixed],
            self._dice,
            by_words,
            _NO_TARGET if target is None else min(target, _NO_TARGET),
        )

    @property
    def steps(self) -> int:
        return self._native.steps

    def so_far(self) -> Best | None:
        """Any thread may ask at any time."""
        record = self._native.best()
        return record and Best(self._tiles.board(record[0]), record[1], record[2], self.steps)

    def result(self) -> Best:
        """However short the time was, there is a board."""
        while not (found := self.so_far()):
            self.run(0, 1, Deadline())
        return found

    def search(self, steps: int | None, deadline: Deadline, workers: Workers) -> None:
        """Go on until the steps or the time are used up, or the target is reached."""
        runs = self._runs(steps, deadline)
        try:
            for _ in workers.map(lambda run: self.run(*run, deadline), runs, most_per_task=1):
                pass
        finally:
            workers.close()

    def run(self, number: int, steps: int, deadline: Deadline) -> None:
        if self._is_over(deadline):
            return
        random = Random(f"{self._seed:x} {number}")
        cells = self._tiles.cell_count
        seed, start = random.getrandbits(64), self._start(random)
        self._native.run(
            number, seed, steps, _HOT / cells, _COLD / cells, start, deadline.remaining
        )

    def _runs(self, steps: int | None, deadline: Deadline) -> Iterator[tuple[int, int]]:
        """Short runs come first, so that a fair board is at hand whenever the search is stopped."""
        cells = self._tiles.cell_count
        length = _FIRST_RUN_PER_CELL * cells
        for number in count():
            if steps == 0 or self._is_over(deadline):
                return
            if steps is not None:
                length = min(length, steps)
                steps -= length
            yield number, length
            length = min(2 * length, _LONGEST_RUN_PER_CELL_SQUARED * cells**2)

    def _is_over(self, deadline: Deadline) -> bool:
        return self._native.reached_target or not deadline.remaining

    def _start(self, random: Random) -> Cells:
        if self._dice:
            return Tray(self._dice, self._tiles.cell_count, random).cells
        cells = random.choices(range(len(self._weights)), self._weights, k=self._tiles.cell_count)
        return [self._fixed.get(cell, tile) for cell, tile in enumerate(cells)]
