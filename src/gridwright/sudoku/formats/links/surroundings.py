"""Parts a link or a string from what people and programs put around it."""

import re
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote

from gridwright.sudoku.formats.links import signs
from gridwright.sudoku.formats.table import is_link

# The last is for a forum's `[url=...]`.
_CLOSING = dict(zip("\"'<(`“‘«=", "\"'>)`”’»]", strict=True))
_ADDRESS = r"(?:[\"'<(`“‘«]|(?<=\[url)=)?https?://"
_WORD = rf"(?<![^\s\],;])(?=[\"'(`“‘«]?+([^\s\"()\[\]”’»]{{{signs.SHORTEST_STRING},}}+))"
_REDIRECT = r"(?i)[?&;][\w-]++=(https?(?::|%3A)[^&#]++)|/(?=https?://)(.++)"
_FORUM_TAG = r"\[/(?:code|quote|b|url)\]"
_LOOKED_AT = 1000
_MOST_WORDS_TRIED = 3
_MOST_REDIRECTS = 3


def partings(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the text into a link and the words beside it, the likeliest first."""
    address = re.search(_ADDRESS, text[:400])
    start = _start_of_a_string(text[: address.start()] if address else text[:_LOOKED_AT])
    if start is None:
        start = address.start() if address else 0
    before, text, after = text[:start], text[start:], ""
    if text.startswith("<http"):
        text = text.replace("|", ">", 1)  # a chat's `<address|label>`
    if text[:1] in _CLOSING:
        text, _, after = text[1:].partition(_CLOSING[text[0]])
    first, _, rest = re.sub(_FORUM_TAG, " ", text.replace("\t", " ")).partition(" ")
    first = first.rstrip(",;>|\"'" if address else ",;!?" if before else ";")
    if before and first.endswith("."):  # the full stop of a sentence
        yield _destination(first[:-1]), _words(before, rest, after)
    yield _destination(first), _words(before, rest, after)
    if rest:
        # A space is a "+" that a form has changed, or else the end of a wrapped line.
        yield text, _words(before, after)
        yield text.replace(" ", ""), _words(before, after)


def _start_of_a_string(text: str) -> int | None:
    if not text.startswith("[") and is_link(text.partition(" ")[0].partition("\t")[0]):
        return 0
    for word in islice(re.finditer(_WORD, text), _MOST_WORDS_TRIED):
        if is_link(word[1].rstrip(".,;!?'`")):
            return word.start()
    return None


def _destination(link: str) -> str:
    """Mail filters, video sites and archives put a link inside an address of their own."""
    inner = link
    for _ in range(_MOST_REDIRECTS):
        if "#sudoku?" in inner or not (found := re.search(_REDIRECT, inner)):
            break
        inner = found[2] or unquote(found[1])
        link = inner if is_link(inner) else link
    return link


def _words(*parts: str) -> str:
    """A bullet or the number of an item is none."""
    worded = (part for part in parts if re.search(r"\w", part))
    return " ".join(part.strip() for part in worded if not re.fullmatch(r"\d+[.)] |\[\w+\]", part))
