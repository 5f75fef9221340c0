"""Reads the boards that a picture shows, and chooses the main one."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gridwright._pictures.arrays import Pixels
from gridwright._pictures.warp import bounds_of
from gridwright.boggle.model.board import HOLE, Board
from gridwright.boggle.photo.blobs import find_blobs
from gridwright.boggle.photo.finder import find_layouts
from gridwright.boggle.photo.layout import Layout
from gridwright.boggle.photo.letters import LETTERS, Glyphs, Picture, find_glyphs
from gridwright.boggle.photo.result import Scan
from gridwright.boggle.photo.strays import without_strays
from gridwright.boggle.photo.tiles import Tile, read_tiles
from gridwright.errors import BoardError

# The longer side of the picture at each try. The second sees a board that is a small part of it.
_SEARCH_SIDES = (900, 2000)
_MOST_ENLARGEMENT = 2
_LONGEST_SIDE = 10
_MOST_PLACES = 6
_MOST_RIVALS = 3
_FEWEST_CLEAR = 5
_LEAST_CLEAR = 0.5
_MOST_FOREIGN = 0.15

_NO_BOARD = (
    "no board of Latin letters was found in this picture; "
    "show the whole board, 3x3 or larger, sharp and from straight above"
)
_TOO_LARGE = f"the board in this picture is larger than {_LONGEST_SIDE}x{_LONGEST_SIDE}; type it in"


class _Reading(NamedTuple):
    layout: Layout
    tiles: list[Tile]

    @property
    def clarity(self) -> float:
        letters = sum(1 if tile.is_sure else -1 for tile in self.tiles if tile.is_marked)
        return letters - 0.6 * sum(tile.face == HOLE for tile in self.tiles)

    @property
    def is_legible(self) -> bool:
        marked = [tile for tile in self.tiles if tile.is_marked]
        clear = [tile.face for tile in marked if tile.is_sure]
        # Rows of rings or bars pass for O or I, and running text for pairs of letters.
        shapely = [face for face in clear if len(face) == 1 and face not in "oil?"]
        return (
            len(clear) >= max(_LEAST_CLEAR * len(marked), _FEWEST_CLEAR)
            and sum(tile.is_foreign for tile in marked) <= _MOST_FOREIGN * len(marked)
            and len(shapely) > len(marked) / 4
            and len(marked) > len(self.tiles) / 3
        )


def read_main_board(pixels: Pixels) -> tuple[Scan, int]:
    """The most prominent board, and how many were seen."""
    picture = Picture(pixels)
    longest = _MOST_ENLARGEMENT * max(pixels.shape)
    for side in sorted({min(side, longest) for side in _SEARCH_SIDES}):
        boxes = find_blobs(pixels, side)
        readings = _readings(picture, find_glyphs(picture, boxes)) if len(boxes) else ()
        if boards := [reading for reading in readings if reading.is_legible]:
            if max(boards[0].layout.shape) > _LONGEST_SIDE:
                raise BoardError(_TOO_LARGE)
            return _scan(boards[0], pixels), len(boards)
    raise BoardError(_NO_BOARD)


def _readings(picture: Picture, glyphs: Glyphs) -> Iterator[_Reading]:
    """The clearest in each place. Layouts differ by a stray row, or by taking tiles for letters."""
    layouts = find_layouts(glyphs)
    for _ in range(_MOST_PLACES):
        if not layouts:
            return
        rivals: list[Layout] = []
        for layout in filter(layouts[0].overlaps, layouts):
            if not any(map(layout.is_like, rivals)):
                rivals.append(layout)
        layouts = [layout for layout in layouts if not layouts[0].overlaps(layout)]
        readings = []
        for layout in rivals[:_MOST_RIVALS]:
            readings.append(_read(picture, glyphs, layout))
            if all(tile.is_sure for tile in readings[0].tiles):
                break
        yield max(readings, key=lambda reading: reading.clarity)


def _read(picture: Picture, glyphs: Glyphs, layout: Layout) -> _Reading:
    """Without an outer row or column that proves to hold icons or words."""
    tiles = read_tiles(picture, layout)
    order = np.arange(len(tiles)).reshape(layout.shape)
    if sum(tile.is_sure and tile.is_marked for tile in tiles) >= _FEWEST_CLEAR:
        for axis, lines in enumerate([order.T, order]):
            for end in (0, len(lines) - 1) if len(lines) > 3 else ():
                if _holds_no_letters([tiles[at] for at in lines[end]]):
                    rest = without_strays(layout.only(layout.places[:, axis] != end), glyphs)
                    if rest.may_be_a_board:
                        return _read(picture, glyphs, rest)
    return _Reading(layout, tiles)


def _holds_no_letters(line: list[Tile]) -> bool:
    marked = [tile for tile in line if tile.is_marked]
    usual = [tile for tile in marked if tile.face in (*LETTERS, "qu") and not tile.is_foreign]
    return 2 * len(usual) <= len(marked) and 3 * sum(tile.is_sure for tile in marked) <= len(marked)


def _scan(reading: _Reading, pixels: Pixels) -> Scan:
    layout, tiles = reading
    order = np.arange(len(tiles)).reshape(layout.shape)
    # Where nearly all letters lie one way, it is the picture that is turned.
    turns = np.bincount([tile.turns for tile in tiles if tile.face[0] not in "#hinosxz"] or [0])
    if turns.max() > 0.85 * turns.sum():
        order = np.rot90(order, int(turns.argmax()))
    board = Board([[tiles[at].face for at in row] for row in order.tolist()])
    doubtful = tuple((r, c) for r, c in np.ndindex(order.shape) if not tiles[order[r, c]].is_sure)
    return Scan(board, doubtful, bounds=bounds_of(layout.corners, pixels))
