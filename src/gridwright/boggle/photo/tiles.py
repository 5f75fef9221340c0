"""Reads every cell of a layout: a letter, a pair such as Qu, or a hole."""

from typing import NamedTuple

import numpy as np

from gridwright._pictures.arrays import Floats, Pixels
from gridwright.boggle.model.board import HOLE
from gridwright.boggle.photo.layout import Layout
from gridwright.boggle.photo.letters import (
    ALPHABET,
    FIRSTS,
    LETTERS,
    NOTHING,
    OTHER,
    SECONDS,
    TURNED,
    Chances,
    Picture,
    recognise,
)

_SURE = 0.9
_NOTHING, _OTHER, _TURNED, _WILD = map(FIRSTS.index, (NOTHING, OTHER, TURNED, "?"))
_CAPITALS, _SMALL = slice(-2 * len(LETTERS), -len(LETTERS)), slice(-len(LETTERS), None)
_FACES = (HOLE, "?", *LETTERS)
# A board keeps to one case, so the other counts for little, except where the two look alike.
_OTHER_CASE = np.array([1 if letter in "cjkopsuvwxyzöüç" else 0.1 for letter in LETTERS])
# A point value above or below a letter is commoner than an accent.
_ACCENTED = 0.4
_TELLS_CASE = np.array([letter in "abdefghmnqrt" for letter in LETTERS])
_I, _L = map(LETTERS.index, "il")
_RINGS = [FIRSTS.index("Q"), FIRSTS.index("D")]
# Each cell is seen in several windows: the side of each in sizes of a letter, and how far it is
# fitted to the shape that was found there, and not to the cell.
_VIEWS = ((1.7, 1), (1.95, 0.4), (1.9, 1), (2.1, 0.9), (2.4, 0))
# In sizes of a letter. A shape further from the middle of its cell is half of a pair.
_ASIDE = 0.35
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
    upright = _seen(windows)
    is_turned = upright.first.argmax(axis=1) == _TURNED
    if are_dice := is_turned.sum() > _SHARE_TURNED * len(layout.places) + 0.5:
        ways = [upright, *(_seen(np.rot90(windows, turns, (2, 3))) for turns in (1, 2, 3))]
        firsts = [_with_rings(ways[at].first, ways[at - 2].first) for at in range(4)]
    else:
        ways, flipped = [upright], np.zeros_like(upright.first)
        if len(odd := np.flatnonzero(upright.first[:, [_TURNED, *_RINGS]].sum(axis=1) > 0.05)):
            flipped[odd] = _seen(windows[:, odd, ::-1, ::-1]).first
        firsts = [_with_m_and_w(_with_rings(upright.first, flipped), flipped)]
    small_lead = (upright.first[:, _SMALL] - upright.first[:, _CAPITALS]) @ _TELLS_CASE
    is_small = not are_dice and small_lead.sum() > 0
    by_cell = np.stack(firsts, axis=1), np.stack([way.second for way in ways], axis=1)
    tiles = [_tile(*chances, is_small) for chances in zip(*by_cell, strict=True)]
    # A tray of dice has no holes, and nor has a cell in which a letter was found.
    for at in range(len(tiles)) if are_dice else layout.cells.tolist():
        if tiles[at].face == HOLE:
            tiles[at] = tiles[at]._replace(is_sure=False)
    return tiles


def _with_rings(firsts: Floats, flipped: Floats) -> Floats:
    """What passes for a Q or a D upside down as well is a squarish O."""
    firsts = firsts.copy()
    moved = firsts[:, _RINGS] * np.sqrt(flipped[:, _RINGS].sum(axis=1, keepdims=True))
    firsts[:, _RINGS] -= moved
    firsts[:, FIRSTS.index("O")] += moved.sum(axis=1)
    return firsts


def _with_m_and_w(firsts: Floats, flipped: Floats) -> Floats:
    """Among upright letters, what looks like an M upside down is a W, and the other way round."""
    firsts = firsts.copy()
    for seen, meant in ("MW", "WM", "mw", "wm"):
        firsts[:, FIRSTS.index(meant)] += firsts[:, _TURNED] * flipped[:, FIRSTS.index(seen)]
    return firsts


def _windows(picture: Picture, layout: Layout) -> Pixels:
    """By view and by cell."""
    rows, columns = layout.shape
    places = np.indices((rows, columns))[::-1].reshape(2, -1).T
    cells = layout.cells
    steps = layout.steps(places)
    lengths = np.linalg.norm(steps, axis=2, keepdims=True)
    pitches = lengths.mean(axis=(1, 2))
    # Letters shrink with their cells in a photo, but are not stretched with them in an app.
    sizes = pitches * np.quantile(layout.glyphs.sizes / pitches[cells], 0.6)
    middles = layout.locate(places)
    shifts, scales = np.zeros_like(middles), np.ones_like(sizes)
    shifts[cells] = layout.glyphs.middles - middles[cells]
    scales[cells] = (layout.glyphs.sizes / sizes[cells]).clip(0.7, 1.45)
    is_aside = abs(shifts[:, 0]) > _ASIDE * sizes
    shifts[is_aside], scales[is_aside] = 0, 1.2
    views = []
    for side, fit in _VIEWS:
        spans = side * sizes * scales**fit
        views.append(
            picture.windows(middles + fit * shifts, steps / lengths * spans[:, None, None])
        )
    return np.stack(views)


def _seen(windows: Pixels) -> Chances:
    """For each cell, the mean chances of its views. The last counts only where it shows a Qu, and
    then outweighs the others, which may have been fitted to the u."""
    first, second = (
        chances.reshape(*windows.shape[:2], -1)
        for chances in recognise(windows.reshape(-1, *windows.shape[2:]))
    )
    is_q = first[-1][:, [FIRSTS.index("Q"), FIRSTS.index("q")]].sum(axis=1)
    weights = np.ones((*windows.shape[:2], 1))
    weights[-1, :, 0] = 40 * (is_q * second[-1, :, SECONDS.index("u")]) ** 4
    weights /= weights.sum(axis=0)
    return Chances((first * weights).sum(axis=0), (second * weights).sum(axis=0))


def _tile(firsts: Floats, seconds: Floats, is_small: bool) -> Tile:
    """From the chances in each way that it was turned."""
    usual, unusual = (_SMALL, _CAPITALS) if is_small else (_CAPITALS, _SMALL)
    letters = firsts[:, usual] + _OTHER_CASE * firsts[:, unusual]
    # Nothing but the case of the board tells an I from an l.
    bar, lookalike = (_L, _I) if is_small else (_I, _L)
    letters[:, bar] += firsts[:, unusual][:, lookalike]
    letters[:, lookalike] = firsts[:, usual][:, lookalike]
    letters[:, len(ALPHABET) :] *= _ACCENTED
    hole, other = firsts[:, _NOTHING].mean(), firsts[:, _OTHER].min()
    faces = np.r_[hole, firsts[:, _WILD].max(), letters.max(axis=0)]
    best = int(faces.argmax())
    face, share = _FACES[best], faces[best] / (faces.sum() + other)
    is_foreign = bool(other > faces[best])
    if face not in LETTERS:
        return Tile(face, bool(share > _SURE and faces[best] > 0.5), is_foreign, 0)
    letter = LETTERS.index(face)
    turns = int(letters[:, letter].argmax())
    second = int(seconds[turns].argmax())
    is_sure = min(share, seconds[turns, second]) > _SURE and faces[best] > 0.1
    return Tile(face + SECONDS[second], bool(is_sure), is_foreign, turns)
