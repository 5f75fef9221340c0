"""Boards drawn in the typeface inside Pillow, which the model was not trained on."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from benchmarks import boards
from benchmarks.board_pictures.drawing import as_file, drawn
from benchmarks.board_pictures.styles import TUNING, Style
from benchmarks.harness import UnavailableError
from gridwright import InputError, boggle
from tests.support import pictures

FONT = ImageFont.load_default(100)
BOARD = "t e qu i/r a l g/b o # d/y k f e"
PLAIN = Style(tiles=("#dddddd",), scene="bare")
CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def rows_of(board):
    return [row.split() if " " in board else list(row) for row in board.split("/")]


def picture(board=BOARD, style=PLAIN, unit=320):
    return drawn(rows_of(board), style, FONT, unit=unit)


def assert_reads(image, board=BOARD):
    scan = boggle.scan(as_file(image))
    assert list(map(list, scan.board)) == rows_of(board)
    assert len(scan.doubtful) <= 2


@pytest.mark.parametrize("look", TUNING)
def test_a_board_is_read_in_any_style(look):
    assert_reads(picture(style=TUNING[look], unit=400))


@pytest.mark.parametrize(
    "board",
    [
        "arm/bes/nim",
        "abcdef/ghijkl/mnopqr/stuvwx/yzearn/stolid",
        "pers/late/sind",
        "##a##/#ret#/slink/#ode#/##m##",
        "th e r/a in s/l o er",
    ],
    ids=["3x3", "6x6", "3x4", "diamond", "pairs"],
)
def test_a_board_may_have_any_shape(board):
    assert_reads(picture(board), board)


def test_a_picture_on_its_side_is_set_upright():
    assert_reads(picture("pers/late/gand").rotate(90), "pers/late/gand")


def test_a_blotted_tile_is_doubtful():
    image = picture()
    ImageDraw.Draw(image).ellipse((105, 104, 137, 133), "black")
    scan = boggle.scan(as_file(image))
    assert scan.doubtful == ((1, 1),)
    assert scan.text.splitlines()[1].split()[1].endswith("?")
    assert scan.warnings == ["Doubtful (?): r2c2. Compare with the picture."]


def test_a_hole_among_dice_is_doubtful():
    scan = boggle.scan(as_file(picture(style=replace(PLAIN, are_dice=True))))
    assert scan.board[2][2] == "#"
    assert (2, 2) in scan.doubtful


def test_of_two_boards_the_larger_is_read_with_a_note():
    sheet, notes = Image.new("RGB", (640, 320), "white"), []
    sheet.paste(picture("arm/bes/nim", unit=200), (0, 40))
    sheet.paste(picture(), (320, 0))
    scan = boggle.scan(as_file(sheet), on_note=notes.append)
    assert scan.board == boggle.parse(BOARD)
    assert scan.bounds == pytest.approx((0.535, 0.07, 0.965, 0.93), abs=0.02)
    assert "several boards" in notes[0]


def test_boards_printed_side_by_side_are_not_joined():
    pdf = boggle.to_pdf([BOARD] * 4, boggle.Dictionary(["tea"]))
    assert boggle.scan(pdf).board == boggle.parse(BOARD)


@pytest.mark.parametrize(
    "image",
    [
        pytest.param(lambda: Image.new("RGB", (400, 300), "white"), id="blank"),
        pytest.param(lambda: Image.new("RGB", (1, 1)), id="one pixel"),
        pytest.param(lambda: Image.new("RGB", (9000, 2)), id="a strip"),
        pytest.param(
            lambda: Image.fromarray(np.random.default_rng(1).integers(0, 256, (99, 99), np.uint8)),
            id="noise",
        ),
        pytest.param(lambda: pictures.page((300, 200)), id="text"),
        pytest.param(lambda: pictures.drawn(CLASSIC, cell=30), id="a Sudoku"),
        pytest.param(lambda: picture("1234/5678/9123/4567"), id="digits"),
        pytest.param(lambda: picture("tear/lion"), id="two rows"),
        pytest.param(
            lambda: picture("###/###/###", replace(TUNING["dark"], hole="grey")), id="a keyboard"
        ),
    ],
)
def test_a_picture_with_no_board_is_refused(image):
    with pytest.raises(InputError, match="no board of Latin letters was found"):
        boggle.scan(as_file(image()))


def test_a_board_past_the_largest_size_is_refused_and_not_cropped():
    with pytest.raises(InputError, match="larger than 10x10"):
        boggle.scan(as_file(picture("/".join(["tearsbandke"] * 3), unit=500)))


def test_solve_and_hint_show_the_board_as_read(run, tmp_path):
    (tmp_path / "words").write_text("tear\nquill\nequal\nboar\n")
    image, words = as_file(picture()), ("--words", tmp_path / "words")
    solved = run("boggle", "solve", "--format", "words", *words, stdin=image)
    assert solved.stdout.split() == ["equal", "boar", "tear"]
    assert "as read:\nT  E  Qu I\nR  A  L  G\nB  O  #  D\n" in solved.stderr
    hinted = run("boggle", "hint", "-", "--format", "json", *words, stdin=image)
    assert json.loads(hinted.stdout)["remaining"] == 3


def test_a_bad_image_keeps_its_place_among_the_records(run, tmp_path):
    picture().save(tmp_path / "good.png")
    Image.new("RGB", (50, 50)).save(tmp_path / "bad.png")
    done = run("boggle", "scan", "bad.png", "good.png", "--format", "json", cwd=tmp_path)
    bad, good = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, bad["status"]) == (2, "invalid")
    assert "bad.png: no board" in done.stderr
    assert good == {"id": "good.png", "board": rows_of(BOARD), "doubtful": []}


@pytest.mark.acceptance
def test_boards_in_unseen_typefaces_and_styles_are_read_exactly():
    try:
        exactly_right, *_ = boards.held_out_styles()
    except UnavailableError as reason:
        pytest.skip(str(reason))
    assert exactly_right.met, exactly_right.measured
