"""Writes in a drawn grid as a player would. The model was not trained on these strokes."""

import random

import numpy as np
from PIL import Image, ImageDraw

from tests.support.sudoku import rows_of

# Each stroke is the corners of a polygon, as x and y from 0 to 9, which the pen rounds off.
STROKES = {
    1: "32 60 60 60 49",
    2: "12 30 70 83 19 19 19 58 99",
    3: "11 50 81 63 34 34 84 98 49 18",
    4: "40 15 06 06 56 95|72 65 59",
    5: "30 24 24 24 63 96 69 18|30 90",
    6: "70 31 06 29 79 85 44 17",
    7: "11 50 80 80 80 54 39|25 85",
    8: "71 40 01 34 86 79 19 16 63 80",
    9: "71 40 02 25 64 71 71 71 76 59",
}
_FINE = 3


class Pen:
    """Cells are counted from 0, in a picture that `drawn` made with its usual sizes."""

    def __init__(self, image, ink="#2438a0", seed=0, width=1.8):
        self.image, self._ink, self._width = image, ink, width
        self._random = random.Random(seed)

    def fill(self, entries):
        for row, digits in enumerate(rows_of(entries)):
            for column, digit in enumerate(digits):
                if digit:
                    self.write(digit, row, column)
        return self.image

    def write(self, digit, row, column, height=0.6):
        vary = self._random.uniform
        row, column = row + vary(-0.1, 0.1) * height, column + vary(-0.15, 0.15) * height
        shape = np.array([[vary(0.55, 0.7), 0], [vary(-0.2, 0.05), 1]]) * height * vary(0.88, 1.12)
        for stroke in STROKES[digit].split("|"):
            corners = {
                point: [(int(axis) + vary(-0.45, 0.45)) / 9 - 0.5 for axis in point]
                for point in stroke.split()
            }
            self._line(_rounded([corners[point] for point in stroke.split()]) @ shape, row, column)

    def note(self, digits, row, column):
        """Small candidates along the top of the cell."""
        for at, digit in enumerate(digits):
            self.write(digit, row - 0.28, column - 0.28 + 0.22 * at, height=0.22)

    def cross_out(self, row, column):
        turns = [[0.25 * (-1) ** at, at * 0.06 - 0.3 + 0.08 * (-1) ** at] for at in range(11)]
        self._line(np.array(turns), row, column)

    def smudge(self, row, column):
        y, x = np.indices(self.image.size[::-1]) - _middle(row, column)[::-1, None, None]
        cover = 90 * np.exp(-(x**2 + 2 * y**2 + x * y) / 200)
        self.image.paste(self._ink, mask=Image.fromarray(cover.astype(np.uint8)))

    def _line(self, points, row, column):
        sheet = Image.new("L", (100 * _FINE,) * 2)
        track = ((points * 50 + 50) * _FINE).ravel().tolist()
        ImageDraw.Draw(sheet).line(track, 235, round(self._width * _FINE), "curve")
        corner = (_middle(row, column) - 50).round().astype(int).tolist()
        self.image.paste(self._ink, corner, sheet.reduce(_FINE))


def _middle(row, column):
    return 55 + 50 * np.array([column, row])


def _rounded(points):
    points = np.array(points)
    for _ in range(3):
        cuts = np.stack([3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]], axis=1) / 4
        points = np.vstack([points[0], cuts.reshape(-1, 2), points[-1]])
    return points
