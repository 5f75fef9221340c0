"""Reads the boards that a picture shows, and chooses the main one."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gridwright._pictures.arrays import Pixels
from gridwright._pictures.warp import bounds_of
from gridwright.boggle.model.board import HOLE, Board
from gridwright.boggle.photo.blobs import find_blobs
from gridwright.boggle.photo.layouts import Layout, find_layouts
from gridwright.boggle.photo.letters import Picture, find_glyphs
from gridwright.boggle.photo.result import Scan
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
    def clarity(self) -> int:
        return sum(1 if tile.is_sure else -1 for tile in self.tiles if tile.is_marked)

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
    for side in sorted(
        {min(side, _MOST_ENLARGEMENT * max(pixels.shape)) for side in _SEARCH_SIDES}
    ):
        boxes = find_blobs(pixels, side)
        layouts = find_layouts(find_glyphs(picture, boxes)) if len(boxes) else []
        if boards := [reading for reading in _readings(picture, layouts) if reading.is_legible]:
            if max(boards[0].layout.shape) > _LONGEST_SIDE:
                raise BoardError(_TOO_LARGE)
            return _scan(boards[0], pixels), len(boards)
    raise BoardError(_NO_BOARD)


def _readings(picture: Picture, layouts: list[Layout]) -> Iterator[_Reading]:
    """The clearest in each place. A part of what is illegible is no board, but its tiles may have
    been taken for its letters, so letters of another size get a try."""
    for _ in range(_MOST_PLACES):
        if not layouts:
            return
        rivals: list[Layout] = []
        for layout in filter(layouts[0].overlaps, layouts):
            if all(abs(np.log(layout.size / other.size)) > 0.2 for other in rivals):
                rivals.append(layout)
        layouts = [layout for layout in layouts if not layouts[0].overlaps(layout)]
        readings = [_read(picture, layout) for layout in rivals[:_MOST_RIVALS]]
        yield max(readings, key=lambda reading: (reading.is_legible, reading.clarity))


def _read(picture: Picture, layout: Layout) -> _Reading:
    """Without an outer row or column that proves to hold no clear letter, such as one of icons."""
    tiles = read_tiles(picture, layout)
    is_letter = np.reshape([tile.is_sure and tile.face != HOLE for tile in tiles], layout.shape)
    is_blank = np.reshape([tile.face == HOLE or tile.is_foreign for tile in tiles], layout.shape)
    for axis in (0, 1):
        for end in (0, layout.shape[1 - axis] - 1):
            letters, blanks = is_letter.take(end, 1 - axis), is_blank.take(end, 1 - axis)
            if layout.shape[1 - axis] > 3 and not letters.any() and blanks.mean() >= 0.5:
                return _read(picture, layout.only(layout.places[:, axis] != end))
    return _Reading(layout, tiles)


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
