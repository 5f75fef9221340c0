"""The options of a booklet, checked at the door."""

from __future__ import annotations

import os
from numbers import Integral
from typing import TYPE_CHECKING, NamedTuple

from gridwright._drawing.layout import PER_PAGE
from gridwright._drawing.paper import Frame, gutter_width, paper_size
from gridwright._drawing.qr import checked_site
from gridwright._extras import require_extra
from gridwright.errors import OptionError, quote

if TYPE_CHECKING:
    from gridwright._drawing.fonts import Typeface

Font = str | os.PathLike[str]
"""A TrueType file, or the name of an installed one."""

HIGHEST_FIRST_NUMBER = 1_000_000

_MARGIN = 44
_FOOT = 14


class PageOptions(NamedTuple):
    frame: Frame | None
    """None for one picture of any size, in place of pages."""
    per_page: int | None
    typeface: Typeface | None
    first_number: int
    title: str | None
    site: str | None
    """The address of the web page, to which a QR code beside each puzzle leads."""


def page_options(
    paper: str | None = None,
    per_page: int | None = None,
    gutter: str | None = None,
    font: Font | None = None,
    first_number: int = 1,
    title: str | None = None,
    site: str | None = None,
) -> PageOptions:
    """Any of the first three asks for pages."""
    if per_page not in (None, *PER_PAGE):
        choices = ", ".join(map(str, PER_PAGE))
        raise OptionError(f"the numbers of puzzles a page are {choices}, not {quote(per_page)}")
    if not isinstance(first_number, Integral) or not 0 <= first_number <= HIGHEST_FIRST_NUMBER:
        raise OptionError(
            f"the first number is from 0 to {HIGHEST_FIRST_NUMBER:,}, not {quote(first_number)}"
        )
    frame = None
    if (paper, per_page, gutter) != (None, None, None):
        size = paper_size("a4" if paper is None else paper)
        frame = Frame(size, _MARGIN, _FOOT, 0 if gutter is None else gutter_width(gutter))
        frame.check()
    typeface = None
    if font is not None:
        require_extra("pdf", "Reading a font")
        from gridwright._drawing.fonts import typeface_of

        typeface = typeface_of(font)
    site = None if site is None else checked_site(site)
    return PageOptions(frame, per_page, typeface, int(first_number), title, site)
