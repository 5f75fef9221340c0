"""Every view fits its screen, suits a finger, and has no serious finding from axe-core."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from gridwright import sudoku
from tests.support.hands import middle
from tests.support.page import cell, click, expect_cell, expect_grid, expect_words, paste, pick
from tests.support.pictures import drawn, encoded
from tests.support.static_host import ON_SITE
from tests.support.web import CLASSIC, LACKS_A_CLUE

# What lies behind a dialog is inert, and was audited before the dialog opened.
AUDIT = "axe.run(document.querySelector('dialog[open]') ?? document, {resultTypes: ['violations']})"
MISFITS = """() => {
    const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const low = shown("button, select").filter((each) => each.offsetHeight < 44);
    const wide = shown("html, dialog, .side, .notice, .masthead, button").filter(
        (each) => each.scrollWidth > each.clientWidth + 1,
    );
    const astray = shown("button").filter((each) => each.getBoundingClientRect().left < 0);
    const name = (each) => each.id || each.className || each.textContent;
    return [...low, ...wide, ...astray].map(name);
}"""
PHONES = [(320, 553), (553, 320), (390, 844), (844, 390)]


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
    if not ON_SITE:
        cropped = encoded(drawn(CLASSIC).crop((0, 0, 510, 445)))
        pick(page, "Photo", "paper.png", cropped, "image/png")
        expect_words(page, "Check the reading")
        yield "a photo"
    yield from dialogs(page, "New", "Open", "Download", "Share", "Techniques", "Games")
    click(page, "Edit")
    page.get_by_label("What to set").select_option("Little killer")
    yield "the editor"

    click(page, "Boggle")
    expect_words(page, " points")
    paste(page, "pla/ets")
    page.get_by_role("button", name="plate", exact=True).focus()
    yield "words"
    yield from dialogs(page, "Type a board", "Options", "Print")
    click(page, "Play", "Play this one")
    page.get_by_label("Word", exact=True).fill("plate")
    click(page, "Add")
    expect_words(page, "plate: 2 points")
    click(page, "Hint", "Tell me more")
    expect_words(page, "Hint 2 of 3")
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


@pytest.mark.parametrize(("phone", "dark"), [(True, True), (False, False)])
def test_every_view_is_accessible(visit, phone, dark):
    page, axe = visit(f"#sudoku?puzzle={CLASSIC}", phone=phone, dark=dark), Axe()
    if phone:
        page.set_viewport_size({"width": 320, "height": 553})
    page.evaluate(axe.axe_script)
    findings = []
    for view in views(page):
        if phone:
            findings += [(view, "does not fit", name) for name in page.evaluate(MISFITS)]
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            findings.append((view, "is wider than the screen"))
        findings += [
            (view, violation["id"], violation["nodes"][0]["target"])
            for violation in page.evaluate(AUDIT)["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
    assert not findings


def on_each_phone(page):
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        assert not page.evaluate(MISFITS), (width, height)
        yield


def test_the_grid_and_its_keys_are_in_view_together_and_a_hint_moves_neither(visit):
    page = visit(f"#sudoku?puzzle={CLASSIC}", phone=True)
    grid, keypad = page.get_by_role("grid"), page.locator("#keypad")
    for _ in on_each_phone(page):
        before = grid.bounding_box(), keypad.bounding_box()
        click(page, "Hint", "Tell me more")
        expect_words(page, "Hint 2 of 3")
        for part in grid, keypad, page.locator("#sudoku-notice"):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert (grid.bounding_box(), keypad.bounding_box()) == before
        assert page.evaluate("[scrollX, scrollY]") == [0, 0]
        click(page, "Close")


def test_the_board_and_the_word_are_in_view_together(visit):
    page = visit("#boggle?board=abcde/fghij/klmno/prstu/vwxyz&play=1", phone=True)
    click(page, "Play this one")
    for _ in on_each_phone(page):
        for part in "#tiles", "#guess", "#clock":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_double_tap_acts_once_and_does_not_zoom(visit):
    page = visit(f"#sudoku?puzzle={CLASSIC}", phone=True)
    cell(page, "r1c3").tap()
    click(page, "Pencil")
    x, y = middle(page.get_by_role("button", name="4", exact=True))
    devtools = page.context.new_cdp_session(page)
    # The taps carry their own times, so a busy machine cannot part them.
    start = page.evaluate("Date.now()") / 1000
    for number, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [{"x": x, "y": y}] * (kind == "touchStart")
        touch = {"type": kind, "touchPoints": points, "timestamp": start + number * 0.05}
        devtools.send("Input.dispatchTouchEvent", touch)
    click(page, "Corner", "1")
    expect_cell(page, "r1c3", "pencilled 4, corner 1")
    assert page.evaluate("visualViewport.scale") == 1
