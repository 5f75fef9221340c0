"""A Boggle player's journeys, in a real browser against the real server."""

from playwright.sync_api import expect

from tests.support.hands import Fingers
from tests.support.page import click, expect_words, middle_of_tile, stop_clock, with_list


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
