"""Printed QR codes, read back by OpenCV from the pages as PDFium draws them."""

import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest

import gridwright
from gridwright import InputError, boggle, sudoku
from tests.support.qr import codes_in_pdf, codes_in_png

SITE = "https://example.org/play/"
CLASSIC = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"


@pytest.mark.parametrize("per_page", [1, 6])
def test_each_puzzle_has_its_code_however_many_share_the_page(per_page):
    lines = [CLASSIC, CLASSIC[::-1]][:per_page]
    pdf = sudoku.to_pdf(lines, per_page=per_page, site=f"{SITE}#boggle")
    assert codes_in_pdf(pdf) == sorted(f"{SITE}#sudoku?puzzle={line}" for line in lines)


def test_a_variants_code_holds_its_rules_and_not_its_solution():
    made = sudoku.generate(variant="killer", seed=1)
    png = sudoku.to_png(replace(made.puzzle, stated_solution=made.solution), site=SITE)
    [address] = codes_in_png(png)
    opened = sudoku.parse(address)
    assert (opened.clues, opened.rules) == (made.puzzle.clues, made.puzzle.rules)
    assert opened.stated_solution is None
    with pytest.raises(InputError, match="damaged"):
        sudoku.parse(address[:-9])


def test_a_packed_address_cannot_unpack_without_end():
    packed = urlsafe_b64encode(zlib.compress(b"0" * 3_000_000)).decode()
    with pytest.raises(InputError, match="past the limit"):
        sudoku.parse(f"{SITE}#sudoku?packed={packed}")


def test_a_boards_code_holds_its_options_and_hidden_words():
    words = boggle.Dictionary.bundled("fr", common=True)
    board = boggle.Board(["fe", "te"], hidden=["fee"])
    pdf = boggle.to_pdf(board, words, rules="word-hunt", min_length=4, site=SITE)
    keys = "language=fr&rules=word-hunt&common=1&min_length=4&hidden=ZmVl&play=1"
    assert codes_in_pdf(pdf) == [f"{SITE}#boggle?board=fe/te&{keys}"]


@pytest.mark.parametrize(
    ("board", "options", "cause"),
    [
        ("ca/ts", {"dictionary": boggle.Dictionary(["cat"])}, "word list of your own"),
        ("ca/ts", {"rules": {"min_length": 2}}, "house rules"),
        ("qa/ts", {"q": "plain"}, "Q mode"),
        ("/".join(["x" * 36] * 36), {}, "past the limit"),
    ],
    ids=["list", "rules", "q", "size"],
)
def test_a_game_that_no_address_holds_gets_a_note_and_no_code(board, options, cause):
    notes = []
    assert "Scan" not in boggle.to_svg(board, **options, site=SITE, on_note=notes.append)
    assert cause in notes[-1]


def test_a_books_codes_open_the_puzzles_of_their_pages():
    chapters = [{"count": 2, "variant": "thermo", "size": 6}, {"game": "boggle", "count": 1}]
    book = gridwright.book({"site": SITE, "chapter": chapters})
    *thermos, board = book.puzzles
    pages = {each["page"] for each in thermos}
    opened = [sudoku.parse(code) for page in pages for code in codes_in_pdf(book.pdf, page)]
    solutions = [list(map(list, sudoku.solve(each).solution)) for each in opened]
    assert sorted(solutions) == sorted(each["solution"] for each in thermos)
    [address] = codes_in_pdf(book.pdf, board["page"])
    assert address.replace("+", "").endswith(f"={'/'.join(map(''.join, board['board']))}&play=1")


@pytest.mark.parametrize("site", ["example.org", "", "https://", "https://a b/", "ftp://a/", 7])
def test_a_site_is_a_web_address(site):
    with pytest.raises(InputError, match="such as https://"):
        sudoku.to_svg(CLASSIC, site=site)
