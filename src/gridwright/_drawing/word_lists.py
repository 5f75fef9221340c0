"""A list of answers: a small copy of a figure, and words in columns under their headings."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwright._drawing.bands import Area, Band, followed, height_of, stacked
from gridwright._drawing.panels import LEADING, Figure
from gridwright._drawing.shapes import Group, Text

_THUMBNAIL = 9
_GAP_AFTER = 2.5
"""Both in ems of the words."""


class WordList(NamedTuple):
    figure: Figure
    heading: str
    captions: Sequence[str]
    groups: Sequence[tuple[str, Sequence[str]]]
    number: int


def word_list_bands(words: WordList, area: Area, size: float) -> list[Band]:
    size = area.style.size(size)
    line = size * LEADING
    bands = [_head(words, area, size)._replace(room_to_follow=4 * line)]
    for heading, group in words.groups:
        title = area.paragraph(heading, size, bold=True)
        bands += [Band(size / 2), *followed(title, line), *_columns(group, area, size)]
    return [*bands, Band(_GAP_AFTER * size)]


def _head(words: WordList, area: Area, size: float) -> Band:
    """A figure that cannot be both small and legible is left to its own page."""
    picture, style = words.figure.picture, area.style
    longest = max(picture.width, picture.height)
    scale = max(_THUMBNAIL * size / longest, style.least_type / words.figure.smallest_type)
    if style.least_type and longest * scale > min(area.width, area.height) / 2:
        scale = 0
    left = picture.width * scale + 1.4 * size if scale else 0
    beside = area._replace(width=area.width - left)
    lines = beside.paragraph(words.heading, min(1.45 * size, size + 4), bold=True)
    for caption in words.captions:
        lines += beside.paragraph(caption, size + 1)
    shapes = [style.scaled(picture.shapes, 0, 0, scale)] if scale else []
    shapes.append(Group(stacked(lines), left))
    return Band(max(picture.height * scale, height_of(lines)), shapes, numbers=[words.number])


def _columns(words: Sequence[str], area: Area, size: float) -> Iterator[Band]:
    widest = max(area.style.width(word, size) for word in words)
    abreast = int((area.width + size) // (widest + size))
    if not abreast:
        yield from area.paragraph("\n".join(words), size)
        return
    across, line = (area.width + size) / abreast, size * LEADING
    for first in range(0, len(words), abreast):
        row = enumerate(words[first : first + abreast])
        yield Band(line, [Text(at * across, line / 2, word, size, "start") for at, word in row])
