"""Keeping given words off a board."""

from collections.abc import Callable, Iterator
from itertools import islice

from gridwright._deadline import Deadline
from gridwright.boggle.found import Found
from gridwright.boggle.game import Game
from gridwright.boggle.generator.tile_set import Cells, TileSet
from gridwright.boggle.model.board import Board
from gridwright.boggle.word_lists.dictionary import Dictionary, Words, bundled_list, read_words
from gridwright.errors import OnNote

_FEWEST_ROUNDS, _MOST_ROUNDS = 100, 2_000
_EFFORT = 200_000
"""In cells searched."""
_MOST_PATHS_OF_A_WORD = 100_000


class Censor:
    """Finds the avoided words, however short, along any path of a board of these tiles."""

    def __init__(self, avoided: Game, tiles: TileSet) -> None:
        # Each word list numbers the letters in its own way.
        self.tiles = TileSet(avoided, tiles.size, tiles.tiles)

    def allows(self, cells: Cells, deadline: Deadline) -> bool:
        return not self.tiles.score(cells, deadline)[0]

    def clear(self, cells: Cells, change: Callable[[list[int]], int], deadline: Deadline) -> None:
        """Change `cells` until no avoided word is left, or raise TimeoutError.

        `change` alters one of the cells of a path that it is given, and returns which.
        """
        for _ in range(min(_MOST_ROUNDS, _EFFORT // len(cells) + _FEWEST_ROUNDS)):
            deadline.check()
            if self.allows(cells, deadline):
                return
            changed: set[int] = set()
            for _, path in traces(self.tiles.game, self.tiles.board(cells), deadline):
                if changed.isdisjoint(path):
                    changed.add(change(path))
        raise TimeoutError("no board was found that has none of the words to avoid")


def avoided_game(game: Game, avoid: Words | None, on_note: OnNote | None) -> Game | None:
    """The game whose words are to be avoided: `rude`, those of a file, or the ones given."""
    if isinstance(avoid, str) and avoid == "rude":
        return game.with_only(bundled_list(game.language, "rude"))
    if isinstance(avoid, Dictionary):
        on_note = None  # it has been read, and remarked on, before
    words = None if avoid is None else read_words(avoid, game.language, on_note)
    return game.with_only(words) if words else None


def traces(avoided: Game, board: Board, deadline: Deadline) -> Iterator[tuple[str, list[int]]]:
    """Each avoided word, once for each of its paths, with the numbers of the path's cells."""
    found = Found(avoided, board, deadline)
    for word, _ in found._scored():
        for path in islice(found._paths(word, deadline), _MOST_PATHS_OF_A_WORD):
            yield word, [row * board.size[1] + column for row, column in path]
