"""Files as the calls take them."""

from gridwright._text import FilePath, Source
from gridwright.errors import OnNote


def open_source(path: FilePath | Source, charset: str | None, on_note: OnNote | None) -> Source:
    source = path if isinstance(path, Source) else Source.from_path(path)
    return source.decoded_as(charset, on_note=on_note)
