"""Draws the window around one glyph, as an app, a printer or a camera would leave it.

Lengths are shares of the window, and places are measured from its middle.
"""

import random
from itertools import accumulate
from pathlib import Path

import cv2
import numpy as np

from gridwright.boggle.photo import letters
from gridwright.boggle.photo.letters import (
    ALPHABET,
    FIRSTS,
    NOTHING,
    OTHER,
    SECONDS,
    TURNED,
    glyph_size,
)
from tools.letter_model.typefaces import glyph

_SIZE = 56
_Y, _X = (np.indices((_SIZE, _SIZE), np.float32) + 0.5) / _SIZE - 0.5
_CAPITALS = ALPHABET.upper()
_ON_DICE = ["th", "he", "an", "er", "in"]
_ELSEWHERE = "en es st re ed on te ch ll ou ie de ng ar or al it is ea rr ij sh"
_PAIRS = _ON_DICE * 3 + _ELSEWHERE.split()
_OTHERS = "1234567892345679" + "БДЖИЛФЦЧЫЭЮЯΣΩΔΛ%&@" + "★♥♪↻←→✓☰⚙☺"
_WORDS = "score words time pause found 1:25 3400 hint best rat nine east level quit ten shuffle"
# Accents that the bundled languages drop.
_PLAIN = str.maketrans("ÉÈÊÁÀÍÓÚéè", "EEEAAIOUee")
_BADGES = ["DL", "TL", "DW", "TW", "2L", "3L", "2W", "3W", "x2", "x3"]
# These look the same after a half turn, and the first two after a quarter.
_SYMMETRIC = "OXHINSZ"


