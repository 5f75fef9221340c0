"""The static site in Chromium: how soon it is drawn, what it fetches, and how soon it answers.

Run `make site` first. The host is on the loopback address. It compresses with gzip, as static hosts
do, and holds each reply back as a network would. Times are taken inside the page.
"""

import gzip
import mimetypes
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.harness import ROOT, Row, UnavailableError, main

SITE = ROOT / "build" / "site"
MEGABITS = 50
ROUND_TRIP_SECONDS = 0.02
ROUNDS = 3

# Arto Inkala's puzzle of 2012, and one that takes chains from its first steps.
HARD = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
CHAINS = "100007090030020008009600500005300900010080002600004000300000010040000007007000300"
BOARD = "rscls/deiae/gntrp/iaeso/lmidc"

_TOOLS = """
window.until = (selector, words) => new Promise((resolve) => {
    const look = () =>
        document.querySelector(selector)?.textContent.match(words) && resolve(performance.now());
    new MutationObserver(look).observe(document, {childList: true, subtree: true});
    look();
});
window.painted = () => new Promise((resolve) =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
window.press = (name) => [...document.querySelectorAll("button")]
    .find((each) => each.checkVisibility() && each.textContent === name).click();
window.timed = async (act, selector, words) => {
    const start = performance.now();
    await act();
    await until(selector, words);
    return await painted() - start;
};
window.first = (async () => {
    if (location.hash.startsWith("#boggle")) {
        await until("#tiles", ".");
        press("Play this one");
        await until("#score", "0 words");
        return {input: await painted()};
    }
    await until("#grid", "8");
    document.querySelectorAll("[role=gridcell]")[1].focus();
    press("1");
    await until("#grid", "^81");
    const input = await painted();
    press("Undo");
    press("Hint");
    return {input, hint: until("#sudoku-notice", "Hint 1 of 3")};
})();
"""


class _Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Replies)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        files = (path for path in SITE.rglob("*") if path.is_file())
        self.files = {f"/{p.relative_to(SITE)}": gzip.compress(p.read_bytes(), 6) for p in files}
        self.sent = 0
        self.line = threading.Lock()


class _Replies(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Host

    def do_GET(self) -> None:
        path = "/index.html" if self.path == "/" else self.path
        is_unchanged = "if-none-match" in self.headers
        body = b"" if is_unchanged else self.server.files[path]
        time.sleep(ROUND_TRIP_SECONDS)
        self.send_response(304 if is_unchanged else 200)
        self.send_header("content-type", mimetypes.guess_type(path)[0] or "binary/octet-stream")
        self.send_header("content-encoding", "gzip")
        self.send_header("content-length", str(len(body)))
        self.send_header("cache-control", "max-age=600")
        self.send_header("etag", '"1"')
        self.end_headers()
        with suppress(ConnectionError):
            for start in range(0, len(body), 65_536):
                self._send(body[start : start + 65_536])

    def _send(self, piece: bytes) -> None:
        with self.server.line:
            time.sleep(len(piece) * 8 / (MEGABITS * 1e6))
            self.server.sent += len(piece)
        self.wfile.write(piece)

    def log_message(self, *_: object) -> None:
        pass


def site() -> Iterator[Row]:
    if not SITE.is_dir():
        raise UnavailableError("the site is not built; run make site")
    with _Host() as host, sync_playwright() as playwright:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        rounds = [_round(playwright, host) for _ in range(ROUNDS)]
        host.shutdown()
    for work, (unit, most) in _TARGETS.items():
        figures = sorted(each[work] for each in rounds)
        shown = f"{median(figures):,.4g} {unit} ({figures[0]:,.4g} to {figures[-1]:,.4g})"
        yield Row(work, shown, f"<= {most} {unit}" if most else "", most and figures[-1] <= most)


_TARGETS = {
    "a shared puzzle takes input": ("ms", 1000),
    "a shared board takes input": ("ms", 1000),
    "fetched for the first hint": ("MB", 8),
    "fetched to work offline": ("MB", None),
    "first hint, first visit": ("ms", None),
    "first hint, second visit": ("ms", None),
    "solving a hard 9x9": ("ms", 200),
    "hinting a hard 9x9": ("ms", 200),
    "loading the English words": ("ms", None),
    "solving a 5x5 board": ("ms", 200),
}


def _round(playwright: Playwright, host: _Host) -> dict[str, float]:
    """The browser is closed between a first visit and a second."""
    figures = {}
    with TemporaryDirectory() as profile, _visit(playwright, profile) as page:
        page.goto(f"{host.url}#boggle?board={BOARD}&play=1")
        figures["a shared board takes input"] = round(page.evaluate("first")["input"])
    with TemporaryDirectory() as profile:
        with _visit(playwright, profile) as page:
            host.sent = 0
            page.goto(f"{host.url}#sudoku?puzzle={HARD}")
            figures["first hint, first visit"] = _first_hint(page)
            figures["fetched for the first hint"] = round(host.sent / 1e6, 2)
            figures["a shared puzzle takes input"] = round(page.evaluate("first")["input"])
            page.evaluate("until('#offline', 'works offline')")
            figures["fetched to work offline"] = round(host.sent / 1e6, 2)
        with _visit(playwright, profile) as page:
            page.goto(f"{host.url}#sudoku?puzzle={HARD}")
            figures["first hint, second visit"] = _first_hint(page)
            figures |= _once_loaded(page)
    return figures


def _first_hint(page: Page) -> int:
    return round(page.evaluate("first.then(({hint}) => hint)"))


def _once_loaded(page: Page) -> dict[str, float]:
    """From the press or the new address to the painted answer. Each is the first of its puzzle."""

    def timed(act: str, selector: str, words: str) -> int:
        return round(page.evaluate(f"timed(() => {act}, {selector!r}, {words!r})"))

    def follow(address: str) -> str:
        return f"{{ location.hash = {address!r}; return until('#totals', '^Words'); }}"

    figures = {"solving a hard 9x9": timed("press('Solve')", "#sudoku-notice", "only solution")}
    page.evaluate(f"location.hash = '#sudoku?puzzle={CHAINS}'")
    page.wait_for_selector("#grid[aria-busy=false] [aria-label='r1c1, clue 1']")
    figures["hinting a hard 9x9"] = timed("press('Hint')", "#sudoku-notice", "Hint 1 of 3")
    figures["loading the English words"] = timed(follow("#boggle?board=ca/ts"), "#totals", "points")
    figures["solving a 5x5 board"] = timed(follow(f"#boggle?board={BOARD}"), "#totals", "points")
    return figures


@contextmanager
def _visit(playwright: Playwright, profile: str) -> Iterator[Page]:
    executable = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not executable:
        raise UnavailableError("Chromium is not installed")
    quiet = ["--disable-background-networking", "--disable-gpu"]
    launch = playwright.chromium.launch_persistent_context
    with launch(profile, executable_path=executable, args=quiet) as browser:
        browser.add_init_script(_TOOLS)
        yield browser.new_page()


if __name__ == "__main__":
    main(site)
