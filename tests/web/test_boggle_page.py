"""A Boggle player's journeys, in a real browser against the real server."""

from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from tests.support.hands import Fingers, by_touch_and_keyboard
from tests.support.page import (
    click,
    downloaded,
    expect_words,
    middle_of_tile,
    paste,
    pick,
    stop_clock,
    with_list,
)
from tests.support.qr import codes_in_pdf
from tests.support.static_host import alike_on_site, server_only


def tiles(page):
    return page.get_by_role("cell")


def guess(page, word):
    page.get_by_label("Word", exact=True).fill(word)
    page.keyboard.press("Enter")


def test_a_typed_board_lists_its_words_by_length_and_draws_their_paths(visit):
    page = visit("#boggle")
    expect(tiles(page)).to_have_count(16)
    click(page, "Type a board")
    page.get_by_label("One row a line").fill("light\nesuo")
    click(page, "Use this board")
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("4 tiles")
    page.get_by_label("One row a line").fill("light\nesuoh")
    click(page, "Use this board")
    with_list(page, "light\nhouse\nlighthouse\n", "<b>mine.txt")
    expect_words(page, "3 words, 15 points")
    page.reload()
    expect_words(page, "2×5 · Classic · <b>mine.txt")
    expect(page.locator("#all-words h4")).to_have_text(
        ["10 letters 1 word · 11 points", "5 letters 2 words · 2 points each"]
    )
    page.get_by_role("button", name="light", exact=True).hover()
    expect(page.locator(".traced")).to_have_text(list("LIGHT"))
    expect(page.locator("#trail polyline")).to_be_attached()
    page.get_by_role("button", name="lighthouse").focus()
    expect(page.locator(".traced")).to_have_count(10)
    page.keyboard.press("ArrowRight")
    expect_words(page, "house: r")


def test_size_language_and_edition_are_chosen_and_shared(visit):
    page = visit("#boggle?board=fe/te")
    click(page, "Options")
    page.get_by_label("Language").select_option("French")
    page.get_by_label("Edition").select_option("Word Hunt")
    click(page, "Apply")
    expect_words(page, "2×2 · Word Hunt · French")
    page = visit(page.url)
    expect_words(page, "2×2 · Word Hunt · French")
    expect_words(page, "400 points")
    click(page, "Options")
    page.get_by_label("Size to roll").fill("big")
    click(page, "Apply")
    expect_words(page, 'not "big"')
    page.get_by_label("Size to roll").fill("3x7")
    click(page, "Apply")
    expect(tiles(page)).to_have_count(21)
    letters = tiles(page).all_text_contents()
    click(page, "Roll")
    expect(tiles(page)).not_to_have_text(letters)


def test_a_round_is_played_by_dragging_and_typing_until_the_time_is_up(visit):
    page = visit("#boggle?board=ca/ts&play=1")
    with_list(page, "cat\ncats\nact\nsat\ndog\n")
    expect_words(page, "2×2 · Classic · mine.txt")
    stop_clock(page, minutes_ahead=60)
    click(page, "Play this one")
    page.mouse.move(*middle_of_tile(page, 0, 0))
    page.mouse.down()
    for row, column in (0, 1), (1, 0):
        page.mouse.move(*middle_of_tile(page, row, column), steps=6)
    page.mouse.up()
    expect_words(page, "cat: 1 point.")
    for word, ruling in [
        ("CAT", "already found"),
        ("at", "too short"),
        ("tas", "not in the word list"),
        ("dog", "not on the board"),
        ("sat", "sat: 1 point."),
    ]:
        guess(page, word)
        expect(page.locator("#ruling")).to_contain_text(ruling)
    expect(page.get_by_role("button", name="cats")).to_have_count(0)
    page.reload()
    expect_words(page, "2 words · 2 points")
    stop_clock(page, minutes_ahead=63)
    expect_words(page, "You scored 2 points")
    expect(page.locator("#missed-words button")).to_have_text(["cats", "act"])


@alike_on_site
def test_a_phone_spells_by_tapping_and_by_dragging(visit):
    page = visit("#boggle?board=ca/ts&play=1", phone=True)
    expect(tiles(page)).to_have_count(4)
    click(page, "Play this one")
    for row, column in (0, 1), (0, 0), (1, 0):
        page.touchscreen.tap(*middle_of_tile(page, row, column))
    click(page, "Add")
    Fingers(page).drag([middle_of_tile(page, *tile) for tile in [(1, 1), (0, 1), (1, 0)]])
    click(page, "Finish")
    expect(page.locator("#kept-words button")).to_have_text(["act", "sat"])
    click(page, "Play a new board")
    expect(tiles(page)).to_have_count(16)
    expect_words(page, "0 words · 0 points")


