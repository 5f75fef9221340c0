"""Pictures as the pages of a PDF, through reportlab."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from gridwright._drawing.shapes import (
    INK,
    PRINTED,
    Bitmap,
    Circle,
    Group,
    Path,
    Picture,
    Shape,
    Text,
)
from gridwright._drawing.text_widths import one_line
from gridwright._extras import require_extra
from gridwright.errors import OnNote, quote

if TYPE_CHECKING:
    from reportlab.lib.colors import Color
    from reportlab.pdfgen.canvas import Canvas

    from gridwright._drawing.fonts import Typeface

_SHARE_BEFORE_ANCHOR = {"start": 0.0, "middle": 0.5, "end": 1.0}
# reportlab's fonts are shared by the process, and are read from while a document is saved.
_one_at_a_time = threading.RLock()


def render_pdf(
    pages: Iterable[Picture],
    *,
    title: str | None = None,
    typeface: Typeface | None = None,
    on_note: OnNote | None = None,
) -> bytes:
    """The same pages always give the same bytes. Characters that no font has bring a note."""
    require_extra("pdf", "Writing a PDF")
    from reportlab.pdfgen.canvas import Canvas

    from gridwright._drawing.fonts import STAND_IN, typeface_of

    typeface = typeface or typeface_of(None)
    file = BytesIO()
    with _one_at_a_time:
        # The stubs take a font's name for a number.
        canvas = Canvas(file, invariant=True, initialFontName=typeface.first_font)  # type: ignore[arg-type]
        canvas.setTitle(one_line(title or ""))
        canvas.setCreator("Gridwright")
        canvas.setAuthor("")
        canvas.setSubject("")
        painter = _Painter(canvas, typeface)
        for page in pages:
            canvas.setPageSize((page.width, page.height))
            canvas.translate(0, page.height)
            painter.paint(page.shapes)
            canvas.showPage()
        canvas.save()
    if painter.missing and on_note:
        note = (
            f"the PDF shows {STAND_IN} for {quote(''.join(sorted(painter.missing)))}, which no "
            "font here can set; DejaVu Sans, once installed, covers Latin, Greek and Cyrillic, "
            "and SVG takes any script"
        )
        on_note(note)
    return file.getvalue()


class _Painter:
    """Draws on a canvas whose origin is the top left corner. In a PDF, y runs up."""

    def __init__(self, canvas: Canvas, typeface: Typeface) -> None:
        self.canvas = canvas
        self._set_line = cache(typeface.set_line)
        self.missing: set[str] = set()

    def paint(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Text):
                self._text(shape)  # Most shapes are digits, and they leave no state to restore.
                continue
            self.canvas.saveState()
            match shape:
                case Group(members, x, y, scale):
                    self.canvas.transform(scale, 0, 0, scale, x, -y)
                    self.paint(members)
                case Path():
                    self._path(shape)
                case Circle(x, y, radius):
                    self.canvas.circle(x, -y, radius, *self._choose_paint(shape))
                case Bitmap():
                    self._bitmap(shape)
            self.canvas.restoreState()

    def _bitmap(self, shape: Bitmap) -> None:
        """As one path, so that a viewer shows no seams between the rows."""
        path = self.canvas.beginPath()
        for x, y, length in shape.runs():
            path.rect(x, -y, length, -1)
        self.canvas.setFillColor(_colour(INK))
        self.canvas.drawPath(path, stroke=False, fill=True)

    def _path(self, shape: Path) -> None:
        path = self.canvas.beginPath()
        for index, (x, y) in enumerate(shape.points):
            (path.lineTo if index else path.moveTo)(x, -y)
        if shape.closed:
            path.close()
        if shape.dash:
            self.canvas.setDash(list(shape.dash))
        if shape.rounded:
            self.canvas.setLineCap(1)
            self.canvas.setLineJoin(1)
        self.canvas.drawPath(path, *self._choose_paint(shape))

    def _choose_paint(self, shape: Path | Circle) -> tuple[bool, bool]:
        """Returns whether to stroke, and whether to fill."""
        if shape.stroke:
            self.canvas.setStrokeColor(_colour(shape.stroke))
            self.canvas.setLineWidth(shape.width)
        if shape.fill:
            self.canvas.setFillColor(_colour(shape.fill))
        return bool(shape.stroke), bool(shape.fill)

    def _text(self, text: Text) -> None:
        pieces, ems, missing = self._set_line(text.text, text.bold)
        self.missing |= missing
        self.canvas.setFillColor(_colour(text.fill))
        left = text.x - ems * text.size * _SHARE_BEFORE_ANCHOR[text.anchor]
        line = self.canvas.beginText(left, -text.baseline)
        for font, piece in pieces:
            line.setFont(font, text.size)
            line.textOut(piece)
        self.canvas.drawText(line)


@lru_cache(maxsize=256)
def _colour(name: str) -> Color:
    """Greys use black ink alone: mixed from four plates, thin lines blur on a press."""
    from reportlab.lib.colors import CMYKColor, toColor

    colour = toColor(PRINTED.get(name, name))
    if colour.red == colour.green == colour.blue:
        return CMYKColor(0, 0, 0, 1 - colour.red)
    return colour
