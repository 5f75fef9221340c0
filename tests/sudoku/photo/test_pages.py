"""Pictures with several grids, and files with several pages."""

import json

import pytest
from PIL import Image

from gridwright import InputError, sudoku
from tests.support.pictures import drawn, encoded, page
from tests.support.sudoku import line_of

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
PUZZLES = [
    CLASSIC.translate(str.maketrans("123456789", ("123456789" * 2)[shift : shift + 9]))
    for shift in range(4)
]
BLANK = Image.new("RGB", (60, 60), "white")


def small(puzzle):
    return drawn(puzzle, cell=30, margin=12)


def tiff(first, *more):
    return encoded(first, "TIFF", save_all=True, append_images=more)


def lines(scans):
    return [line_of(scan.puzzle) for scan in scans]


def test_every_grid_of_a_picture_comes_in_reading_order():
    corners = [(5, 15), (305, 0), (0, 315), (300, 315)]  # the last two are one cell apart
    sheet = page((600, 610), *zip(map(small, PUZZLES), corners, strict=True))
    scans = sudoku.scan_all(encoded(sheet))
    assert lines(scans) == PUZZLES
    assert scans[3].bounds == pytest.approx((312 / 600, 327 / 610, 582 / 600, 597 / 610), abs=0.01)


@pytest.mark.acceptance
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_a_printed_pdf_reads_back(per_page):
    puzzles = (PUZZLES * 2)[:per_page]
    pdf = sudoku.to_pdf(list(map(sudoku.parse, puzzles)), per_page=per_page)
    assert lines(sudoku.scan_all(pdf, page=1)) == puzzles


def test_the_first_page_with_a_grid_is_read_unless_one_is_chosen():
    book, notes = tiff(BLANK, small(PUZZLES[0]), small(PUZZLES[1])), []
    assert (
        lines([sudoku.scan(book, on_note=notes.append), sudoku.scan(book, page=3)]) == PUZZLES[:2]
    )
    assert "has 3 pages, and page 2 was read" in notes[0]


def test_a_long_file_with_no_grid_is_refused_after_a_few_pages():
    with pytest.raises(InputError, match=r"no 9x9 grid.*Pages 1 to 6 of 50 were tried.*--page"):
        sudoku.scan(tiff(*[BLANK] * 50))


@pytest.mark.parametrize("number", [0, 3, "1", True])
def test_a_page_that_is_not_there_is_refused(number):
    with pytest.raises(InputError, match=r"there is no page .*: this file has 2 pages"):
        sudoku.scan(tiff(BLANK, BLANK), page=number)


def test_the_command_gives_a_record_for_each_grid_and_names_pages_with_none(run, tmp_path):
    (tmp_path / "book.tif").write_bytes(tiff(small(PUZZLES[0]), BLANK, small(PUZZLES[1])))
    done = run("sudoku", "scan", "book.tif", "--all", "--format", "json", cwd=tmp_path)
    records = list(map(json.loads, done.stdout.splitlines()))
    assert done.returncode == 0
    assert [line_of(record["puzzle"]) for record in records] == PUZZLES[:2]
    assert [record["id"] for record in records] == ["book.tif#page=1", "book.tif#page=3"]
    assert "book.tif, page 2: no 9x9 grid" in done.stderr
