"""The API gives the commands' records, in the shapes that it describes, and refuses clearly."""

import json

import pytest
from hypothesis import given, settings, strategies as st

from gridwright import sudoku
from gridwright.web.description import SHAPES
from gridwright.web.routes import ROUTES
from tests.support.web import CLASSIC, ENDLESS, LACKS_A_CLUE, SOLUTION, rows

API = {path.removeprefix("/api/"): each for path, each in ROUTES.items() if "/api/" in path}
CAGE = {"rule": "Cage", "cells": [[0, 0], [0, 1]], "total": 3}


@pytest.fixture
def ask(server):
    def ask(route, **keys):
        reply = server.post(route, **keys)
        assert reply.status_code == 200, reply.text
        game, name = route.split("/")
        SHAPES[game][name].model_validate_json(reply.content, strict=True)
        return reply.json()

    return ask


@pytest.mark.parametrize("command", ["solve", "count", "check", "hint", "explain", "rate"])
def test_a_reply_is_the_record_that_the_command_prints(ask, run, command):
    puzzle = LACKS_A_CLUE if command in ("count", "check") else CLASSIC
    printed = json.loads(run("sudoku", command, puzzle, "--format", "json").stdout)
    assert ask(f"sudoku/{command}", puzzle=puzzle) == printed


def test_a_puzzle_may_be_text_or_rows(ask):
    for puzzle in CLASSIC, rows(CLASSIC), "\n".join(map(str, rows(CLASSIC))):
        for engine in "auto", "sat":
            assert ask("sudoku/solve", puzzle=puzzle, engine=engine)["solution"] == rows(SOLUTION)


def test_rules_and_entries_stand_beside_the_puzzle(ask):
    # Of the 288 grids of 4x4, one in six starts with 1 and 2 in either order.
    assert ask("sudoku/count", puzzle="." * 16, rules=[CAGE])["count"] == 48
    assert ask("sudoku/check", puzzle="." * 16, rules=[CAGE])["possible"][0][0] == [1, 2]
    entries = rows("..1" + "." * 78)
    assert ask("sudoku/hint", puzzle=CLASSIC, entries=entries)["mistakes"][0]["cell"] == [0, 2]


def test_a_guess_is_told_in_a_note(ask):
    assert "2x3" in ask("sudoku/solve", puzzle="1" + "." * 35)["notes"][0]


def test_a_note_that_the_puzzle_keeps_is_told_once(ask):
    [note] = ask("sudoku/solve", puzzle=f"{CLASSIC} killer")["notes"]
    assert note.startswith('line 1: the remark says "killer"')


def test_generating_follows_the_seed(ask):
    made = ask("sudoku/generate", size=6, difficulty="easy", seed=3)
    assert made == ask("sudoku/generate", size=6, difficulty="easy", seed=3)
    solved = ask("sudoku/solve", puzzle=made["puzzle"])
    assert (solved["status"], solved["solution"]) == ("unique", made["solution"])


def test_one_rating_may_be_a_number(ask):
    assert ask("sudoku/generate", rating=1.5, seed=1)["rating"] == 1.5


def test_formulas_pictures_and_other_formats_come_as_files(server):
    assert "\np cnf 729 " in server.post("sudoku/encode", puzzle=CLASSIC).text
    assert server.post("sudoku/print", puzzle=CLASSIC).content.startswith(b"%PDF")
    assert server.post("sudoku/convert", puzzle=rows(CLASSIC), format="line").text == CLASSIC + "\n"
    svg = server.post("sudoku/print", puzzle=CLASSIC, format="svg", title="<b>&")
    assert svg.headers["content-type"] == "image/svg+xml"
    assert "&lt;b&gt;&amp;" in svg.text


def test_encodings_are_compared_on_embedded_solvers_only(ask, server):
    reply = ask("sudoku/compare", puzzle=CLASSIC, encoding="minimal", solver=["glucose4"])
    assert [(each["clauses"], each["status"]) for each in reply["trials"]] == [(8859, "unique")]
    for solver in "minisat", ["cadical195", "/bin/true"]:
        assert server.post("sudoku/compare", puzzle=CLASSIC, solver=solver).status_code == 422


def test_a_solvers_answer_is_decoded(ask):
    true = {cell * 9 + int(digit) for cell, digit in enumerate(SOLUTION)}
    model = " ".join(str(number if number in true else -number) for number in range(1, 730))
    assert ask("sudoku/decode", puzzle=CLASSIC, answer=f"SAT\n{model} 0")["solution"] == rows(
        SOLUTION
    )


def test_running_out_of_time_is_a_status(ask, server):
    assert ask("sudoku/count", **ENDLESS, timeout=0.05)["status"] == "timeout"
    reply = server.post("sudoku/generate", size=25, difficulty="expert", timeout=0.01)
    assert (reply.status_code, reply.json()["status"]) == (422, "timeout")


def test_boggle_is_solved_with_a_given_list(ask):
    for board in "light/esuoh", ["light", "esuoh"], [list("light"), list("esuoh")]:
        found = ask("boggle/solve", board=board, words=["light", "house", "lighthouse"])
        assert (found["count"], found["points"]) == (3, 15)
    assert ask("boggle/solve", board="fe/te", language="fr", words="fête\n")["points"] == 1


