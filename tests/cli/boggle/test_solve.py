"""`boggle solve`: its formats, and what it says about bad input."""

import json

import pytest

from gridwright import boggle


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


@pytest.mark.parametrize("order", ["length", "points"])
def test_the_json_of_thousands_of_words_is_what_the_library_finds(run, order):
    board = "s e r s:dw é/p a t g #/l ? n e th/s e r s q/" + "e a s t e/r n i l d/" * 4
    found = boggle.solve(board, rules="ruzzle")
    words = found.top() if order == "points" else found.words
    head = {"line": 1, "board": list(found.board), "count": len(words), "points": found.points}
    expected = json.dumps({**head, "words": [word._asdict() for word in words]}, ensure_ascii=False)
    done = run("boggle", "solve", board, "--rules", "ruzzle", "--sort", order, "--format", "json")
    assert len(words) > 5000
    assert done.stdout == expected + "\n"


def test_its_json_reads_back_as_the_same_boards(solve):
    first = solve("--format", "json", stdin="to/ot\nqi/xt\n").stdout
    assert len(first.splitlines()) == 2
    assert solve("--format", "json", stdin=first).stdout == first


def test_the_table_groups_words_by_length_between_the_board_and_the_totals(solve):
    assert solve("to/ot").stdout.split("\n\n") == [
        "T O\nO T",
        "4 letters: 1 word, 1 point\n  toot",
        "3 letters: 1 word, 1 point\n  too",
        "2 words, 2 points\n",
    ]


def test_the_top_words_are_those_that_pay_most(solve):
    board = ["o t o/t:tw # o", "--rules", "ruzzle", "--words", "-"]
    words = {"stdin": "too\ntot\n"}
    record = json.loads(solve(*board, "--top", 1, "--format", "json", **words).stdout)
    assert (record["count"], record["points"]) == (2, 12)
    assert record["words"] == [{"word": "tot", "points": 9, "paths": [[[0, 1], [0, 0], [1, 0]]]}]
    assert solve(*board, "--sort", "points", "--format", "words", **words).stdout == "tot\ntoo\n"


def test_a_word_is_drawn_on_the_board(solve):
    assert solve("qt/si", "--word", "QUIT").stdout.splitlines() == [
        "[Qu]  T",
        "    ↘ ↑",
        " s    I",
        "",
        "quit: 1 point, along r1c1 r2c2 r1c2",
    ]


def test_a_word_that_fails_gets_a_reason_and_exits_with_1(solve):
    done = solve("qt/si", "--word", "too")
    assert (done.returncode, done.stdout) == (1, "too: not on the board: there is no O\n")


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
        (["ab/cd", "--common"], "--common needs a bundled list"),
    ],
)
def test_bad_input_is_named_and_exits_with_2(solve, arguments, message):
    done = solve(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


@pytest.mark.parametrize(
    ("boards", "records"),
    [
        ("t/oo\n", ""),
        ("t/oo\nto/ox\n", "invalid\n\ntoo\n"),
        ("to/ox\nt/oo\nqi/xt\n", "too\n\ninvalid\n\nquit\n"),
    ],
)
def test_a_bad_board_among_several_keeps_its_place(solve, tmp_path, boards, records):
    (tmp_path / "boards").write_text(boards)
    done = solve("boards", "--format", "words")
    assert (done.stdout, done.returncode) == (records, 2)


@pytest.mark.parametrize(
    ("text", "options", "heights", "note"),
    [
        ("abc\ndef\nghi\n\njkl\nmno\npqr\n", [], [3, 3], "parting boards"),
        ("abc\ndef\nghi\n\njkl\nmno\npqr\n", ["--size", "6x3"], [6], ""),
        ("abc\ndef\n\nghi\njkl\n", [], [4], "for several boards, give --size"),
        ("abc\ndef\n\nghi\njkl\n", ["--size", "2x3"], [2, 2], ""),
        ("abcd\nefgh\n\nijkl\nmnop\n", [], [4], ""),
        ("abc\n\ndef\n\nghi\n", [], [3], ""),
    ],
)
def test_blank_lines_part_only_whole_boards(solve, tmp_path, text, options, heights, note):
    (tmp_path / "boards").write_text(text)
    done = solve("boards", "--format", "json", *options)
    assert [len(json.loads(line)["board"]) for line in done.stdout.splitlines()] == heights
    assert note in done.stderr if note else not done.stderr


@pytest.mark.parametrize("rules", ["classic", "super-big"])
def test_several_rolled_grids_read_back(run, solve, tmp_path, rules):
    roll = ["boggle", "roll", "--count", 30, "--seed", 1, "--rules", rules, "--format"]
    (tmp_path / "grids").write_text(run(*roll, "grid").stdout)
    rolled, read = (
        [json.loads(line)["board"] for line in done.stdout.splitlines()]
        for done in (run(*roll, "json"), solve("grids", "--format", "json"))
    )
    assert read == rolled
