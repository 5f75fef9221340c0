"""The search for a high-scoring board: a series of annealing runs, each from a random start."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from random import Random

from gridwright._deadline import Deadline
from gridwright._native import boggle as native
from gridwright._workers import Workers
from gridwright.boggle.game import Game
from gridwright.boggle.generator.censor import Censor
from gridwright.boggle.generator.shaker import Tray
from gridwright.boggle.generator.tile_set import Cells, TileSet
from gridwright.boggle.model.results import Best
from gridwright.boggle.model.rules import Die

_MOST_DRAWS = 100_003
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
        avoided: keep to boards that have none of this game's words.
    """

    def __init__(
        self,
        tiles: TileSet,
        weights: Mapping[str, float],
        seed: int,
        *,
        dice: Sequence[Die] = (),
        fixed: Mapping[int, str] | None = None,
        avoided: Game | None = None,
        by_words: bool = False,
        target: int | None = None,
    ) -> None:
        self._tiles = tiles
        self._seed = seed
        self._weights = [weights.get(tile, 0) for tile in tiles.tiles]
        self._dice = [tiles.numbers(die) for die in dice]
        self._fixed = dict(zip(fixed, tiles.numbers(fixed.values()), strict=True)) if fixed else {}
        self._censor = avoided and Censor(avoided, tiles)
        self._native = native.Annealer(
            tiles.game.native,
            tiles.size,
            tiles.native_tiles,
            self._weights,
            list(self._fixed),
            self._dice,
            by_words,
            _NO_TARGET if target is None else min(target, _NO_TARGET),
            avoided.native if avoided else None,
            self._censor.tiles.native_tiles if self._censor else [],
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
        if steps is None:
            self.result()  # first, lest the time run out halfway through scoring a huge board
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
        seed = random.getrandbits(64)
        try:
            start = self._start(random, deadline)
        except TimeoutError:
            if deadline.remaining:
                raise
            return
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

    def _start(self, random: Random, deadline: Deadline) -> Cells:
        if self._dice:
            tray = Tray(self._dice, self._tiles.cell_count, random)
            cells, change = tray.cells, partial(tray.disturb, random)
        else:
            cells = self._drawn(random, self._tiles.cell_count)
            for cell, tile in self._fixed.items():
                cells[cell] = tile
            change = partial(self._redraw, cells, random)
        if self._censor:
            self._censor.clear(cells, change, deadline)
        return cells

    def _drawn(self, random: Random, count: int) -> list[int]:
        tiles = range(len(self._weights))
        if count <= _MOST_DRAWS:
            return random.choices(tiles, self._weights, k=count)
        # Drawing each of a million tiles would take longer than many a search is given.
        stock = random.choices(tiles, self._weights, k=_MOST_DRAWS)
        return (stock * (count // _MOST_DRAWS + 1))[:count]

    def _redraw(self, cells: list[int], random: Random, path: list[int]) -> int:
        cell = random.choice([cell for cell in path if cell not in self._fixed])
        cells[cell] = self._drawn(random, 1)[0]
        return cell
