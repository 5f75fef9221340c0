"""A setter's journeys, in a real browser against the real server."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from gridwright import sudoku
from gridwright.sudoku import variants
from tests.support.page import cell, click, downloaded, expect_cell
from tests.support.static_host import ON_SITE, alike_on_site, server_only

EMPTY = "#sudoku?puzzle=" + "0" * 16
# There are 288 grids of 4x4, and the first two cells hold {1, 2} in a sixth of them.
CAGE = {"rule": "Cage", "cells": [[0, 0], [0, 1]], "total": 3}


def set_rules(page):
    return page.locator("#set-rules button")


def exported(page):
    click(page, "Download")
    return json.loads(downloaded(page, "Clues and answers (JSON)"))


def test_a_cage_is_drawn_changed_deleted_and_brought_back(arrive):
    page, hands = arrive()
    hands.press("New")
    page.get_by_role("combobox", name="Size").select_option("4×4")
    hands.press("Set a variant")
    analysis = page.locator("#analysis")
    expect(analysis).to_have_text("Exactly 288 solutions.")
    page.get_by_label("What to set").select_option("Cage")
    hands.draw("r1c1", "r1c2")
    hands.enter("Total", "three")
    expect(page.locator("#sudoku-notice")).to_contain_text("three")
    hands.enter("Total", "3")
    expect(analysis).to_have_text("Exactly 48 solutions.")
    expect_cell(page, "r1c3", "pencilled 3 4")
    page.get_by_label("What to set").select_option("Select a rule")
    hands.draw("r1c2")
    hands.enter("Total", "5")
    expect(analysis).to_have_text("Exactly 96 solutions.")
    expect(set_rules(page)).to_contain_text("5")
    hands.use(set_rules(page))
    page.context.set_offline(True)
    hands.press("Delete")
    if not ON_SITE:
        expect(analysis).to_have_text("Counting the solutions…")
    expect_cell(page, "r1c3", "empty")
    page.context.set_offline(False)
    expect(analysis).to_have_text("Exactly 288 solutions.")
    hands.press("Undo", "Undo")
    expect(analysis).to_have_text("Exactly 48 solutions.")
    hands.enter("Title", "Mine")
    hands.press("Download", "Link for SudokuPad")
    expect(page.locator("#link")).to_be_visible()
    linked = sudoku.parse(page.locator("#link").input_value())
    assert (linked.title, linked.rules) == ("Mine", (variants.Cage([(0, 0), (0, 1)], 3),))


def test_a_review_marks_the_rules_that_clash_and_those_that_are_spare(arrive):
    clues = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [0, 0, 0, 0]]
    rules = [CAGE, {"rule": "Odd", "cell": [3, 0]}]
    page, hands = arrive(f"#sudoku?puzzle={quote(json.dumps({'puzzle': clues, 'rules': rules}))}")
    expect_cell(page, "r1c1", "clue 1")
    hands.press("Edit", "Review")
    expect_cell(page, "r4c1", "empty, clashing")
    hands.use(page.locator("#set-rules .clashing"))
    hands.press("Delete", "Review")
    expect(set_rules(page)).to_have_text(["cage of 3 (r1c1 r1c2) spare"])
    expect_cell(page, "r1c2", "clue 2, spare")


def test_every_kind_of_field_can_be_entered(visit):
    page = visit(EMPTY)
    tool = page.get_by_label("What to set")

    def add(rule, *picks, **values):
        count = set_rules(page).count()
        tool.select_option(rule)
        for pick in picks:
            named = page.get_by_title(pick).or_(page.get_by_role("button", name=pick))
            (cell(page, pick) if pick[0] == "r" else named).click()
        for name, value in values.items():
            page.locator(f"#rule-values [name={name}]").fill(value)
        click(page, "Add")
        expect(set_rules(page)).to_have_count(count + 1)

    expect(page.get_by_role("gridcell")).to_have_count(16)
    click(page, "Edit")
    add("Anti-king")
    add("Arrow", "r1c1", "r1c2", "r2c3")
    add("Sandwich", "Above column 2", value="5")
    add("XV", "r4c1", "r4c2")
    add("Quadruple", "r3c3", "r3c4", "r4c3", "r4c4", digits="12")
    add("Equal sums", "r1c4", "r2c4", "Next group", "r3c1", "r3c2")
    add("Pair line", "r2c1", "r2c2", allowed="1 2, 3 4")
    assert exported(page)["rules"] == [
        {"rule": "AntiKing"},
        {"rule": "Arrow", "bulb": [[0, 0]], "cells": [[0, 1], [1, 2]]},
        {"rule": "Sandwich", "cell": [-1, 1], "value": 5},
        {"rule": "XV", "cells": [[3, 0], [3, 1]], "value": 10},
        {"rule": "Quadruple", "cells": [[2, 2], [2, 3], [3, 2], [3, 3]], "digits": [1, 2]},
        {"rule": "EqualSums", "groups": [[[0, 3], [1, 3]], [[2, 0], [2, 1]]]},
        {"rule": "PairLine", "cells": [[1, 0], [1, 1]], "allowed": [[1, 2], [3, 4]]},
    ]


@server_only
def test_the_editor_knows_every_kind_of_field_that_a_rule_has(visit):
    known = visit().evaluate("""async () => {
        const { PLACES, VALUES } = await import("./static/sudoku/editor/kinds.js");
        return Object.keys({ ...PLACES, ...VALUES });
    }""")
    described = map(variants.describe, variants.RULES.values())
    assert {field["kind"] for rule in described for field in rule["fields"]} <= set(known)


@alike_on_site
def test_a_place_outside_the_grid_is_asked_for_and_chosen_from_a_list(visit):
    page = visit(EMPTY)
    expect(page.get_by_role("gridcell")).to_have_count(16)
    click(page, "Edit")
    page.get_by_label("What to set").select_option("Sandwich")
    place = page.get_by_label("Place", exact=True)
    expect(place).to_have_value("Choose a place outside the grid")
    place.select_option("Left of row 3")
    expect(page.locator("#ring .drafted")).to_have_attribute("title", "Left of row 3")
    expect(place).to_have_value("Left of row 3")
