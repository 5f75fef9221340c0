"""Hands the pages of a picture's file to a game's reader. It loads without the extra `photo`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from gridwright._extras import require_extra
from gridwright._text import FilePath, Source
from gridwright.errors import InputError, OnNote, OptionError, quote

if TYPE_CHECKING:
    from gridwright._pictures.arrays import Pixels

ImageLike = FilePath | bytes | Source
"""A picture's path, or its file's bytes."""
Reading = TypeVar("Reading")

# A book may open with a title, contents and rules, but a long file with no grid is refused quickly.
_PAGES_TRIED = 6


class Place(NamedTuple):
    name: str | None
    """For messages, with the page if the file has several."""
    link: str | None
    """The file's path, and then `#page=2` if it has several."""
    page: int

    def __str__(self) -> str:
        return self.name or "the picture"


class Pages:
    """The pages of a file, or the one that was asked for. Most files have only one."""

    def __init__(self, image: ImageLike, page: int | None, on_note: OnNote | None) -> None:
        if isinstance(image, bytes | bytearray | memoryview):
            image = Source.from_bytes(bytes(image))
        self._source = image if isinstance(image, Source) else Source.from_path(image)
        self.note = on_note or (lambda _: None)
        require_extra("photo", "Reading a picture")
        from gridwright._pictures.images import open_images

        try:
            self._images = open_images(self._source)
            self._numbers = _chosen(page, self._images.count)
        except InputError as error:
            raise error.at(self._source.name) from None

    def first(self, read: Callable[[Pixels], Reading]) -> tuple[Reading, Place]:
        """What `read` finds on the first page that it does not refuse."""
        tried, refusals = self._numbers[:_PAGES_TRIED], []
        for number in tried:
            try:
                reading = read(self._pixels(number))
            except InputError as refusal:
                refusals.append(refusal)
                continue
            if len(self._numbers) > 1:
                self.note(
                    f"{self._source.name or 'the file'} has {self._images.count} pages, and page "
                    f"{number} was read; for another, scan it with --page"
                )
            return reading, self._place(number)
        raise self._refusal(refusals[0], tried)

    def each(self, read: Callable[[Pixels], Reading]) -> Iterator[tuple[Reading, Place]]:
        """What `read` finds on every page. Those that it refuses are named in a note."""
        refusals = {}
        for number in self._numbers:
            try:
                yield read(self._pixels(number)), self._place(number)
            except InputError as refusal:
                refusals[number] = refusal.with_traceback(None)  # which would keep the pixels
        if len(refusals) == len(self._numbers):
            raise self._refusal(refusals[self._numbers[0]], self._numbers)
        for number, error in refusals.items():
            self.note(str(error.at(self._place(number).name)))

    def _pixels(self, number: int) -> Pixels:
        return self._images.pixels(number - 1)

    def _place(self, number: int) -> Place:
        name, path = self._source.name, self._source.path
        if self._images.count == 1:
            return Place(name, path, number)
        page = f"page {number}"
        return Place(f"{name}, {page}" if name else page, path and f"{path}#page={number}", number)

    def _refusal(self, first: InputError, tried: range) -> InputError:
        if len(tried) > 1:
            first.reason += f". Pages 1 to {tried[-1]} of {self._images.count} were tried"
            first.reason += "; for a later one, scan it with --page" * (tried != self._numbers)
        return first.at(self._place(tried[0]).name)


def _chosen(page: int | None, count: int) -> range:
    if page is None:
        return range(1, count + 1)
    if isinstance(page, bool) or not isinstance(page, int) or not 1 <= page <= count:
        pages = "one page" if count == 1 else f"{count} pages, numbered from 1"
        raise OptionError(f"there is no page {quote(page)}: this file has {pages}")
    return range(page, page + 1)
