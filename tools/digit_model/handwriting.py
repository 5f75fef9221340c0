"""What a player leaves in a cell: a digit, pencil marks, a crossing-out or a smudge.

Digits take their shapes from MNIST, from the forms in `strokes`, and from handwriting fonts.
Places and sizes are shares of the cell, from its middle.
"""

from pathlib import Path

import cv2
import numpy as np

from tools.digit_model import strokes
from tools.digit_model.dice import Dice
from tools.digit_model.fonts import Glyphs

SIZE = 56
"""Pixels across a cell while it is drawn."""

_SHEET = 64
_GLYPH = 44
_SHEET_Y, _SHEET_X = np.indices((_SHEET, _SHEET), np.float32)
_SUBPIXEL_BITS = 4


def load_mnist(folder: Path, part: str) -> dict[int, np.ndarray]:
    """The pictures of each digit in the part `train` or `t10k`."""
    pictures = np.fromfile(folder / f"{part}-images-idx3-ubyte", np.uint8, offset=16)
    labels = np.fromfile(folder / f"{part}-labels-idx1-ubyte", np.uint8, offset=8)
    return {digit: pictures.reshape(-1, 28, 28)[labels == digit] for digit in range(1, 10)}


class Writer:
    def __init__(self, mnist: dict[int, np.ndarray], faces: list[Glyphs], dice: Dice) -> None:
        self._mnist, self._faces, self._dice = mnist, faces, dice

    def answer(self, digit: int) -> tuple[np.ndarray, float]:
        """A full-sized digit with whatever lies around it, and its height."""
        dice = self._dice
        if dice.chance(0.04):
            return self._second_try(digit), 0.45
        height = dice.uniform(0.36, 0.95) if dice.chance(0.5) else dice.uniform(0.4, 0.7)
        x, y = dice.gauss(0, 0.08), dice.gauss(0, 0.07)
        ink = self.digit(digit, x, y, height)
        if dice.chance(0.08):  # written over a digit that was rubbed out, or was fainter
            old = self.digit(dice.randint(1, 9), dice.gauss(x, 0.05), dice.gauss(y, 0.05), height)
            ink = np.maximum(ink, _blurred(old, dice.uniform(0.5, 2)) * dice.uniform(0.1, 0.45))
        if dice.chance(0.12):
            ink = np.maximum(ink, self.pencil_marks(most=3) * dice.uniform(0.4, 1))
        return ink, height

    def leftovers(self) -> np.ndarray:
        """Marks that are no answer."""
        if self._dice.chance(0.55):
            return self.pencil_marks(most=6)
        x, y = self._dice.gauss(0, 0.07), self._dice.gauss(0, 0.07)
        return self._crossed_out(x, y, self._dice.uniform(0.4, 0.8))

    def digit(self, digit: int, x: float, y: float, height: float) -> np.ndarray:
        dice = self._dice
        turn, slant = dice.gauss(0, 0.08), dice.gauss(-0.04, 0.13)
        linear = np.array([[dice.uniform(0.75, 1.25), slant - turn], [turn, 1]]) * height
        source = dice.random()
        if source < 0.26:
            paths = [path @ linear.T + (x, y) for path in strokes.paths(digit, dice)]
            return self._inked(_traced(paths), height)
        if source < 0.35:
            sheet = self._warped(_on_sheet(dice.choice(self._faces)[str(digit)]), 1.6)
        else:
            sheet = self._warped(_enlarged(dice.choice(self._mnist[digit])), 1)
        linear *= SIZE / _GLYPH
        offset = (np.array([x, y]) + 0.5) * SIZE - linear @ (_SHEET / 2, _SHEET / 2)
        sheet = _blurred(sheet, max(0.3, 0.4 / height - 0.4))
        ink = cv2.warpAffine(sheet, np.column_stack([linear, offset]), (SIZE, SIZE))
        ink = ink.astype(np.float32) / max(int(ink.max()), 1)
        if dice.chance(0.4):
            return self._inked(_skeleton(ink > 0.4), height)
        return np.clip((ink - dice.uniform(0, 0.3)) * dice.uniform(1.2, 2), 0, 1)

    def pencil_marks(self, most: int) -> np.ndarray:
        """Small candidates: along the top or the bottom, in the corners, or each in its place."""
        dice = self._dice
        digits = sorted(dice.sample(range(1, 10), min(most, dice.choice([1, 1, 2, 2, 2, 3, 4, 6]))))
        height, edge = dice.uniform(0.15, 0.29), dice.uniform(0.25, 0.34)
        layout = dice.random()
        if layout < 0.5 and len(digits) < 5:
            step = min(height * dice.uniform(0.75, 1.1), 0.22)
            left = dice.uniform(-edge, max(-edge, edge - step * (len(digits) - 1)))
            y = dice.choice([-edge, -edge, edge] + [0] * (most > 3 and len(digits) > 1))
            places = [(left + at * step, y) for at in range(len(digits))]
        elif most > 3 and (layout < 0.8 or len(digits) > 4):
            places = [(((d - 1) % 3 - 1) * edge, ((d - 1) // 3 - 1) * edge) for d in digits]
            height = min(height, 0.25)
        else:
            corners = [(x, y) for x in (-edge, edge) for y in (-edge, edge)]
            places = dice.sample(corners, len(digits))
        marks = [
            self.digit(digit, dice.gauss(x, 0.015), dice.gauss(y, 0.02), height)
            for digit, (x, y) in zip(digits, places, strict=True)
        ]
        return np.max(marks, axis=0)

    def smudge(self) -> np.ndarray:
        """What a rubber or a wet finger leaves."""
        dice = self._dice
        x, y = dice.gauss(0, 0.15), dice.gauss(0, 0.15)
        ink = self.digit(dice.randint(1, 9), x, y, dice.uniform(0.4, 0.8))
        if dice.chance(0.4):
            return _blurred(ink, dice.uniform(0.8, 2)) * dice.uniform(0.04, 0.14)
        ink = _blurred(ink, dice.uniform(5, 8)) * (1 + 0.15 * dice.mottle(14, SIZE))
        return ink / max(ink.max(), 0.01) * dice.uniform(0.1, 0.6)

    def overhang(self) -> np.ndarray:
        """The end of a digit that strays in from the next cell."""
        height = self._dice.uniform(0.6, 0.9)
        beyond, along = self._dice.choice([-1, 1]), self._dice.gauss(0, 0.1)
        x, y = self._dice.choice([(beyond * 0.62, along), (along, beyond * (0.37 + height / 2))])
        return self.digit(self._dice.randint(1, 9), x, y, height)

    def _second_try(self, digit: int) -> np.ndarray:
        """A digit squeezed in beside one that was crossed out."""
        dice = self._dice
        side, y = dice.choice([-1, 1, 1]), dice.gauss(0, 0.08)
        old = self._crossed_out(-side * dice.uniform(0.12, 0.25), -y, dice.uniform(0.35, 0.52))
        new = self.digit(digit, side * dice.uniform(0.2, 0.3), y, dice.uniform(0.38, 0.58))
        return np.maximum(old, new)

    def _crossed_out(self, x: float, y: float, height: float) -> np.ndarray:
        dice = self._dice
        lines = dice.choice([self._cross, self._hatching, self._zigzag, self._zigzag, self._coil])()
        paths = [line * height + (x, y) for line in lines]
        old = self.digit(dice.randint(1, 9), x, y, height) * dice.chance(0.9)
        return np.maximum(old, self._inked(_traced(paths), height))

    def _cross(self) -> list[np.ndarray]:
        ends = np.array([[[-0.45, -0.5], [0.45, 0.5]], [[0.45, -0.5], [-0.45, 0.5]]])
        return list(ends + 0.07 * self._dice.grain(4)[:2].reshape(2, 2, 2))

    def _hatching(self) -> list[np.ndarray]:
        count = self._dice.randint(2, 5)
        levels = np.linspace(-1, 1, count) * min(0.1 * count - 0.08, 0.4)
        ends = np.array([[[-0.6, level], [0.6, level]] for level in levels])
        ends += 0.04 * self._dice.grain(5)[:count, :4].reshape(-1, 2, 2)
        return list(ends @ _rotation(self._dice.uniform(-1.2, 0.6)))

    def _zigzag(self) -> list[np.ndarray]:
        count = self._dice.randint(6, 16)
        points = np.column_stack([0.42 * (-1) ** np.arange(count), np.linspace(-0.45, 0.45, count)])
        points += 0.06 * self._dice.grain(16)[:count, :2]
        return [points @ _rotation(self._dice.uniform(0, np.pi))]

    def _coil(self) -> list[np.ndarray]:
        points = np.clip(0.3 * self._dice.grain(24)[: self._dice.randint(12, 24), :2], -0.5, 0.5)
        return [strokes.curve(points.tolist())]

    def _inked(self, track: np.ndarray, height: float) -> np.ndarray:
        """The line that a ball-point, a felt pen or a pencil makes along a track of pixels."""
        dice = self._dice
        radius = min(0.5 + 2.2 * dice.random() ** 2, height * 4.5)
        away = cv2.distanceTransform((~track).astype(np.uint8), cv2.DIST_L2, 3)
        ink = np.clip(radius + 0.6 - away, 0, 1)
        pressure = 0.85 + dice.mottle(dice.randint(3, 8), SIZE) * dice.uniform(0, 0.25)
        if dice.chance(0.3):  # pencil catches on the grain of the paper
            pressure += 0.25 * dice.grain(SIZE)
        return ink * np.clip(pressure, 0.25, 1)

    def _warped(self, sheet: np.ndarray, most: float) -> np.ndarray:
        reach = self._dice.uniform(0, most)
        x, y = (plane + reach * self._dice.mottle(5, _SHEET) for plane in (_SHEET_X, _SHEET_Y))
        return cv2.remap(sheet, x, y, cv2.INTER_LINEAR)


def _enlarged(picture: np.ndarray) -> np.ndarray:
    left, top, width, height = cv2.boundingRect((picture > 40).astype(np.uint8))
    return _on_sheet(picture[top : top + height, left : left + width])


def _on_sheet(glyph: np.ndarray) -> np.ndarray:
    scale = min(_GLYPH / glyph.shape[0], 1.25 * _GLYPH / glyph.shape[1])
    x, y = (_SHEET - scale * (np.array(glyph.shape[::-1]) - 1)) / 2
    move = np.array([[scale, 0, x], [0, scale, y]])
    return cv2.warpAffine(glyph, move, (_SHEET, _SHEET), flags=cv2.INTER_CUBIC)


def _traced(paths: list[np.ndarray]) -> np.ndarray:
    points = [((path + 0.5) * (SIZE << _SUBPIXEL_BITS)).astype(np.int32) for path in paths]
    sheet = np.zeros((SIZE, SIZE), np.uint8)
    return cv2.polylines(sheet, points, False, 1, shift=_SUBPIXEL_BITS) > 0


def _thinning_tables() -> list[np.ndarray]:
    """For each pass of Zhang and Suen's thinning: by its neighbours, whether a pixel stays."""
    ring = np.arange(256)[:, None] >> np.arange(8) & 1
    north, east, south, west = ring[:, ::2].T
    rises = (np.roll(ring, -1, axis=1) > ring).sum(axis=1)
    on_edge = (rises == 1) & (ring.sum(axis=1) >= 3) & (ring.sum(axis=1) <= 6)
    held = east & south & (north | west), north & west & (east | south)
    return [(~on_edge | (each == 1)).astype(np.uint8) for each in held]


_THINNING = _thinning_tables()
_RING = np.array([[128, 1, 2], [64, 0, 4], [32, 16, 8]], np.float32)


def _skeleton(shape: np.ndarray) -> np.ndarray:
    pixels = shape.astype(np.uint8)
    for stays in _THINNING * 5:
        pixels &= cv2.LUT(cv2.filter2D(pixels, -1, _RING), stays)
    return pixels > 0


def _rotation(angle: float) -> np.ndarray:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def _blurred(drawing: np.ndarray, sigma: float) -> np.ndarray:
    return cv2.GaussianBlur(drawing, (0, 0), sigma)
