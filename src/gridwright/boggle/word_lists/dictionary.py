"""A word list, ready to play with."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from importlib import import_module

from gridwright import _limits
from gridwright._native import boggle as native
from gridwright._text import FilePath, Source, clean_text
from gridwright.boggle.formats.sources import open_source
from gridwright.boggle.model.languages import Language, language_named
from gridwright.boggle.word_lists import bundled
from gridwright.boggle.word_lists.cache import cached_trie
from gridwright.boggle.word_lists.tries import trie_of_file, trie_of_spellings
from gridwright.errors import InputError, OnNote, WordListError, quote

Words = FilePath | Source | Iterable[str]
"""A word list: the path of its file, or its lines."""


class Dictionary:
    """An immutable set of words, and the language that folds their accents.

    Spellings that fold to the same letters are one word, shown in the plainest of them. Each way
    to make one takes these:

    Args:
        keep_letters: letters that keep their accents, as in `åäö`, or `all`.
        add, remove: words to amend the list with, or the path of a file of them.
        on_note: hears what was skipped or merged.
    """

    def __init__(
        self,
        words: Iterable[str],
        *,
        language: str = "en",
        keep_letters: str | None = None,
        add: Words = (),
        remove: Words = (),
        on_note: OnNote | None = None,
    ) -> None:
        """Each of `words` is read like a line of a word list."""
        if isinstance(words, str | bytes | os.PathLike):
            raise WordListError("give a list of words, or read a file with Dictionary.from_file")
        listed = read_words(words, language_named(language).keeping(keep_letters), on_note)
        if listed is None:
            raise WordListError("this word list has no words")
        vars(self).update(vars(listed.amended(add=add, remove=remove, on_note=on_note)))

    @classmethod
    def from_file(
        cls,
        path: FilePath | Source,
        *,
        language: str = "en",
        keep_letters: str | None = None,
        add: Words = (),
        remove: Words = (),
        charset: str | None = None,
        on_note: OnNote | None = None,
    ) -> Dictionary:
        """Read one word a line, a Hunspell `.dic`, a table, JSON, or words with definitions."""
        source = open_source(path, language, charset, on_note)
        listed = _read(source, language_named(language).keeping(keep_letters), on_note)
        return listed.amended(add=add, remove=remove, on_note=on_note)

    @classmethod
    def bundled(
        cls,
        language: str = "en",
        *,
        common: bool = False,
        keep_letters: str | None = None,
        add: Words = (),
        remove: Words = (),
        on_note: OnNote | None = None,
    ) -> Dictionary:
        """The list that ships for a language. `common` keeps to words that most readers know."""
        spoken = language_named(language).keeping(keep_letters)
        listed = bundled_list(spoken, "common" if common else "")
        return listed.amended(add=add, remove=remove, on_note=on_note)

    @classmethod
    def rude(cls, language: str = "en") -> Dictionary:
        """The bundled swear words, slurs and sexual words, which `avoid="rude"` stands for."""
        return bundled_list(language_named(language).keeping("all"), "rude")

    def amended(
        self, *, add: Words = (), remove: Words = (), on_note: OnNote | None = None
    ) -> Dictionary:
        """A list with these words more, and then those fewer."""
        if add == remove == ():
            return self
        added = read_words(add, self._language, on_note) or ()
        removed = read_words(remove, self._language, on_note) or ()
        new = [word for word in added if word not in self and word not in removed]
        gone = {spelling.encode() for word in removed if (spelling := self.spelling(word))}
        if not new and not gone:
            return self
        text = self._trie.spellings()
        if gone:
            text = b"\n".join(word for word in text.splitlines() if word not in gone)
        text += "".join(f"\n{word}" for word in new).encode()
        if not text:
            raise WordListError("no word is left in the list once these are removed")
        return _unpacked(text, None, self._language)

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
        if self._bundled_as is not None:
            return _bundled_by_name, (self._language.code, self._language.own, self._bundled_as)
        import zlib

        return _unpacked, (zlib.compress(self._trie.spellings(), 1), "zlib", self._language)

    def _adopt(self, trie: native.Trie, language: Language) -> Dictionary:
        self._trie = trie
        self._language = language
        self._alphabet = trie.label.partition("\n")[0]
        self._ranks = {letter: rank for rank, letter in enumerate(self._alphabet)}
        self._bundled_as: str | None = None
        return self

    def _ranks_of(self, letters: str) -> list[int]:
        return [self._ranks.get(letter, native.FOREIGN_LETTER) for letter in letters]


def read_words(words: Words, language: Language, on_note: OnNote | None) -> Dictionary | None:
    """None if no lines are given."""
    if isinstance(words, str | os.PathLike | Source):
        return _read(open_source(words, language.code, None, on_note), language, on_note)
    try:
        text = "\n".join(words)
    except TypeError:
        raise WordListError(f"these are not all strings: {quote(words)}") from None
    return _read(Source.from_text(text), language, on_note) if text.strip() else None


@lru_cache(maxsize=16)
def bundled_list(language: Language, kind: str) -> Dictionary:
    dictionary = _unpacked(bundled.packed(language, kind), bundled.MODULE, language)
    dictionary._bundled_as = kind
    return dictionary


def _bundled_by_name(code: str, own: str, kind: str) -> Dictionary:
    return bundled_list(language_named(code)._replace(own=own), kind)


def _read(source: Source, language: Language, on_note: OnNote | None) -> Dictionary:
    text = source.read(_limits.WORD_LIST_BYTES, "a word list")
    try:
        trie = cached_trie(text, f"file {language}", lambda: trie_of_file(text, language))
    except InputError as error:
        raise error.at(source.name) from None
    notes = trie.label.split("\n")[1:]
    if not len(trie):
        reason = "; ".join(["this word list has no words, which go one to a line", *notes])
        raise WordListError(reason, source=source.name)
    for note in notes:
        if on_note:
            on_note(f"{source.name or 'the word list'}: {note}")
    return Dictionary.__new__(Dictionary)._adopt(trie, language)


def _unpacked(content: bytes, module: str | None, language: Language) -> Dictionary:
    """For our own spellings. `module` unpacks them, and a list in the cache need not load it."""

    def build() -> native.Trie:
        text = import_module(module).decompress(content) if module else content
        return trie_of_spellings(text, language)

    trie = cached_trie(content, f"spellings {language}", build)
    return Dictionary.__new__(Dictionary)._adopt(trie, language)
