"""What a sheet holds, as bands of its full width that are set one under another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwright._drawing import Group, Picture, Shape, Text, fitted, text_width
from gridwright.boggle.found import Found
from gridwright.boggle.model.results import totals
from gridwright.boggle.pages.tiles import draw_board
from gridwright.boggle.wording.listing import groups_by_length

GUTTER = 28
_HEADING, _CAPTION, _ANSWER = 13, 10, 9
_LEADING = 1.4
_LARGEST_SCALE = 1.6
_THUMBNAIL = 84


class Band(NamedTuple):
    height: float
    shapes: Sequence[Shape]
    room_to_follow: float = 0
    """A heading does not end a page."""


class Panel(NamedTuple):
    picture: Picture
    heading: str = ""
    caption: str = ""


def title_band(title: str, width: float) -> Band:
    return Band(40, [fitted(Text(width / 2, 10, title, 19, bold=True), width)])


def board_panel(found: Found, number: int) -> Panel:
    caption = f"To find: {totals(found.count, found.points)}"
    if (shortest := found._game.min_length) > 1:
        caption += f" ({shortest} letters or more)"
    return Panel(draw_board(found.board), f"Board {number}", caption)


def panels_band(panels: Sequence[Panel], columns: int, width: float, height: float) -> Band:
    """The panels abreast, each as large as its share of the width and this height allow."""
    across = (width + GUTTER) / columns - GUTTER
    shapes: list[Shape] = []
    tallest = 0.0
    for column, (picture, heading, caption) in enumerate(panels):
        above = 2 * _HEADING * bool(heading)
        below = 2 * _CAPTION * bool(caption)
        room = height - above - below
        scale = min(across / picture.width, room / picture.height, _LARGEST_SCALE)
        middle = column * (across + GUTTER) + across / 2
        bottom = above + picture.height * scale
        shapes.append(Group(picture.shapes, middle - picture.width * scale / 2, above, scale))
        if heading:
            shapes.append(fitted(Text(middle, _HEADING, heading, _HEADING, bold=True), across))
        if caption:
            shapes.append(fitted(Text(middle, bottom + 1.2 * _CAPTION, caption, _CAPTION), across))
        tallest = max(tallest, bottom + below)
    return Band(tallest, shapes)


def answer_bands(found: Found, number: int, width: float) -> Iterator[Band]:
    """A small copy of the board, and then its words by length."""
    picture = draw_board(found.board)
    scale = _THUMBNAIL / max(picture.width, picture.height)
    left = picture.width * scale + _HEADING
    head: list[Shape] = [
        Group(picture.shapes, scale=scale),
        Text(left, _HEADING, f"Board {number}", _HEADING, "start", bold=True),
        Text(left, 2.5 * _HEADING, totals(found.count, found.points), _CAPTION, "start"),
    ]
    line = _ANSWER * _LEADING
    yield Band(max(picture.height * scale, 3.5 * _HEADING), head)
    groups = list(groups_by_length(found, found._scored()))
    hidden = [word for word in found.board.hidden if next(found.paths(word), None)]
    if 0 < len(hidden) < found.count:
        groups.insert(0, ("Hidden words", hidden))
    for heading, words in groups:
        yield Band(1.7 * line, [Text(0, 1.1 * line, heading, _ANSWER, "start", bold=True)], line)
        widest = max(text_width(word, _ANSWER) for word in words)
        abreast = max(1, int(width // (widest + _ANSWER)))
        across = width / abreast
        for first in range(0, len(words), abreast):
            row = enumerate(words[first : first + abreast])
            texts = (
                Text(column * across, line / 2, word, _ANSWER, "start") for column, word in row
            )
            yield Band(line, [fitted(text, across) for text in texts])


def stacked(bands: Sequence[Band], x: float, y: float) -> Iterator[Group]:
    for band in bands:
        yield Group(band.shapes, x, y)
        y += band.height
