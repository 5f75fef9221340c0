"""Shaking the dice, until the board has as many words as were asked for."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import chain
from random import Random

from gridwright._deadline import Deadline
from gridwright._workers import Workers
from gridwright.boggle.game import Game, RulesLike, game_for
from gridwright.boggle.generator.censor import Censor, avoided_game
from gridwright.boggle.generator.dice import dice_for
from gridwright.boggle.generator.tile_set import Cells, TileSet
from gridwright.boggle.model.board import Board, SizeLike
from gridwright.boggle.model.numbers import seed_or_any, whole_number
from gridwright.boggle.word_lists.dictionary import Dictionary, Words
from gridwright.errors import OnNote, OptionError

# Efforts are in cells scored, so that a large board takes no longer than a small one.
_FAIR_EFFORT = 16 * 2_000
_NUDGING_EFFORT = 16 * 60_000
_NUDGES_PER_CELL = 400
_TOLERATED_LOSS = 0.01


def roll(
    dictionary: Dictionary | None = None,
    *,
    dice: str | None = None,
    size: SizeLike | None = None,
    min_words: int | None = None,
    max_words: int | None = None,
    avoid: Words | None = None,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> Board:
    """Shake the dice. Raises TimeoutError if no roll turns up with the words asked for.

    Args:
        dice: a set's name; by default the set for the dictionary's language and the size.
        size: by default that of the dice, or of the edition. Dice repeat to fill it.
        avoid: words that no path may spell: `rude`, the path of a word list, or the words.
        timeout: seconds to search for; by default it gives up after a few.
    """
    game = game_for(dictionary, rules, min_length, q, size)
    return Shaker(game, dice, min_words, max_words, avoid, seed, timeout, on_note).board(0)


def roll_many(
    count: int,
    dictionary: Dictionary | None = None,
    *,
    dice: str | None = None,
    size: SizeLike | None = None,
    min_words: int | None = None,
    max_words: int | None = None,
    avoid: Words | None = None,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    jobs: int = 1,
    on_note: OnNote | None = None,
) -> Iterator[Board]:
    """`count` boards, lazily, with the options of `roll`. The first is what `roll` gives."""
    game = game_for(dictionary, rules, min_length, q, size)
    shaker = Shaker(game, dice, min_words, max_words, avoid, seed, timeout, on_note)
    # A plain shake is all Python, which threads would only slow down.
    workers = Workers(jobs if shaker.counts_words else 1)
    return workers.map(shaker.board, range(whole_number(count, "a count")))


class Tray:
    """Dice in the cells of a board, and after them any that are left over."""

    def __init__(self, dice: list[list[int]], cells: int, random: Random) -> None:
        # Only whole sets are repeated, so no die is used much more than another.
        sets, rest = divmod(cells, len(dice))
        last_set = random.sample(dice, len(dice)) if rest else []
        self.dice = dice * sets + last_set[:rest]
        random.shuffle(self.dice)
        self.cells = [random.choice(die) for die in self.dice]
        self.dice += last_set[rest:]

    def disturb(self, random: Random, path: list[int]) -> int:
        """Nudge a die of the path, and return its cell."""
        return self.nudge(random, random.choice(path))[0]

    def nudge(self, random: Random, one: int) -> list[int]:
        """Roll one die again, or let it trade places with another. Returns the dice moved."""
        other = random.choice((one, random.randrange(len(self.dice))))
        self.trade(one, other)
        if other != one and other < len(self.cells):
            self.cells[one], self.cells[other] = self.cells[other], self.cells[one]
        else:
            self.cells[one] = random.choice(self.dice[one])
        return [one, other]

    def trade(self, one: int, other: int) -> None:
        self.dice[one], self.dice[other] = self.dice[other], self.dice[one]


class Shaker:
    """The boards of one seed, by number."""

    def __init__(
        self,
        game: Game,
        dice: str | None,
        min_words: int | None,
        max_words: int | None,
        avoid: Words | None,
        seed: int | None,
        timeout: float | None,
        on_note: OnNote | None,
    ) -> None:
        Deadline(timeout)
        self._least = whole_number(min_words or 0, "the least number of words")
        self._most = (
            math.inf if max_words is None else whole_number(max_words, "the most number of words")
        )
        if self._least > self._most:
            raise OptionError(f"no board has at least {min_words} words and at most {max_words}")
        self.counts_words = self._least > 0 or self._most < math.inf
        self._seed = seed_or_any(seed)
        self._timeout = timeout
        self._set = dice_for(game, dice, on_note)
        self._tiles = TileSet(game, self._set.size, chain(*self._set.dice))
        self._dice = [self._tiles.numbers(die) for die in self._set.dice]
        avoided = avoided_game(game, avoid, on_note)
        self._censor = avoided and Censor(avoided, self._tiles)

    def board(self, number: int) -> Board:
        random = Random(f"{self._seed:x} {number}")
        deadline = Deadline(self._timeout)
        if not self.counts_words:
            return self._tiles.board(self._shake(random, deadline).cells)
        if self._least > (listed := len(self._tiles.game.dictionary)):
            raise self._none_found(f"the word list has only {listed:,}")
        counts: set[int] = set()
        try:
            for cells, count in self._tries(random, deadline):
                if not self._gap(count):
                    return self._tiles.board(cells)
                counts.add(count)
        except TimeoutError:
            if not counts:
                raise
        raise self._none_found(f"the nearest had {min(counts, key=self._gap):,}")

    def _tries(self, random: Random, deadline: Deadline) -> Iterator[tuple[Cells, int]]:
        """Fair shakes first. Counts that they hardly ever give are reached a die at a time."""
        cells = self._tiles.cell_count
        for _ in range(_FAIR_EFFORT // cells + 1):
            tray = self._shake(random, deadline)
            yield tray.cells, self._count(tray.cells, deadline)
        left = math.inf if self._timeout else _NUDGING_EFFORT // cells
        while left > 0:
            nudges = int(min(left, _NUDGES_PER_CELL * cells))
            left -= nudges
            yield from self._nudged(self._shake(random, deadline), nudges, random, deadline)

    def _nudged(
        self, tray: Tray, nudges: int, random: Random, deadline: Deadline
    ) -> Iterator[tuple[Cells, int]]:
        gap = math.inf
        for _ in range(nudges):
            before = tray.cells.copy()
            moved = tray.nudge(random, random.randrange(len(before)))
            if not self._censor or self._censor.allows(tray.cells, deadline):
                count = self._count(tray.cells, deadline)
                yield tray.cells, count
                slack = random.expovariate(1) * _TOLERATED_LOSS * count * 16 / len(before)
                if self._gap(count) <= gap + slack:
                    gap = self._gap(count)
                    continue
            tray.trade(*moved)
            tray.cells = before

    def _shake(self, random: Random, deadline: Deadline) -> Tray:
        tray = Tray(self._dice, self._tiles.cell_count, random)
        if self._censor:
            self._censor.clear(tray.cells, partial(tray.disturb, random), deadline)
        return tray

    def _count(self, cells: Cells, deadline: Deadline) -> int:
        deadline.check()
        return self._tiles.score(cells, deadline)[0]

    def _gap(self, count: int) -> float:
        return max(self._least - count, count - self._most, 0)

    def _none_found(self, detail: str) -> TimeoutError:
        bounds = [f"at least {self._least:,}"] * (self._least > 0)
        bounds += [f"at most {self._most:,}"] * (self._most < math.inf)
        rows, columns = self._set.size
        return TimeoutError(
            f"no {rows}x{columns} board with {' and '.join(bounds)} words was found "
            f"with the {self._set.name} dice: {detail}"
        )
