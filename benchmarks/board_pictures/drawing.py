"""Draws a board in a style, among the other things on a screen or a page."""

import io
import random
from collections.abc import Callable

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from benchmarks.board_pictures.styles import Style

Rows = list[list[str]]
Font = ImageFont.FreeTypeFont

_WORDS = "TEAR stone Quiet RAIN lines a DOT Shore I tide EARN notes SEA Lion"
_BADGES = {"DL": "#3fa535", "TL": "#2a6fd6", "DW": "#e89b1a", "TW": "#d62f2f"}
# Width and height, and the board's left, top and greatest side, in widths of a phone.
_SCENES = {
    "phone": (1, 2.1, 0.06, 0.55, 0.88),
    "desktop": (2.3, 1.35, 0.45, 0.42, 0.52),
    "page": (1.15, 1.4, 0.2, 0.36, 0.72),
    "bare": (1, 1, 0.07, 0.07, 0.86),
}


def drawn(rows: Rows, style: Style, font: Font, seed: int = 0, unit: int = 750) -> Image.Image:
    """`unit` is the width of a phone's screen, in pixels."""
    dice = random.Random(seed)
    width, height, left, top, side = (round(unit * share) for share in _SCENES[style.scene])
    cell = side / max(len(rows[0]), len(rows) * style.tall)
    across, down = cell * len(rows[0]), cell * len(rows) * style.tall
    left += (side - across) / 2
    image = _ground(style, width, height)
    pen = ImageDraw.Draw(image)
    if style.scene != "bare":
        _surroundings(pen, style, font, dice, unit, top, top + down)
    if style.tray:
        box = left - cell / 9, top - cell / 9, left + across + cell / 9, top + down + cell / 9
        pen.rounded_rectangle(box, cell / 5, style.tray)
    middles = {
        (r, c): (left + (c + 0.5) * cell, top + (r + 0.5) * cell * style.tall)
        for r, c in np.ndindex(len(rows), len(rows[0]))
    }
    layers = {(r, c): _tile(rows[r][c], style, font, cell, dice) for r, c in middles}
    for layer in (0, 1):
        for place, (x, y) in middles.items():
            part = layers[place][layer]
            image.paste(part, (round(x - part.width / 2), round(y - part.height / 2)), part)
        if style.trail and layer == 0:
            path = [at for at in ((0, 1), (1, 1), (2, 2), (1, 2)) if rows[at[0]][at[1]] != "#"]
            pen.line([middles[at] for at in path], style.trail, round(cell / 4), "curve")
    if style.grain:
        streaks = np.random.default_rng(seed).normal(0, style.grain, (height // 4, width // 50))
        grained = np.asarray(image) + cv2.resize(np.float32(streaks), image.size)[..., None]
        image = Image.fromarray(grained.clip(0, 255).astype(np.uint8))
    return _photographed(image, seed) if style.is_photo else image


def as_file(image: Image.Image, quality: int | None = None) -> bytes:
    """A PNG, or a JPEG of this quality."""
    file = io.BytesIO()
    image.save(file, "JPEG" if quality else "PNG", quality=quality, compress_level=1)
    return file.getvalue()


def _ground(style: Style, width: int, height: int) -> Image.Image:
    ends = [style.ground] * 2 if isinstance(style.ground, str) else style.ground
    upper, lower = (Image.new("RGB", (1, 256), colour) for colour in ends)
    fade = Image.composite(lower, upper, Image.linear_gradient("L").resize((1, 256)))
    return fade.resize((width, height), Image.Resampling.NEAREST)


def _tile(tile: str, style: Style, font: Font, cell: float, dice: random.Random) -> list:
    """Its body and its lettering, drawn at twice their size for smooth edges."""
    cell *= 2
    side = 2 * round(0.65 * cell)
    layers = [Image.new("RGBA", (side, side)) for _ in range(2)]
    body, face = map(ImageDraw.Draw, layers)
    middle, half = side / 2, cell * (1 - style.gap) / 2
    box = np.array([-half, -half * style.tall, half, half * style.tall]) + middle
    radius, rim = 2 * half * style.rounding, round(cell / 45)
    fill = style.hole if tile == "#" else style.tiles and dice.choice(style.tiles)
    if fill and style.edge:
        body.rounded_rectangle(tuple(box + np.array([0, 1, 0, 1]) * cell / 22), radius, style.edge)
    if fill:
        body.rounded_rectangle(tuple(box), radius, fill, style.rim, rim)
    if tile != "#":
        _lettering(face, tile, style, font, cell, middle, dice)
    askew = dice.uniform(-style.wobble, style.wobble)
    shift = [dice.uniform(-1, 1) * style.wobble * cell / 120 for _ in "xy"]
    turns = 0, 90 * dice.randrange(4) * style.are_dice
    return [
        layer.rotate(askew + turn, Image.Resampling.BILINEAR, translate=shift).reduce(2)
        for layer, turn in zip(layers, turns, strict=True)
    ]


def _lettering(pen, tile: str, style: Style, font: Font, cell: float, middle: float, dice) -> None:
    text, ink = getattr(tile, style.case)(), dice.choice(style.inks)
    height = cell * style.letter
    if (width := _sized(font, height).getlength(text)) > 0.72 * cell:
        height *= 0.72 * cell / width
    sized, x, y = _sized(font, height), middle, middle + height * (0.5 - 0.1 * text.islower())
    if style.shadow:
        pen.text((x + cell / 40, y + cell / 40), text, style.shadow, sized, "ms")
    stroke = round(cell / 36) if style.outline else 0
    pen.text((x, y), text, ink, sized, "ms", stroke_width=stroke, stroke_fill=style.outline)
    if style.are_dice and tile in "mwz":
        pen.line(
            (x - height / 2, y + cell / 13, x + height / 2, y + cell / 13), ink, int(cell / 25)
        )
    for right, down in style.points:
        value, place = str(dice.choice([1, 1, 2, 3, 4, 5, 8, 10])), (right * cell, down * cell)
        pen.text(tuple(np.add(place, middle)), value, ink, _sized(font, cell / 8), "mm")
    if style.badges and dice.random() < 0.3:
        name = dice.choice(list(_BADGES))
        place = middle - np.sign(style.points[0][0]) * 0.36 * cell, middle - 0.36 * cell
        pen.circle(place, cell / 6, _BADGES[name], "white", round(cell / 60))
        pen.text(place, name, "white", _sized(font, cell / 9), "mm")


def _surroundings(
    pen, style: Style, font: Font, dice, unit: int, top: float, bottom: float
) -> None:
    def write(text: str, x: float, y: float, height: float, ink: str = style.text) -> None:
        pen.text((x * unit, y * unit), text, ink, _sized(font, height * unit), "mm")

    def key(text: str, x: float, y: float, width: float, height: float) -> None:
        box = np.array([x - width / 2, y - height / 2, x + width / 2, y + height / 2]) * unit
        fill = style.tiles[0] if style.tiles else None
        pen.rounded_rectangle(tuple(box), height * unit * style.rounding, fill, style.text)
        write(text, x, y, 0.4 * height, style.inks[0])

    top, bottom = top / unit, bottom / unit
    write("9:41", 0.12, 0.04, 0.025)
    write(
        dice.choice(["WORD RUSH", "Letter Trail", "L E X I"]), 0.5, 0.12, dice.uniform(0.04, 0.07)
    )
    write(f"WORDS: {dice.randrange(40)}   SCORE: {dice.randrange(9000)}   1:07", 0.5, 0.22, 0.028)
    key("X", 0.92, 0.1, 0.09, 0.09)
    if style.scene == "phone":
        word = dice.choice(_WORDS.split()).upper()
        for at, letter in enumerate(word):
            key(letter, 0.5 + 0.12 * (at - (len(word) - 1) / 2), top - 0.13, 0.11, 0.11)
    else:
        for line in range(22):
            x = 1.7 if style.scene == "desktop" else 0.57
            if x > 1 or 0.1 + line / 18 > bottom + 0.25:
                write(" ".join(dice.choices(_WORDS.split(), k=9)), x, 0.1 + line / 18, 0.02)
    _below(write, key, style.below, dice, bottom)


def _below(write: Callable, key: Callable, what: str, dice: random.Random, bottom: float) -> None:
    if what == "words":
        for at in range(12):
            write(
                dice.choice(_WORDS.split()),
                0.2 + at % 3 * 0.3,
                bottom + 0.1 + at // 3 * 0.06,
                0.027,
            )
    elif what == "buttons":
        for at, label in enumerate(["?", "Hint", "II", "OK"]):
            key(label, 0.17 + at * 0.22, bottom + 0.14, 0.18, 0.12)
    elif what == "rack":
        for at in range(7):
            key(dice.choice("AEINRST"), 0.11 + at * 0.13, bottom + 0.13, 0.115, 0.115)
    else:
        for line, keys in enumerate(["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]):
            for at, letter in enumerate(keys):
                x = 0.5 + 0.097 * (at - (len(keys) - 1) / 2)
                key(letter, x, bottom + 0.17 + line * 0.135, 0.085, 0.115)


def _sized(font: Font, height: float) -> Font:
    """With capitals of this height."""
    _, top, _, bottom = font.getbbox("H")
    return font.font_variant(size=max(height * font.size / (bottom - top), 1))


def _photographed(image: Image.Image, seed: int) -> Image.Image:
    """From nearly straight above, with a shadow, blur and noise."""
    dice = np.random.default_rng(seed)
    size = np.array(image.size)
    flat = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * size
    seen = flat - size / 2 + dice.uniform(-0.04, 0.04, (4, 2)) * size.min()
    seen = seen @ cv2.getRotationMatrix2D((0, 0), dice.uniform(-7, 7), 1)[:, :2] + 0.62 * size
    view = cv2.getPerspectiveTransform(np.float32(flat), np.float32(seen))
    width, height = (1.24 * size).astype(int).tolist()
    photo = cv2.warpPerspective(np.asarray(image), view, (width, height), borderValue=(70, 60, 55))
    y, x = np.indices((height, width), np.float32)
    shade = np.tanh((x + y / 2 - dice.uniform(0.4, 1.1) * width) / (width / 20))
    light = dice.uniform(0.8, 1) * (1 - dice.uniform(0, 0.22) * (1 + shade))
    photo = cv2.GaussianBlur(photo * np.float32(light[..., None]), (0, 0), dice.uniform(0.7, 2))
    photo += 4 * dice.standard_normal((height, width, 1), np.float32)
    return Image.fromarray(photo.clip(0, 255).astype(np.uint8))
