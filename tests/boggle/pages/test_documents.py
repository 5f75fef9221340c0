"""Boards and answer sheets as SVG and PDF."""

import subprocess
from xml.etree import ElementTree

import pytest

from gridwright import InputError, boggle

CATS = boggle.Dictionary(["cat", "cats", "act", "sat"])


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.fixture
def pages(program):
    def pages(pdf):
        done = subprocess.run([program("pdftotext"), "-", "-"], input=pdf, capture_output=True)
        return done.stdout.decode().split("\f")[:-1]

    return pages


@pytest.mark.parametrize("board", ["qa/t#", ["qa", "t#"], [["qu", "a"], ["t", "#"]], ["qa/t#"]])
def test_a_lone_board_is_only_its_tiles(board):
    assert texts(boggle.to_svg(board)) == ["Qu", "A", "T"]


def test_a_word_is_drawn_through_its_tiles():
    svg = boggle.to_svg("ca/ts", CATS, word="sat")
    assert "M96 96L96 32L32 96" in svg.replace(" L", "L").replace(",", " ")
    assert "sat: 1 point" in texts(svg)


def test_users_text_stays_text():
    shown = texts(boggle.to_svg("ca/ts", CATS, word="<b>", title="<i> & co"))
    assert shown[0] == "<i> & co"
    assert shown[-1].startswith("<b>: not a word")


def test_answer_sheets_follow_the_boards_and_lose_no_word(pages):
    boards = [*boggle.roll_many(4, seed=1), boggle.roll(size=8, min_words=2000, seed=1)]
    printed = pages(boggle.to_pdf(boards, solutions=True, title="Club"))
    assert ["Club" in page for page in printed[:3]] == [True, True, False]
    answers = " ".join(printed[2:]).split()
    for board in boards:
        assert {word.word for word in boggle.solve(board).words} <= set(answers)


def test_the_answers_to_a_built_board_are_its_hidden_words():
    shown = texts(boggle.to_svg(boggle.build("Zoë Kwame", seed=1), solutions=True))
    assert {"zoë", "kwame", "2 words, 3 points"} <= set(shown)


@pytest.mark.parametrize(
    ("boards", "options", "message"),
    [
        ([], {}, "no boards"),
        ("ca/ts", {"per_page": 3}, "1, 2, 4, 6"),
        ("ca/ts", {"paper": "a9"}, "a4 and letter"),
        ("a" * 101 + "/", {}, "100 cells a side"),
    ],
)
def test_what_cannot_be_printed_is_refused(boards, options, message):
    with pytest.raises(InputError, match=message):
        boggle.to_pdf(boards, **options)


def test_roll_prints_what_print_makes_of_its_lines(run, tmp_path, pages):
    roll = ["boggle", "roll", "--count", 3, "--seed", 1]
    layout = ["--per-page", 2, "--solutions", "-o"]
    run(*roll, *layout, tmp_path / "a.pdf")
    run("boggle", "print", *layout, tmp_path / "b.pdf", stdin=run(*roll).stdout)
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    assert "Board 3" in pages((tmp_path / "a.pdf").read_bytes())[1]


@pytest.mark.parametrize("arguments", [["roll", "--solutions"], ["print", "ca/ts", "-o", "a.doc"]])
def test_pages_need_a_format(run, tmp_path, arguments):
    done = run("boggle", *arguments, cwd=tmp_path)
    assert done.returncode == 2
    assert "pdf" in done.stderr
