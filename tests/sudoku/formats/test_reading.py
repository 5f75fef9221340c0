import array
import csv
import gzip
import json
import random

import pytest

from gridwright import InputError, sudoku
from gridwright.sudoku.formats import as_puzzle, render_line
from tests.sudoku.formats.samples import (
    CLUES,
    LINE,
    OTHER,
    OTHER_CLUES,
    SOLUTION,
    ZEROS,
    banded,
    boxed,
    grid_of,
    outcomes,
    records,
    rows,
    table,
)

LISTS = [list(row) for row in CLUES]
IPUZ = {"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"], "puzzle": LISTS}


def each_row(pattern, text):
    lines = enumerate(text.splitlines())
    return "".join(pattern.format(row, i=i, n=i + 1, a="ABCDEFGHI"[i]) + "\n" for i, row in lines)


SPELLINGS = {
    "dots": LINE,
    "zeros": ZEROS,
    **{f"{blank} for a blank": LINE.replace(".", blank) for blank in "-*xX_ "},
    "comment": f"# mine\n{LINE} #Medium",
    "serate": f"{LINE} ED=7.2/1.2/1.2",
    "free text": f"{LINE} from the 2024 final",
    "tdoku": f"{LINE}:1:{SOLUTION}",
    "forum": f"{LINE},label,author,10.4",
    "bank": f"3fa90c11be02 {ZEROS}  2.6",
    "solution first": f"{SOLUTION},{LINE}",
    "quoted": f'"{LINE}"',
    "exchange link": f"https://sudokuexchange.com/play/?s={ZEROS}",
    "wiki link": f"https://www.sudokuwiki.org/sudoku.htm?bd={ZEROS}&x=1",
    "spaced line": " ".join(ZEROS),
    "comma line": ",".join(ZEROS),
    "line of rows": " ".join(rows(ZEROS)),
    "line of rows with slashes": "/".join(rows(ZEROS)),
    "line of triples": " ".join(rows(ZEROS, 3)),
    "one digit a line": "\n".join(ZEROS),
    **{f"rows with {blank!r}": table(blank=blank) for blank in ".0_-X* "},
    "spaced rows": table(separator=" ", blank="*"),
    "X in CSV": table(separator=",", blank="X"),
    **{f"empty fields {sep!r}": table(separator=sep, blank="") for sep in ",;\t"},
    "quoted fields": each_row('"{}"', table(separator='","', blank="")),
    "decimals": each_row("{}.0", table(separator=".0,", line=ZEROS).replace("00", ".0")),
    "trailing commas": each_row("{},", table(separator=",", blank="0")),
    "trailing empty columns": each_row("{},,", table(separator=",", blank="")),
    "sheet from B2": ",,,,,,,,,\n" + each_row(",{}", table(separator=",", blank="")),
    "sheet with a title": "Sudoku,,,,,,,,\n,,,,,,,,\n" + table(separator=",", blank=""),
    "column numbers": "1,2,3,4,5,6,7,8,9\n" + table(separator=",", blank=""),
    "column letters": "A,B,C,D,E,F,G,H,I\n" + table(separator=",", blank="0"),
    "column names": "c1,c2,c3,c4,c5,c6,c7,c8,c9\n" + table(separator=",", blank="0"),
    "pandas": ",0,1,2,3,4,5,6,7,8\n" + each_row("{i},{}", table(separator=",", blank="0")),
    "pandas with gaps": ",0,1,2,3,4,5,6,7,8\n" + each_row("{i},{}", table(separator=",", blank="")),
    "labelled rows": "  1 2 3 4 5 6 7 8 9\n" + each_row("{a} {}", table(separator=" ")),
    "bands": banded(),
    "double spaced": table().replace("\n", "\n\n"),
    "simple sudoku": banded(between="-----------"),
    "boxed": boxed(),
    "boxed with spaces": boxed(blank=" "),
    "boxed and indented": each_row("    {}", table(separator=" ")),
    "sudocue borders": boxed(rule=".-------.-------.-------."),
    "star borders": boxed(rule="*-----------------------*"),
    "unicode borders": boxed(rule="├───────┼───────┼───────┤", bar="│"),
    "en dashes": boxed(rule="–" * 25),
    "debian": "% easy\n" + boxed(),
    "euler": "Grid 01\n" + table(blank="0"),
    "date above": "2024-01-15\n" + table(),
    "number above": "17\n" + table(),
    "side above": "9\n" + table(separator=" ", blank="0"),
    "title above": f"Puzzles of 15.01.2024 (set 3)\n\n{LINE}",
    "title full of digits": f"Top 95 - 2005/06/01 12:30:00\n{LINE}",
    "rating below": table() + "ED=7.2/1.2/1.2",
    "comments among the rows": banded(between="# next band").replace("\n", " # first\n", 1),
    "in a Markdown fence": f"```text\n{LINE}\n```",
    "bracketed title": f"[Easy] set (1)\n{LINE}",
    "address above": f"https://example.org/sudoku/12\n{LINE}",
    "sdk": "#AMe\n#B 27/08/2009\n[Puzzle]\n" + table() + "[Colours]\n" + table(OTHER),
    "with its solution": boxed() + "\nSolution\n" + boxed(SOLUTION) + "Number of Givens: 30\n",
    "kaggle": f"quizzes,solutions\n{ZEROS},{SOLUTION}",
    "kaggle with ids": f"id;puzzle;solution;clues\n7;{LINE};{SOLUTION};30",
    "note over two lines": f'note,puzzle\n"a, ""b""\nc",{LINE}',
    "opensudoku": f"<opensudoku><!-- <game data='{OTHER}'/> --><game data='{ZEROS}'/></opensudoku>",
    "nested lists": str(LISTS),
    "pretty JSON": json.dumps(LISTS, indent=2),
    "minus one": "board = " + str(LISTS).replace("0", "-1").replace("],", "],  # row\n"),
    "None": str(LISTS).replace("0", "None"),
    "tuples": str(CLUES),
    "strings": str([list(row) for row in rows()]),
    "list of rows": json.dumps(rows(), indent=1),
    "flat list": str([int(cell) for cell in ZEROS]),
    "printed rows": "\n".join(map(str, LISTS)),
    "numpy": str(LISTS).replace("],", "]\n").replace(",", ""),
    "numpy repr": f"array({LISTS}, dtype=uint8)",
    "C": "int grid[9][9] = " + str(LISTS).replace("[", "{").replace("]", "}") + ";",
    "record": json.dumps({"puzzle": LINE}),
    "ipuz": json.dumps(IPUZ, indent=1),
    "ipuz as JSONP": f"ipuz({json.dumps(IPUZ)})",
    "ipuz objects": json.dumps(
        IPUZ | {"puzzle": [[{"given": str(d)} if d else None for d in row] for row in CLUES]}
    ),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_each_spelling_is_the_same_puzzle(text):
    assert records(text) == [sudoku.Puzzle(CLUES)]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
        lambda text: f"Café du 3 août\n\n{text}\n\n".encode(),
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}").encode(),
    ],
)
def test_how_a_file_was_saved_makes_no_difference(save):
    for name, text in SPELLINGS.items():
        assert outcomes(save(text)) == [CLUES], name


