"""One server and one browser for all of these tests."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.web import serving

QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
DESKTOP = {"viewport": {"width": 1200, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


# Playwright holds an event loop in this thread, which tests of other modules must not meet.
@pytest.fixture(scope="module")
def browser(program):
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=QUIET_BROWSER)


@pytest.fixture
def visit(browser, server):
    """Opens the page as a new visitor. A script's error, or a breach of the policy, fails."""
    contexts, faults = [], []

    def visit(address="", *, phone=False, dark=False):
        device = PHONE if phone else DESKTOP
        contexts.append(browser.new_context(**device, color_scheme="dark" if dark else "light"))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: server.url[:-1] in sent.url or faults.append(sent.url))
        page.goto(address if address.startswith(server.url) else server.url + address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults
