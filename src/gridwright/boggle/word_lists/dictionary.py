"""A word list, ready to play with."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module

from gridwright import _limits
from gridwright._native import boggle as native
from gridwright._text import FilePath, Source, clean_text
from gridwright.boggle.formats.sources import open_source
from gridwright.boggle.model.languages import Language, alphabetical, language_named
from gridwright.boggle.word_lists.cache import cached_trie
from gridwright.errors import OnNote, OptionError, WordListError, quote

_ASCII_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_SKIPPED = (
    ("comment", "comments"),
    ("phrase", "phrases"),
    ("line with digits or punctuation", "lines with digits or punctuation"),
    tuple(f"{noun} of over {_limits.WORD_LETTERS} letters" for noun in ("word", "words")),
    ("repeat", "repeats"),
)


class Dictionary:
    """An immutable set of words, and the language that folds their accents.

    Spellings that fold to the same letters are one word, shown in the plainest of them.
    """

    def __init__(
        self, words: Iterable[str], *, language: str = "en", on_note: OnNote | None = None
    ) -> None:
        """Each of `words` is read like a line of a word list."""
        if isinstance(words, str | bytes | os.PathLike):
            raise WordListError("give a list of words, or read a file with Dictionary.from_file")
        try:
            text = "\n".join(words)
        except TypeError:
            raise WordListError(f"these are not all strings: {quote(words)}") from None
        if not text.strip():
            raise WordListError("this word list has no words")
        self._read(Source.from_text(text), language_named(language), on_note)

    @classmethod
    def from_file(
        cls,
        path: FilePath | Source,
        *,
        language: str = "en",
        charset: str | None = None,
        on_note: OnNote | None = None,
    ) -> Dictionary:
        """Read a file of one word a line. `on_note` hears what was skipped."""
        source = open_source(path, charset, on_note)
        dictionary = cls.__new__(cls)
        dictionary._read(source, language_named(language), on_note)
        return dictionary

    @classmethod
    def bundled(cls, language: str = "en", *, common: bool = False) -> Dictionary:
        """The list that ships for a language. `common` keeps to everyday English words."""
        if common and language != "en":
            raise OptionError("only the bundled English list knows which words are common")
        return _bundled(language_named(language).code, bool(common))

    @property
    def language(self) -> str:
        return self._language.code

    def letters(self, word: str) -> str:
        """The letters that spell a word on tiles: `fuesse` for Füße. Empty if it is no word."""
        return self._language.fold(clean_text(word)) or ""

    def spelling(self, word: str) -> str | None:
        """The list's spelling of a word typed in any case, with accents or none; or None."""
        letters = self.letters(word)
        return self._trie.spelling(self._ranks_of(letters)) if letters else None

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.spelling(word) is not None

    def __len__(self) -> int:
        return len(self._trie)

    def __iter__(self) -> Iterator[str]:
        """The words in alphabetical order."""
        return iter(self._trie.spellings().decode().splitlines())

    def __repr__(self) -> str:
        return f"<Dictionary of {len(self):,} words, {self._language.name}>"

    def __reduce__(self) -> tuple[Callable[..., Dictionary], tuple[object, ...]]:
        if self._bundled_as:
            return _bundled, self._bundled_as
        import zlib

        return _from_packed, (zlib.compress(self._trie.spellings(), 1), "zlib", self.language)

    def _read(self, source: Source, language: Language, on_note: OnNote | None) -> None:
        text = source.read(_limits.WORD_LIST_BYTES, "a word list")
        self._adopt(
            cached_trie(text, language.code, lambda: _build(_shown(text, language), language)),
            language,
        )
        skipped = self._trie.label.partition("\n")[2]
        if not len(self):
            cause = f"; skipped {skipped}" if skipped else ""
            raise WordListError(
                f"this word list has no words, which go one to a line{cause}", source=source.name
            )
        if skipped and on_note:
            on_note(f"{source.name or 'the word list'}: skipped {skipped}")

    def _adopt(self, trie: native.Trie, language: Language) -> None:
        self._trie = trie
        self._language = language
        self._alphabet = trie.label.partition("\n")[0]
        self._ranks = {letter: rank for rank, letter in enumerate(self._alphabet)}
        self._bundled_as: tuple[str, bool] | None = None

    def _ranks_of(self, letters: str) -> list[int]:
        return [self._ranks.get(letter, native.FOREIGN_LETTER) for letter in letters]


@cache
def _bundled(code: str, common: bool) -> Dictionary:
    name = f"{code}-common" if common else code
    with open(os.path.join(os.path.dirname(__file__), "bundled", f"{name}.txt.xz"), "rb") as file:
        packed = file.read()
    dictionary = _from_packed(packed, "lzma", code)
    dictionary._bundled_as = (code, common)
    return dictionary


def _from_packed(packed: bytes, module: str, code: str) -> Dictionary:
    """`module` is the one that unpacks it, which a list in the cache need not load."""
    language = language_named(code)

    def build() -> native.Trie:
        return _build(import_module(module).decompress(packed), language)

    dictionary = Dictionary.__new__(Dictionary)
    dictionary._adopt(cached_trie(packed, code, build), language)
    return dictionary


def _shown(text: bytes, language: Language) -> bytes:
    """Words are shown in lower case, but a German noun's capital is part of its spelling."""
    if language.code == "de":
        lines = text.decode().split("\n")
        return "\n".join(
            line if line[1:] == line[1:].lower() else line.lower() for line in lines
        ).encode()
    return text.lower() if text.isascii() else text.decode().lower().encode()


def _build(text: bytes, language: Language) -> native.Trie:
    """The trie's label holds its alphabet and, on a second line, what was skipped."""
    characters = set(_ASCII_LETTERS + _ASCII_LETTERS.upper())
    if not text.isascii():
        characters = set(map(chr, native.word_codes(text)))
    folded = {character: language.fold(character) for character in characters}
    alphabet = sorted(set("".join(filter(None, folded.values()))), key=alphabetical)
    ranks = {letter: rank for rank, letter in enumerate(alphabet)}
    words = native.WordList(
        text,
        {
            ord(character): [ranks[letter] for letter in letters]
            for character, letters in folded.items()
            if letters is not None
        },
    )
    skipped = ", ".join(
        f"{count:,} {names[count > 1]}"
        for count, names in zip(words.skipped, _SKIPPED, strict=True)
        if count
    )
    return native.Trie(words, f"{''.join(alphabet)}\n{skipped}")