@pytest.mark.parametrize("line", [ZEROS, "0" * 17 + "1" + "0" * 62 + "9"])
def test_digits_may_be_folded_at_any_width(line):
    for width in range(1, 82):
        assert outcomes("\n".join(rows(line, width))) == [grid_of(line)], width


def test_digits_may_have_any_white_space_between_them():
    chance = random.Random(1)
    for _ in range(300):
        gaps = chance.sample(["", "", "", " ", " ", "\t", "\n", "  ", "\n\n", " \n"], 4)
        text = "".join(digit + chance.choice(gaps) for digit in ZEROS)
        assert outcomes(text) == [CLUES], text


@pytest.mark.parametrize("between", ["", "\n", "=========\n", "\nPuzzle 2\n"])
@pytest.mark.parametrize("write", [table, banded, boxed, lambda line: "\n".join(line) + "\n"])
def test_grids_follow_one_another(write, between):
    assert outcomes(write(LINE) + between + write(OTHER)) == [CLUES, OTHER_CLUES]


def test_dashes_are_an_empty_row_only_where_a_dash_is_the_blank():
    line = "." * 18 + LINE[18:54] + "." * 9 + LINE[63:]
    assert outcomes(table(line, blank="-")) == [grid_of(line)]
    assert outcomes(table(line, ",", blank="")) == [grid_of(line)]
    assert outcomes(table(line, "\t", blank="")) == [grid_of(line)]
    assert outcomes(banded(line, "-" * 9)) == [grid_of(line)]


