"""Draws single cells as printing, a pen, wear, a cheap camera or an app would leave them.

A drawing holds ink: 0 is paper, and 1 is the strength of the usual digit in the same grid.
"""

from itertools import accumulate

import cv2
import numpy as np

from gridwright.sudoku.photo.cells import SIDE, levelled
from tools.digit_model.dice import Dice
from tools.digit_model.fonts import HEIGHT, LETTERS, Glyphs
from tools.digit_model.handwriting import SIZE, Writer

UNREADABLE = 10
"""The label of a blot or a letter, on which the model should favour no digit."""

_Y, _X = np.mgrid[-0.5 : 0.5 : SIZE * 1j, -0.5 : 0.5 : SIZE * 1j].astype(np.float32)


class Artist:
    def __init__(
        self, faces: list[Glyphs], chances: np.ndarray, writer: Writer, dice: Dice
    ) -> None:
        self._faces, self._running_chances = faces, list(accumulate(chances))
        self._writer, self._dice = writer, dice
        self._between, self._chance = dice.uniform, dice.chance

    def samples(self, count: int) -> dict[str, np.ndarray]:
        """Cells as the model takes them, their labels (0 for a blank), and which are by hand."""
        labels = self._dice.choices(range(11), [2.8, *[1] * 9, 0.2], k=count)
        by_hand = [label != UNREADABLE and self._chance(0.57 if label else 0.4) for label in labels]
        cells = levelled(np.stack(list(map(self._cell, labels, by_hand))), 1)
        return {"cells": cells, "labels": np.array(labels), "by_hand": np.array(by_hand)}

    def _cell(self, label: int, by_hand: bool) -> np.ndarray:
        on_screen = self._chance(0.05 if by_hand else 0.25)
        face = self._dice.choices(self._faces, cum_weights=self._running_chances)[0]
        height = self._between(0.33, 0.84) if self._chance(0.5) else self._between(0.4, 0.65)
        shift = self._dice.gauss(0, 0.045), self._dice.gauss(0, 0.045)
        if not by_hand:
            mark = self._mark(label, face, height, shift)
        elif label:
            mark, height = self._writer.answer(label)
        else:
            mark = self._writer.leftovers()
        # No blur is so strong that a careful eye could not guess the digit.
        most_blur = (
            0.04 if on_screen else self._dice.choice([0.04, 0.06, 0.1]) if by_hand else 0.145
        )
        blur = height * SIZE * self._between(0.01, most_blur)
        mark = self._blurred(mark, blur)
        if label:
            faint = self._chance(0.2)
            mark *= (self._between(0.2, 0.6) if faint else self._between(0.6, 1.3)) / mark.max()
        else:
            mark *= self._between(0.3, 1.1) / max(mark.max(), 0.5)
        # Nor is a faint digit lost in wear and noise.
        murk = min(float(mark.max()), 0.8 if by_hand else 1) if label else 1
        around = self._highlight(shift) if on_screen else self._wear(face) * murk
        ground = self._lines(shift) + around
        cell = mark + self._blurred(ground, blur) * (1 - np.minimum(mark, 1) / 2)
        if self._chance(0.2 if on_screen else 0.02):  # a cell in reverse, as a selected one is
            cell = -cell if self._chance(0.5) else cell - 2 * mark
        return self._captured(cell, height, on_screen, murk)

    def _mark(self, label: int, face: Glyphs, height: float, shift: tuple) -> np.ndarray:
        if label == 0:
            return self._pencil_marks(face, shift) if self._chance(0.3) else np.zeros_like(_X)
        x, y = shift[0] + self._dice.gauss(0, 0.025), shift[1] + self._dice.gauss(0, 0.04)
        if label == UNREADABLE and self._chance(0.5):
            return self._blot(x, y, height)
        symbol = self._dice.choice(LETTERS) if label == UNREADABLE else str(label)
        mark = self._placed(face[symbol], x, y, height, spread=self._chance(0.25))
        if self._chance(0.2):  # ink that took unevenly
            mark *= np.clip(1 + self._mottle(self._dice.randint(4, 20)) * 0.25, 0.2, 1.3)
        if self._chance(0.05):  # the small sum of a cage, or a note
            corner = self._placed(self._any_digit(face), x - 0.33, y - 0.33, 0.17)
            mark = np.maximum(mark, corner)
        return mark

    def _placed(
        self, glyph: np.ndarray, x: float, y: float, height: float, spread: bool = False
    ) -> np.ndarray:
        """A glyph, slightly askew, with its middle this far from the middle of the cell."""
        if spread:
            padded = cv2.copyMakeBorder(glyph, 2, 2, 2, 2, cv2.BORDER_CONSTANT)
            glyph = cv2.dilate(padded, np.ones((self._dice.randint(2, 4),) * 2, np.uint8))
        scale = height * SIZE / HEIGHT
        size = np.array(glyph.shape[::-1]) * scale * (self._between(0.78, 1.2), 1)
        small = cv2.resize(glyph, np.maximum(size.astype(int), 1), interpolation=cv2.INTER_AREA)
        turn, slant = self._dice.gauss(0, 0.04), self._dice.gauss(0, 0.04)
        linear = np.array([[1, slant - turn], [turn, 1]])
        offset = (np.array([x, y]) + 0.5) * SIZE - linear @ small.shape[::-1] / 2
        placed = cv2.warpAffine(small, np.column_stack([linear, offset]), (SIZE, SIZE))
        return placed.astype(np.float32) / 255

    def _pencil_marks(self, face: Glyphs, shift: tuple) -> np.ndarray:
        """Candidates, each in its place of nine, or in a row at the top or in the middle."""
        digits = sorted(self._dice.sample(range(9), self._dice.choice([1, 1, 2, 2, 3, 4, 6, 9])))
        height, step = self._between(0.13, 0.26), self._between(0.25, 0.32)
        if self._chance(0.7) or len(digits) > 4:
            places = [((digit % 3 - 1) * step, (digit // 3 - 1) * step) for digit in digits]
        else:
            y = self._dice.choice([-step, 0])
            places = [((at - (len(digits) - 1) / 2) * height * 0.8, y) for at in range(len(digits))]
        marks = [
            self._placed(face[str(digit + 1)], x + shift[0], y + shift[1], height)
            for digit, (x, y) in zip(digits, places, strict=True)
        ]
        return np.max(marks, axis=0)

    def _blot(self, x: float, y: float, height: float) -> np.ndarray:
        distance = np.hypot((_X - x) * self._between(0.9, 1.3), _Y - y) + 0.04 * self._mottle(6)
        return (distance < max(height, 0.45) / 2).astype(np.float32)

    def _lines(self, shift: tuple) -> np.ndarray:
        lines = np.zeros_like(_X)
        darkness = self._between(0.1, 1.4)
        for across in (_X - shift[0] + _Y * self._dice.gauss(0, 0.03), _Y - shift[1]):
            for edge in (-0.5, 0.5):
                bold = self._chance(0.35)
                width = self._between(0.03, 0.08) if bold else self._between(0.005, 0.025)
                away = abs(across - edge - self._dice.gauss(0, 0.02))
                line = np.clip((width - away) * SIZE + 0.5, 0, 1)
                lines = np.maximum(lines, line * (self._between(0.6, 1.8) if bold else darkness))
        return lines

    def _highlight(self, shift: tuple) -> np.ndarray:
        """What apps draw around a digit: a tinted tile, a disc, a frame or a ring."""
        if self._chance(0.5):
            return np.zeros_like(_X)
        power = self._dice.choice([2, 4, 20])
        distance = (abs(_X - shift[0]) ** power + abs(_Y - shift[1]) ** power) ** (1 / power)
        inside = self._between(0.41, 0.5) - distance
        if self._chance(0.3):
            return (abs(inside) < self._between(0.01, 0.035)) * np.float32(self._between(0.3, 1))
        return (inside < 0) * np.float32(self._between(-1, 1))

    def _wear(self, face: Glyphs) -> np.ndarray:
        wear = self._mottle(3) * self._between(0, 0.08)
        if self._chance(0.3):  # print that shows through from the other side
            size = self._between(0.2, 0.9)
            for _ in range(1 if size > 0.5 else 4):
                glyph = cv2.flip(self._dice.choice(list(face.values())), 1)
                ghost = self._placed(
                    glyph, self._between(-0.4, 0.4), self._between(-0.4, 0.4), size
                )
                wear += self._blurred(ghost, 1.2) * self._between(0.03, 0.2)
        if self._chance(0.15):  # the edge of a shadow
            angle = self._between(0, 2 * np.pi)
            side = _X * float(np.cos(angle)) + _Y * float(np.sin(angle)) + self._between(-0.4, 0.4)
            wear += np.tanh(side * self._between(3, 25)) * self._between(0.05, 0.4)
        if self._chance(0.12):  # a crease or a stray stroke
            ends = [[self._dice.randint(-20, SIZE + 20) for _ in "xy"] for _ in "ab"]
            stroke = cv2.line(np.zeros_like(_X), *ends, 1, self._dice.randint(1, 2))
            wear += stroke * self._between(-0.3, 0.5)
        if self._chance(0.12):  # a speck
            away = np.hypot(_X - self._between(-0.5, 0.5), _Y - self._between(-0.5, 0.5))
            wear += (away < self._between(0.015, 0.07)) * np.float32(self._between(0.2, 1.2))
        if self._chance(0.08):
            wear += self._writer.smudge()
        if self._chance(0.06):
            wear += self._writer.overhang() * self._between(0.3, 1)
        return wear

    def _captured(
        self, cell: np.ndarray, height: float, on_screen: bool, murk: float
    ) -> np.ndarray:
        """Through a camera: shake, few pixels, noise, sharpening and compression."""
        if not on_screen and self._chance(0.2):
            x, y = (round(self._between(-0.13, 0.13) * height * SIZE) for _ in "xy")
            shake = cv2.line(np.zeros((13, 13), np.float32), (6 - x, 6 - y), (6 + x, 6 + y), 1)
            cell = cv2.filter2D(cell, -1, shake / shake.sum())
        pixels = self._dice.randint(max(16, round(9 / height)), SIZE)
        cell = cv2.resize(cell, (pixels, pixels), interpolation=cv2.INTER_AREA)
        if not on_screen:
            grain = self._blurred(self._dice.grain(pixels), self._between(0.3, 1.3))
            cell = cell + grain / grain.std() * 0.11 * murk * self._dice.random() ** 2
        if self._chance(0.3):
            cell = cell + (cell - self._blurred(cell, self._between(1, 3))) * self._between(0, 1.2)
        if self._chance(0.15 if on_screen else 0.5):
            levels = self._between(min(25 / murk, 80), 90)
            grey = np.clip(150 - cell * levels, 0, 255).astype(np.uint8)
            quality = [cv2.IMWRITE_JPEG_QUALITY, self._dice.randint(45, 92)]
            grey = cv2.imdecode(cv2.imencode(".jpg", grey, quality)[1], cv2.IMREAD_GRAYSCALE)
            cell = (150 - grey.astype(np.float32)) / levels
        method = cv2.INTER_AREA if pixels > SIDE else cv2.INTER_LINEAR
        return cv2.resize(cell, (SIDE, SIDE), interpolation=method)

    def _mottle(self, spots: int) -> np.ndarray:
        return self._dice.mottle(spots, SIZE)

    def _any_digit(self, face: Glyphs) -> np.ndarray:
        return face[self._dice.choice("123456789")]

    @staticmethod
    def _blurred(drawing: np.ndarray, sigma: float) -> np.ndarray:
        return cv2.GaussianBlur(drawing, (0, 0), sigma)
