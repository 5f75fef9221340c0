"""The way in: an image file to a Scan. It loads without the extra `photo`."""

from dataclasses import replace

from gridwright._extras import require_extra
from gridwright._text import FilePath, Source
from gridwright.errors import InputError, OnNote
from gridwright.sudoku.photo.result import Scan


def scan(image: FilePath | bytes | Source, *, on_note: OnNote | None = None) -> Scan:
    """Read a printed 9x9 from a photo or a screenshot, given its path or its file's bytes.

    Raises InputError for a file that is no image or shows no puzzle. A reading that has no
    solution, or several, is a result.
    """
    if isinstance(image, bytes | bytearray | memoryview):
        image = Source.from_bytes(bytes(image))
    source = image if isinstance(image, Source) else Source.from_path(image)
    require_extra("photo", "Reading a picture")
    from gridwright._pictures.images import load
    from gridwright.sudoku.photo.reader import read_picture

    try:
        found, puzzles = read_picture(load(source))
    except InputError as error:
        raise error.at(source.name) from None
    name, note = source.name or "the picture", on_note or (lambda _: None)
    if puzzles > 1:
        note(f"{name} shows several puzzles, and one was read; crop it to choose another")
    if all(map(all, found.puzzle)):
        note(f"the grid read in {name} is full; if that is a printed solution, crop it away")
    return replace(found, puzzle=replace(found.puzzle, source=source.name, id=source.path))
