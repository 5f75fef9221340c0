"""One server and one browser for all of these tests.

With GRIDWRIGHT_PAGE=site, a plain file server with the static site takes the server's place.
"""

import shutil
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.hands import Fingers, Keys
from tests.support.page import wait_until_kept
from tests.support.static_host import NO_SCRIPT, ON_SITE, hosting
from tests.support.web import serving

QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PATIENCE = 60_000
"""Milliseconds. Only a test that is failing waits so long."""
DESKTOP = {"viewport": {"width": 1200, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def server(request):
    with hosting(request.getfixturevalue("site")) if ON_SITE else serving("--jobs", 1) as running:
        yield running


# Playwright holds an event loop in this thread, which tests of other modules must not meet.
@pytest.fixture(scope="module")
def browser(program):
    expect.set_options(timeout=PATIENCE)
    # The shell is Chromium without its windows, and costs much less to start.
    executable = shutil.which("chromium-headless-shell") or program("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=QUIET_BROWSER)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def faults():
    return []


@pytest.fixture(scope="module")
def new_context(browser, faults):
    """A script's error, a breach of the policy and a request outside `home` are faults."""

    def note_breach(line):
        if "Security Policy" in line.text:
            faults.append(line.text)

    def new_context(home, device=DESKTOP):
        context = browser.new_context(**device)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda fault: faults.append(fault.error.message))
        context.on("console", note_breach)
        own = home, "blob:"
        context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        return context

    return new_context


@pytest.fixture(scope="module")
def tab(new_context, server):
    """One for each device, since opening a tab costs more than most journeys do."""

    @cache
    def tab(phone):
        page = new_context(server.url, PHONE if phone else DESKTOP).new_page()
        if ON_SITE:  # the engine starts much sooner once it is on the device
            page.goto(server.url)
            wait_until_kept(page)
        return page, page.context.new_cdp_session(page)

    return tab


@pytest.fixture
def visit(tab, server, faults):
    """Opens the page as a new visitor. A script's error, or a breach of the policy, fails."""

    def visit(address="", *, phone=False, dark=False):
        page, devtools = tab(phone)
        page.context.set_offline(False)
        page.set_viewport_size((PHONE if phone else DESKTOP)["viewport"])
        page.goto(server.url + NO_SCRIPT)
        page.evaluate("sessionStorage.clear()")
        origin = page.evaluate("origin")
        everything = {"origin": origin, "storageTypes": "local_storage,indexeddb"}
        devtools.send("Storage.clearDataForOrigin", everything)
        page.emulate_media(color_scheme="dark" if dark else "light")
        page.goto(address if address.startswith(server.url) else server.url + address)
        return page

    faults.clear()
    yield visit
    assert not faults


@pytest.fixture(params=["touch", pytest.param("keyboard", marks=pytest.mark.acceptance)])
def arrive(request, visit):
    """As `visit`, but gives the page and the hands that work it.

    A journey marked `by_touch_and_keyboard` is made both ways in every run.
    """
    by_touch = request.param == "touch"

    def arrive(address=""):
        page = visit(address, phone=by_touch)
        return page, (Fingers if by_touch else Keys)(page)

    return arrive
