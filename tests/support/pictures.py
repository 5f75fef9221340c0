"""Draws puzzles as apps show them, and spoils them as cameras do.

The typeface is the one inside Pillow, which the model was not trained on.
"""

import io
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tests.support.sudoku import rows_of


@dataclass(frozen=True)
class Theme:
    paper: str = "white"
    inks: tuple = ("black",)
    thin: str | None = "black"
    bold: str | None = "black"
    border: bool = True
    tints: tuple = ()
    """Grounds of cells, used in turn."""
    gap: float = 0
    """Around each tint, in cells."""
    selected: tuple | None = None
    """The ground and the ink of the first cell, and of those with the same digit."""
    pencil: str | None = None


THEMES = {
    "print": Theme(),
    "dark": Theme("#121212", ("#eeeeee", "#7ab4ff"), "#3a3a3a", "#8a8a8a"),
    "coloured digits": Theme(inks=("#202020", "#2a62d0", "#e03030", "#20a040"), thin="#c8d0dc"),
    "highlights": Theme(
        inks=("#344861", "#325aaf"),
        thin="#bec6d4",
        bold="#344861",
        tints=("white", "#e2ebf3", "white", "#bbdefb", "#ffda00"),
        selected=("#2060c0", "white"),
    ),
    "pencil marks": Theme(thin="#999999", pencil="#555555"),
    "dark with marks": Theme(
        "#1c1f26",
        ("#d8dce4",),
        "#000000",
        "#000000",
        True,
        ("#2b303b", "#39404f"),
        0,
        ("#f0c040", "black"),
        "#9098a8",
    ),
    "tiles": Theme("#faf8ef", ("#554433",), None, None, False, ("#e4d8c8",), 0.06),
    "no border": Theme(thin="#e4e4e4", bold="#707070", border=False),
}


def drawn(puzzle, theme=THEMES["print"], cell=50, margin=30, box=3, font=None, size=0.7):
    rows = rows_of(puzzle)
    side = len(rows)
    image = Image.new("RGB", (side * cell + 2 * margin,) * 2, theme.paper)
    pen = ImageDraw.Draw(image)
    font = font or ImageFont.load_default(cell)
    large, small = (font.font_variant(size=cell * share) for share in (size, 0.27))
    for at, digit in enumerate(digit for row in rows for digit in row):
        x, y = (margin + cell * (place + 0.5) for place in divmod(at, side)[::-1])
        ground = theme.tints[at % len(theme.tints)] if theme.tints else theme.paper
        ink = theme.inks[at % len(theme.inks)]
        if theme.selected and digit and digit == max(rows[0]):
            ground, ink = theme.selected
        half = cell * (0.5 - theme.gap)
        pen.rounded_rectangle(
            (x - half, y - half, x + half, y + half), 2 * theme.gap * cell, ground
        )
        if digit:
            pen.text((x, y), str(digit), ink, large, anchor="mm")
        elif theme.pencil:
            for mark in {at % 9, at * at % 9, at // 9}:
                place = (x + (mark % 3 - 1) * cell * 0.3, y + (mark // 3 - 1) * cell * 0.3)
                pen.text(place, str(mark + 1), theme.pencil, small, anchor="mm")
    for colour, step, width in ((theme.thin, 1, 1), (theme.bold, box, max(2, cell // 16))):
        ends = margin, margin + side * cell
        for line in range(0, side + 1, step):
            if colour and (theme.border or 0 < line < side):
                at = margin + line * cell
                pen.line((at, ends[0], at, ends[1]), colour, width)
                pen.line((ends[0], at, ends[1], at), colour, width)
    return image


def page(size, *placed, paper="white"):
    """Columns of text, with each (image, corner) laid over them."""
    sheet = Image.new("RGB", size, paper)
    line = Image.new("RGB", (size[0], 22), paper)
    words = "Puzzle 1468: fill each row, column and box with 1 to 9. " * 12
    ImageDraw.Draw(line).text((5, 0), words, "#606060", ImageFont.load_default(16))
    for y in range(0, size[1], line.height):
        sheet.paste(line, (-(y * 7 % 50), y))
    for image, corner in placed:
        sheet.paste(image, corner)
    return sheet


def photographed(image, seed=0, slant=0.06, degrees=0, curl=0, shadow=0, blur=0.8, noise=3):
    """`slant` and `curl` are shares of the width; `shadow` is the share of the light lost."""
    random = np.random.default_rng(seed)
    width, height = image.size
    side = round(1.45 * max(image.size))
    flat = np.float32([[0, 0], [width, 0], [width, height], [0, height]])
    seen = flat - flat.mean(axis=0) + random.uniform(-slant, slant, (4, 2)) * width
    seen = seen @ cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2] + side / 2
    points = np.mgrid[:side, :side][::-1].transpose(1, 2, 0).astype(np.float32)
    back = cv2.getPerspectiveTransform(np.float32(seen), flat)
    x, y = cv2.split(cv2.perspectiveTransform(points, back))
    y = y + curl * width * np.sin(x / width * 5 + seed)
    photo = cv2.remap(np.asarray(image), x, y, cv2.INTER_LINEAR, borderValue=(90, 70, 50))
    light = 0.85 * (1 - shadow * (1 + np.tanh((x + y / 2 - 0.7 * width) / 12)) / 2)
    photo = cv2.GaussianBlur(photo * light[..., None], (0, 0), blur)
    photo += noise * random.standard_normal((side, side, 1), np.float32)
    return Image.fromarray(photo.clip(0, 255).astype(np.uint8))


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **({"compress_level": 1} if kind == "PNG" else {}), **options)
    return file.getvalue()


def played(puzzle, entries, theme=THEMES["print"], ink="#2a62d0", bold_clues=False, **layout):
    """A screenshot with the player's digits in an ink of their own, or a lighter weight."""
    cell, margin = layout.setdefault("cell", 50), layout.setdefault("margin", 30)
    image = drawn(puzzle, theme, **layout)
    pen = ImageDraw.Draw(image)
    font = (layout.get("font") or ImageFont.load_default(cell)).font_variant(size=cell * 0.7)
    for grid, colour, spread in ((entries, ink, 0), (puzzle, theme.inks[0], 1))[: 1 + bold_clues]:
        for at, digit in enumerate(digit for row in rows_of(grid) for digit in row):
            x, y = (margin + cell * (place + 0.5) for place in divmod(at, 9)[::-1])
            if digit:
                pen.text((x, y), str(digit), colour, font, anchor="mm", stroke_width=spread)
    return image
