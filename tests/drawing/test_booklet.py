"""The page options that both games' `print` share."""

from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
import reportlab
from PIL import Image

from gridwright import InputError, boggle, sudoku

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
either_game = pytest.mark.parametrize(("game", "puzzle"), [(sudoku, CLASSIC), (boggle, "ca/ts")])


@either_game
def test_any_paper_has_a_mirrored_gutter_and_numbers_from_the_first(game, puzzle):
    pdf = game.to_pdf([puzzle] * 2, paper="127x254mm", gutter="1in", per_page=1, first_number=41)
    pages = list(pypdfium2.PdfDocument(pdf))
    assert pages[0].get_size() == pytest.approx((360, 720))
    right, left = (min(mark.get_bounds()[0] for mark in page.get_objects()) for page in pages)
    assert right - left == pytest.approx(72)
    assert " 42" in pages[1].get_textpage().get_text_range()


@either_game
def test_the_users_font_takes_the_place_of_ours(game, puzzle):
    pdf = game.to_pdf(puzzle, font=Path(reportlab.__file__).parent / "fonts" / "VeraIt.ttf")
    assert b"BitstreamVeraSans-Oblique" in pdf
    assert b"BitstreamVeraSans-Roman" not in pdf


@either_game
def test_a_png_is_the_grid_or_else_the_page(game, puzzle):
    grid = Image.open(BytesIO(game.to_png(puzzle)))
    assert (grid.format, grid.width) == ("PNG", grid.height)
    assert grid.convert("L").getextrema()[0] < 64
    assert Image.open(BytesIO(game.to_png(puzzle, paper="3x4in"))).size == (900, 1200)


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "1x9in"},
        {"gutter": "0.5"},
        {"gutter": "9in"},
        {"font": __file__},
        {"first_number": -1},
    ],
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(InputError):
        sudoku.to_pdf(CLASSIC, **options)


def test_a_variant_shows_its_difficulty():
    made = sudoku.generate(variant="killer", size=4, difficulty="easy", seed=1)
    assert sudoku.to_svg([made.puzzle] * 2).count(">Easy<") == 2
