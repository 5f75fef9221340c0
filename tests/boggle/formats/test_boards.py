"""Boards as people type and save them."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, strategies as st

from gridwright import InputError, LimitError, boggle
from gridwright._text import Source
from gridwright.boggle.formats.board_line import parse_line
from gridwright.boggle.game import game_for
from tests.support import boggle as plain


def tiles(board):
    return "/".join(" ".join(row) for row in board)


@pytest.mark.parametrize(
    "text",
    [
        "arm/bes/nim",
        "ARM / BES / NIM /",
        "armbesnim",
        "arm bes nim",
        "arm,bes,nim",
        "a r m b e s n i m",
        "a, r, m/b, e, s/n, i, m",
        '"arm/bes/nim",,',
        "arm\nbes\nnim",
        "arm\r\n\r\nbes\rnim\r\n",
        "arm,,\nbes,,\nnim,,",
        "a\tr\tm\nb\te\ts\nn\ti\tm",
        "a\u00a0r\u00a0m\nb e s\nn i m",
        '"a";"r";"m"\n;;\n"b";"e";"s"\n"n";"i";"m"',
        ",a,r,m,,\n,b,e,s,,\n,n,i,m,,",
        "| a | r | m |\n| b | e | s |\n| n | i | m |",
        "3 3\nA R M\nB E S\nN I M",
        "3x3\narmbesnim",
        "3\narm\nbes\nnim",
        "Sunday\narm\nbes\nnim",
        "Game of 12/03/2024\narm\nbes\nnim",
        "My board,,\na,r,m\nb,e,s\nn,i,m",
        "My board\n3 3\narm\nbes\nnim",
        "My board\narm/bes/nim",
        "Sunday's board\narmbesnim",
        '[["a","r","m"],["b","e","s"],["n","i","m"]]',
        '[\n["a","r","m"],\n["b","e","s"],\n["n","i","m"]\n]',
        '[["a","r","m"],\n["b","e","s"],\n["n","i","m"]]',
        "['arm', 'bes', 'nim']",
        '["a","r","m","b","e","s","n","i","m"]',
        '{"board": "arm/bes/nim"}',
    ],
)
def test_every_form_gives_the_same_board(text):
    assert tiles(boggle.parse(text)) == "a r m/b e s/n i m"


@pytest.mark.parametrize(
    ("text", "size", "expected"),
    [
        ("Th e/In Qu", None, "th e/in qu"),
        ("a.?/#bc", None, "a # ?/# b c"),
        ("a,,b\nc,d,e", None, "a # b/c d e"),
        ("quit/abc", None, "qu i t/a b c"),
        ("quit/abcd", None, "q u i t/a b c d"),
        ("QuIT/QuAD", None, "qu i t/qu a d"),
        ("quit/quad", (2, 4), "q u i t/q u a d"),
        ("quitabcdef", None, "qu i t/a b c/d e f"),
        ("quitabcde", None, "q u i/t a b/c d e"),
        ("quit abc def", None, "qu i t/a b c/d e f"),
        ("abcdef", (2, 3), "a b c/d e f"),
        ("abc def", (2, 3), "a b c/d e f"),
        ("abc/", None, "a b c"),
        ("th,/e,", None, "th/e"),
        ("a:DLb/cd:tw", None, "a:dl b/c d:tw"),
        ("e\u0301a/bc", None, "é a/b c"),
    ],
)
def test_tiles_are_cut_by_the_shape(text, size, expected):
    assert tiles(boggle.parse(text, size=size)) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("abc/de/fgh", 'row 2 has 2 tiles and the others have 3: "de"'),
        ("abc\ndef\ngh", 'line 3: this row has 2 tiles and the others have 3: "gh"'),
        ("abc\nd3f\nghi", 'line 2: in "d3f", "3" is not a tile'),
        ("ab1d\nabcd\nabcd\nabcd\nabcd", 'line 1: in "ab1d", "1" is not a tile'),
        ("abc\nabcd\nabcd\nabcd\nabcd", "line 1: this row has 3 tiles"),
        ("abcd", "end each row with /, or give --size"),
        ("two words", "end each row with /, or give --size"),
        ("quit/quad", "qu could be one tile or two"),
        ("3 3\nabc\ndef", "this board is 2x3, but its size is given as 3x3"),
        ("a:xx b/c d", "a bonus follows a tile as :dl, :tl, :dw, :tw"),
        ("ab\x1b/def", r'"\x1b" is not a tile'),
        ("[" * 100_000, "nested too deeply"),
        ('[["a", 1], ["b", "c"]]', 'at r1c2, "1" is not a tile'),
        ("ab/cd\nef/gh", "line 2: one board is wanted"),
        (" ", "empty"),
    ],
)
def test_a_bad_board_is_refused_with_the_place_and_the_cause(text, message):
    with pytest.raises(InputError) as refusal:
        boggle.parse(text)
    assert message in str(refusal.value)


def test_a_skipped_title_is_noted():
    notes = []
    boggle.parse("Sunday\narm\nbes\nnim", on_note=notes.append)
    assert notes == ['line 1: skipped the title "Sunday"']


@pytest.mark.parametrize("damaged", ["abcdefgh", "abcd3fghi", "abc/d3f/ghi", "abc de ghi"])
def test_a_damaged_first_board_is_not_taken_for_a_title(damaged):
    records = [record for _, record in boggle.read(Source.from_text(f"{damaged}\nabc/def/ghi"))]
    assert [isinstance(record, InputError) for record in records] == [True, False]


def test_a_board_past_the_limit_is_refused():
    with pytest.raises(LimitError, match="4,000,000 cells"):
        boggle.parse(("a" * 2001 + "\n") * 2000)


TILES = st.sampled_from([*"abquñß#?", "qu", "th", "e:dl", "qu:tw"])
BOARDS = st.integers(1, 4).flatmap(
    lambda width: st.lists(st.lists(TILES, min_size=width, max_size=width), min_size=1, max_size=4)
)


@given(BOARDS)
def test_a_printed_board_reads_back_the_same(rows):
    board = boggle.Board(rows)
    assert [list(row) for row in board] == rows
    assert boggle.parse(str(board)) == board
    assert boggle.parse(json.dumps(list(board))) == board


FRAGMENTS = [*'abqQuUé/ ,;\t\n"#?.:|[]{}x3\u0301', "dl", "abc", "2 2\n", '"board":', "\n\n"]


@pytest.mark.parametrize("size", [None, (2, 2), (3, 1)])
def test_no_text_raises_anything_but_input_error(size):
    random = Random(1)
    dictionary = boggle.Dictionary(["aba", "qua"])
    boards = 0
    for _ in range(4000):
        few = random.sample(FRAGMENTS, 5)
        text = "".join(random.choices([*few, "a", "b"], k=random.randrange(14)))
        with suppress(InputError):
            boards += boggle.solve(text, dictionary, size=size).count >= 0
    assert boards > 10


@given(st.binary(max_size=60))
def test_no_bytes_raise_anything_but_input_error(content):
    with suppress(InputError):
        for _, record in boggle.read(Source.from_bytes(content)):
            assert isinstance(record, boggle.Board | InputError)


@pytest.mark.parametrize("size", [None, (3, 3), (2, 1)])
def test_the_native_reader_of_lines_agrees_with_python(size):
    random = Random(2)
    dictionary = boggle.Dictionary(plain.random_words(random, "abquñ", 900, 5), language="es")
    game = game_for(dictionary, size=size, min_length=1)
    taken = 0
    for _ in range(4000):
        height, width = random.choice([(3, 3), (3, 3), (2, 1), (2, 3), (1, 2)])
        rows = plain.random_board(random, [*"aAbqQuUñÁ#", "qu", "ab"], height, width)
        gaps = [random.choice(["", " ", ","])] * 9 + ["", " "]
        line = random.choice(["/", "/", "", " "]).join(random.choice(gaps).join(r) for r in rows)
        line += random.choice(["", "", "", "/", ","])
        if score := game.native.score_line(line.encode(), 60):
            found = boggle.solve(parse_line(line, size), dictionary, min_length=1)
            assert score == (found.count, found.points), line
            taken += 1
    assert taken > 100


def test_spaces_before_the_rows_change_nothing():
    """They do take the rows past the quick way for plain rectangles."""

    def outcome(text):
        try:
            return boggle.parse(text)
        except InputError as error:
            return str(error)

    random, boards = Random(3), 0
    for _ in range(3000):
        width, pieces = (
            random.randint(1, 6),
            [*"aaabBEq#.?", "qu", "Qu", "QU", *random.choice(["", "", "1:,"])],
        )
        rows = [
            "".join(random.choices(pieces, k=7))[: width + (random.random() < 0.05)]
            for _ in range(random.randint(2, 6))
        ]
        rows[0] = random.choice([rows[0], rows[0], "Board"])
        read = outcome("\n".join(rows))
        assert read == outcome("\n".join(f" {row}" for row in rows)), rows
        boards += isinstance(read, boggle.Board)
    assert boards > 500


@pytest.mark.parametrize(
    ("text", "is_doubtful"),
    [
        ("Game\nabcd\nefgh\nijkl\nmnop", True),
        ("GAME\nABCD\nEFGH\nIJKL\nMNOP", True),
        ("Game\nabcd\nefgh\nijkl", True),
        ("A,B,C,D\nt,e,s,t\ng,a,m,e\nw,o,r,d\nl,i,s,t", True),
        ("A,B,C,D\nt,e,s,t\ng,a,m,e\nw,o,r,d", True),
        ("game\nabcd\nefgh\nijkl", False),
        ("5 4\nGame\nabcd\nefgh\nijkl\nmnop", False),
    ],
)
def test_a_first_row_that_may_be_a_title_is_noted(text, is_doubtful):
    notes = []
    boggle.parse(text, on_note=notes.append)
    assert ["may be a title" in note for note in notes] == [True] * is_doubtful


def test_an_argument_that_is_not_utf8_is_read_as_a_file_would_be(run):
    done = run("boggle", "solve", "f\udceat/ers", "--format", "json")
    assert json.loads(done.stdout)["board"][0] == ["f", "ê", "t"]
