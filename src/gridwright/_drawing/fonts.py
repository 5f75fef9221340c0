"""The fonts of a PDF, all embedded, as printers require.

Bitstream Vera comes with reportlab and covers western Europe. Other letters come from the first
font on this machine that has them.
"""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from gridwright._drawing.text_widths import one_line

_BUNDLED = "Vera.ttf", "VeraBd.ttf"
_INSTALLED = (
    ("dejavusans.ttf", "dejavusans-bold.ttf"),
    ("notosans-regular.ttf", "notosans-bold.ttf"),
    ("liberationsans-regular.ttf", "liberationsans-bold.ttf"),
    ("arial.ttf", "arial bold.ttf"),
    ("arial.ttf", "arialbd.ttf"),
    ("freesans.ttf", "freesansbold.ttf"),
    ("arial unicode.ttf",) * 2,
    ("droidsansfallbackfull.ttf",) * 2,
    ("wqy-microhei.ttc",) * 2,
    ("msyh.ttc", "msyhbd.ttc"),
)
"""The files of regular and bold faces, the most fitting first."""
_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
)
STAND_IN = "?"


class Line(NamedTuple):
    """Pieces of text, each after its font's name; their width; and what no font can show."""

    pieces: list[tuple[str, str]]
    ems: float
    missing: set[str]


def set_line(text: str, bold: bool) -> Line:
    line = "".join(char for char in one_line(text) if unicodedata.category(char) != "Cf")
    missing = {char for char in line if _font_of(char, bold) is None}
    shown = (STAND_IN if char in missing else char for char in line)
    runs = groupby(shown, lambda char: _font_of(char, bold))
    pieces = [(str(font), "".join(chars)) for font, chars in runs]
    ems = sum(pdfmetrics.stringWidth(piece, font, 1) for font, piece in pieces)
    return Line(pieces, ems, missing)


def default_font() -> str:
    return next(_fonts(bold=False)).fontName


@cache
def _font_of(char: str, bold: bool) -> str | None:
    # Letters are set one by one from the left, which would garble Hebrew and Arabic.
    if char == "\ufffd" or unicodedata.bidirectional(char) in ("R", "AL"):
        return None
    fonts = (font for font in _fonts(bold) if font.face.charToGlyph.get(ord(char)))
    return next((font.fontName for font in fonts), None)


def _fonts(bold: bool) -> Iterator[TTFont]:
    if font := _load(_BUNDLED[bold]):
        yield font
    for faces in _INSTALLED:
        path = _installed_files().get(faces[bold]) or _installed_files().get(faces[0])
        if path and (font := _load(path)):
            yield font


@cache
def _installed_files() -> dict[str, str]:
    return {
        name.lower(): os.path.join(folder, name)
        for root in _FOLDERS
        for folder, _, names in os.walk(os.path.expandvars(os.path.expanduser(root)))
        for name in names
    }


@cache
def _load(path: str) -> TTFont | None:
    try:
        font = TTFont(f"gridwright-{os.path.basename(path)}", path)
    except (TTFError, OSError):
        return None
    pdfmetrics.registerFont(font)
    return font
