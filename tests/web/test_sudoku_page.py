"""A Sudoku player's journeys, in a real browser against the real server."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from gridwright import sudoku
from tests.support.hands import by_touch_and_keyboard
from tests.support.page import (
    cell,
    click,
    downloaded,
    drop,
    expect_cell,
    expect_grid,
    expect_words,
    paste,
    pick,
    stop_clock,
)
from tests.support.qr import codes_in_pdf, codes_in_png
from tests.support.static_host import alike_on_site
from tests.support.web import CLASSIC, LACKS_A_CLUE, SOLUTION, rows

EMPTY = "." * 81


@pytest.fixture
def page(visit):
    page = visit(f"#sudoku?puzzle={CLASSIC}")
    expect_grid(page, CLASSIC)
    return page


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_clashes_show_as_clues_are_typed_by_keyboard_alone(visit):
    page = visit()
    while page.evaluate("document.activeElement.role") != "gridcell":
        keys(page, "Tab")
    keys(page, "1", "ArrowRight", "1")
    expect_words(page, "1 is in row 1 twice (r1c1, r1c2).")
    expect_cell(page, "r1c1", "clue 1, clashes")
    keys(page, "Delete")
    expect_cell(page, "r1c1", "clue 1")


@alike_on_site
def test_marks_and_answers_are_undone_redone_and_kept_by_a_reload(page):
    cell(page, "r1c3").click()
    keys(page, "Space", "1", "4", "Space", "ArrowRight", "Shift+Digit2", "6", "Control+z")
    page.reload()
    expect_cell(page, "r1c3", "pencilled 1 4")
    expect_cell(page, "r1c4", "pencilled 2")
    click(page, "Redo")
    expect_cell(page, "r1c4", "6")
    cell(page, "r1c1").click()
    keys(page, "9")
    expect_cell(page, "r1c1", "clue 5")
    click(page, "Restart", "Marks")
    expect_cell(page, "r1c3", "pencilled 1 2 4")


@alike_on_site
def test_a_few_marks_are_no_mistakes_until_the_marks_button_has_filled_them(arrive):
    page, hands = arrive(f"#sudoku?puzzle={CLASSIC}")
    hands.select("r1c3")
    hands.press("Pencil")
    hands.write("1")
    hands.press("Hint")
    expect_words(page, "Hint 1 of 3")
    expect_cell(page, "r1c3", "pencilled 1")
    hands.press("Marks")
    expect_cell(page, "r1c3", "pencilled 1 2 4")
    hands.write("4")
    hands.press("Hint")
    expect_cell(page, "r1c3", "pencilled 1 2, wrong")


@alike_on_site
def test_clue_mode_ends_once_the_puzzle_is_entered_or_another_is_opened(arrive):
    page, hands = arrive(f"#sudoku?puzzle={LACKS_A_CLUE}")
    hands.press("Clue")
    hands.select("r6c3")
    hands.write("5")
    expect_cell(page, "r6c3", "clue 5")
    hands.press("Check")
    expect_words(page, f"Checked the {82 - LACKS_A_CLUE.count('.')} clues.")
    expect(page.get_by_role("button", name="Answer", pressed=True)).to_be_visible()
    hands.press("Clue")
    paste(page, page.url.split("#")[0] + f"#sudoku?puzzle={CLASSIC}")
    expect_grid(page, CLASSIC)
    hands.select("r1c3")
    hands.write("4")
    expect_cell(page, "r1c3", "4")


def test_check_and_solve_say_what_they_looked_at_and_the_game_is_finished(arrive):
    page, hands = arrive(f"#sudoku?puzzle=..{SOLUTION[2:]}")
    hands.select("r1c1")
    hands.write("3")
    hands.press("Check")
    expect_words(page, "1 answer is wrong: r1c1.")
    expect_words(page, "Checked the 79 clues and your 1 answer, but not pencil marks.")
    hands.press("Solve")
    expect_words(page, "Worked from the 79 clues, not from your answers.")
    expect_words(page, "It replaces 1 of your answers.")
    hands.press("Undo")
    hands.write("5")
    hands.press("Check")
    expect_words(page, "All right so far, with 1 cell to go.")
    hands.select("r1c2")
    hands.write("3")
    expect_words(page, "Solved.")


@by_touch_and_keyboard
@alike_on_site
def test_several_cells_take_corner_marks_centre_marks_and_colours(arrive):
    page, hands = arrive(f"#sudoku?puzzle={CLASSIC}")
    hands.select("r1c3", "r2c3", "r3c3")
    for mode, digit in ("Corner", "2"), ("Pencil", "4"), ("Colour", "6"):
        hands.press(mode)
        hands.write(digit)
    for name in "r1c3", "r2c3":
        expect_cell(page, name, "pencilled 4, corner 2, coloured blue")
    expect_cell(page, "r3c3", "clue 8, coloured blue")
    hands.press("Erase")
    expect_cell(page, "r1c3", "pencilled 4, corner 2")


@alike_on_site
def test_the_clock_runs_and_a_pause_stops_it_and_hides_the_grid(arrive):
    page, hands = arrive(f"#sudoku?puzzle={CLASSIC}")
    timer = page.get_by_role("timer")
    stop_clock(page, minutes_ahead=5)
    expect(timer).to_have_text(re.compile(r"^5:"))
    hands.press("Pause")
    expect(page.get_by_role("grid")).to_be_hidden()
    stop_clock(page, minutes_ahead=5)
    page.wait_for_timeout(600)
    page.reload()
    hands.press("Resume")
    expect_grid(page, CLASSIC)
    expect(timer).to_have_text(re.compile(r"^5:"))


def test_hints_keep_to_the_chosen_techniques(arrive):
    page, hands = arrive(f"#sudoku?puzzle={CLASSIC}")
    hands.press("Techniques")
    page.get_by_label("Hints and explanations use").select_option("Only those ticked")
    page.get_by_label("Naked single").check()
    hands.press("Use these", "Hint", "Tell me more")
    expect_words(page, "Hint 2 of 3: Naked single")


def test_a_variant_opens_with_its_rules_in_view_and_its_steps_are_drawn(arrive):
    killer = sudoku.generate(variant="killer", size=6, seed=1).puzzle
    words = {"title": "<b>Sunday", "author": "Ada", "prose": "Mind the gap."}
    text = json.dumps(json.loads(sudoku.write(killer, format="json")) | words)
    page, hands = arrive(f"#sudoku?puzzle={quote(text)}")
    for said in "<b>Sunday", "by Ada", "Mind the gap.", "Digits in a cage do not repeat":
        expect(page.get_by_text(said).first).to_be_in_viewport(ratio=1)
    steps = sudoku.explain(killer).steps
    number, step = next(each for each in enumerate(steps) if each[1].eliminations)
    hands.press("Explain", *["Next"] * number)
    expect_words(page, step.text.splitlines()[0])
    expect(page.locator(".marks .removed")).to_have_count(len(step.eliminations))


@alike_on_site
def test_arrows_keep_working_after_a_button_and_a_spreadsheets_paste_is_its_text(page):
    cells = "\n".join("\t".join(map(str, row)) for row in rows(LACKS_A_CLUE))
    paste(page, cells, with_picture=True)
    expect_grid(page, LACKS_A_CLUE)
    click(page, "Pencil")
    keys(page, "ArrowDown", "7", "Alt+Digit3")
    expect_cell(page, "r2c1", "pencilled 7, corner 3")


def test_solving_counting_and_rating(page):
    click(page, "Count")
    expect_words(page, "Exactly 1 solution.")
    click(page, "Rate")
    expect_words(page, "(easy)")
    click(page, "Solve")
    expect_grid(page, SOLUTION)
    expect_words(page, "This is the only solution.")
    click(page, "Undo")
    expect_grid(page, CLASSIC)


def test_a_check_marks_its_fixes_and_one_can_be_taken(page):
    paste(page, LACKS_A_CLUE)
    expect_grid(page, LACKS_A_CLUE)
    click(page, "Check")
    expect_cell(page, "r6c3", "empty, fix: 5")
    expect(page.get_by_text("r6c3: add 5")).to_have_count(0)
    click(page, "5 at r6c3")
    expect_words(page, "exactly one solution.")
    expect_cell(page, "r6c3", "clue 5")


def test_a_hint_comes_in_levels_and_gives_the_digit_last(page):
    cell(page, "r1c3").click()
    keys(page, "1")
    click(page, "Hint")
    expect_words(page, "The 1 in r1c3 is wrong.")
    expect(page.locator(".cell.area")).to_have_count(9)
    click(page, "Tell me more")
    expect_words(page, "Hint 2 of 3: Hidden single")
    expect(page.locator(".cell.placed")).to_have_count(0)
    click(page, "Show the step")
    name, digit = page.locator(".cell.placed").get_attribute("aria-label").split(", ")[:2]
    assert rows(SOLUTION)[int(name[1]) - 1][int(name[3]) - 1] == int(digit)
    click(page, "Apply")
    expect_cell(page, name, digit)


def test_an_explanation_is_stepped_through_and_draws_its_chains(visit):
    puzzle = sudoku.generate(rating="6.6-7.0", seed=2).puzzle
    steps = sudoku.explain(puzzle).steps
    chain = next(number for number, step in enumerate(steps) if step.links and step.eliminations)
    page = visit(f"#sudoku?puzzle={sudoku.write(puzzle).strip()}")
    expect_grid(page, sudoku.write(puzzle).strip())
    click(page, "Explain", "Next")
    keys(page, *["Enter"] * chain)
    click(page, "Back")
    expect_words(page, f"Step {chain + 1} of {len(steps)}")
    expect(page.locator("#links .strong, #links .weak")).to_have_count(len(steps[chain].links))
    expect(page.locator(".marks .removed")).to_have_count(len(steps[chain].eliminations))
    keys(page, "Escape")
    expect_grid(page, sudoku.write(puzzle).strip())


def test_a_generated_variant_is_drawn_and_its_address_reopens_it(page, visit):
    click(page, "New")
    page.get_by_role("combobox", name="Size").select_option("6×6")
    page.get_by_label("Variant").select_option("Killer")
    click(page, "Generate")
    expect_words(page, "Easy killer 6×6")
    expect(page.locator("#drawing [stroke-dasharray]").first).to_be_attached()
    click(page, "Share")
    totals = page.locator("#drawing text").all_text_contents()
    [address] = codes_in_png(page.get_by_label("QR code of the address").screenshot())
    expect(page.locator("#address")).to_have_value(address)
    friend = visit(address)
    expect(friend.locator("#drawing text")).to_have_text(totals)
    click(friend, "Count")
    expect_words(friend, "Exactly 1 solution.")


def test_a_pasted_link_opens_with_its_rules_which_clash_too(page):
    cage = {"rule": "Cage", "cells": [[0, 0], [0, 1]], "total": 3}
    paste(page, sudoku.write(json.dumps({"puzzle": EMPTY, "rules": [cage]}), format="link"))
    expect_grid(page, EMPTY)
    cell(page, "r1c1").click()
    keys(page, "9")
    expect_words(page, "This breaks the rule")
    expect_cell(page, "r1c1", "9, clashes")


@alike_on_site
def test_numbers_past_nine_are_typed_as_two_figures(page):
    click(page, "New")
    page.get_by_role("combobox", name="Size").select_option("16×16")
    click(page, "Empty grid")
    stop_clock(page)
    keys(page, "1", "2", "ArrowRight", "1", "0", "ArrowRight", "9", "3")
    for name, number in ("r1c1", 12), ("r1c2", 10), ("r1c3", 3):
        expect_cell(page, name, f"clue {number}")


@alike_on_site
def test_marks_are_legible_at_16x16_on_a_phone(visit):
    candidates = [[[*range(1, 17)]] * 16] * 15 + [[[2, 11, 12, 16]] * 16]
    text = json.dumps({"puzzle": [[0] * 16] * 16, "candidates": candidates})
    page = visit(phone=True)
    paste(page, text)
    click(page, "Zoom")
    marks = cell(page, "r16c1").locator("span")
    expect(marks).to_have_text(["2", "11", "12", "16"])
    assert marks.first.evaluate("(mark) => parseFloat(getComputedStyle(mark).fontSize)") >= 11
    outer = cell(page, "r16c1").bounding_box()
    for box in (mark.bounding_box() for mark in marks.all()):
        assert outer["x"] <= box["x"] <= outer["x"] + outer["width"] - box["width"]
        assert outer["y"] <= box["y"] <= outer["y"] + outer["height"] - box["height"]


def test_a_dropped_book_is_leafed_through_and_its_name_stays_text(page):
    drop(page, "<img src=x>.sdm", f"{LACKS_A_CLUE}\n{CLASSIC[1:]}\n{SOLUTION}\n")
    expect_grid(page, LACKS_A_CLUE)
    expect_words(page, "Skipped line 2")
    expect(page.locator("#sudoku-title")).to_have_text("<img src=x>.sdm")
    cell(page, "r1c1").click()
    click(page, "6", "Restart", "Next puzzle")
    expect_grid(page, SOLUTION)


def test_a_bad_text_is_explained_beside_it_and_a_file_opens(page):
    click(page, "Open")
    page.get_by_label("Puzzle text").fill(CLASSIC[1:])
    click(page, "Open")
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("80")
    pick(page, "Browse", "notepad.txt", LACKS_A_CLUE.encode("utf-16"))
    expect_grid(page, LACKS_A_CLUE)
    click(page, "Open")
    page.get_by_text("Say how to read it").click()
    page.get_by_label("Format").select_option("killer")
    pick(page, "Browse", "line.txt", CLASSIC.encode())
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("killer, as Format")
    page.get_by_label("Format").select_option("json")
    page.get_by_label("Charset of a file").fill("koi8-r")
    text = json.dumps({"puzzle": CLASSIC, "title": "Утро"}, ensure_ascii=False)
    pick(page, "Browse", "old.json", text.encode("koi8-r"))
    expect(page.locator("#sudoku-title")).to_have_text("Утро")


def test_downloads(page):
    click(page, "Download")
    page.get_by_label("With a QR code that opens").check()
    assert codes_in_pdf(downloaded(page, "PDF")) == [page.url]
    click(page, "Download")
    assert b"\np cnf 729 " in downloaded(page, "DIMACS formula")
    click(page, "Download")
    assert json.loads(downloaded(page, "Clues and answers (JSON)"))["puzzle"] == rows(CLASSIC)