def test_boggle_is_rolled_judged_and_built(ask):
    board = ask("boggle/roll", size="3x5", seed=1)["board"]
    assert (len(board), len(board[0])) == (3, 5)
    words = ["cat", "cats", "act", "sat"]
    judged = ask("boggle/judge", board="ca/ts", words=words, players={"Ann": "Cat, dog"})
    assert judged["players"][0]["points"] == 1
    assert {word["word"] for word in judged["missed"]} == {"act", "cats", "sat"}
    built = ask("boggle/build", hide=["moon", "star"])
    assert ask("boggle/solve", board=built["board"], words=["moon", "star"])["count"] == 2
    assert ask("boggle/build", hide="planet", size="2x2")["status"] == "none"


def test_the_best_board_scores_what_it_claims(ask):
    best = ask("boggle/best", size=3, steps=2000, seed=1)
    assert ask("boggle/solve", board=best["board"])["points"] == best["points"] > 100
    assert ask("boggle/best", size=3, steps=2000, target=10, seed=1)["points"] < best["points"]


def test_a_board_is_printed_with_its_words(server):
    keys = {"board": ["light", "esuoh"], "words": ["lighthouse"], "solutions": True}
    assert "lighthouse" in server.post("boggle/print", **keys, format="svg").text.lower()
    assert server.post("boggle/print", **keys).content.startswith(b"%PDF")


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("sudoku/solve", "", '"puzzle": Field required'),
        ("sudoku/solve", "{", "one JSON object"),
        ("sudoku/solve", "[" * 5000, "one JSON object"),
        ("sudoku/solve", '{"puzzle": "\\ud800"}', "one JSON object"),
        ("sudoku/solve", '{"puzzle": [[1, 2], [0, "x"]]}', '"puzzle"[1][1]'),
        ("sudoku/solve", '{"puzzle": [[1, 2], [0]]}', "row 2 has 1 cell"),
        ("sudoku/solve", '{"puzzle": "1...............", "timeout": NaN}', '"timeout"'),
        ("sudoku/solve", '{"puzzle": "1...............", "rules": [{"rule": "X"}]}', "unknown"),
        ("sudoku/generate", '{"variant": "odd"}', "killer"),
        ("sudoku/solve", '{"puzzle": 5}', "a valid string or a valid array"),
        ("boggle/judge", '{"board": "a", "players": {"Ann": [1]}}', '"players"["Ann"][0]'),
        ("sudoku/scan", "no picture", "not an image"),
        ("boggle/solve", '{"board": "ab/c"}', "row 2"),
        ("boggle/solve", '{"board": "ab/cd", "language": "xx"}', "choose from en"),
        ("boggle/roll", '{"size": "9999x9999"}', "past the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_is_refused_with_its_cause(server, route, body, cause):
    reply = server.client.post(f"/api/{route}", content=body)
    assert (reply.status_code, reply.json()["status"]) == (422, "invalid")
    assert cause in reply.json()["message"]


_SCALARS = st.none() | st.booleans() | st.integers(-2, 10) | st.text("1.a/x ", max_size=17)
_EXTREMES = st.sampled_from([10**30, -(10**30), 1e-300, 1e300, "\0", "é" * 16])
_VALUES = st.recursive(_SCALARS | _EXTREMES, lambda inner: st.lists(inner, max_size=4))
_SOUND = {"puzzle": "1...........3..2", "board": "ca/ts", "answer": "UNSAT", "hide": "cat"}
_SOUND |= {"players": {"Ann": "cat"}, "image": "AAAA", "timeout": 0.05}


@pytest.mark.parametrize("route", API)
@settings(max_examples=15)
@given(data=st.data())
def test_no_value_of_any_key_is_a_server_error(server, route, data):
    fields = API[route].request.keys()
    keys = {key: value for key, value in _SOUND.items() if key in fields}
    names = sorted(set(fields) - {"timeout"} or fields)
    keys[data.draw(st.sampled_from(names))] = data.draw(_VALUES)
    assert server.post(route, **keys).status_code in (200, 422)


def test_the_description_has_the_api_and_nothing_else(server):
    paths = server.client.get("/openapi.json").json()["paths"]
    assert set(paths) == {f"/api/{route}" for route in API}
    solve = paths["/api/sudoku/solve"]["post"]
    request = solve["requestBody"]["content"]["application/json"]["schema"]
    assert request["required"] == ["puzzle"]
    assert request["properties"]["engine"]["enum"] == ["auto", "native", "sat"]
    assert "SudokuResult" in json.dumps(solve["responses"]["200"])
    assert "$defs" not in json.dumps(paths)
    assert [server.client.get(path).status_code for path in ("/docs", "/redoc")] == [404, 404]


@pytest.mark.parametrize("variant", ["killer", "diagonal", "thermo", "kropki", "antiknight"])
def test_a_variants_rules_clash_only_with_wrong_digits(server, variant):
    def clashes(entries):
        keys = {"puzzle": sudoku.write(made.puzzle, format="json"), "entries": entries}
        view = server.client.post("/page/sudoku/view", json=keys).json()
        return [clash["text"] for clash in view["clashes"]]

    made = sudoku.generate(size=6, variant=variant, seed=1)
    for filled in 2, 4, 6:
        assert not clashes([row if n < filled else [0] * 6 for n, row in enumerate(made.solution)])
    assert any("breaks the rule" in text for text in clashes([[1] * 6] * 6))
