"""How often `boggle scan` reads a drawn board exactly, and how long it takes.

The model learnt from none of these typefaces and styles. The reader was tuned on the first set.
"""

import os
import random
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import ImageFont

from benchmarks.board_pictures import styles
from benchmarks.board_pictures.drawing import Rows, as_file, drawn
from benchmarks.harness import Row, UnavailableError, main
from gridwright import InputError, boggle

SETS = {
    "tuning": (styles.TUNING, styles.TUNING_FONTS),
    "held-out": (styles.HELD_OUT, styles.HELD_OUT_FONTS),
}
BOARDS_A_STYLE = 20

_FONTS = Path(os.environ.get("GRIDWRIGHT_FONTS", "/usr/share/fonts"))
_SIZES = [(4, 4)] * 4 + [(5, 5)] * 2 + [(3, 3), (6, 6), (3, 4), (5, 4), (4, 6), (6, 5)]
_TILES = [*"abcdefghijklmnopqrstuvwxyz", *"aaeeeiioonrstl", "qu", "qu"]


class Case(NamedTuple):
    name: str
    rows: Rows
    file: bytes


def cases(name: str, boards_a_style: int = BOARDS_A_STYLE) -> Iterator[Case]:
    looks, packages = SETS[name]
    fonts = _fonts(packages)
    for look, style in looks.items():
        for number in range(boards_a_style):
            dice = random.Random(f"{look} {number}")
            rows = _board(dice, has_holes=not style.are_dice and dice.random() < 0.3)
            unit = dice.choice([480, 750, 750, 1080])
            image = drawn(rows, style, dice.choice(fonts), dice.randrange(10**6), unit)
            quality = dice.choice([60, 85] if style.is_photo else [None, None, 70])
            yield Case(f"{look} {number}", rows, as_file(image, quality))


def _fonts(packages: dict[str, str]) -> list[ImageFont.FreeTypeFont]:
    paths = {path.name: path for path in _FONTS.rglob("*.[ot]tf")}
    names = " ".join(packages.values()).split()
    if not paths.keys() >= set(names):
        raise UnavailableError(f"it needs fonts: apt install {' '.join(packages)}")
    return [ImageFont.truetype(paths[name], 100) for name in names]


def _board(dice: random.Random, has_holes: bool) -> Rows:
    height, width = dice.choice(_SIZES)
    rows = [dice.choices(_TILES, k=width) for _ in range(height)]
    corners = [(r, c) for r in (0, height - 1) for c in (0, width - 1)]
    anywhere = [(dice.randrange(height), dice.randrange(width)) for _ in range(height * width // 7)]
    for r, c in dice.choice([corners, anywhere] if height > 3 else [anywhere]) * has_holes:
        rows[r][c] = "#"
    return rows


def _rows(name: str) -> Iterator[Row]:
    right = silent = needless = 0
    times = []
    for case in cases(name):
        start = time.process_time()
        try:
            scan = boggle.scan(case.file)
        except InputError:
            scan = None
        times.append(time.process_time() - start)
        if scan and scan.board == boggle.Board(case.rows):
            right += 1
            needless += bool(scan.doubtful)
        elif scan:
            silent += not scan.doubtful
    work, total = f"boards, {name} styles", len(times)
    yield Row(f"{work}: exactly right", f"{right} of {total}", ">= 95%", right >= 0.95 * total)
    yield Row(f"{work}: wrong, no warning", f"{silent} of {total}")
    yield Row(f"{work}: right, with a warning", f"{needless} of {total}")
    yield Row(f"{work}: median CPU time", f"{median(times):.2f} s (slowest {max(times):.2f} s)")


def tuning_styles() -> Iterator[Row]:
    return _rows("tuning")


def held_out_styles() -> Iterator[Row]:
    return _rows("held-out")


if __name__ == "__main__":
    main(tuning_styles, held_out_styles)
