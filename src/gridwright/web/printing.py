"""The route `print`, which is the same for both games."""

from types import ModuleType
from typing import Any, Literal

from gridwright.web.replies import Reply
from gridwright.web.request import Request, key

MEDIA_TYPES = _PDF, _SVG, _PNG = "application/pdf", "image/svg+xml", "image/png"


class PageRequest(Request):
    format: Literal["pdf", "svg", "png"] = "pdf"
    paper: str = key("a4", max_length=40, description="Of a PDF: a4, letter, 6x9in, 148x210mm.")
    gutter: str | None = key(None, max_length=40, description="Of a PDF: 0.25in, 6mm.")
    first_number: int = 1
    solutions: bool = False
    title: str | None = key(None, max_length=1000)
    site: str | None = key(None, description="The web page's address, for a QR code.")

    def printed(self, game: ModuleType, puzzle: object, **options: Any) -> Reply:
        options |= self.options("solutions", "title", "first_number", "site")
        options["on_note"] = self.note
        if self.format == "svg":
            return Reply(game.to_svg(puzzle, **options).encode(), _SVG)
        if self.format == "png":
            return Reply(game.to_png(puzzle, **options), _PNG)
        options |= self.values("paper", "gutter")
        return Reply(game.to_pdf(puzzle, per_page=1, **options), _PDF)
