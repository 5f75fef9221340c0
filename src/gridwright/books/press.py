"""What a print-on-demand press requires. The figures are Amazon KDP's, for a paperback."""

from collections.abc import Iterator

from gridwright._drawing.paper import INCH, Frame
from gridwright._drawing.style import Style
from gridwright._drawing.text_widths import Ems

FEWEST_PAGES, MOST_PAGES = 24, 828

_INSIDE_MARGINS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, MOST_PAGES: 0.875}
"""The least margin at the spine, in inches, for books of up to so many pages."""
_WIDTHS, _HEIGHTS = (4, 8.5), (6, 11.7)
# A hair above 7 and 0.75 points, so that rounding in the PDF never takes them below.
_LEAST_TYPE, _LEAST_LINE = 7.02, 0.76
_LARGE_TYPE = 16.02

_MARGIN = 0.5 * INCH
_ROOM_TO_WRITE = 0.25 * INCH
"""Beyond the least margin at the spine: a pencil needs more room than the eye does."""
_FOOT = 22


def style_for(ems: Ems, large_print: bool) -> Style:
    return Style(ems, _LARGE_TYPE if large_print else _LEAST_TYPE, _LEAST_TYPE, _LEAST_LINE)


def frame_for(paper: tuple[float, float], gutter: float | None, pages: int) -> Frame:
    """Unless the user chose it, the gutter grows with the number of pages."""
    if gutter is None:
        gutter = _inside_margin(pages) + _ROOM_TO_WRITE - _MARGIN
    return Frame(paper, _MARGIN, _FOOT, gutter)


def objections(frame: Frame, pages: int) -> Iterator[str]:
    """Why KDP would refuse a book that was made as the user asked."""
    width, height = (side / INCH for side in frame.paper)
    if not (_WIDTHS[0] <= width <= _WIDTHS[1] and _HEIGHTS[0] <= height <= _HEIGHTS[1]):
        yield "Amazon KDP prints only pages that are 4 to 8.5 inches wide and 6 to 11.69 high"
    if not FEWEST_PAGES <= pages <= MOST_PAGES:
        yield f"the book has {pages} pages, and Amazon KDP takes {FEWEST_PAGES} to {MOST_PAGES}"
    if (lacking := _inside_margin(pages) - frame.margin) > frame.gutter + 1e-6:
        yield f"for {pages} pages, Amazon KDP needs a gutter of at least {lacking / INCH:g}in"


def _inside_margin(pages: int) -> float:
    fitting = (inches for most, inches in _INSIDE_MARGINS.items() if pages <= most)
    return next(fitting, _INSIDE_MARGINS[MOST_PAGES]) * INCH
