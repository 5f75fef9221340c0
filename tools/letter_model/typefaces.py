"""The typefaces that the letter model learns from, and their glyphs."""

from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.training import fonts

_HEIGHT = 44

# Games like heavy, round and playful type. `benchmarks.boards` measures on other packages.
_PLAYFUL = {
    "fonts-breip": ("Breip.ttf", 0.3),
    "fonts-comic-neue": ("ComicNeue-*.otf", 1),
    "fonts-dkg-handwriting": ("dkg*.ttf", 0.3),
    "fonts-rufscript": ("Rufscript*.ttf", 0.3),
}
PACKAGES = dict(sorted((fonts.PACKAGES | _PLAYFUL).items())) | {
    "fonts-adf-switzera": ("SwitzeraADF-*.otf", 1),
    "fonts-cherrybomb": ("CherryBomb*", 1),
    "fonts-comfortaa": ("Comfortaa-*.ttf", 1),
    "fonts-ebgaramond": ("EBGaramond12-Regular.otf EBGaramond08-Regular.otf", 0.5),
    "fonts-freefont-ttf": ("FreeMono*.ttf FreeS*.ttf", 2),
    "fonts-hack": ("Hack-*.ttf", 0.7),
    "fonts-inconsolata": ("Inconsolata.otf", 0.4),
    "fonts-jura": ("Jura-*", 0.5),
    "fonts-lmodern": ("lmroman10-* lmsans10-* lmmono10-regular.otf", 1),
    "fonts-mplus": ("Mplus1-* Mplus2-*", 2),
    "fonts-noto-core": ("NotoSans-*.ttf NotoSerif-*.ttf", 2),
    "fonts-routed-gothic": ("routed-gothic.ttf routed-gothic-narrow.ttf", 0.5),
    "fonts-yusei-magic": ("YuseiMagic*", 0.5),
}


@cache
def glyph(face: Path, text: str) -> np.ndarray | None:
    """The text, cropped to its ink, or None if the face lacks it."""
    drawn = _drawn(face, text)
    is_missing = drawn is None or (not text.isascii() and np.array_equal(drawn, _missing(face)))
    return None if is_missing else drawn


@cache
def _missing(face: Path) -> np.ndarray | None:
    return _drawn(face, "\uffff")


def _drawn(face: Path, text: str) -> np.ndarray | None:
    sheet = Image.new("L", ((2 * len(text) + 1) * _HEIGHT, 3 * _HEIGHT))
    ImageDraw.Draw(sheet).text((_HEIGHT // 2, 2 * _HEIGHT), text, 255, _font(face), anchor="ls")
    return np.asarray(sheet.crop(box)) if (box := sheet.getbbox()) else None


@cache
def _font(face: Path) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(face, 100).getbbox("H")
    size = round(100 * _HEIGHT / (bottom - top))
    return ImageFont.truetype(face, size, layout_engine=ImageFont.Layout.BASIC)
