"""The pages of a PDF as one PNG, through PDFium."""

import math
from io import BytesIO

from gridwright import _limits
from gridwright._drawing.paper import INCH
from gridwright._extras import require_extra
from gridwright._pdfium import open_pdf
from gridwright.errors import LimitError, OnNote

_DOTS_PER_INCH, _LEAST_DOTS_PER_INCH = 300, 72


def render_png(pdf: bytes, on_note: OnNote | None) -> bytes:
    """The pages, which are of one size, stand two abreast."""
    require_extra("png", "Writing a PNG")
    from PIL import Image

    with open_pdf(pdf) as document:
        columns, rows = min(2, len(document)), math.ceil(len(document) / 2)
        width, height = document.get_page_size(0)
        dots = _resolution(columns * width * rows * height / INCH**2, on_note)
        across, down = round(width * dots / INCH), round(height * dots / INCH)
        sheet = Image.new("RGB", (columns * across, rows * down), "white")
        for index, page in enumerate(document):
            row, column = divmod(index, columns)
            sheet.paste(page.render(scale=dots / INCH).to_pil(), (column * across, row * down))
    file = BytesIO()
    sheet.save(file, "PNG", dpi=(dots, dots))
    return file.getvalue()


def _resolution(square_inches: float, on_note: OnNote | None) -> int:
    dots = min(_DOTS_PER_INCH, int(math.sqrt(_limits.PNG_PIXELS / square_inches)))
    if dots < _LEAST_DOTS_PER_INCH:
        raise LimitError(
            f"this is past the limit of {_limits.PNG_PIXELS:,} pixels for a PNG; "
            "print fewer puzzles at a time, or write a PDF"
        )
    if dots < _DOTS_PER_INCH and on_note:
        on_note(f"the PNG is so large that it has {dots} dots an inch, not {_DOTS_PER_INCH}")
    return dots
