"""Addresses and browser storage, as the release's page wrote them, open whole."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.page import cell, click, expect_cell, expect_grid, expect_words
from tests.support.release import RELEASE
from tests.support.web import CLASSIC, LACKS_A_CLUE

ADDRESSES = json.loads((RELEASE / "page" / "addresses.json").read_text())

STORE = """async ([stored, photo]) => {
    Object.assign(localStorage, stored.localStorage);
    const large = { ...stored.indexedDB };
    if (photo) large.photo = new File([Uint8Array.from(photo)], "photo.png", {type: "image/png"});
    const opening = indexedDB.open("gridwright.1.large");
    opening.onupgradeneeded = () => opening.result.createObjectStore("values");
    await new Promise((resolve) => { opening.onsuccess = resolve; });
    const transaction = opening.result.transaction("values", "readwrite");
    const values = transaction.objectStore("values");
    for (const [key, value] of Object.entries(large)) values.put(value, key);
    await new Promise((resolve) => { transaction.oncomplete = resolve; });
    opening.result.close();
}"""


@pytest.fixture
def come_back(visit, server):
    """Opens the page in a browser that holds what the release stored."""

    def come_back(name, photo=None):
        page = visit("static/icon.svg")
        stored = json.loads((RELEASE / "page" / name).read_text())
        page.evaluate(STORE, [stored, photo and list((RELEASE / "page" / photo).read_bytes())])
        page.goto(server.url)
        return page

    return come_back


def test_sudoku_addresses(visit):
    page = visit(ADDRESSES["classic"])
    expect_grid(page, CLASSIC)
    page = visit(ADDRESSES["cage"])
    expect_grid(page, "43.......2.....4")
    expect(page.locator("#rule-list")).to_contain_text("cage of 3 (r1c3 r1c4)")
    page = visit(ADDRESSES["letters in tall boxes"])
    expect_grid(page, "PL" + "." * 34)
    # r3c1 shares a box with r1c2 only if the boxes are three rows tall.
    cell(page, "r3c1").click()
    page.keyboard.press("l")
    expect_cell(page, "r3c1", "L, clashes")


def test_boggle_addresses(visit):
    page = visit(ADDRESSES["ruzzle"])
    expect(page.get_by_role("cell")).to_have_text(["Qu", "I", "TTW", "Th", "E", "hole"])
    # Quiet, quite, quit and tithe: the whole list adds teth, so `common` is still in force.
    expect_words(page, "4 words, 171 points")
    page = visit(ADDRESSES["to play in French"])
    expect_words(page, "2×2 · Word Hunt · French")
    expect_words(page, "Play this one")


def test_a_sudoku_comes_back_with_its_history_its_book_and_the_settings(come_back):
    page = come_back("sudoku.json")
    expect_cell(page, "r1c3", "4")
    expect_cell(page, "r1c4", "pencilled 2 6")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_role("button", name="Pencil", exact=True, pressed=True)).to_be_visible()
    click(page, "Redo")
    expect_cell(page, "r2c3", "pencilled 7")
    expect_words(page, "2 of 2")
    click(page, *["Undo"] * 5)
    expect_grid(page, LACKS_A_CLUE)
    click(page, "Undo")
    expect_words(page, "Killer 6×6")
    expect(page.locator("#rule-list")).to_contain_text("cage")
    click(page, "Redo", "Next puzzle")
    expect_grid(page, CLASSIC)
    click(page, "New")
    expect(page.get_by_role("combobox", name="Size")).to_have_value("6")
    expect(page.get_by_role("combobox", name="Variant")).to_have_value("killer")


def test_a_photo_comes_back_with_its_doubtful_cell(come_back):
    page = come_back("photo.json", "photo.png")
    expect_cell(page, "r1c1", "empty, doubtful")
    expect(page.locator("#photo-image")).to_have_js_property("naturalWidth", 360)


def test_a_round_comes_back_with_its_word_list_and_its_time_is_up(come_back):
    page = come_back("boggle.json")
    page.evaluate("Date.now = () => 4e12")
    expect_words(page, "2×2 · Word Hunt · mine.txt")
    expect_words(page, "You scored 100 points")
    expect(page.locator("#missed-words button")).to_have_text(["cats", "act", "sat"])


def test_a_built_board_comes_back_with_its_words(come_back):
    page = come_back("built.json")
    expect(page.get_by_role("cell")).to_have_text(list("MONOTSRAE"))
    expect(page.get_by_label("Words to hide")).to_have_value("moon, star")
    expect(page.get_by_role("button", name="star", exact=True)).to_be_visible()
