"""Cuts a window out of a picture around each glyph, and asks the model what it shows."""

from typing import NamedTuple

import cv2
import numpy as np

from gridwright._pictures.arrays import Flags, Floats, Integers, Pixels
from gridwright._pictures.network import Network, softmax

SIDE = 32
"""Pixels across a window. A window is about twice the size of its glyph."""
ALPHABET = "abcdefghijklmnopqrstuvwxyz"
LETTERS = ALPHABET + "åäöüñç"
NOTHING, OTHER, TURNED = "nothing", "digits, words or another script", "a turned letter"
FIRSTS = (NOTHING, OTHER, TURNED, "?", *LETTERS.upper(), *LETTERS)
SECONDS = ("", *ALPHABET)
"""The model's outputs: what a window shows, and then the second letter of a tile such as Qu."""

_NETWORK = Network(__package__, "letters.npz")
_CORE = slice(SIDE // 4 - 1, SIDE - SIDE // 4 + 1)
# Colour is stored coarsely and is noisy, so it counts for less than brightness.
_BRIGHTNESS_AND_COLOUR = np.array(
    [[0.299, 0.587, 0.114], [0.2, -0.2, 0], [-0.07, -0.07, 0.14]], np.float32
)
# Grey levels. Without a floor, the noise on a bare tile would be raised to the strength of ink.
_FAINTEST_INK = 16


class Chances(NamedTuple):
    first: Floats
    """By window, and as in `FIRSTS`."""
    second: Floats


class Glyphs(NamedTuple):
    """Shapes that the model takes for letters, upright or turned."""

    boxes: Floats
    middles: Floats
    sizes: Floats
    chances: Floats
    colours: Floats
    """Red, green and blue of the ground around each."""

    def only(self, kept: Flags | Integers) -> "Glyphs":
        return Glyphs(*(values[kept] for values in self))


class Picture:
    """A picture and its halvings, so that a window of any size is cut quickly and smoothly."""

    def __init__(self, pixels: Pixels) -> None:
        self._levels = [pixels]
        while min(self._levels[-1].shape[:2]) > 2 * SIDE:
            self._levels.append(cv2.pyrDown(self._levels[-1]))

    def windows(self, middles: Floats, sides: Floats) -> Pixels:
        """Each window has a middle, and two vectors that span it: across and down."""
        return np.stack(list(map(self._window, middles, sides)))

    def _window(self, middle: Floats, sides: Floats) -> Pixels:
        fine = 2 * SIDE
        level = int(np.clip(np.log2(np.hypot(*sides[1]) / fine) + 0.3, 0, len(self._levels) - 1))
        corner = middle - sides.sum(axis=0) * (fine - 1) / fine / 2
        window = cv2.warpAffine(
            self._levels[level],
            np.column_stack([sides.T / fine, corner]) / 2**level,
            (fine, fine),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return cv2.resize(window, (SIDE, SIDE), interpolation=cv2.INTER_AREA)


def glyph_size(width: Floats, height: Floats) -> Floats:
    """Its height, unless it is wide, as an M is, or an I on its side."""
    return np.asarray(np.maximum(height, 0.8 * width))


def ink_of(windows: Pixels) -> Floats:
    """Coloured windows as the model takes them: 0 for the tile, and about 1 for its letter."""
    colours = windows.astype(np.float32) @ _BRIGHTNESS_AND_COLOUR.T
    core = colours[:, _CORE, _CORE].reshape(len(windows), -1, 3)
    core = core - core.mean(axis=1, keepdims=True)
    widest_spread = np.linalg.eigh(core.swapaxes(1, 2) @ core)[1][..., -1]
    ink = (colours @ widest_spread[:, None, :, None])[..., 0]
    ink -= np.median(ink[:, 5:-5, 5:-5], axis=(1, 2), keepdims=True)
    marks = ink[:, _CORE, _CORE]
    strength = np.quantile(abs(marks), 0.97, axis=(1, 2), keepdims=True)
    sign = np.where((marks**2 * marks).sum(axis=(1, 2), keepdims=True) < 0, -1, 1)
    return np.asarray(np.clip(sign * ink / np.maximum(strength, _FAINTEST_INK), -2, 2), np.float32)


def find_glyphs(picture: Picture, boxes: Floats) -> Glyphs:
    """The boxes, each a left, a top, a right and a bottom, that hold a letter."""
    middles, sizes = (boxes[:, :2] + boxes[:, 2:]) / 2, glyph_size(*(boxes[:, 2:] - boxes[:, :2]).T)
    windows = picture.windows(middles, 2 * sizes[:, None, None] * np.eye(2))
    chances = recognise(windows).first[:, FIRSTS.index(TURNED) :].sum(axis=1)
    ring = np.concatenate([windows[:, [6, -7], 6:-6], windows[:, 6:-6, [6, -7]].swapaxes(1, 2)], 1)
    return Glyphs(boxes, middles, sizes, chances, np.median(ring, axis=(1, 2))).only(chances > 0.5)


def recognise(windows: Pixels) -> Chances:
    outputs = _NETWORK(ink_of(windows))
    return Chances(softmax(outputs[:, : len(FIRSTS)]), softmax(outputs[:, len(FIRSTS) :]))
