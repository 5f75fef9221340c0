"""Reads every cell of a layout: a letter, a pair such as Qu, or a hole."""

from typing import NamedTuple

import numpy as np

from gridwright._pictures.arrays import Floats, Pixels
from gridwright.boggle.model.board import HOLE
from gridwright.boggle.photo.layouts import Layout
from gridwright.boggle.photo.letters import (
    FIRSTS,
    LETTERS,
    NOTHING,
    OTHER,
    SECONDS,
    TURNED,
    Picture,
    recognise,
)

_SURE = 0.9
_NOTHING, _OTHER, _TURNED, _WILD = map(FIRSTS.index, (NOTHING, OTHER, TURNED, "?"))
_CAPITALS, _SMALL = slice(-2 * len(LETTERS), -len(LETTERS)), slice(-len(LETTERS), None)
_FACES = (HOLE, "?", *LETTERS)
# A board keeps to one case, which is all that tells an I from an l.
_OTHER_CASE = 0.01
# Each cell is seen in several windows: the side of each in sizes of a letter, and whether it is
# centred on the shape that was found there, which may be half of a Qu, or on the cell.
_VIEWS = ((1.8, True), (2.1, False), (2.4, True))
_ASIDE = 0.3
_SHARE_TURNED = 0.15


class Tile(NamedTuple):
    face: str
    is_sure: bool
    is_foreign: bool
    """It looks like a digit, a word or a letter of another script."""
    turns: int
    """Quarter turns to the left that set it upright."""

    @property
    def is_marked(self) -> bool:
        """Anything but a plain hole."""
        return self.face != HOLE or not self.is_sure


def read_tiles(picture: Picture, layout: Layout) -> list[Tile]:
    """Row by row."""
    windows = _windows(picture, layout)
    ways = [_seen(windows)]
    are_dice = (ways[0][0].argmax(axis=1) == _TURNED).sum() > _SHARE_TURNED * len(layout.places)
    if are_dice:
        ways += [_seen(np.rot90(windows, turns, (2, 3))) for turns in (1, 2, 3)]
    firsts, seconds = (np.stack(chances, axis=1) for chances in zip(*ways, strict=True))
    is_small = not are_dice and firsts[..., _SMALL].sum() > firsts[..., _CAPITALS].sum()
    return [_tile(*chances, is_small) for chances in zip(firsts, seconds, strict=True)]


def _windows(picture: Picture, layout: Layout) -> Pixels:
    """By view and by cell."""
    rows, columns = layout.shape
    places = np.indices((rows, columns))[::-1].reshape(2, -1).T
    cells = layout.places[:, 0] + columns * layout.places[:, 1]
    steps = layout.steps(places)
    lengths = np.linalg.norm(steps, axis=2, keepdims=True)
    pitches = lengths.mean(axis=(1, 2))
    # Letters shrink with their cells in a photo, but are not stretched with them in an app.
    sizes = pitches * np.quantile(layout.glyphs.sizes / pitches[cells], 0.7)
    sides = steps / lengths * sizes[:, None, None]
    middles = layout.locate(places)
    shapes = middles.copy()
    reach = _ASIDE * sizes[cells, None]
    shapes[cells] += (layout.glyphs.middles - middles[cells]).clip(-reach, reach)
    views = [picture.windows(shapes if own else middles, side * sides) for side, own in _VIEWS]
    return np.stack(views)


def _seen(windows: Pixels) -> tuple[Floats, Floats]:
    """For each cell, the mean chances of its views."""
    first, second = recognise(windows.reshape(-1, *windows.shape[2:]))
    by_view = *windows.shape[:2], -1
    return first.reshape(by_view).mean(axis=0), second.reshape(by_view).mean(axis=0)


def _tile(firsts: Floats, seconds: Floats, is_small: bool) -> Tile:
    """From the chances in each way that it was turned."""
    usual, unusual = (_SMALL, _CAPITALS) if is_small else (_CAPITALS, _SMALL)
    letters = firsts[:, usual] + _OTHER_CASE * firsts[:, unusual]
    hole, other = firsts[:, _NOTHING].mean(), firsts[:, _OTHER].min()
    faces = np.r_[hole, firsts[:, _WILD].max(), letters.max(axis=0)]
    best = int(faces.argmax())
    face, share = _FACES[best], faces[best] / (faces.sum() + other)
    is_foreign = bool(other > faces[best])
    if face not in LETTERS:
        return Tile(face, bool(share > _SURE and faces[best] > 0.5), is_foreign, 0)
    letter = LETTERS.index(face)
    turns = int(letters[:, letter].argmax())
    in_any_case = firsts[turns, usual][letter] + firsts[turns, unusual][letter]
    second = int(seconds[turns].argmax())
    is_sure = min(share, seconds[turns, second]) > _SURE and in_any_case > 0.2
    return Tile(face + SECONDS[second], bool(is_sure), is_foreign, turns)
