"""Making text fit. Widths are estimates on the wide side, since a viewer picks an SVG's font."""

import unicodedata

from gridwright._drawing.shapes import Text

_WIDTHS_IN_EMS = {
    **dict.fromkeys(" .,:;'!|()[]-/fijlrtIJ", 0.39),
    **dict.fromkeys("mwMW@%…—ЖШЩЮЫМФжшщюыфмÆŒæœ", 1.0),
}
_BOLD_WIDENING = 1.12
_MOST_SHRINKING = 0.6


def one_line(text: str) -> str:
    """Users' text with composed accents, single spaces, and nothing that XML cannot hold."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(
        "\ufffd" if unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff" else char
        for char in spaced
    )


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    return sum(map(_width_in_ems, text)) * size * (_BOLD_WIDENING if bold else 1)


def fitted(text: Text, room: float) -> Text:
    """The text, made smaller and then cut short until it is no wider than `room`."""
    line = one_line(text.text)
    width = text_width(line, text.size, bold=text.bold)
    if width * _MOST_SHRINKING <= room:
        return text._replace(text=line, size=text.size * min(1, room / (width or 1)))
    size = text.size * _MOST_SHRINKING
    start = _start_that_fits(line, room / text_width("…", size, bold=text.bold) - 1)
    return text._replace(text=start + "…", size=size)


def wrapped(text: str, size: float, room: float) -> list[str]:
    """The text in lines no wider than `room`. Only a word that fills a line is broken."""
    rest, lines = one_line(text), []
    while rest:
        line = _start_that_fits(rest, room / size) or rest[0]
        if rest[len(line) : len(line) + 1].strip() and " " in line:
            line = line.rpartition(" ")[0]
        lines.append(line.rstrip())
        rest = rest[len(line) :].lstrip()
    return lines


def _start_that_fits(text: str, ems: float) -> str:
    for length, char in enumerate(text):
        ems -= _width_in_ems(char)
        if ems < 0:
            return text[:length]
    return text


def _width_in_ems(char: str) -> float:
    if unicodedata.east_asian_width(char) in "WF":
        return 1.0
    return _WIDTHS_IN_EMS.get(char) or (0.78 if char.isupper() else 0.64)
