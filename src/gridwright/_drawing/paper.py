"""Paper sizes and lengths as users write them, and the part of a page that is printed on."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridwright._drawing.shapes import Group, Picture, Shape
from gridwright.errors import OptionError, quote

INCH = 72
PAPER_SIZES = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
"""Width and height in points."""

_UNITS = {"in": INCH, "mm": INCH / 25.4, "cm": INCH / 2.54, "pt": 1}
_NUMBER = r"\s*(\d{1,6}(?:[.,]\d*)?|[.,]\d+)\s*"
_UNIT = rf"({'|'.join(_UNITS)})\s*"
_SHORTEST_SIDE, _LONGEST_SIDE = 3 * INCH, 48 * INCH
_NARROWEST_COLUMN = 1.5 * INCH


def paper_size(paper: object) -> tuple[float, float]:
    """The width and height in points of `a4`, `letter`, `6x9in` or `148x210mm`."""
    name = str(paper).lower()
    if name in PAPER_SIZES:
        return PAPER_SIZES[name]
    if not (match := re.fullmatch(f"{_NUMBER}[x×]{_NUMBER}{_UNIT}", name)):
        raise OptionError(
            f"the papers are {' and '.join(PAPER_SIZES)}, or a width and height with their unit, "
            f"such as 6x9in or 148x210mm, not {quote(paper)}"
        )
    width, height = (_points(number, match[3]) for number in match.groups()[:2])
    if min(width, height) < _SHORTEST_SIDE or max(width, height) > _LONGEST_SIDE:
        raise OptionError(f"a paper's sides are 3 to 48 inches (77 to 1219 mm), not {quote(paper)}")
    return width, height


def gutter_width(gutter: object) -> float:
    """In points. A bare number could be inches or millimetres, so only 0 needs no unit."""
    if str(gutter) == "0":
        return 0
    if not (match := re.fullmatch(_NUMBER + _UNIT, str(gutter).lower())):
        raise OptionError(
            f"a gutter is a length with its unit, such as 0.25in or 6mm, not {quote(gutter)}"
        )
    return _points(*match.groups())


def _points(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _UNITS[unit]


class Frame(NamedTuple):
    """The margins of a page. The gutter adds to the one at the spine: on odd pages, the left."""

    paper: tuple[float, float]
    margin: float
    foot: float
    """The room above the bottom margin that is kept for the page number."""
    gutter: float

    @property
    def width(self) -> float:
        return self.paper[0] - 2 * self.margin - self.gutter

    @property
    def height(self) -> float:
        return self.paper[1] - 2 * self.margin - self.foot

    def check(self) -> None:
        if self.width < _NARROWEST_COLUMN:
            raise OptionError("this gutter leaves no room to print on; give a narrower one")

    def page(self, number: int, shapes: Sequence[Shape]) -> Picture:
        """`shapes` are measured from the top left corner inside the margins."""
        left = self.margin + (self.gutter if number % 2 else 0)
        return Picture(*self.paper, [Group(shapes, left, self.margin)])
