"""The search for the highest-scoring board of a size."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import chain
from typing import Literal, NamedTuple

from gridwright._deadline import Deadline
from gridwright._workers import Workers
from gridwright.boggle.game import Game, RulesLike, game_for
from gridwright.boggle.generator.annealer import Annealer
from gridwright.boggle.generator.censor import avoided_game
from gridwright.boggle.generator.dice import dice_for
from gridwright.boggle.generator.frequencies import letter_counts
from gridwright.boggle.generator.tile_set import TileSet
from gridwright.boggle.model.board import SizeLike
from gridwright.boggle.model.dice import BOXED, DiceSet
from gridwright.boggle.model.numbers import seed_or_any, whole_number
from gridwright.boggle.model.results import Best
from gridwright.boggle.word_lists.dictionary import Dictionary, Words
from gridwright.errors import OnNote, OptionError, quote

OBJECTIVES = ("points", "words")
DEFAULT_SECONDS = 10


class Search(NamedTuple):
    """A search under way. `so_far` gives None at first, where `result` makes do with any board."""

    share_done: Callable[[], float]
    so_far: Callable[[], Best | None]
    result: Callable[[], Best]


def best(
    dictionary: Dictionary | None = None,
    *,
    size: SizeLike | None = None,
    dice: str | None = None,
    objective: Literal["points", "words"] = "points",
    avoid: Words | None = None,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    seed: int | None = None,
    steps: int | None = None,
    target: int | None = None,
    timeout: float | None = None,
    jobs: int = 1,
    on_start: Callable[[Search], None] | None = None,
    on_note: OnNote | None = None,
) -> Best:
    """Search for a high-scoring board, for 10 seconds unless given `steps` or `timeout`.

    Args:
        dice: keep to boards that this set can show; by default any letter may go anywhere.
        avoid: words that no path may spell: `rude`, the path of a word list, or the words.
        steps: try so many boards. A seed then gives the same result for any `jobs`.
        target: stop early at a board with so many points, or words.
        on_start: is handed the search, to watch from another thread or to ask after Ctrl-C.
    """
    game = game_for(dictionary, rules, min_length, q, size)
    if objective not in OBJECTIVES:
        raise OptionError(f"the objective is {' or '.join(OBJECTIVES)}, not {quote(objective)}")
    budget = None if steps is None else whole_number(steps, "a budget of steps", 1)
    seconds = DEFAULT_SECONDS if timeout is None and steps is None else timeout
    deadline, workers = Deadline(seconds), Workers(jobs)
    dice_set = None if dice is None else _enough(dice_for(game, dice))
    weights = _weights(game, dice_set)
    annealer = Annealer(
        TileSet(game, dice_set.size if dice_set else game.size or game.rules.size, weights),
        weights,
        seed_or_any(seed),
        dice=dice_set.dice if dice_set else (),
        avoided=avoided_game(game, avoid, on_note),
        by_words=objective == "words",
        target=None if target is None else whole_number(target, "a target"),
    )

    def share_done() -> float:
        of_time = 1 - deadline.remaining / seconds if seconds else 0
        return max(annealer.steps / budget if budget else 0, of_time)

    if on_start:
        on_start(Search(share_done, annealer.so_far, annealer.result))
    annealer.search(budget, deadline, workers)
    return annealer.result()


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
