"""Every word that a book prints of its own accord, in its language or in the user's words."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from gridwright.books.tables import TEXT, checked_table
from gridwright.errors import OptionError, quote

_BLANK = re.compile(r"\{(\w+)\}")


class Labels:
    """A label has a name, and may have blanks such as `{number}`.

    What the rules of a variant say in English can be reworded too, with the English as the key.
    """

    def __init__(self, language: str, own: Mapping[str, Any]) -> None:
        english = _bundled("en")
        self._sentences = {key: TEXT.checked(quote(key), own[key]) for key in own if " " in key}
        named = {key: value for key, value in own.items() if key not in self._sentences}
        reworded = checked_table(named, dict.fromkeys(english, TEXT))
        for name, label in reworded.items():
            _check_blanks(name, label, english[name])
        self._labels = _bundled(language) | reworded
        self._is_english = language == "en"
        self.left_in_english: dict[str, None] = {}

    def __call__(self, name: str, /, **blanks: object) -> str:
        if name not in self._labels:
            self.left_in_english[name] = None
        return _filled(self._labels.get(name, _bundled("en")[name]), blanks)

    def translated(self, sentence: str, size: int) -> str:
        """What a rule says in English of a grid of this size, in the words of this book."""
        if sentence in self._sentences:
            return str(self._sentences[sentence])
        if name := _names_of_sentences(size).get(sentence):
            return self(name, size=size)
        if not self._is_english:
            self.left_in_english[sentence] = None
        return sentence

    def puzzles(self, numbers: Iterable[int]) -> str:
        """As in "Puzzles 1–40, 61"."""
        runs: list[list[int]] = []
        for number in numbers:
            if runs and runs[-1][-1] == number - 1:
                runs[-1][1:] = [number]
            else:
                runs.append([number])
        if len(runs) == len(runs[0]) == 1:
            return self("puzzle", number=runs[0][0])
        return self("puzzles", numbers=", ".join("–".join(map(str, run)) for run in runs))


@cache
def _bundled(language: str) -> dict[str, str]:
    file = files(__package__) / "languages" / f"{language}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}


@cache
def _names_of_sentences(size: int) -> dict[str, str]:
    return {_filled(label, {"size": size}): name for name, label in _bundled("en").items()}


def _filled(label: str, blanks: Mapping[str, object]) -> str:
    return _BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), label)


def _check_blanks(name: str, label: str, english: str) -> None:
    known, used = set(_BLANK.findall(english)), set(_BLANK.findall(label))
    if unknown := used - known:
        raise OptionError(
            f"{name} has no blank {{{min(unknown)}}}; in English it is {quote(english)}"
        )
    if lacking := known & {"number", "numbers", "page"} - used:
        raise OptionError(f"{name} needs the blank {{{min(lacking)}}}, as in {quote(english)}")
