"""Nothing is lost to another game, a second tab, full storage or an absent server."""

import json

from playwright.sync_api import expect

from tests.support.page import (
    cell,
    click,
    expect_cell,
    expect_grid,
    expect_words,
    follow,
    with_list,
)
from tests.support.release import RELEASE
from tests.support.static_host import NO_SCRIPT, alike_on_site, server_only
from tests.support.web import CLASSIC, LACKS_A_CLUE

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, number = 0; size >= 1; ) {
        try { localStorage[`filler ${number++}`] = "x".repeat(size); } catch { size /= 2; }
    }
}"""


def games(page):
    return page.locator("#game-list > li")


@alike_on_site
def test_an_address_adds_a_game_and_the_list_resumes_and_deletes(arrive):
    page, hands = arrive(f"#sudoku?puzzle={CLASSIC}")
    hands.select("r1c3")
    hands.write("14")
    follow(page, f"#sudoku?puzzle={LACKS_A_CLUE}")
    expect_grid(page, LACKS_A_CLUE)
    page.reload()
    hands.resume("1 of 51 filled")
    expect_cell(page, "r1c3", "4")
    follow(page, f"#sudoku?puzzle={LACKS_A_CLUE}")
    expect_grid(page, LACKS_A_CLUE)
    follow(page, f"#sudoku?puzzle={CLASSIC}")
    expect_cell(page, "r1c3", "4")
    hands.press("Undo")
    expect_cell(page, "r1c3", "1")
    hands.press("Games")
    expect(games(page)).to_have_count(2)
    hands.press("Delete Sudoku 9×9", "Bring it back")
    expect(games(page)).to_have_count(2)
    hands.use(games(page).first.get_by_label("Delete"))
    hands.press("Close")
    expect_grid(page, LACKS_A_CLUE)


def test_a_round_and_its_word_list_outlast_a_roll_other_options_and_an_address(arrive):
    page, hands = arrive("#boggle?board=ca/ts&play=1")
    with_list(page, "cat\ntas\n")
    hands.press("Play this one")
    hands.enter("Word", "cat")
    expect_words(page, "1 word · 1 point")
    hands.press("Roll", "Back to it", "Options")
    page.get_by_label("Edition").select_option("Word Hunt")
    hands.press("Apply")
    expect_words(page, "Word Hunt")
    follow(page, "#boggle?board=do/gs")
    expect_words(page, "2×2 · Classic · mine.txt")
    follow(page, "#boggle?board=fe/te&language=fr")
    expect_words(page, "French")
    hands.resume("1 word · 1 point")
    hands.enter("Word", "tas")
    expect_words(page, "2 words · 2 points")


@alike_on_site
def test_two_tabs_keep_both_their_games_and_follow_each_other(visit, server):
    page = visit(f"#sudoku?puzzle={CLASSIC}")
    other = page.context.new_page()
    other.goto(f"{server.url}#sudoku?puzzle={LACKS_A_CLUE}")
    for tab, digit in (page, "4"), (other, "9"), (page, "2"):
        cell(tab, "r1c3").click()
        tab.keyboard.press(digit)
    follow(other, f"#sudoku?puzzle={CLASSIC}")
    expect_cell(other, "r1c3", "2")
    click(other, "Undo")
    expect_cell(page, "r1c3", "4")
    other.close()
    page.goto(server.url + NO_SCRIPT)
    page.evaluate("sessionStorage.clear()")
    page.goto(f"{server.url}#sudoku?puzzle={LACKS_A_CLUE}")
    expect_cell(page, "r1c3", "9")
    follow(page, f"#sudoku?puzzle={CLASSIC}")
    expect_cell(page, "r1c3", "4")


@alike_on_site
def test_full_storage_is_announced_and_deleting_a_game_saves_the_open_one(arrive):
    page, hands = arrive(f"#sudoku?puzzle={LACKS_A_CLUE}")
    follow(page, f"#sudoku?puzzle={CLASSIC}")
    expect_grid(page, CLASSIC)
    page.evaluate(FILL_STORAGE)
    hands.select("r1c3")
    hands.write("4")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    hands.press("Games", "Delete Sudoku 9×9")
    expect(page.locator("#banner")).to_be_empty()
    page.reload()
    expect_cell(page, "r1c3", "4")


@server_only
def test_without_the_server_play_goes_on_and_is_judged_when_it_is_back(arrive):
    page, hands = arrive()
    page.context.set_offline(True)
    follow(page, f"#sudoku?puzzle={CLASSIC}")
    hands.select("r1c3")
    hands.write("5")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    expect_cell(page, "r1c3", "5")
    follow(page, "#boggle?board=ca/ts&play=1")
    expect(page.get_by_role("cell")).to_have_text(list("CATS"))
    hands.press("Play this one")
    for word in "cat", "act":
        hands.enter("Word", word)
    expect_words(page, "To be judged: cat, act")
    page.context.set_offline(False)
    expect_words(page, "2 words · 2 points")
    hands.press("Sudoku")
    expect_cell(page, "r1c3", "5, clashes")
    expect(page.locator("#banner")).to_be_empty()


def test_each_puzzle_in_the_first_releases_history_becomes_a_game_once(visit, server):
    page = visit(NO_SCRIPT)
    for name in "built.json", "sudoku.json":
        stored = json.loads((RELEASE / "page" / name).read_text())["localStorage"]
        page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    page.goto(server.url)
    page.reload()
    expect(page.locator("#options-form")).to_contain_text("English")
    click(page, "Games")
    titles = ["Boggle 3×3 · Classic · English", "Killer 6×6", "book.sdm", "book.sdm"]
    expect_words(page, titles[0])
    assert sorted(games(page).locator("strong").all_text_contents()) == titles