@by_touch_and_keyboard
def test_a_built_board_is_shared_ready_to_play_and_its_words_count(arrive):
    page, hands = arrive("#boggle?board=ca/ts")
    hands.press("Build")
    page.get_by_label("Words to hide").fill("moon, st4r")
    hands.press("Build the board")
    expect(page.locator("#build-notice")).to_contain_text("digit")
    page.get_by_label("Words to hide").fill("moon, Zorb")
    hands.press("Build the board")
    expect(tiles(page).nth(4)).to_be_visible()
    hands.use(page.locator("#built-words").get_by_role("button", name="zorb"))
    expect(page.locator(".traced")).to_have_count(4)
    assert sorted(page.locator(".traced").all_text_contents()) == sorted("ZORB")
    hands.press("Share")
    address = page.locator("#address").input_value()

    page, hands = arrive(address)
    expect(page.locator("#all-words button").first).to_be_attached()
    expect(page.locator(".word-list button:visible")).to_have_count(0)
    hands.press("Play this one")
    hands.enter("Word", "Zorb")
    expect_words(page, "Zorb: 1 point.")


def test_hints_come_in_levels_during_a_round_and_name_no_word(arrive):
    page, hands = arrive("#boggle?board=cat/xxs&play=1")
    with_list(page, "cat\ncats\nsat\n")
    hands.press("Play this one")
    hands.enter("Word", "sat")
    expect_words(page, "1 word · 1 point")
    hands.press("Hint")
    expect_words(page, "2 words left")
    hands.press("Tell me more")
    expect(tiles(page)).to_have_text(["C2", "A", "T", "X", "X", "S"])
    expect(page.locator("#tiles .used-up")).to_have_text(["X", "X"])
    hands.press("Tell me more")
    expect_words(page, "Hint 3 of 3")
    assert "cat" not in page.locator("#hint-notice").inner_text().lower()
    hands.enter("Word", "cat")
    expect(page.locator("#tiles .starts")).to_have_count(0)


def test_a_list_is_read_in_its_languages_code_page_and_brings_a_board_of_its_letters(visit):
    page = visit("#boggle?board=ca/ts")
    click(page, "Options")
    page.get_by_label("Language").select_option("Russian")
    words = "кот\nток\nмолоко\nсобака\nкорова\nдерево\n"
    pick(page, "Upload a word list", "old.txt", words.encode("cp1251"))
    expect_words(page, "old.txt: 6 words.")
    click(page, "Apply")
    expect(tiles(page)).to_have_count(16)
    paste(page, "ко/тя")
    expect(page.locator("#all-words button")).to_have_text(["кот", "ток"])
    click(page, "Share")
    expect_words(page, "cannot hold your word list")


@server_only
def test_everyday_words_roll_boards_that_avoid_rude_ones_in_any_language(visit):
    page = visit("#boggle?board=ca/ts")
    click(page, "Options")
    page.get_by_label("Language").select_option("Swedish")
    page.get_by_label("Everyday words").check()
    click(page, "Apply")
    expect_words(page, "Swedish")
    with page.expect_request("**/roll") as rolling:
        click(page, "Roll")
    assert rolling.value.post_data_json["avoid"] == "rude"
    expect(tiles(page)).to_have_count(16)
    click(page, "Build")
    page.get_by_label("Words to hide").fill("sol")
    with page.expect_request("**/build") as building:
        click(page, "Build the board")
    assert building.value.post_data_json["avoid"] == "rude"


def test_a_board_is_printed_with_its_words_and_a_code(visit, server):
    page = visit("#boggle?board=ca/ts")
    click(page, "Print")
    page.get_by_label("With its words").check()
    page.get_by_label("With a QR code to play").check()
    pdf = downloaded(page, "Save a PDF")
    assert codes_in_pdf(pdf) == [f"{server.url}#boggle?board=ca/ts&play=1"]
    assert "scat" in PdfDocument(pdf)[1].get_textpage().get_text_range().lower()
