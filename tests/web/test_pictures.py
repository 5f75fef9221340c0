"""Photos, screenshots and PDFs, in the API and in the page."""

import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFont
from pillow_heif import from_pillow
from playwright.sync_api import expect

from benchmarks.board_pictures import drawing, styles
from gridwright.web.description import SHAPES
from tests.support import pictures
from tests.support.page import cell, click, expect_cell, expect_grid, expect_words, pick
from tests.support.pictures import drawn, encoded
from tests.support.web import CLASSIC, rows

EXAMPLES = Path(__file__).parents[2] / "examples"
TURNED = CLASSIC[::-1]
RENAMED = CLASSIC.translate(str.maketrans("123456789", "912345678"))


@pytest.fixture(scope="module")
def booklet():
    """A PDF: a blank page, a page with two grids, and a page with one."""
    cover, pair, last = (Image.new("RGB", (1100, 600), "white") for _ in range(3))
    for page, puzzle, left in (pair, CLASSIC, 20), (pair, TURNED, 560), (last, RENAMED, 300):
        page.paste(drawn(puzzle), (left, 40))
    return encoded(cover, "PDF", save_all=True, append_images=[pair, last])


def scanned(server, route, **request):
    reply = server.client.post(f"/api/{route}", **request)
    assert reply.status_code == 200, reply.text
    game, name = route.split("/")
    SHAPES[game][name].model_validate_json(reply.content, strict=True)
    return reply.json()


def test_the_api_takes_a_file_as_its_body_or_in_json_with_a_page(server, booklet):
    assert scanned(server, "sudoku/scan", content=encoded(drawn(CLASSIC)))["puzzle"] == rows(
        CLASSIC
    )
    keys = {"image": b64encode(booklet).decode(), "page": 2}
    scans = scanned(server, "sudoku/scan_all", json=keys)["scans"]
    assert [(each["page"], each["puzzle"]) for each in scans] == [
        (2, rows(CLASSIC)),
        (2, rows(TURNED)),
    ]
    assert "3 pages" in server.post("sudoku/scan", **keys | {"page": 4}).json()["message"]


def test_a_photo_is_shown_as_read_and_a_doubtful_cell_is_edited(visit):
    image = drawn(CLASSIC)
    ImageDraw.Draw(image).ellipse((10, 10, 90, 90), "white")
    from_pillow(image).save(heic := BytesIO())
    page = visit(phone=True)
    click(page, "Open")
    pick(page, "Camera", "IMG_1.HEIC", heic.getvalue(), "")
    expect_words(page, "Doubtful (?): r1c1.")
    page.reload()
    expect_cell(page, "r1c1", "empty, doubtful")
    expect(page.locator("#photo-image")).to_be_visible()
    click(page, "5")
    expect_cell(page, "r1c1", "clue 5")
    click(page, "It is right")
    expect_grid(page, CLASSIC)
    pick(page, "Photo", "notes.png", b"no picture", "image/png")
    expect_words(page, "not an image")


def test_answers_are_shown_apart_from_clues_and_a_wrong_one_is_named(visit):
    page = visit()
    pick(
        page, "Photo", "app.png", encoded(pictures.played(CLASSIC, "..26" + "." * 77)), "image/png"
    )
    expect_words(page, "your own answers blue")
    expect_cell(page, "r1c1", "clue 5")
    expect_cell(page, "r1c3", "2")
    cell(page, "r1c4").click()
    page.keyboard.press("4")
    expect_cell(page, "r1c4", "4, clashes")
    page.keyboard.press("6")
    click(page, "Switch clue and answer")
    expect_cell(page, "r1c4", "clue 6")
    click(page, "It is right", "Check")
    expect_cell(page, "r1c3", "2, wrong")


def test_a_cell_that_the_rules_corrected_is_marked_apart(visit):
    page = visit()
    misread = drawn(CLASSIC[:12] + "7" + CLASSIC[13:])
    smudged = Image.blend(drawn(CLASSIC), misread, 0.4)
    pick(page, "Photo", "paper.png", encoded(smudged), "image/png")
    expect_words(page, "Corrected by the rules (!): r2c4.")
    expect_cell(page, "r2c4", "clue 1, corrected")
    expect(cell(page, "r2c4")).to_have_attribute("data-badge", "!")
    page.keyboard.press("7")
    expect_cell(page, "r2c4", "clue 7, clashes")
    expect(page.locator("[data-badge]")).to_have_count(0)


def test_a_pdf_gives_each_grid_of_a_page_and_corrections_outlast_leafing(visit, booklet):
    page = visit()
    pick(page, "Photo", "booklet.pdf", booklet, "application/pdf")
    expect_words(page, "This shows 2 grids")
    expect_grid(page, CLASSIC)
    cell(page, "r1c1").click()
    page.keyboard.press("Delete")
    click(page, "Next puzzle")
    expect_grid(page, TURNED)
    expect(page.locator("#photo-image")).to_be_visible()
    shape = page.locator("#photo-image").evaluate("(it) => it.naturalWidth / it.naturalHeight")
    assert shape == pytest.approx(1, abs=0.05)
    click(page, "Previous puzzle")
    expect_grid(page, "." + CLASSIC[1:])
    pages = page.get_by_role("combobox", name="Page to read")
    expect(pages).to_have_value("Page 2 of 3")
    pages.select_option("Page 3 of 3")
    expect_grid(page, RENAMED)
    expect(page.locator("#shelf")).to_be_hidden()


def test_the_api_reads_a_word_board(server):
    found = scanned(server, "boggle/scan", content=(EXAMPLES / "screenshot.png").read_bytes())
    assert found["board"] == [["t", "e", "qu", "i"], list("ralg"), list("bo#d"), list("ykfe")]


def test_a_word_board_is_shown_as_read_and_its_correction_takes_its_place(visit):
    plain = styles.Style(tiles=("#dddddd",), scene="bare")
    tiles = [list(row) for row in ("pers", "late", "sind", "core")]
    image = drawing.drawn(tiles, plain, ImageFont.load_default(100), unit=320)
    ImageDraw.Draw(image).ellipse((105, 104, 137, 133), "black")
    page = visit("#boggle?board=ca/ts", phone=True)
    pick(page, "Photo", "game.png", encoded(image), "image/png")
    expect_words(page, "Doubtful (?): r2c2.")
    doubt = page.get_by_role("img", name="doubtful")
    expect(page.get_by_role("cell").nth(5).locator(doubt)).to_be_visible()
    expect(page.get_by_alt_text("to compare with the board")).to_be_visible()
    expect(page.get_by_label("Tiles as read")).to_have_value(re.compile(r"pers\nl.te\nsind\ncore"))
    page.get_by_label("Tiles as read").fill("pers\nlzte\nsind\ncore")
    click(page, "Use these tiles")
    expect(page.get_by_role("cell")).to_have_text(list("PERSLZTESINDCORE"))
    expect(page.get_by_label("Tiles as read")).to_be_hidden()
    click(page, "Games")
    expect(page.locator("#game-list li")).to_have_count(2)
