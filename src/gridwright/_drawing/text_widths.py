"""Making text fit. Without a font's own widths, as in SVG, they are estimates on the wide side."""

import unicodedata
from collections.abc import Callable

from gridwright._drawing.shapes import Text

Ems = Callable[[str, bool], float]
"""The width of a character, regular or bold, as a share of the type size."""

_WIDTHS_IN_EMS = {
    **dict.fromkeys(" .,:;'!|()[]-/fijlrtIJ", 0.39),
    **dict.fromkeys("mwMW@%…—ЖШЩЮЫМФжшщюыфмÆŒæœ", 1.0),
}
_BOLD_WIDENING = 1.12
_MOST_SHRINKING = 0.6


def estimated_ems(char: str, bold: bool) -> float:
    if unicodedata.east_asian_width(char) in "WF":
        regular = 1.0
    else:
        regular = _WIDTHS_IN_EMS.get(char) or (0.78 if char.isupper() else 0.64)
    return regular * _BOLD_WIDENING if bold else regular


def one_line(text: str) -> str:
    """Users' text with composed accents, single spaces, and nothing that XML cannot hold."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(
        "\ufffd" if unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff" else char
        for char in spaced
    )


def text_width(text: str, size: float, *, bold: bool = False, ems: Ems = estimated_ems) -> float:
    return sum(ems(char, bold) for char in text) * size


def fitted(text: Text, room: float, *, least_size: float = 0, ems: Ems = estimated_ems) -> Text:
    """The text, made smaller and then cut short until it is no wider than `room`."""
    line = one_line(text.text)
    width = text_width(line, 1, bold=text.bold, ems=ems)
    smallest = max(text.size * _MOST_SHRINKING, least_size)
    if width * smallest <= room:
        return text._replace(text=line, size=min(text.size, room / (width or 1e-9)))
    start = _start_that_fits(line, room / smallest - ems("…", text.bold), text.bold, ems)
    return text._replace(text=start + "…", size=smallest)


def wrapped(
    text: str, size: float, room: float, *, bold: bool = False, ems: Ems = estimated_ems
) -> list[str]:
    """The text in lines no wider than `room`. Only a word that fills a line is broken."""
    rest, lines = one_line(text), []
    while rest:
        line = _start_that_fits(rest, room / size, bold, ems) or rest[0]
        if rest[len(line) : len(line) + 1].strip() and " " in line:
            line = line.rpartition(" ")[0]
        lines.append(line.rstrip())
        rest = rest[len(line) :].lstrip()
    return lines


def _start_that_fits(text: str, room: float, bold: bool, ems: Ems) -> str:
    for length, char in enumerate(text):
        room -= ems(char, bold)
        if room < 0:
            return text[:length]
    return text
