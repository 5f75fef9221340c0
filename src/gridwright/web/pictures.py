"""A picture as a request, and the parts of it that the page shows beside a reading."""

import io
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Self

from gridwright._extras import require_extra
from gridwright._text import Source
from gridwright.errors import InputError
from gridwright.web.request import Request, key

if TYPE_CHECKING:
    from gridwright import boggle, sudoku

_Reader = Callable[..., Sequence["sudoku.Scan | boggle.Scan"]]
_PAGES_TRIED = 6
_LONGEST_SIDE = 900
_MARGIN = 0.04


class PictureRequest(Request):
    """The file itself may be the whole body instead."""

    image: bytes = key(description="The file, in base64.")
    page: int | None = key(None, ge=1, description="Of a file with several, counted from 1.")

    @classmethod
    def read(cls, body: bytes) -> Self:
        if body.lstrip().startswith(b"{"):
            return super().read(body)
        return cls(image=body, page=None, timeout=None)

    def reading(self) -> dict[str, Any]:
        """The keywords for the library's `scan`."""
        return {"image": self.image, "page": self.page, "on_note": self.note}


def readings(request: PictureRequest, scan_all: _Reader) -> list[dict[str, Any]]:
    """Each grid of one page, with a JPEG of it: a browser cannot show a HEIC or a PDF."""
    require_extra("photo", "Reading a picture")
    from gridwright._pictures.images import open_images

    images = open_images(Source.from_bytes(request.image))
    scans = _of_the_first_page_with_any(request, scan_all, images.count)
    place = {"page": scans[0].page, "pages": images.count}
    pixels = images.pixels(scans[0].page - 1)
    return [
        scan.to_json()
        | {"warnings": scan.warnings, "preview": {"jpeg": _jpeg(pixels, scan.bounds), **place}}
        for scan in scans
    ]


def _of_the_first_page_with_any(
    request: PictureRequest, scan_all: _Reader, pages: int
) -> Sequence["sudoku.Scan | boggle.Scan"]:
    *earlier, last = [request.page] if request.page else range(1, min(pages, _PAGES_TRIED) + 1)
    for page in earlier:
        with suppress(InputError):
            return scan_all(**request.reading() | {"page": page})
    if earlier:
        request.note(f"nothing could be read before page {last} of {pages}")
    return scan_all(**request.reading() | {"page": last})


def _jpeg(pixels: Any, bounds: tuple[float, float, float, float]) -> str:
    from PIL import Image

    height, width = pixels.shape[:2]
    left, top, right, bottom = bounds
    rows, columns = _span(top, bottom, height), _span(left, right, width)
    part = Image.fromarray(pixels[rows, columns])
    part.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    part.save(file := io.BytesIO(), "JPEG", quality=85)
    return b64encode(file.getvalue()).decode()


def _span(start: float, end: float, length: int) -> slice:
    margin = _MARGIN * (end - start)
    return slice(max(round((start - margin) * length), 0), round((end + margin) * length))
