"""Every view fits its screen, and has no serious finding from axe-core."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from gridwright import sudoku
from tests.support.page import cell, click, expect_grid, expect_words, paste, pick
from tests.support.pictures import drawn, encoded
from tests.support.web import CLASSIC, LACKS_A_CLUE

# What lies behind a dialog is inert, and was audited before the dialog opened.
AUDIT = "axe.run(document.querySelector('dialog[open]') ?? document, {resultTypes: ['violations']})"


def views(page):
    """Visits each view in turn, and yields its name."""
    expect_grid(page, CLASSIC)
    cell(page, "r1c3").click()
    click(page, "5", "Marks")
    expect_words(page, "5 is in row 1 twice")
    yield "a clash, and pencil marks"
    click(page, "Explain")
    expect_words(page, "Step 1 of")
    yield "a step"
    paste(page, LACKS_A_CLUE)
    expect_grid(page, LACKS_A_CLUE)
    click(page, "Check")
    expect_words(page, "Several solutions")
    yield "fixes"
    paste(page, sudoku.write(sudoku.generate(variant="killer", seed=1).puzzle, format="json") * 2)
    expect_words(page, "Each rule, with its cells")
    yield "a variant, from a file of several"
    pick(page, "Photo", "paper.png", encoded(drawn(CLASSIC).crop((0, 0, 510, 445))), "image/png")
    expect_words(page, "Check the reading")
    yield "a photo"
    yield from dialogs(page, "New", "Open", "Download", "Share")

    click(page, "Boggle")
    expect_words(page, " points")
    paste(page, "pla/ets")
    page.get_by_role("button", name="plate", exact=True).focus()
    yield "words"
    yield from dialogs(page, "Type a board", "Options")
    click(page, "Play", "Play this one")
    page.get_by_label("Word", exact=True).fill("plate")
    click(page, "Add")
    expect_words(page, "plate: 2 points")
    yield "a round"
    click(page, "Finish")
    expect_words(page, "You scored")
    yield "the score"
    click(page, "Build")
    yield "building"


def dialogs(page, *names):
    for name in names:
        click(page, name)
        yield name
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("phone", "dark"), [(True, True), pytest.param(False, False, marks=pytest.mark.acceptance)]
)
def test_every_view_is_accessible(visit, phone, dark):
    page, axe = visit(f"#sudoku?puzzle={CLASSIC}", phone=phone, dark=dark), Axe()
    page.evaluate(axe.axe_script)
    findings = []
    for view in views(page):
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            findings.append((view, "is wider than the screen"))
        findings += [
            (view, violation["id"], violation["nodes"][0]["target"])
            for violation in page.evaluate(AUDIT)["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
    assert not findings
