"""A seeded sample of requests gets the same replies in the static site as from the server.

The site has another compiler, C++ library, word size and Python, and none of x86's vector code.
"""

import base64
import json
import lzma
import subprocess
import zlib
from io import BytesIO
from math import isqrt
from random import Random

import openpyxl
import pytest
from playwright.sync_api import Error

from gridwright import sudoku
from gridwright.boggle.wording.choices import LANGUAGES, RULES
from gridwright.sudoku.wording import FORMATS, VARIANTS, page_address
from tests.support.site_engine import Answer, SiteEngine, as_bytes
from tests.support.static_host import hosting, site_only
from tests.support.variants import MAKERS, blank, random_rules
from tests.support.web import CLASSIC, ENDLESS, LACKS_A_CLUE, rows, serving
from tools.site.toolchain import CACHE, ROOT

pytestmark = site_only

BUNDLED = [code for code, language in LANGUAGES.items() if language.is_bundled]
ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


@pytest.fixture(scope="module")
def host(site):
    with hosting(site) as host:
        yield host


@pytest.fixture(scope="module")
def engine(browser, host):
    """As on a second visit. The page's tests meet it as on a first."""
    engine = SiteEngine(browser.new_page(), host)
    engine.wait_for_a_snapshot()
    engine.restart()
    return engine


@pytest.fixture(scope="module")
def server():
    with serving("--jobs", 1) as running:
        yield running


def some(random, choices, count):
    return random.sample(list(choices), min(count, len(choices)))


def plain_puzzles(random, scale):
    for _ in range(scale):
        seed = random.getrandbits(40)
        yield "api/sudoku/generate", {"seed": seed, "symmetry": "rotational"}
        yield "api/sudoku/generate", {"seed": seed, "size": 6, "difficulty": "easy"}
        puzzle = {"puzzle": sudoku.generate(seed=seed, minimal=True).to_json()["puzzle"]}
        for name in "solve", "hint", "explain", "rate", "view", "marks":
            yield f"page/sudoku/{name}", puzzle
        yield "api/sudoku/canonical", puzzle
        yield "api/sudoku/explain", puzzle | {"techniques": "all"}
    yield "api/sudoku/solve", {"puzzle": "." * 256, "first": True}
    yield "api/sudoku/count", {"puzzle": LACKS_A_CLUE, "limit": 2**40}


def broken_puzzles(random, scale):
    yield "page/sudoku/review", {"puzzle": LACKS_A_CLUE}
    for _ in range(scale):
        grid = rows(CLASSIC)
        for _ in range(3):
            grid[random.randrange(9)][random.randrange(9)] = random.randint(0, 9)
        yield "api/sudoku/check", {"puzzle": grid}
    yield "api/sudoku/solve", {"puzzle": CLASSIC, "engine": "sat"}


