"""The fonts of a PDF, all embedded, as printers require.

A letter comes from the user's font, or else from Bitstream Vera, which comes with reportlab and
covers western Europe, or else from the first font on this machine that has it.
"""

import os
import re
import struct
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from gridwright._drawing.text_widths import one_line
from gridwright.errors import FileError, quote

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


class Typeface:
    """The user's regular and bold fonts, if any, before the others."""

    def __init__(self, own: tuple[TTFont, TTFont] | None = None) -> None:
        self._own = own
        self._font_of = cache(self._find_font)
        self.ems = cache(self._measure)

    @property
    def first_font(self) -> str:
        return next(self._fonts(bold=False)).fontName

    @property
    def family(self) -> str:
        name = next(self._fonts(bold=False)).face.familyName
        return name.decode(errors="ignore") if isinstance(name, bytes) else str(name)

    def set_line(self, text: str, bold: bool) -> Line:
        line = "".join(char for char in one_line(text) if unicodedata.category(char) != "Cf")
        missing = {char for char in line if self._font_of(char, bold) is None}
        shown = (STAND_IN if char in missing else char for char in line)
        runs = groupby(shown, lambda char: self._font_of(char, bold))
        pieces = [(str(font), "".join(chars)) for font, chars in runs]
        ems = sum(pdfmetrics.stringWidth(piece, font, 1) for font, piece in pieces)
        return Line(pieces, ems, missing)

    def _measure(self, char: str, bold: bool) -> float:
        font = self._font_of(char, bold)
        return pdfmetrics.stringWidth(char, font, 1) if font else self._measure(STAND_IN, bold)

    def _find_font(self, char: str, bold: bool) -> str | None:
        # Letters are set one by one from the left, which would garble Hebrew and Arabic.
        if char == "\ufffd" or unicodedata.bidirectional(char) in ("R", "AL"):
            return None
        fonts = (font for font in self._fonts(bold) if font.face.charToGlyph.get(ord(char)))
        return next((font.fontName for font in fonts), None)

    def _fonts(self, bold: bool) -> Iterator[TTFont]:
        if self._own:
            yield self._own[bold]
        yield _load(_BUNDLED[bold])
        for faces in _INSTALLED:
            if path := _installed_files().get(faces[bold]) or _installed_files().get(faces[0]):
                with suppress(FileError):
                    yield _load(path)


def typeface_of(font: str | os.PathLike[str] | None, folder: str = "") -> Typeface:
    """`font` is a file, from `folder`, or an installed font's name. Its bold face is beside it."""
    if font is None:
        return Typeface()
    path = os.path.abspath(os.path.join(folder, font))
    if not os.path.isfile(path):
        path = _installed_font(os.fspath(font))
    home, name = os.path.split(path)
    bold_names = {_plain_name(name) + ending for ending in ("bold", "bd", "b")}
    bold = (other for other in sorted(os.listdir(home)) if _is_named(other, bold_names))
    return Typeface((_load(path), _load(os.path.join(home, next(bold, name)))))


def _installed_font(name: str) -> str:
    files = _installed_files()
    for file in sorted(files):
        if not os.path.dirname(name) and _is_named(file, {_plain_name(name)}):
            return files[file]
    raise FileError(f"the font {quote(name)} is no file, and no installed TrueType font")


def _is_named(file: str, names: set[str]) -> bool:
    return file.lower().endswith((".ttf", ".ttc")) and _plain_name(file) in names


def _plain_name(name: str) -> str:
    """The same for "Noto Serif" and for NotoSerif-Regular.ttf."""
    return re.sub(r"\.[ot]t[fc]$|regular|[ _-]", "", name.lower())


@cache
def _installed_files() -> dict[str, str]:
    return {
        name.lower(): os.path.join(folder, name)
        for root in _FOLDERS
        for folder, _, names in os.walk(os.path.expandvars(os.path.expanduser(root)))
        for name in names
    }


@cache
def _load(path: str) -> TTFont:
    try:
        font = TTFont(f"gridwright-{path}", path)
    except (TTFError, OSError, LookupError, ValueError, struct.error) as error:
        reason = f"this is no TrueType font that a PDF can embed ({error})"
        raise FileError(reason, source=path) from None
    pdfmetrics.registerFont(font)
    return font
