"""What only the static site does: its workers, working offline, and changing version."""

import json
import re
import shutil
from html import unescape
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.page import (
    cell,
    click,
    downloaded,
    expect_cell,
    expect_grid,
    expect_words,
    follow,
    paste,
    wait_until_kept,
)
from tests.support.static_host import hosting, site_only
from tests.support.web import CLASSIC

pytestmark = site_only

PUZZLE = f"#sudoku?puzzle={CLASSIC}"
HARD_TO_HIDE = (
    "hydrogen helium lithium beryllium boron carbon nitrogen oxygen fluorine neon sodium "
    "magnesium aluminium silicon phosphorus sulfur chlorine argon potassium calcium"
)


@pytest.fixture
def host(site):
    with hosting(site) as running:
        yield running


@pytest.fixture
def device(new_context, host, faults):
    """A browser that has never seen the site."""
    faults.clear()
    with new_context(host.url) as context:
        yield context
    assert not faults


def opened(device, address):
    page = device.new_page()
    page.goto(address)
    return page


def write(page, name, digit):
    cell(page, name).click()
    page.keyboard.press(digit)


def expect_a_hint(page):
    click(page, "Hint")
    expect_words(page, "Hint 1 of 3")


def version_of(page):
    return json.loads(page.locator("meta[name=release]").get_attribute("content"))["version"]


def test_a_shared_puzzle_and_board_are_played_before_the_engine_has_come(device, host):
    host.withholds = lambda path: path.startswith("/engine/")
    page = opened(device, host.url + PUZZLE)
    expect_grid(page, CLASSIC)
    write(page, "r1c3", "5")
    expect_cell(page, "r1c3", "5")
    follow(page, "#boggle?board=ca/ts&play=1")
    expect(page.get_by_role("cell")).to_have_text(list("CATS"))
    click(page, "Play this one")
    page.get_by_label("Word", exact=True).fill("cat")
    page.keyboard.press("Enter")
    expect_words(page, "To be judged: cat")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    host.withholds = lambda path: False
    expect_words(page, "1 word · 1 point")
    click(page, "Sudoku")
    expect_cell(page, "r1c3", "5, clashes")
    expect(page.locator("#banner")).to_be_empty()


def test_an_address_that_needs_the_engine_outlasts_keys_and_a_reload(device, host):
    host.withholds = lambda path: path.startswith("/engine/")
    small = "1...........3..2"
    address = f"{host.url}#sudoku?puzzle={small}"
    page = opened(device, address)
    expect(page.get_by_role("dialog")).to_contain_text("Waiting for the solver")
    page.keyboard.press("4")
    page.mouse.click(300, 200)
    assert page.url == address
    page.reload()
    host.withholds = lambda path: False
    expect_grid(page, small)
    expect(page.get_by_role("dialog")).to_be_hidden()
    click(page, "Games")
    expect(page.locator("#game-list li")).to_have_count(1)


def test_a_long_search_shows_holds_up_no_move_and_is_stopped(device, host):
    page = opened(device, host.url + PUZZLE)
    expect(page.locator("#grid")).to_have_attribute("aria-busy", "false")
    [searcher] = page.workers
    follow(page, "#boggle?board=ca/ts")
    click(page, "Build")
    page.get_by_label("Words to hide").fill(HARD_TO_HIDE)
    page.locator("#build-form").get_by_label("Size").fill("6")
    click(page, "Build the board")
    expect_words(page, "Building…")
    click(page, "Sudoku")
    write(page, "r1c3", "5")
    expect_cell(page, "r1c3", "5, clashes")
    click(page, "Boggle")
    with searcher.expect_event("close"):
        click(page, "Stop")
    expect(page.locator("#build-notice [role=status]")).to_be_empty()
    page.get_by_label("Words to hide").fill("zebra")
    click(page, "Build the board")
    expect(page.locator("#built-words button")).to_have_text(["zebra"])


def test_a_worker_that_dies_is_replaced_and_its_question_is_answered(device, host):
    page = opened(device, host.url + PUZZLE)
    write(page, "r1c3", "4")
    expect(page.locator("#grid")).to_have_attribute("aria-busy", "false")
    for death in "close()", "{ throw new RangeError('out of memory'); }":
        [worker] = page.workers
        worker.evaluate(f"() => {{ onmessage = () => {death}; }}")
        with worker.expect_event("close"):
            expect_a_hint(page)
        page.keyboard.press("Escape")
    expect_cell(page, "r1c3", "4")


