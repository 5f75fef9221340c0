"""The public call. It loads without the extra `photo`."""

from dataclasses import replace

from gridwright._pictures.pages import ImageLike, Pages
from gridwright.boggle.photo.result import Scan
from gridwright.errors import OnNote


def scan(image: ImageLike, *, page: int | None = None, on_note: OnNote | None = None) -> Scan:
    """Read a board from a screenshot, a straight photo or a PDF, given its path or its bytes.

    Of several pages it reads `page`, counted from 1, or else the first that shows a board.
    Raises InputError for a file that is no image or shows no board.
    """
    pages = Pages(image, page, on_note)
    from gridwright.boggle.photo.reader import read_main_board

    (found, boards), place = pages.first(read_main_board)
    if boards > 1:
        pages.note(f"{place} shows several boards, and one was read; crop it to choose another")
    return replace(found, page=place.page)
