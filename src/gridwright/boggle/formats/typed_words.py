"""Lists of words as people type them."""

import re
from collections.abc import Iterable, Mapping, Sequence

from gridwright._text import clean_text
from gridwright.errors import OptionError, WordListError, quote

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


def words_by_player(
    players: Mapping[str, TypedWords] | Sequence[TypedWords],
) -> dict[str, list[str]]:
    if isinstance(players, str | bytes) or not isinstance(players, Mapping | Sequence):
        raise OptionError(
            f'give the words of each player, as in {{"Ann": "cat, act"}}, not {quote(players)}'
        )
    if not players:
        raise OptionError("a round needs at least one player")
    if not isinstance(players, Mapping):
        players = {f"Player {number}": typed for number, typed in enumerate(players, start=1)}
    return {name: split_words(typed) for name, typed in players.items()}