def test_photos_are_marked_as_needing_the_program_before_they_are_tried(device, host):
    page = opened(device, host.url)
    for game in "Boggle", "Sudoku":
        click(page, game)
        expect(page.get_by_role("button", name="Photo")).to_be_disabled()
        expect_words(page, "gridwright serve")
    click(page, "Open")
    expect(page.get_by_role("dialog")).to_contain_text("a spreadsheet")
    click(page, "Cancel")
    paste(page, "", with_picture=True)
    expect(page.locator("#sudoku-notice")).to_contain_text("gridwright serve")


def test_the_manifest_has_what_a_home_screen_needs(device, host):
    page = opened(device, host.url)
    found = device.new_cdp_session(page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert not found["errors"]
    assert manifest["startUrl"] == manifest["scope"] == host.url
    assert json.loads(found["data"])["display"] == "standalone"
    sizes = {Image.open(BytesIO(page.request.get(i["url"]).body())).size for i in manifest["icons"]}
    assert sizes == {(192, 192), (512, 512)}


def test_after_one_visit_it_works_offline_with_english_words(device, host):
    page = opened(device, host.url)
    wait_until_kept(page)
    device.new_cdp_session(page).send("Network.clearBrowserCache")
    page.close()
    host.is_up = False
    page = opened(device, host.url + PUZZLE)
    expect_a_hint(page)
    click(page, "Download")
    assert downloaded(page, "PDF").startswith(b"%PDF")
    follow(page, "#boggle?board=ca/ts")
    expect(page.locator("#all-words")).to_contain_text("cats")
    follow(page, "#boggle?board=ch/at&language=fr")
    expect_words(page, "not on this device yet")
    click(page, "Games")
    page.get_by_role("link", name="Licences").click()
    expect_words(page, "Mozilla Public License")
    page.go_back()
    host.is_up = True
    page.reload()
    expect(page.locator("#all-words")).to_contain_text("chat")


def next_version(site, folder):
    """A copy in which the version and every hashed path differ. Its page says that it is new."""
    shutil.copytree(site, folder)
    page = (folder / "index.html").read_text()
    release = json.loads(unescape(re.search(r'name="release" content="(.+?)"', page)[1]))
    static = next(folder.glob("static-*")).name
    renamed = {name: re.sub(r"-\w+", "-0123456789", name) for name in (static, release["engine"])}
    for old, new in renamed.items():
        (folder / old).rename(folder / new)
    for file in folder / "index.html", folder / "service-worker.js":
        text = file.read_text().replace(release["version"], "abcdef0123")
        for old, new in renamed.items():
            text = text.replace(old, new)
        file.write_text(text)
    return folder


UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener("statechange", () =>
        ["redundant", "activated"].includes(installing.state) && resolve(installing.state)));
}"""


def test_a_new_version_replaces_the_old_one_whole_and_keeps_the_games(device, host, tmp_path):
    page = opened(device, f"{host.url}#boggle?board=ch/at&language=fr")
    expect(page.locator("#all-words")).to_contain_text("chat")
    follow(page, PUZZLE)
    write(page, "r1c3", "4")
    wait_until_kept(page)
    old = version_of(page)

    host.folder = next_version(host.folder, tmp_path / "next")
    host.withholds = lambda path: path.endswith("worker.js") and "static" in path
    assert page.evaluate(UPDATE) == "redundant"
    page.reload()
    assert version_of(page) == old
    expect_a_hint(page)

    host.withholds = lambda path: False
    page.evaluate("navigator.serviceWorker.ready.then((each) => { each.update(); })")
    expect(page.get_by_role("alert")).to_contain_text("A new version is ready")
    host.is_up = False
    with page.expect_navigation():
        click(page, "Reload")
    assert version_of(page) == "abcdef0123"
    expect_cell(page, "r1c3", "4")
    expect_a_hint(page)
    click(page, "Boggle")
    expect(page.locator("#all-words")).to_contain_text("chat")
    [kept] = (name for name in page.evaluate("caches.keys()") if name.startswith("gridwright"))
    assert kept.endswith("abcdef0123")