def every_rule(random, scale):
    for name in sorted(MAKERS):
        for size in some(random, (4, 6), scale // 2):
            puzzle = blank(size, next(random_rules(name, random, size)))
            text = sudoku.write(puzzle, format="json")
            yield "api/sudoku/count", {"puzzle": text, "limit": 300}
            yield "api/sudoku/solve", {"puzzle": text}


def large_grids(random, scale):
    """The variant engine takes cells 64 at a time, and SAT takes the sides above 25."""
    for size in 9, 16, 25, 36:
        side = isqrt(size)
        digits = random.sample(range(1, size + 1), size)
        full = [
            [digits[(r * side + r // side + c) % size] for c in range(size)] for r in range(size)
        ]
        grid = [[digit * (random.random() < 0.6) for digit in row] for row in full]
        cage = {"rule": "Cage", "cells": [[0, 0], [0, 1]], "total": sum(full[0][:2])}
        for rules in ([], [cage]) if size < 36 or scale > 2 else ([],):
            text = json.dumps({"puzzle": grid, "rules": rules})
            yield "api/sudoku/count", {"puzzle": text, "limit": 20}


def variants(random, scale):
    for variant in some(random, VARIANTS, scale):
        options = {"size": 6 if scale < len(VARIANTS) else 9, "seed": random.getrandbits(40)}
        options |= {"variant": variant} | ({"size": 9} if variant == "windoku" else {})
        yield "api/sudoku/generate", options
        text = sudoku.write(sudoku.generate(**options).puzzle, format="json")
        for name in "validate", "solve", "explain", "rate", "review":
            yield f"page/sudoku/{name}", {"puzzle": text}


def formats(random, scale):
    killer = sudoku.write(sudoku.generate(variant="killer", seed=1).puzzle, format="json")
    for name in FORMATS:
        puzzle = killer if name == "killer" else CLASSIC
        yield "api/sudoku/convert", {"puzzle": puzzle, "format": name}
        yield "page/sudoku/validate", {"puzzle": sudoku.write(sudoku.parse(puzzle), format=name)}
    cells = [[cell or " " for cell in map(str, row)] for row in rows("1...........3..2")]
    tables = (
        "<table>" + "".join(f"<tr><td>{'<td>'.join(row)}" for row in cells) + "</table>",
        "\n".join(f"|{'|'.join(row)}|" for row in (cells[0], ["---"] * 4, *cells[1:])),
        "\\begin{tabular}{cccc}\n" + "\\\\\n".join(map("&".join, cells)) + "\n\\end{tabular}",
    )
    yield from (("page/sudoku/validate", {"puzzle": table}) for table in tables)
    yield "api/sudoku/print", {"puzzle": killer, "format": "svg", "title": "Füße"}


def boggle_games(random, scale):
    for language in {"en": 0, **dict.fromkeys(some(random, BUNDLED, scale // 2))}:
        game = {"language": language, "rules": random.choice(sorted(RULES))}
        yield "api/boggle/roll", game | {"seed": random.getrandbits(40), "avoid": "rude"}
        letters = "оеаинтср" if language == "ru" else "aeeinrst"
        game["board"] = ["".join(random.choices(letters, k=5)) for _ in range(5)]
        yield "page/boggle/solve", game
        yield "page/boggle/hint", game | {"level": 3}
        yield "page/boggle/word", game | {"word": game["board"][0][:3]}
    saved = "Füße\nGrüße\nÄrger\n".encode("cp1252")
    yield "page/boggle/list", {"language": "de", "data": base64.b64encode(saved).decode()}
    yield "api/boggle/judge", {"board": "ca/ts", "words": "cat\nact", "players": {"Zoë": "cat"}}
    yield "api/boggle/best", {"size": 3, "steps": 500 * scale, "seed": random.getrandbits(40)}
    yield "api/boggle/build", {"hide": ["moon", "star", "planet"], "seed": random.getrandbits(40)}
    yield "api/boggle/build", {"hide": ["abc", "cd", "ea"], "size": 2, "min_length": 2}


def refusals(random, scale):
    yield "api/sudoku/solve", {"puzzle": CLASSIC[1:]}
    yield "api/sudoku/solve", {"puzzle": [[1, "x"]]}
    yield "api/sudoku/solve", {"puzzle": CLASSIC, "colour": "red"}
    yield "api/sudoku/solve", b"[" * 5000
    yield "api/sudoku/solve", {"puzzle": "[" * 5000}
    yield "api/sudoku/solve", {"puzzle": "\\begin{tabular}{c}" + "{" * 5000 + "\\end{tabular}"}
    yield "api/sudoku/solve", {"puzzle": "<table><tr><td>" * 2000}
    yield "api/sudoku/solve", {"puzzle": "(" * 5000}
    yield "api/sudoku/solve", {"puzzle": "[" * 400 + "]" * 400}
    yield "api/boggle/solve", {"board": "[" * 5000}
    yield "api/boggle/solve", {"board": "ab/c"}
    yield "api/boggle/solve", {"board": "ab/cd", "language": "fi"}


SAMPLES = (
    plain_puzzles,
    broken_puzzles,
    every_rule,
    large_grids,
    variants,
    formats,
    boggle_games,
    refusals,
)


def decoded(answer):
    return answer._replace(body=json.loads(answer.body)) if "json" in answer.type else answer


@pytest.mark.parametrize("scale", [2, pytest.param(20, marks=pytest.mark.acceptance)])
@pytest.mark.parametrize("sample", SAMPLES)
def test_the_site_replies_as_the_server_does(engine, server, sample, scale):
    for operation, body in sample(Random(scale), scale):
        reply = server.client.post(f"/{operation}", content=as_bytes(body))
        assert reply.status_code == (422 if sample is refusals else 200), reply.text
        notes = json.loads(reply.headers.get("gridwright-notes", "[]"))
        served = Answer(reply.status_code, reply.headers["content-type"], reply.content, notes)
        assert decoded(engine.ask(operation, body)) == decoded(served), (operation, body)


def test_a_pdf_holds_the_puzzle(engine, program):
    pdf = engine.ask("api/sudoku/print", {"puzzle": CLASSIC, "title": "Füße, ноги"}).body
    text = subprocess.check_output([program("pdftotext"), "-layout", "-", "-"], input=pdf).decode()
    assert "Füße, ноги" in text
    assert CLASSIC.replace(".", "") in "".join(text.split())


def test_a_search_stops_at_its_time_limit(engine):
    answer = decoded(engine.ask("api/sudoku/count", ENDLESS | {"timeout": 0.05}))
    assert answer.body["status"] == "timeout"


def test_a_part_that_cannot_be_fetched_is_named_and_asked_for_again(engine, host):
    request = {"board": "ca/sa", "language": "it", "common": True, "keep_letters": "all"}
    engine.restart()
    engine.page.context.new_cdp_session(engine.page).send("Network.clearBrowserCache")
    host.withholds = lambda path: "word-list" in path
    refusal = decoded(engine.ask("page/boggle/solve", request))
    host.withholds = lambda path: False
    assert (refusal.code, "word list" in refusal.body["message"]) == (503, True)
    assert b'"casa"' in engine.ask("page/boggle/solve", request).body


def test_what_a_browser_lacks_is_refused_with_a_way_to_get_it(engine):
    sheet = BytesIO()
    openpyxl.Workbook().save(sheet)
    for operation, body, advice in (
        ("page/sudoku/scan", b"\x89PNG", "gridwright serve"),
        ("page/sudoku/open", sheet.getvalue(), "gridwright serve"),
        ("api/sudoku/print", {"puzzle": CLASSIC, "format": "png"}, "gridwright serve"),
        ("page/sudoku/open", lzma.compress(CLASSIC.encode()), "unpack this one first"),
    ):
        answer = engine.ask(operation, body)
        assert advice in answer.body.decode(), answer


def test_a_later_start_fetches_no_modules_and_makes_other_puzzles(engine, host):
    engine.page.context.new_cdp_session(engine.page).send("Network.clearBrowserCache")
    host.asked.clear()
    puzzles = set()
    for _ in range(2):
        engine.restart()
        puzzles.add(str(decoded(engine.ask("api/sudoku/generate", {})).body["puzzle"]))
    fetched = {path.removeprefix("/engine/").partition("-")[0] for path in host.asked}
    assert "python" in fetched
    assert not fetched & {"boot", "core"}
    assert len(puzzles) == 2


def test_a_printed_variant_is_opened_and_hinted_with_no_further_part(engine, host):
    killer = sudoku.generate(variant="killer", seed=1).puzzle
    engine.restart()
    engine.page.context.new_cdp_session(engine.page).send("Network.clearBrowserCache")
    host.asked.clear()
    assert engine.ask("page/sudoku/open", page_address(killer, host.url).encode()).code == 200
    for name in "view", "hint":
        request = {"puzzle": sudoku.write(killer, format="json")}
        assert engine.ask(f"page/sudoku/{name}", request).code == 200
    assert not [path for path in host.asked if "rest-of" in path]


def test_a_spoilt_snapshot_fails_one_start_only(engine):
    engine.spoil_the_snapshot()
    engine.restart()
    with pytest.raises(Error):
        engine.ask("api/sudoku/solve", {"puzzle": CLASSIC})
    engine.restart()
    assert engine.ask("api/sudoku/solve", {"puzzle": CLASSIC}).code == 200


def test_the_licences_of_what_is_passed_on_are_there(site):
    text = (site / "licences.txt").read_text()
    for holder in "Python Software Foundation", "Armin Biere", "Kevin Atkinson", "Wenzel Jakob":
        assert holder in text
    assert "Mozilla Public License Version 2.0" in text


def test_no_file_names_a_folder_of_the_builder(site):
    folders = ROOT / "native", ROOT / "src", CACHE
    for file in site.rglob("*.*"):
        if not file.name.startswith("word-list"):
            content = file.read_bytes()
            if file.suffix == ".bin":
                content = zlib.decompress(content, wbits=ZLIB_OR_GZIP)
            assert not [folder for folder in folders if bytes(folder) in content], file.name
