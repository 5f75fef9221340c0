"""A word list and the rules of play, bound to the native search."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from functools import lru_cache

from gridwright import _limits
from gridwright._native import boggle as native
from gridwright._text import clean_text
from gridwright.boggle.board import HOLE, WILDCARD, Board, Size, checked_size
from gridwright.boggle.reading.board_files import BoardLike, as_board
from gridwright.boggle.rules import BONUSES, checked_min_length, checked_q_mode, rules_named
from gridwright.boggle.vocabulary.dictionary import Dictionary
from gridwright.errors import OnNote, OptionError, quote

Path = tuple[tuple[int, int], ...]

_NATIVE_UTF16 = "utf-16-le" if sys.byteorder == "little" else "utf-16-be"
_COMMON_ON_TILES = "abcdefghijklmnopqrstuvwxyzàáâãäçèéêíñóôõöúüß"


class Game:
    """Get one from `game_for`. It may be used from several threads, and it pickles."""

    def __init__(
        self,
        dictionary: Dictionary,
        rules: str,
        min_length: int | None,
        q: str | None,
        size: Size | None,
    ) -> None:
        self.dictionary = dictionary
        self.language = dictionary._language
        self.rules = rules_named(rules)
        self.min_length = min_length or self.rules.min_length
        self.q = q or self.language.q
        self.size = size
        letters = dictionary._alphabet if self.rules.letter_values else ""
        self.native = native.Game(
            dictionary._trie,
            self.min_length,
            [self.rules.points_for_length(n) for n in range(_limits.WORD_LETTERS + 1)],
            [self.rules.letter_value(letter, self.language.code) for letter in letters],
            self._folding_for_lines(),
            self.native_tile("q"),
            size or (0, 0),
        )

    def __reduce__(self) -> tuple[Callable[..., Game], tuple[object, ...]]:
        return _game, (self.dictionary, self.rules.name, self.min_length, self.q, self.size)

    def board(self, board: BoardLike, on_note: OnNote | None = None) -> Board:
        """The board as it is played: where a lone Q means Qu, it says so."""
        board = as_board(board, self.size, on_note)
        if on_note:
            for note in self.remarks() + self._remarks_on_tiles(board):
                on_note(note)
        lone = [tile for tile in board._kinds if tile.partition(":")[0] == "q"]
        if lone and self.q == "qu":
            return board._renamed({tile: f"qu{tile[1:]}" for tile in lone})
        return board

    def remarks(self) -> list[str]:
        """What was assumed, whatever the board."""
        tables = self.rules.letter_values
        if tables is None or self.language.code in tables:
            return []
        return [f"{self.rules.name} uses its English letter values for {self.language.name}"]

    def letters(self, word: str) -> list[int]:
        """A word as the native search spells it. One that no tiles could spell is foreign."""
        folded = self.language.fold(clean_text(word))
        return self.dictionary._ranks_of(folded) if folded else [native.FOREIGN_LETTER]

    def native_tile(self, tile: str) -> tuple[list[int], bool]:
        """A tile's letters, and whether its first letter alone will do."""
        face = tile.partition(":")[0]
        if face in (HOLE, WILDCARD):
            return [native.ANY_LETTER] * (face == WILDCARD), False
        if face == "q" and self.q != "plain":
            return self.letters("qu"), self.q == "either"
        return self.letters(face), False

    def native_board(self, board: Board) -> native.Board:
        bonuses = [BONUSES.get(tile.partition(":")[2], (1, 1)) for tile in board._kinds]
        return native.Board(
            *board.size,
            [self.native_tile(tile) for tile in board._kinds],
            bonuses if set(bonuses) != {(1, 1)} else [],
            board._cells.encode("latin-1" if len(board._kinds) <= 256 else _NATIVE_UTF16),
        )

    def trace(self, board: Board, word: str, seconds: float = math.inf) -> tuple[int, Path] | None:
        """What the word would pay and its best path, be it in the list or not; or None."""
        layout = native.Layout(self.native_board(board))
        return self.native.trace(layout, self.letters(word), seconds)

    def _folding_for_lines(self) -> dict[int, list[int]]:
        """The characters that the native reader of lines may meet without Python's help."""
        letters = _COMMON_ON_TILES + self.dictionary._alphabet
        return {
            ord(character): self.letters(character.lower())
            for character in {*letters, *letters.upper()}
            if character.isalpha()
        }

    def _remarks_on_tiles(self, board: Board) -> list[str]:
        remarks = []
        if self.rules.letter_values is None and any(":" in tile for tile in board._kinds):
            remarks.append(f"bonus cells count for nothing under the {self.rules.name} rules")
        foreign = [
            tile
            for tile in board._kinds
            if not tile.isascii() and native.FOREIGN_LETTER in self.native_tile(tile)[0]
        ]
        if foreign:
            remarks.append(f"no word in the list has the letters {quote(' '.join(foreign))}")
        return remarks


def game_for(
    dictionary: Dictionary | None = None,
    *,
    rules: str = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: Size | str | int | None = None,
) -> Game:
    """Check the options that every Boggle call takes. The default list is the bundled English."""
    if dictionary is not None and not isinstance(dictionary, Dictionary):
        raise OptionError(
            f"the word list is a Dictionary, not {quote(dictionary)}: use Dictionary(words), "
            "Dictionary.from_file(path) or Dictionary.bundled(language)"
        )
    options = (
        rules_named(rules).name,
        None if min_length is None else checked_min_length(min_length),
        None if q is None else checked_q_mode(q),
        None if size is None else checked_size(size),
    )
    return _game(Dictionary.bundled() if dictionary is None else dictionary, *options)


@lru_cache(maxsize=8)
def _game(
    dictionary: Dictionary, rules: str, min_length: int | None, q: str | None, size: Size | None
) -> Game:
    return Game(dictionary, rules, min_length, q, size)