def test_a_first_row_of_one_to_nine_is_no_header():
    line = "123456789" + "." * 72
    assert outcomes(table(line, ",", "0") + table(LINE, ",", "0")) == [grid_of(line), CLUES]


@pytest.mark.parametrize(
    ("symbols", "blank", "alphabet"),
    [
        ("0123456789ABCDEF", "-", "0123456789ABCDEF"),
        ("123456789ABCDEFG", "0", "123456789ABCDEFG"),
        ("123456789ABCDEFG", ".", "123456789ABCDEFG"),
        ("abcdefghijklmnop", ".", "abcdefghijklmnop"),
        ([str(number) for number in range(1, 17)], "0", None),
    ],
)
def test_16x16_keeps_the_alphabet_that_came_in(symbols, blank, alphabet):
    clues = tuple(
        tuple(
            (4 * row + row // 4 + at) % 16 + 1 if row and (row + at) % 3 else 0 for at in range(16)
        )
        for row in range(16)
    )
    cells = [[symbols[digit - 1] if digit else blank for digit in row] for row in clues]
    layouts = [(" ", "\n"), (",", ","), (" ", " "), ("\n", "\n") if not alphabet else ("", "")]
    for within, between in layouts + [("", "\n")] * bool(alphabet):
        puzzle = sudoku.parse(between.join(map(within.join, cells)))
        assert (puzzle.clues, puzzle.alphabet) == (clues, alphabet), (within, between)


def test_an_alphabet_that_cannot_be_told_is_noted_and_can_be_given():
    text, notes = "1A" + "." * 254, []
    assert records(text, notes)[0][0][:2] == (1, 10)
    assert len(notes) == 1
    assert "123456789ABCDEFG" in notes[0]
    assert sudoku.parse(text, alphabet="0-F")[0][:2] == (2, 11)


def test_sixteen_characters_are_a_4x4():
    assert (
        outcomes(".....1..1.43.31.\n" * 16)
        == [((0,) * 4, (0, 1, 0, 0), (1, 0, 4, 3), (0, 3, 1, 0))] * 16
    )


def test_bars_or_the_option_give_the_box_shape():
    assert sudoku.parse("12|..|..\n" + "..|..|..\n" * 5).box == (3, 2)
    assert sudoku.parse("12....\n" + "......\n" * 5).box == (2, 3)
    assert sudoku.parse("12" + "." * 34, box=(3, 2)).box == (3, 2)


def candidates_of(row, column):
    return str(CLUES[row][column] or "".join(sorted({SOLUTION[row * 9 + column], "2", "7"})))


def test_candidates_are_kept():
    groups = [[candidates_of(row, column) for column in range(9)] for row in range(9)]
    expected = tuple(tuple(tuple(map(int, group)) for group in row) for row in groups)
    sukaku = "".join(
        d if d in group else "." for row in groups for group in row for d in "123456789"
    )
    marks = "\n".join(f"| {' '.join(row[:4])} *{' '.join(row[4:])}# |" for row in groups)
    for text in (sukaku, "\n".join(rows(sukaku, 81)), marks, f"Step 4\n{marks}"):
        puzzle = sudoku.parse(text)
        assert (puzzle.clues, puzzle.candidates) == (CLUES, expected)


def test_nine_puzzles_are_no_sukaku():
    assert outcomes(ZEROS * 9) == [CLUES] * 9


STATE = "534" + LINE[3:]
TRIPLES = "".join(f"{s}|-|{int(c == '0')}|" for c, s in zip(ZEROS, "534" + ZEROS[3:], strict=True))
FRAME = "*-----------------------*"


@pytest.mark.parametrize(
    "text",
    [
        f"[Puzzle]\n{table()}[State]\n{table(STATE)}",
        f":0000:x:53+4{LINE[3:]}::::",
        f'<opensudoku version="2"><game data="version: 1\n{TRIPLES}"/></opensudoku>',
        boxed(rule=FRAME) + "\n\n" + boxed(STATE, rule=FRAME),
        json.dumps(IPUZ | {"saved": grid_of(STATE)}),
    ],
)
def test_the_players_digits_are_entries_and_not_clues(text):
    puzzle = sudoku.parse(text)
    assert (puzzle.clues, puzzle.entries) == (CLUES, grid_of("..4" + "." * 78))


def test_hodoku_removes_digit_row_column():
    assert sudoku.parse(f":0100:1:{LINE}:213 914:::").candidates[0][2] == (1, 3, 4, 5, 6, 7, 8, 9)


def test_records_know_their_line_and_id():
    text = f"# two\nid,puzzle\na1,{LINE}\n\nb 2,{OTHER}\nc3,{OTHER}\n"
    assert [(p.line, p.id) for p in records(text)] == [(3, "a1"), (5, "b 2"), (6, "c3")]


def test_as_puzzle_takes_data():
    flat = array.array("B", map(int, ZEROS))
    square = memoryview(flat).cast("B", (9, 9))
    result = sudoku.Result(sudoku.Puzzle(CLUES), sudoku.Status.SOLVED)
    for value in (LINE, LINE.encode(), LISTS, flat, square, result, rows(), iter(LISTS)):
        assert as_puzzle(value) == sudoku.Puzzle(CLUES)


def test_as_puzzle_takes_numpy_arrays():
    numpy = pytest.importorskip("numpy")
    for kind in ("uint8", ">i4", "float32", "float16", object):
        assert as_puzzle(numpy.array(CLUES, kind).T.copy().T).clues == CLUES


@pytest.mark.parametrize("value", [None, 7, [], [[1, 2]], {"a": 1}, [[1.5] * 4] * 4, [0] * 80])
def test_as_puzzle_refuses_other_data(value):
    with pytest.raises(InputError):
        as_puzzle(value)


def test_public_samples_are_read_as_their_list_says(data):
    folder = data / "sudoku-formats"
    with (folder / "expected.tsv").open() as listing:
        for row in csv.DictReader(listing, delimiter="\t"):
            puzzles = list(sudoku.read(folder / row["file"]))
            statuses = [sudoku.solve(puzzle).status for puzzle in puzzles]
            assert render_line(puzzles[0]).replace(",", "") == row["first_puzzle"], row["file"]
            assert [len(puzzles), *map(statuses.count, ("unique", "none", "multiple"))] == [
                int(row[key]) for key in ("puzzles", "unique", "no_solution", "multiple")
            ], row["file"]


def test_large_boxed_files_have_the_box_that_they_name(data):
    paths = list((data / "sudoku-large").glob("table*.txt"))
    assert paths
    for path in paths:
        order = int(path.name.removeprefix("table").split("-")[0])
        assert [puzzle.box for puzzle in sudoku.read(path)] == [(order, order)]


def test_all_that_was_guessed_is_one_note():
    notes = []
    assert len(records(("Hexadoku\n" + "1G" + "." * 254 + "\n\n") * 3, notes)) == 3
    (note,) = notes
    assert all(guess in note for guess in ('"Hexadoku"', "4x4", "123456789ABCDEFG"))


def test_spaces_at_the_ends_of_a_line_may_be_blanks():
    assert outcomes(OTHER.replace(".", " ")) == [OTHER_CLUES]
