"""Cuts the cells out of a picture, and evens out their lighting, colour and theme."""

import numpy as np

from gridwright._pictures.arrays import Floats, Pixels
from gridwright._pictures.warp import flattened

SIDE = 32
"""Pixels across a cell, from the middle of one line to the middle of the next."""

_MIDDLE = slice(SIDE // 5, SIDE - SIDE // 5)
FEWEST_CLUES = 17
_LUMINANCE = np.array([0.299, 0.587, 0.114], np.float32)
# Colour is stored coarsely and is noisy, so one channel must be this much plainer to be used.
_CHANNEL_ADVANTAGE = 1.8
# Grey levels. Without a floor, the noise in an empty grid would be raised to the strength of ink.
_FAINTEST_INK = 10.0


def cut_out(picture: Pixels, corners: Floats, zoom: float = 1) -> Floats:
    """The 81 cells in colour, or their middles, given the 10x10 points at which the lines cross."""
    trim = round((zoom - 1) * SIDE / 2)
    side = SIDE + 2 * trim
    cells = flattened(picture, corners, side).reshape(9, side, 9, side, 3).swapaxes(1, 2)
    middles = cells[:, :, trim : trim + SIDE, trim : trim + SIDE]
    return middles.reshape(81, SIDE, SIDE, 3).astype(np.float32)


def ink_of(cells: Floats) -> Floats:
    """Coloured cells as the model takes them: 0 for paper, and about 1 for ink."""
    grey = _plainest_channel(cells)
    if _is_dark_theme(grey):
        grey = 255 - grey
    paper = _paper(grey)
    # A shadow dims ink and paper in proportion.
    light = (paper + 30) / (np.median(paper) + 30)
    ink = (paper - grey) / light
    usual = float(np.median(np.sort(strength(ink))[-FEWEST_CLUES:]))
    return levelled(ink, max(usual, _FAINTEST_INK))


def levelled(ink: Floats, usual: float) -> Floats:
    """Bring each cell to full strength, but leave faint what is far weaker than the usual digit."""
    ink = ink - _paper(ink)
    scale = np.maximum(strength(ink), usual / 2)[:, None, None]
    return np.asarray(np.clip(ink / scale, -2, 2), np.float32)


def strength(cells: Floats) -> Floats:
    """How far the boldest marks in the middle of each cell stand out from its paper."""
    marks = abs(cells - _paper(cells))[:, _MIDDLE, _MIDDLE]
    return np.asarray(np.quantile(marks, 0.98, axis=(1, 2)), np.float32)


def digit_height(ink: Floats) -> float:
    """The usual height of these upright digits, as a share of the cell."""
    inked_rows = abs(ink[:, 3:-3, SIDE // 4 : -SIDE // 4]).max(axis=2) > 0.5
    return float(np.median(inked_rows.sum(axis=1))) / SIDE


def _paper(cells: Floats) -> Floats:
    return np.asarray(np.median(cells[:, 3:-3, 3:-3], axis=(1, 2), keepdims=True))


def _plainest_channel(cells: Floats) -> Floats:
    """Brightness, but for a cell whose digit differs from its ground mainly in hue."""
    choices = np.stack([cells @ _LUMINANCE, *np.moveaxis(cells, -1, 0)])
    strengths = np.stack([strength(choice) for choice in choices])
    strengths[0] = _CHANNEL_ADVANTAGE * strengths[0] + _FAINTEST_INK
    return np.asarray(choices[strengths.argmax(axis=0), np.arange(len(cells))])


def _is_dark_theme(grey: Floats) -> bool:
    marks = (grey - _paper(grey))[:, _MIDDLE, _MIDDLE]
    return bool((marks**3).sum() > 0)
