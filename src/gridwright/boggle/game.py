"""A word list and the rules of play, bound to the native search."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from gridwright import _limits
from gridwright._native import boggle as native
from gridwright._text import FilePath, Source
from gridwright.boggle.formats.board_files import BoardLike, as_board
from gridwright.boggle.model.board import HOLE, WILDCARD, Board, Size, SizeLike, checked_size
from gridwright.boggle.model.results import Score
from gridwright.boggle.model.rules import BONUSES, Q_MODES, RULES, Rules
from gridwright.boggle.word_lists.dictionary import Dictionary, read_words
from gridwright.errors import InputError, OnNote, OptionError, quote

RulesLike = FilePath | Source | Mapping[str, Any] | Rules
"""The name of an edition, the path of a TOML file, or the keys of one."""

NATIVE_UTF16 = "utf-16-le" if sys.byteorder == "little" else "utf-16-be"
_COMMON_ON_TILES = "abcdefghijklmnopqrstuvwxyzàáâãäçèéêíñóôõöúüß"


class Settings(NamedTuple):
    """The options that every call takes, checked and with their defaults filled in."""

    dictionary: Dictionary
    rules: Rules
    min_length: int
    q: str
    size: Size | None

    def board(self, board: BoardLike, on_note: OnNote | None = None) -> Board:
        """The board as it is played: where a lone Q means Qu, it says so."""
        read = as_board(board, self.size, on_note)
        if self.dictionary._language.has_dotless_i:
            read = read._with_dotless_i()
        lone = [tile for tile in read._kinds if tile.partition(":")[0] == "q"]
        if lone and self.q == "qu":
            return read._renamed({tile: f"qu{tile[1:]}" for tile in lone})
        return read


def settings(
    dictionary: Dictionary | None = None,
    *,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
) -> Settings:
    """The options as a call would use them. A bad one raises InputError."""
    if dictionary is None:
        dictionary = Dictionary.bundled()
    if not isinstance(dictionary, Dictionary):
        raise OptionError(
            f"the word list is a Dictionary, not {quote(dictionary)}: use Dictionary(words), "
            "Dictionary.from_file(path) or Dictionary.bundled(language)"
        )
    edition = _rules(rules)
    if min_length is None:
        min_length = edition.min_length
    if not isinstance(min_length, int) or not 1 <= min_length <= _limits.WORD_LETTERS:
        raise OptionError(
            f"the minimum length is a whole number from 1 to {_limits.WORD_LETTERS}, "
            f"not {quote(min_length)}"
        )
    if q is None:
        q = edition.q or dictionary._language.q
    if q not in Q_MODES:
        raise OptionError(f"there is no Q mode {quote(q)}; choose from {', '.join(Q_MODES)}")
    return Settings(
        dictionary, edition, min_length, q, None if size is None else checked_size(size)
    )


def _rules(given: RulesLike) -> Rules:
    if isinstance(given, Rules):
        return given
    if given == "classic":  # the default, which is spared the loading of a TOML parser
        return Rules()
    from gridwright.boggle.formats.rules_file import read_rules

    return read_rules(given)


class Game:
    """Get one from `game_for`. It may be used from several threads, and it pickles."""

    def __init__(self, chosen: Settings) -> None:
        self.settings = chosen
        self.dictionary, self.rules, self.min_length, self.q, self.size = chosen
        self.language = self.dictionary._language
        values = self.rules.letter_values(self.language.code)
        letters = self.dictionary._alphabet if self.rules.points_by_letter else ""
        self.native = native.Game(
            self.dictionary._trie,
            self.min_length,
            [self.rules.points_for_length(n) for n in range(_limits.WORD_LETTERS + 1)],
            [values.get(letter, 1) for letter in letters],
            self._folding_for_lines(),
            self.native_tile("q"),
            self.size or (0, 0),
        )

    def __reduce__(self) -> tuple[Callable[..., Game], tuple[object, ...]]:
        return game_for, self.settings

    def board(self, board: BoardLike, on_note: OnNote | None = None) -> Board:
        played = self.settings.board(board, on_note)
        if on_note:
            for note in self.remarks() + self._remarks_on_tiles(played):
                on_note(note)
        return played

    def remarks(self) -> list[str]:
        """What was assumed, whatever the board."""
        values = self.rules.letter_values(self.language.code)
        if unused := [letter for letter in values if self.language.fold(letter) != letter]:
            return [
                f"the points for {quote(' '.join(unused))} are not used, since those are played "
                "as other letters; for letters of their own, give --keep-letters"
            ]
        tables = {code for code, _, _ in self.rules.points_by_letter} - {""}
        if self.rules.name not in RULES or not tables or self.language.code in {"en", *tables}:
            return []
        return [f"{self.rules.name} uses its English letter values for {self.language.name}"]

    def letters(self, word: str) -> list[int]:
        """A word as the native search spells it. One that no tiles could spell is foreign."""
        folded = self.dictionary.letters(word)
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
            board._cells.encode("latin-1" if len(board._kinds) <= 256 else NATIVE_UTF16),
        )

    def score(self, board: Board, seconds: float = math.inf) -> Score:
        game = self.for_board(board)
        return Score(*game.native.score(game.native_board(board), 1, seconds))

    def score_item(self, index: int, board: BoardLike) -> Score:
        """For one of many boards, which an error names by its index."""
        line = board.encode(errors="replace") if isinstance(board, str) else None
        if line and (quick := self.native.score_line(line, math.inf)):
            return Score(*quick)
        try:
            return self.score(self.board(board))
        except InputError as error:
            raise error.at(f"boards[{index}]") from None

    def for_board(self, board: Board) -> Game:
        """The same game, with the board's hidden words in its list."""
        missing = tuple(word for word in board.hidden if word not in self.dictionary)
        return _with_words(self, missing) if missing else self

    def with_only(self, words: Iterable[str]) -> Game:
        """The same game, with these words for its list and no minimum length."""
        wanted = words if isinstance(words, Dictionary) else read_words(words, self.language, None)
        assert wanted
        return Game(self.settings._replace(dictionary=wanted, min_length=1, size=None))

    def _folding_for_lines(self) -> dict[int, list[int]]:
        """The characters that the native reader of lines may meet without Python's help."""
        letters = _COMMON_ON_TILES + self.dictionary._alphabet
        return {
            ord(character): self.letters(character)
            for character in {*letters, *letters.upper()}
            if character.isalpha()
        }

    def _remarks_on_tiles(self, board: Board) -> list[str]:
        remarks = []
        if not self.rules.points_by_letter and any(":" in tile for tile in board._kinds):
            remarks.append(f"bonus cells count for nothing under the {self.rules.name} rules")
        foreign = [
            tile
            for tile in board._kinds
            if not tile.isascii() and native.FOREIGN_LETTER in self.native_tile(tile)[0]
        ]
        if foreign:
            remarks.append(f"no word in the list has the letters {quote(' '.join(foreign))}")
        bare = [tile for tile in board._kinds if self._loses_its_accent(tile)]
        if bare:
            remarks.append(
                f"the tiles {quote(' '.join(bare))} are played without their accents; for letters "
                "of their own, give --language or --keep-letters"
            )
        return remarks

    def _loses_its_accent(self, tile: str) -> bool:
        """Only in English, the default, can that come as a surprise."""
        face = tile.partition(":")[0]
        is_english = self.language.code == "en"
        return is_english and not face.isascii() and (self.language.fold(face) or face).isascii()


def game_for(
    dictionary: Dictionary | None,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
) -> Game:
    return _game(settings(dictionary, rules=rules, min_length=min_length, q=q, size=size))


_game = lru_cache(maxsize=8)(Game)


@lru_cache(maxsize=4)
def _with_words(game: Game, words: tuple[str, ...]) -> Game:
    return Game(game.settings._replace(dictionary=game.dictionary.amended(add=words)))
