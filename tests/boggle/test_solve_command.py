"""`boggle solve`: its formats, and what it says about bad input."""

import json

import pytest


@pytest.fixture
def solve(run, tmp_path):
    (tmp_path / "words").write_text("too\ntoot\nquit\n")
    return lambda *arguments, **options: run(
        "boggle", "solve", "--words", "words", *arguments, cwd=tmp_path, **options
    )


def test_json_has_the_board_and_each_word_with_a_path(solve):
    assert json.loads(solve("QI/.T", "--format", "json").stdout) == {
        "line": 1,
        "board": [["qu", "i"], ["#", "t"]],
        "count": 1,
        "points": 1,
        "words": [{"word": "quit", "points": 1, "paths": [[[0, 0], [0, 1], [1, 1]]]}],
    }


def test_words_come_once_or_once_for_each_path(solve):
    assert solve("to/ot", "--format", "words").stdout == "toot\ntoo\n"
    assert (
        solve("to/ot", "--format", "words", "--paths", "all").stdout == "toot\n" * 4 + "too\n" * 4
    )


def test_its_json_reads_back_as_the_same_boards(solve):
    first = solve("--format", "json", stdin="to/ot\nqi/xt\n").stdout
    assert len(first.splitlines()) == 2
    assert solve("--format", "json", stdin=first).stdout == first


def test_a_board_without_words_is_no_error(solve):
    done = solve("xx/xx")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["board.txt"], "board.txt: there is no such file"),
        (["./game"], "./game: there is no such file"),
        (["abc/de"], "row 2 has 2 tiles"),
        (["ab/cd", "--words", "missing"], "missing: there is no such file"),
        (["ab/cd", "--common"], "--common needs the bundled English"),
    ],
)
def test_bad_input_is_named_and_exits_with_2(solve, arguments, message):
    done = solve(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
