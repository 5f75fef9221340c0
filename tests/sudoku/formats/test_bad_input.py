import json
import random

import pytest
from hypothesis import given, strategies as st

from gridwright import InputError, sudoku
from gridwright.errors import LimitError
from gridwright.sudoku.formats import FORMATS
from tests.sudoku.formats.samples import (
    CLUES,
    LINE,
    OTHER,
    OTHER_CLUES,
    SOLUTION,
    ZEROS,
    banded,
    boxed,
    outcomes,
    records,
    rows,
    table,
)
from tests.sudoku.formats.test_reading import IPUZ, SPELLINGS


def with_row(number, row):
    lines = rows()
    lines[number - 1] = row
    return "\n".join(filter(None, lines)) + "\n"


FAULTS = [
    (LINE[:80], "line 1: this has 80 cells"),
    (LINE + "1", "line 1: this has 82 cells"),
    (LINE[:80] + " #hard", "line 1: this has 80 cells"),
    (f"{LINE[:80]},{SOLUTION}", "line 1: this has 80 cells"),
    (f"{SOLUTION},{LINE[:19]}", "line 1: this has 19 cells"),
    (ZEROS[:36], "36 cells, not 81"),
    ("\n".join(ZEROS + "1"), "82 cells"),
    (table(ZEROS, ".0,").replace("\n", ".0\n")[:-36], "8 rows of 9 cells"),
    (LINE[:10] + "Z" + LINE[11:], 'r2c2 holds "Z"'),
    (LINE[:10] + "x" + LINE[11:], 'r2c2 holds "x"'),
    (ZEROS[:10] + "O" + ZEROS[11:], 'r2c2 holds "O"'),
    (with_row(4, "8...6..3"), "line 4: this row has 8 cells and the others have 9"),
    (with_row(1, "53..7..."), "line 1: this row has 8 cells"),
    (with_row(1, "53.."), "line 1: this row has 4 cells"),
    (with_row(9, "....8..791"), "line 9: this row has 10 cells"),
    (with_row(4, "8...6...3").replace("3\n4", "\n34"), "line 4: this row has 8 cells"),
    (with_row(3, ".98..@.6."), 'line 3: r3c6 holds "@"'),
    (with_row(5, ""), "8 rows of 9 cells"),
    (table() + rows()[0], "10 rows of 9 cells"),
    (table(separator=" ").replace("1 9 5", "1 19 5"), 'line 2: r2c5 holds "19"'),
    (boxed().replace("| 1 9 5 |", "| 1 9 |"), "line 3: this row has 8 cells"),
    ("1234\n....\n..5.\n....", 'line 3: r3c3 holds "5"'),
    ("hello", 'there is no Sudoku here: "hello"'),
    ("# only a comment", "there is no Sudoku here"),
    (f"id,puzzle\n1,{LINE[:30]}", "line 2: this has 30 cells"),
    ("id,puzzle\n1,5.3007E+80", "import it as text"),
    ('{"puzzle": [[1, 2],\n [1 2]]}', "line 2: this is not valid JSON"),
    ('{"puzzle": [[1, 2], [1]]}', "row 2 has 1 cells"),
    ('{"words": 3}', 'no "puzzle"'),
    ("[" * 100_000 + "]" * 100_000, "nest past the limit"),
    (json.dumps(IPUZ | {"kind": ["http://ipuz.org/crossword#1"]}), "not a Sudoku"),
    (json.dumps(IPUZ | {"cages": [{"rect": [0, 0, 1, 1]}]}), '"cages" makes this a variant'),
    (json.dumps({"puzzle": [[0] * 4] * 4, "alphabet": "ab\x1bc"}), "alphabet"),
    ('<!DOCTYPE a [<!ENTITY b "c">]>\n<opensudoku>&b;</opensudoku>', "declares entities"),
    ("<html><body>1 2 3</body></html>", "no table with a Sudoku"),
    ("<svg><text>1 2 3</text></svg>", "not OpenSudoku"),
    (f"https://www.sudokuwiki.org/killersudoku.aspx?bd={ZEROS}", "variant"),
    (f"https://sudokuexchange.com/play/?s={ZEROS[:70]}", "70 cells"),
    ("0 " * 257**2, "limit of 256"),
    (("0 " * 257 + "\n") * 257, "limit of 256"),
    (json.dumps([[0] * 257] * 257), "limit of 256"),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_is_one_error_with_its_place_and_cause(text, message):
    (error,) = records(text)
    assert isinstance(error, InputError)
    assert message in str(error)


@pytest.mark.parametrize(
    "bad",
    [
        LINE[:80],
        LINE + "5",
        LINE[:40],
        LINE[:12],
        "12345",
        "53..7",
        "53..7 hard",
        LINE.replace("9", "q"),
    ],
)
def test_a_damaged_line_is_a_record_wherever_it_stands(bad):
    assert outcomes(f"{bad}\n{LINE}\n{OTHER}") == [1, CLUES, OTHER_CLUES]
    assert outcomes(f"{LINE}\n{bad}\n{OTHER}") == [CLUES, 2, OTHER_CLUES]
    assert outcomes(f"{LINE}\n{OTHER}\n{bad}") == [CLUES, OTHER_CLUES, 3]


def test_a_short_line_and_a_long_one_do_not_add_up():
    assert outcomes(f"{LINE[:80]}\n{OTHER}1\n") == [1, 2]


def test_words_in_the_midst_of_a_list_are_a_record_but_titles_are_not():
    assert outcomes(f"{LINE}\nnot a puzzle\n{OTHER}") == [CLUES, 2, OTHER_CLUES]
    assert outcomes(f"Easy 1\n{LINE}\nEasy 2\n{OTHER}") == [CLUES, OTHER_CLUES]
    assert outcomes(f"Easy\n{LINE}\n\nHard\n{OTHER}") == [CLUES, OTHER_CLUES]
    assert outcomes(f"{LINE}\nDifficulty: Easy\n{OTHER}") == [CLUES, OTHER_CLUES]


@pytest.mark.parametrize("write", [table, banded, boxed])
@pytest.mark.parametrize("between", ["\n", "Next\n"])
def test_a_damaged_grid_spares_its_neighbours(write, between):
    lines = write(LINE).splitlines(keepends=True)
    for at in (at for at, line in enumerate(lines) if "." in line):
        for row in (
            "",
            lines[at] * 2,
            lines[at].replace(".", "", 1),
            lines[at].replace(".", "!@", 1),
        ):
            damaged = "".join([*lines[:at], row, *lines[at + 1 :]])
            found = outcomes(between.join([damaged, write(OTHER), damaged, write(OTHER)]))
            assert [type(item) is int or item for item in found] == [True, OTHER_CLUES] * 2, damaged


@pytest.mark.parametrize("name", ["line", "csv", "json", "opensudoku", "ipuz"])
def test_a_record_cut_short_spares_the_rest(name):
    lines = sudoku.write([LINE, OTHER, LINE], format=name).splitlines()
    at = -3 if name == "opensudoku" else -2
    lines[at] = lines[at][:60]
    assert outcomes("\n".join(lines)) == [CLUES, len(lines) + at + 1, CLUES]


def test_read_goes_on_after_a_bad_puzzle(tmp_path):
    path = tmp_path / "book.sdm"
    path.write_text(f"{LINE[:80]}\n{OTHER}\n")
    puzzles = sudoku.read(path)
    with pytest.raises(InputError, match=r"book\.sdm, line 1"):
        next(puzzles)
    assert next(puzzles).clues == OTHER_CLUES


def test_parse_takes_one_puzzle_only():
    with pytest.raises(InputError, match="line 2: a second puzzle"):
        sudoku.parse(f"{LINE}\n{OTHER}")


def test_a_record_past_16_mb_is_refused():
    with pytest.raises(LimitError, match="16 MB"):
        sudoku.parse('{"note": [\n' + ('"' + "a" * 2**20 + '",\n') * 17 + "0]}")


def read_and_write(data):
    """Whatever is raised or said must be an InputError, and safe for a terminal."""
    notes = []
    try:
        for record in records(data, notes):
            if isinstance(record, InputError):
                notes.append(str(record))
            else:
                assert sudoku.parse(sudoku.write(record, format="json")) == record
    except InputError as error:
        notes.append(str(error))
    assert all(map(str.isprintable, notes))


@given(st.binary() | st.text(alphabet='0123456789. \n\t,|-+[]{}":<>xAé²٣\x1b').map(str.encode))
def test_no_bytes_raise_anything_but_input_error(data):
    read_and_write(data)


def test_no_damage_to_a_good_file_raises_anything_but_input_error():
    chance = random.Random(4)
    seeds = [
        *SPELLINGS.values(),
        *(sudoku.write(LINE, format=name) for name in FORMATS if name != "killer"),
    ]
    scraps = [*'0159. \n\t,|-+[]{}":<>xAu²\x1b', "", "null", "\n\n", "1e999", "[[]]"]
    for _ in range(600):
        text = chance.choice(seeds) + chance.choice(["", "\n" + chance.choice(seeds)])
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(scraps) + text[at + chance.choice([0, 1, 1, 9]) :]
        read_and_write(text.encode())
