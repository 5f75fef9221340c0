"""Pictures that the tests draw themselves, and a few real photos."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from benchmarks.photos import HALVES, outcome, photos
from gridwright import InputError, sudoku
from tests.support.pictures import THEMES, Theme, drawn, encoded, page, photographed
from tests.support.sudoku import line_of, solutions

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
OTHER = CLASSIC[::-1].translate(str.maketrans("123456789", "234567891"))


def scanned(image, **options):
    return sudoku.scan(encoded(image), **options)


def assert_reads(image, puzzle=CLASSIC):
    scan = scanned(image)
    assert (line_of(scan.puzzle), scan.status, scan.doubtful) == (puzzle, "unique", ())


@pytest.mark.parametrize("theme", THEMES)
def test_a_screenshot_is_read_in_any_theme(theme):
    assert_reads(drawn(CLASSIC, THEMES[theme]))


@pytest.mark.parametrize("way", list(Image.Transpose)[1:6], ids=lambda way: way.name)
def test_a_turned_or_mirrored_picture_is_read_the_right_way_up(way):
    assert_reads(drawn(OTHER).transpose(way), OTHER)


def test_a_wrong_exif_rotation_is_harmless():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert line_of(sudoku.scan(encoded(drawn(CLASSIC), "JPEG", exif=exif)).puzzle) == CLASSIC


@pytest.mark.parametrize(
    "damage",
    [{"slant": 0.16, "degrees": 30}, {"curl": 0.03}, {"shadow": 0.65}, {"blur": 2.4, "noise": 6}],
    ids=["perspective", "curved paper", "shadow", "blur"],
)
def test_a_poor_photo_is_read(damage):
    assert line_of(scanned(photographed(drawn(CLASSIC), **damage)).puzzle) == CLASSIC


@pytest.mark.parametrize(
    "layout", [{"margin": 0}, {"cell": 22}, {"cell": 160}, {"size": 0.42}, {"size": 1}], ids=str
)
def test_grids_and_digits_may_be_of_any_size(layout):
    assert_reads(drawn(CLASSIC, **layout))


def test_a_grid_is_found_on_a_page_of_text():
    assert_reads(page((1900, 1100), (drawn(CLASSIC, cell=36, margin=8), (1300, 200))))


def test_a_grid_is_found_among_the_cells_of_a_spreadsheet():
    sheet = drawn([[0] * 14] * 14, Theme(thin="#d4d4d4", bold=None), cell=40, margin=0)
    sheet.paste(drawn(CLASSIC, Theme(thin="#d4d4d4"), cell=40, margin=2), (78, 118))
    assert_reads(sheet)


def test_boxes_need_no_lines_inside_them():
    assert_reads(drawn(CLASSIC, Theme(thin=None)))


def test_the_puzzle_is_preferred_to_a_solution_beside_it():
    solution = drawn(next(solutions(OTHER)))
    assert_reads(page((1100, 600), (solution, (0, 0)), (drawn(CLASSIC, cell=40), (600, 50))))


def test_of_two_puzzles_the_larger_is_read_with_a_note():
    notes = []
    both = page((1100, 600), (drawn(OTHER, cell=36), (0, 0)), (drawn(CLASSIC), (500, 50)))
    assert line_of(scanned(both, on_note=notes.append).puzzle) == CLASSIC
    assert len(notes) == 1
    assert "several puzzles" in notes[0]


def test_a_full_grid_is_read_with_a_note():
    notes, solution = [], next(solutions(CLASSIC))
    assert line_of(scanned(drawn(solution), on_note=notes.append).puzzle) == line_of(solution)
    assert "is full" in notes[0]


def test_a_misprint_is_read_as_printed():
    misprinted = "55" + CLASSIC[2:]
    scan = scanned(drawn(misprinted))
    assert (line_of(scan.puzzle), scan.status, scan.corrected) == (misprinted, "none", ())


def test_no_clue_is_invented_for_a_puzzle_with_several_solutions():
    loose = CLASSIC[:25] + "." + CLASSIC[26:]
    scan = scanned(drawn(loose))
    assert (line_of(scan.puzzle), scan.status, scan.corrected) == (loose, "multiple", ())


def test_a_blotted_digit_is_doubtful():
    image = drawn(CLASSIC)
    ImageDraw.Draw(image).ellipse((90, 38, 120, 72), "black")
    assert scanned(image).doubtful == ((0, 1),)


def test_cells_that_the_picture_cuts_off_are_doubtful():
    scan = scanned(drawn(CLASSIC).crop((0, 0, 510, 445)))
    assert line_of(scan.puzzle) == CLASSIC[:72] + "." * 9
    assert scan.doubtful == tuple((8, column) for column in range(9))


@pytest.mark.parametrize(
    ("colour", "softness"), [("white", 12), ("#c08868", 0)], ids=["glare", "thumb"]
)
def test_a_hidden_clue_is_doubtful_though_the_rest_has_one_solution(colour, softness):
    image = drawn(CLASSIC)
    cover = Image.new("L", image.size)
    ImageDraw.Draw(cover).ellipse((10, 10, 96, 96), 255)
    image.paste(colour, mask=cover.filter(ImageFilter.GaussianBlur(softness)))
    scan = scanned(image)
    assert (scan.puzzle[0][0], scan.status) == (0, "unique")
    assert (0, 0) in scan.doubtful


def noise():
    return Image.fromarray(np.random.default_rng(1).integers(0, 256, (300, 400), np.uint8))


def other_size(box, side):
    rows = [
        [random.Random(r * side + c).choice([0, 0, 1, 2, 3, 4]) for c in range(side)]
        for r in range(side)
    ]
    return drawn(rows, cell=36, box=box)


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        pytest.param(lambda: Image.new("RGB", (400, 300), "white"), "no 9x9 grid", id="blank"),
        pytest.param(lambda: Image.new("RGB", (1, 1)), "no 9x9 grid", id="one pixel"),
        pytest.param(lambda: Image.new("RGB", (9000, 2)), "no 9x9 grid", id="a strip"),
        pytest.param(noise, "no 9x9 grid", id="noise"),
        pytest.param(lambda: page((500, 400)), "no 9x9 grid", id="text"),
        pytest.param(lambda: other_size(3, 6), "no 9x9 grid", id="6x6"),
        pytest.param(lambda: other_size(4, 8), "no 9x9 grid", id="8x8"),
        pytest.param(lambda: other_size(4, 12), "larger than 9x9", id="12x12"),
        pytest.param(lambda: other_size(4, 16), "larger than 9x9", id="16x16"),
        pytest.param(lambda: drawn("." * 81), "too few digits", id="empty grid"),
    ],
)
def test_a_picture_with_no_puzzle_is_refused(picture, message):
    with pytest.raises(InputError, match=message):
        scanned(picture())


def test_a_sample_of_real_photos_is_read(data):
    assert all(outcome(*photo).right for photo in photos(data / "sudoku-photos", "tuning")[::20])


@pytest.mark.acceptance
@pytest.mark.parametrize("half", HALVES)
def test_real_photos_meet_the_targets(data, half):
    outcomes = [outcome(*photo) for photo in photos(data / "sudoku-photos", half)]
    assert sum(each.right for each in outcomes) >= 0.95 * len(outcomes)
    assert sum(not each.right and not each.warned for each in outcomes) <= len(outcomes) / 100
