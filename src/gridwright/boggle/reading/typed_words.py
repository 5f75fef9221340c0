"""Lists of words as people type them."""

import re
from collections.abc import Iterable

from gridwright._text import Source, clean_text
from gridwright.errors import FileError, WordListError, quote

TypedWords = str | Iterable[str]
"""Words parted by spaces, commas or lines, in one string or several."""

_SEPARATORS = r"[\s,;|/，、]+"
_NUMBERING = r"^\d+[.):](?!\d)"
_AROUND_A_WORD = "\"'“”„‘’«»()[]{}.:!?…*•·-–—_"


def split_words(typed: TypedWords) -> list[str]:
    """The words in order, without the numbers, bullets and quotes of a list."""
    try:
        text = typed if isinstance(typed, str) else "\n".join(typed)
    except TypeError:
        raise WordListError(f"words are given as strings, not as {quote(typed)}") from None
    pieces = re.split(_SEPARATORS, clean_text(text))
    words = (re.sub(_NUMBERING, "", piece).strip(_AROUND_A_WORD) for piece in pieces)
    return [word for word in words if word]


def read_typed(source: Source) -> str:
    """An empty file is a list too: a player may have found nothing."""
    try:
        return source.read(what="a list of words").decode()
    except FileError as error:
        if error.reason.endswith("is empty"):
            return ""
        raise
