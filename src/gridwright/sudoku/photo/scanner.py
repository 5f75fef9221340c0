"""The way in: an image file to a Scan. It loads without the extra `photo`."""

from dataclasses import replace

from gridwright._pictures.pages import ImageLike, Pages, Place
from gridwright.errors import OnNote
from gridwright.sudoku.photo.result import Scan


def scan(image: ImageLike, *, page: int | None = None, on_note: OnNote | None = None) -> Scan:
    """Read a 9x9 from a photo, a screenshot or a PDF, given its path or its file's bytes.

    The printed digits are the clues of `puzzle`, and the player's are its `entries`.
    Of several pages it reads `page`, counted from 1, or else the first that shows a grid.
    Raises InputError for a file that is no image or shows no puzzle. A reading that has no
    solution, or several, is a result.
    """
    pages = Pages(image, page, on_note)
    from gridwright.sudoku.photo.reader import read_main_puzzle

    (found, grids), place = pages.first(read_main_puzzle)
    if grids > 1:
        pages.note(f"{place} shows several puzzles, and one was read; scan it with --all for each")
    if all(map(all, found.puzzle)):
        pages.note(f"the grid read in {place} is full; if that is a printed solution, crop it away")
    return _placed(found, place, pages.note)


def scan_all(
    image: ImageLike, *, page: int | None = None, on_note: OnNote | None = None
) -> list[Scan]:
    """Read every 9x9 of a picture in reading order, on every page or only on `page`."""
    pages = Pages(image, page, on_note)
    from gridwright.sudoku.photo.reader import read_every_grid

    scans = []
    for (grids, unread), place in pages.each(read_every_grid):
        if unread:
            pages.note(f"{place} also shows what may be a grid, but is no legible 9x9")
        for number, found in enumerate(grids, start=1):
            name = f"{place}, grid {number}" if len(grids) > 1 else place.name
            scans.append(_placed(found, place._replace(name=name), pages.note))
    return scans


def _placed(found: Scan, place: Place, note: OnNote) -> Scan:
    for remark in found.puzzle.notes:
        note(f"in {place}, {remark}")
    puzzle = replace(found.puzzle, source=place.name, id=place.link)
    return replace(found, puzzle=puzzle, page=place.page)
