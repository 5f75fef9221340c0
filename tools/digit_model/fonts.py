"""The glyphs of the typefaces, and the openly licensed handwriting fonts that Debian packages."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.training.fonts import find

HEIGHT = 48
"""Pixels in the height of a drawn 8."""
LETTERS = "ACEFHKMNRUVWXY#%*?"

HANDWRITING_PACKAGES = {
    "fonts-breip": ("Breip.ttf", 1),
    "fonts-bwht": ("Because*", 1),
    "fonts-dkg-handwriting": ("dkg*.ttf", 1),
    "fonts-humor-sans": ("Humor-Sans.ttf", 1),
    "fonts-kiloji": ("kiloji.ttf", 1),
    "fonts-kristi": ("Kristi.ttf", 1),
    "fonts-rufscript": ("Rufscript*.ttf", 1),
    "fonts-seto": ("setofont.ttf", 1),
    "fonts-sjfonts": ("Delphine.ttf SteveHand.ttf", 1),
}

Glyphs = dict[str, np.ndarray]


def load(folder: Path, packages: dict[str, tuple[str, float]]) -> tuple[list[Glyphs], np.ndarray]:
    """Every face, and the chance of drawing from it."""
    weights = find(folder, packages)
    return list(map(_glyphs, weights)), np.array([*weights.values()]) / sum(weights.values())


def _glyphs(path: Path) -> Glyphs:
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    font = ImageFont.truetype(path, round(100 * HEIGHT / (bottom - top)))
    glyphs = {}
    for symbol in "123456789" + LETTERS:
        sheet = Image.new("L", (3 * HEIGHT, 3 * HEIGHT))
        ImageDraw.Draw(sheet).text((HEIGHT * 1.5, HEIGHT * 1.5), symbol, 255, font, anchor="mm")
        glyphs[symbol] = np.asarray(sheet.crop(sheet.getbbox()))
    return glyphs