class Artist:
    def __init__(self, faces: dict[Path, float], seed: int) -> None:
        self._faces, self._running_weights = list(faces), list(accumulate(faces.values()))
        self._random = random.Random(seed)
        self._between, self._about = self._random.uniform, self._random.gauss
        self._noise = np.random.default_rng(seed).standard_normal((512, 512), np.float32)

    def samples(self, count: int) -> tuple[np.ndarray, np.ndarray]:
        """Windows as the model takes them, and their places in `FIRSTS` and in `SECONDS`."""
        kinds = {
            self._letter: 56,
            self._pair: 12,
            self._turned_letter: 12,
            self._other_sign: 4,
            self._word: 4,
            self._no_letter: 13,
        }
        drawn = [kind() for kind in self._random.choices(list(kinds), kinds.values(), k=count)]
        labels = [(FIRSTS.index(first), SECONDS.index(second)) for _, first, second in drawn]
        ink = letters.ink_of(np.stack([window for window, _, _ in drawn]))
        ink[::16] *= -1  # a heavy letter can pass for the ground
        return ink, np.array(labels)

    def _letter(self) -> tuple[np.ndarray, str, str]:
        alphabets = [_CAPITALS, ALPHABET, "IQOGCDJWMBiljmw", "ÅÄÖÜÑÇåäöüñç??ÉÈÊÁÀÍÓÚéè"]
        letter = self._random.choice(self._random.choices(alphabets, [55, 30, 10, 5])[0])
        shape = self._glyph(letter)
        if letter in "MWNZ" and self._chance(0.15):
            shape = self._underlined(shape)
        # The reader may have found only the body of the letter, without its dot or accent.
        has_dot = letter in "ijÅÄÖÜÑåäöüñ" and self._chance(0.6)
        window = self._window(shape, (0, 0.25 * has_dot, 1, 1), most=0.72)
        return window, letter.translate(_PLAIN), ""

    def _pair(self) -> tuple[np.ndarray, str, str]:
        pair = "qu" if self._chance(0.45) else self._random.choice(_PAIRS)
        pair = self._random.choices([pair.title(), pair.upper(), pair], [6, 3, 2])[0]
        shape = self._glyph(pair)
        if pair in ("Qu", "QU") and self._chance(0.25):
            shape = self._with_small_u(pair[1])
        found = (0, 0, 0.58, 1) if self._chance(0.25) else (0, 0, 1, 1)
        return self._window(shape, found, most=0.76), pair[0], pair[1].lower()

    def _turned_letter(self) -> tuple[np.ndarray, str, str]:
        text = self._random.choice([*_CAPITALS, "Qu", self._random.choice(_ON_DICE).title()])
        turns = self._random.randint(1, 3)
        shape = self._glyph(text)
        looks_upright = text in _SYMMETRIC[:2] or (text in _SYMMETRIC and turns == 2)
        if text in "MWNZ" and self._chance(0.3):
            shape, looks_upright = self._underlined(shape), False
        return self._window(np.rot90(shape, turns).copy()), text if looks_upright else TURNED, ""

    def _other_sign(self) -> tuple[np.ndarray, str, str]:
        return self._window(self._glyph(self._random.choice(_OTHERS))), OTHER, ""

    def _word(self) -> tuple[np.ndarray, str, str]:
        word = self._random.choice(_WORDS.split())
        shape = self._glyph(self._random.choice([word, word.upper(), word.title()]))
        width, middle = shape.shape[0] / shape.shape[1], self._between(0.25, 0.85)
        found = (middle - width / 2, 0, middle + width / 2, 1)
        return self._window(shape, found, pitch=3), OTHER, ""

    def _no_letter(self) -> tuple[np.ndarray, str, str]:
        """A hole, a whole tile with its letter, the inside of a letter, or a scrap."""
        kind = self._random.random()
        if kind < 0.38:
            window = self._window(None)
        elif kind < 0.66:
            shape = np.rot90(self._glyph(self._random.choice(_CAPITALS)), self._chance(0.2)).copy()
            size = self._between(0.15, 0.31)
            window = self._window(shape, least=size, most=size, pitch=self._between(0.48, 0.66))
        elif kind < 0.8:
            shape = self._glyph(self._random.choice("ABDOPQRabdegopq0689"))
            window = self._window(shape, least=1.0, most=1.9, pitch=4)
        elif kind < 0.9:
            window = self._window(self._blank(), least=0.12)
        else:
            window = self._window(None, pitch=self._between(0.4, 2), astray=0.5)
        return window, NOTHING, ""

    def _window(
        self,
        shape: np.ndarray | None,
        found: tuple[float, ...] = (0, 0, 1, 1),
        least: float = 0.35,
        most: float = 0.65,
        pitch: float = 0,
        astray: float = 0,
    ) -> np.ndarray:
        """A glyph on its tile. The window is fitted to the part of it that was `found`."""
        size = self._random.triangular(least, most)
        astray = astray or self._random.choice([0.015, 0.03, 0.055])
        x, y = self._about(0, astray), self._about(0, astray)
        turn = self._about(0, self._random.choice([0.01, 0.05, 0.13]))
        mask, extent = np.zeros_like(_X), size
        if shape is not None:
            height, width = shape.shape
            left, top, right, bottom = found
            stretch = self._between(0.68, 1.25) if self._chance(0.5) else 1
            width *= stretch
            scale = size / float(glyph_size((right - left) * width, (bottom - top) * height))
            width, height = width * scale, height * scale
            x, y = x + width * (1 - left - right) / 2, y + height * (1 - top - bottom) / 2
            mask = self._placed(self._weighted(shape), x, y, width, height, turn)
            extent = max(size, 0.85 * width)
        pitch = pitch or extent * (1.3 + 2 * self._random.random() ** 1.7)
        x, y = x + self._about(0, 0.02), y + self._about(0, 0.03)
        tile, ink = self._colours()
        canvas = self._tiles(tile, x, y, pitch, turn / 2, is_hole=shape is None)
        if self._chance(0.07):
            self._trail(canvas, tile, ink, x, y, pitch)
        self._neighbours(canvas, ink, x, y, pitch, min(size, 0.6 * pitch))
        self._corner_marks(canvas, ink, x, y, pitch, min(size, 0.55))
        self._lettered(canvas, mask, ink, tile)
        return self._captured(canvas, float(abs(ink - tile).max()), size)

    def _tiles(self, tile, x: float, y: float, pitch: float, turn: float, is_hole: bool):
        """Square, round or no tiles, with their rims, on a ground of any colour."""
        canvas = cv2.merge([np.full_like(_X, level) for level in tile])
        if self._chance(0.35):  # wood, felt or a gradient
            grain = self._mottle(self._random.randint(2, 30), self._random.randint(2, 6))
            canvas += (grain.T if self._chance(0.5) else grain)[..., None] * self._between(1, 11)
        if self._chance(0.15):
            return canvas
        across, down = _X - x + turn * (_Y - y), _Y - y - turn * (_X - x)
        is_own = np.maximum(abs(across), abs(down)) < pitch / 2
        half = pitch / 2 * self._between(0.84, 1)
        radius = half * self._random.choice([0, 0.15, 0.3, 0.5, 1, 1])
        across, down = (
            abs(axis - np.rint(axis / pitch) * pitch) - half + radius for axis in (across, down)
        )
        outside = cv2.magnitude(np.maximum(across, 0), np.maximum(down, 0))
        outside += np.minimum(np.maximum(across, down), 0)
        outside = (outside - radius) * _SIZE
        ground = tile if self._chance(0.2) else self._colour()
        _paint(canvas, (outside * self._random.choice([1, 1, 0.3]) + 0.5).clip(0, 1), ground)
        if self._chance(0.5):
            rim = (self._between(0.7, 2.2) - abs(outside)).clip(0, 1)
            _paint(canvas, rim, self._colour())
        if is_hole and self._chance(0.5):
            _paint(canvas, is_own.astype(np.float32), ground)
        return canvas

    def _trail(self, canvas, tile, ink, x: float, y: float, pitch: float) -> None:
        """The line of a word that is being traced, behind the letter."""
        cover = np.zeros(_X.shape, np.uint8)
        ways = [(right, down) for right in (-1, 0, 1) for down in (-1, 0, 1)]
        width = max(round(pitch * self._between(0.08, 0.4) * _SIZE), 1)
        for right, down in self._random.sample(ways, 2):
            ends = (np.array([[x, y], [x + right, y + down]]) + 0.5) * _SIZE
            cv2.line(cover, *ends.astype(int).tolist(), 255, width, cv2.LINE_AA)
        colour = self._colour()
        strength = min(
            1, self._between(0.2, 0.7) * abs(ink - tile).max() / (abs(colour - tile).max() + 1)
        )
        _paint(canvas, cover * np.float32(strength / 255), colour)

    def _neighbours(self, canvas, ink, x: float, y: float, pitch: float, size: float) -> None:
        for right, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            middle = x + right * pitch, y + down * pitch
            if max(map(abs, middle)) < 0.5 + size / 2 and self._chance(0.9):
                _paint(canvas, self._text(self._random.choice(_CAPITALS), *middle, size), ink)

    def _corner_marks(self, canvas, ink, x: float, y: float, pitch: float, size: float) -> None:
        """Point values, Squaredle's counts and bonus badges."""
        for chance, is_badge in ((0.5, False), (0.1, False), (0.17, True)):
            if not self._chance(chance):
                continue
            right, down = (self._random.choice([-1, 1, 1]) for _ in "xy")
            reach = max(pitch * self._between(0.24, 0.42), size * (0.75 if is_badge else 0.55))
            middle = x + right * reach * self._between(0.9, 1.15), y + down * reach
            height = size * self._between(0.2, 0.33 if is_badge else 0.47)
            text = self._random.choice(_BADGES if is_badge else [*"1111223344568", "10"])
            colour = ink if self._chance(0.7) and not is_badge else self._colour()
            if is_badge or self._chance(0.1):
                away = np.hypot(_X - middle[0], (_Y - middle[1]) * self._between(1, 1.5))
                _paint(canvas, ((height * 1.2 - away) * _SIZE).clip(0, 1), self._colour())
            _paint(canvas, self._text(text, *middle, height), colour)

    def _lettered(self, canvas, mask, ink, tile) -> None:
        if self._chance(0.15):  # a shadow, or the lit edge of an engraving
            offset = self._random.randint(0, 2), self._random.randint(-2, 2)
            shadow = cv2.GaussianBlur(
                np.roll(mask, offset, (0, 1)), (0, 0), self._between(0.3, 1.5)
            )
            _paint(canvas, shadow * self._between(0.3, 1), self._random.choice([0, 0, 255]))
        if self._chance(0.12):  # an outline, perhaps with nothing in it
            width = self._random.choice([3, 3, 5])
            outline = cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)))
            is_hollow = self._chance(0.35)
            _paint(canvas, outline, ink if is_hollow else 255 * (ink.mean() < 128))
            ink = tile + (ink - tile) * self._between(-0.5, 0.2) if is_hollow else ink
        if self._chance(0.15):  # worn paint, or a gradient
            mask = mask * (1 - abs(self._mottle(*[self._random.randint(2, 12)] * 2)) * 0.25).clip(
                0.3
            )
        _paint(canvas, mask, ink)

    def _captured(self, canvas: np.ndarray, contrast: float, size: float) -> np.ndarray:
        """Through a lens or a messenger: uneven light, blur, few pixels, noise and JPEG."""
        if self._chance(0.4):
            canvas *= 1 + self._mottle(2, 2)[..., None] * self._between(0, 0.08)
            canvas = cv2.GaussianBlur(canvas, (0, 0), self._between(0.3, 0.6 + 3 * min(size, 0.5)))
            canvas += self._patch(_SIZE, _SIZE)[..., None] * contrast * self._between(0, 0.06)
        window = canvas.clip(0, 255).astype(np.uint8)
        if self._chance(0.3):
            pixels = self._random.randint(24, 48)
            window = cv2.resize(window, (pixels, pixels), interpolation=cv2.INTER_AREA)
        if self._chance(0.35):
            quality = [cv2.IMWRITE_JPEG_QUALITY, self._random.randint(40, 92)]
            window = cv2.imdecode(cv2.imencode(".jpg", window, quality)[1], cv2.IMREAD_COLOR)
        method = cv2.INTER_AREA if len(window) > letters.SIDE else cv2.INTER_LINEAR
        return cv2.resize(window, (letters.SIDE, letters.SIDE), interpolation=method)

    def _glyph(self, text: str) -> np.ndarray:
        while (shape := glyph(self._face(), text)) is None:
            pass
        return shape

    def _face(self) -> Path:
        return self._random.choices(self._faces, cum_weights=self._running_weights)[0]

    def _with_small_u(self, u: str) -> np.ndarray:
        face, scale = self._face(), self._between(0.55, 0.9 if u == "u" else 0.75)
        q = glyph(face, "Q")
        small = cv2.resize(glyph(face, u), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        room = len(q) - len(small)
        below = self._random.randint(0, room // 2)
        return np.hstack(
            [q, np.pad(small, ((room - below, below), (self._random.randint(0, 5), 0)))]
        )

    def _underlined(self, shape: np.ndarray) -> np.ndarray:
        """As dice mark the letters that could be taken for another when turned."""
        lined = np.pad(shape, ((0, self._random.randint(8, 13)), (0, 0)))
        lined[-self._random.randint(3, 5) :] = 255
        return lined

    def _blank(self) -> np.ndarray:
        """What marks a hole: a block, a disc, a hash or a hatching."""
        kind = self._random.random()
        if kind < 0.25:
            return self._glyph(self._random.choice("#+*"))
        power = self._random.choice([2, 4, 30])
        solid = (abs(_X) ** power + abs(_Y) ** power < 0.5**power).astype(np.uint8) * 255
        return solid if kind < 0.9 else solid * ((_X + _Y) % 0.25 < 0.1)

    def _weighted(self, shape: np.ndarray) -> np.ndarray:
        """Perhaps bolder, with rounder corners."""
        if self._chance(0.7) or shape.mean() > 165:
            return shape
        width = self._random.randint(2, 5)
        brush = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width))
        return cv2.dilate(np.pad(shape, width // 2), brush)

    def _text(self, text: str, x: float, y: float, height: float) -> np.ndarray:
        shape = self._glyph(text)
        return self._placed(shape, x, y, height * shape.shape[1] / len(shape), height, 0)

    def _placed(self, shape, x: float, y: float, width: float, height: float, turn: float):
        pixels = max(round(width * _SIZE), 1), max(round(height * _SIZE), 1)
        small = cv2.resize(shape, pixels, interpolation=cv2.INTER_AREA)
        linear = np.array([[1, self._about(0, 0.04) - turn], [turn, 1]])
        offset = (np.array([x, y]) + 0.5) * _SIZE - linear @ pixels / 2
        placed = cv2.warpAffine(small, np.column_stack([linear, offset]), (_SIZE, _SIZE))
        return placed * np.float32(1 / 255)

    def _colours(self) -> tuple[np.ndarray, np.ndarray]:
        """Of a tile and of its letter, which can be told apart."""
        least = self._random.choice([35, 70, 110])
        while True:
            tile, ink = self._colour(), self._colour()
            if abs((tile - ink) @ (0.3, 0.59, 0.11)) + np.ptp(tile - ink) / 8 > least:
                return tile, ink

    def _colour(self) -> np.ndarray:
        grey, tint = self._between(-30, 285), self._random.choice([0, 25, 130])
        return np.array([grey + self._between(-tint, tint) for _ in "rgb"], np.float32).clip(0, 255)

    def _mottle(self, rows: int, columns: int) -> np.ndarray:
        return cv2.resize(self._patch(rows, columns), (_SIZE, _SIZE))

    def _patch(self, rows: int, columns: int) -> np.ndarray:
        x, y = (self._random.randrange(len(self._noise) - _SIZE) for _ in "xy")
        return self._noise[y : y + rows, x : x + columns]

    def _chance(self, chance: float) -> bool:
        return self._random.random() < chance


def _paint(canvas: np.ndarray, cover: np.ndarray, colour: np.ndarray | int) -> None:
    canvas += cv2.merge([cover] * 3) * cv2.subtract((*(colour + np.zeros(3)), 0), canvas)
