"""The search for the highest-scoring board of a size."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from typing import Literal, NamedTuple

from gridwright._deadline import Deadline
from gridwright._workers import Workers
from gridwright.boggle.board import Board, Size
from gridwright.boggle.game import Game, game_for
from gridwright.boggle.making.annealing import Annealing
from gridwright.boggle.making.dice import BOXED, DiceSet, dice_for, usual_size
from gridwright.boggle.making.frequencies import letter_counts
from gridwright.boggle.making.tile_set import TileSet
from gridwright.boggle.numbers import seed_or_any, whole_number
from gridwright.boggle.vocabulary.dictionary import Dictionary
from gridwright.errors import OptionError, quote

OBJECTIVES = ("points", "words")
DEFAULT_SECONDS = 10


class Best(NamedTuple):
    """The best board that a search met in so many steps. There may be a better one."""

    board: Board
    count: int  # type: ignore[assignment]
    points: int
    steps: int

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "board": list(self.board)}


def best(
    dictionary: Dictionary | None = None,
    *,
    size: Size | str | int | None = None,
    dice: str | None = None,
    objective: Literal["points", "words"] = "points",
    rules: str = "classic",
    min_length: int | None = None,
    q: str | None = None,
    seed: int | None = None,
    steps: int | None = None,
    target: int | None = None,
    timeout: float | None = None,
    jobs: int = 1,
) -> Best:
    """Search for a high-scoring board, for 10 seconds unless given `steps` or `timeout`.

    Args:
        dice: keep to boards that this set can show; by default any letter may go anywhere.
        steps: try so many boards. A seed then gives the same result for any `jobs`.
        target: stop early at a board with so many points, or words.
    """
    game = game_for(dictionary, rules=rules, min_length=min_length, q=q, size=size)
    search = Search(game, dice, objective, seed, steps, target, timeout)
    search.run(Workers(jobs))
    return search.result()


class Search:
    """`best` in parts, for a caller that shows progress or outlives an interruption."""

    def __init__(
        self,
        game: Game,
        dice: str | None,
        objective: str,
        seed: int | None,
        steps: int | None,
        target: int | None,
        timeout: float | None,
    ) -> None:
        if objective not in OBJECTIVES:
            raise OptionError(f"the objective is {' or '.join(OBJECTIVES)}, not {quote(objective)}")
        self._steps = None if steps is None else whole_number(steps, "a budget of steps", 1)
        self._seconds = DEFAULT_SECONDS if timeout is None and steps is None else timeout
        self._deadline = Deadline(self._seconds)
        dice_set = None if dice is None else _enough(dice_for(game, dice))
        weights = _weights(game, dice_set)
        self._annealing = Annealing(
            TileSet(game, dice_set.size if dice_set else usual_size(game), weights),
            weights,
            seed_or_any(seed),
            dice=dice_set.dice if dice_set else (),
            by_words=objective == "words",
            target=None if target is None else whole_number(target, "a target"),
        )

    @property
    def steps(self) -> int:
        return self._annealing.steps

    @property
    def share_done(self) -> float:
        of_time = 1 - self._deadline.remaining / self._seconds if self._seconds else 0
        return max(self.steps / self._steps if self._steps else 0, of_time)

    def run(self, workers: Workers) -> None:
        self._annealing.search(self._steps, self._deadline, workers)

    def so_far(self) -> Best | None:
        record = self._annealing.best()
        return record and Best(*record, self.steps)

    def result(self) -> Best:
        """However short the time was, there is a board."""
        if not self.so_far():
            self._annealing.run(0, 1, Deadline())
        found = self.so_far()
        assert found
        return found


def _weights(game: Game, dice_set: DiceSet | None) -> Mapping[str, float]:
    """Letters are tried about as often as words use them, and none is ruled out."""
    counts = Counter(letter_counts(game.dictionary))
    floor = counts.total() / 500
    tiles = chain(*dice_set.dice) if dice_set else game.dictionary._alphabet
    return {tile: min(counts[letter] for letter in tile) + floor for tile in tiles}


def _enough(dice_set: DiceSet) -> DiceSet:
    rows, columns = dice_set.size
    if rows * columns <= len(dice_set.dice):
        return dice_set
    names = [name for name, other in BOXED.items() if len(other.dice) >= rows * columns]
    choices = f"choose from {', '.join(names)}, or " if names else ""
    raise OptionError(
        f"the {len(dice_set.dice)} {dice_set.name} dice are too few for {rows}x{columns}; "
        f"{choices}give a smaller size, or no dice for free letters"
    )
