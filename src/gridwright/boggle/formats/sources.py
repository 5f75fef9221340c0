"""Files as the calls take them."""

from gridwright._text import FilePath, Source
from gridwright.boggle.model.languages import language_named
from gridwright.errors import OnNote


def open_source(
    path: FilePath | Source, language: str, charset: str | None, on_note: OnNote | None
) -> Source:
    """A file that is not in Unicode is in the language's code page, unless `charset` is given."""
    source = path if isinstance(path, Source) else Source.from_path(path)
    return source.decoded_as(
        charset,
        code_page=language_named(language).code_page,
        on_note=on_note and (lambda note: on_note(f"{note} or --language")),
    )
