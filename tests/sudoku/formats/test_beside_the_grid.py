"""What stands beside a puzzle in plain text is read, or told, or the reason for a refusal."""

import io
import os

import pytest

from gridwright import InputError, sudoku
from gridwright._text import Source
from gridwright.errors import PuzzleError
from tests.sudoku.formats.samples import (
    CLUES,
    JIGSAW,
    LINE,
    OTHER,
    REGIONS,
    SOLUTION,
    ZEROS,
    boxed,
    cells_of,
    grid_of,
    labelled,
    markdown,
    notes_on,
    outcomes,
    records,
    rows,
    table,
)

LETTERS = REGIONS.translate(str.maketrans("123456789", "ABCDEFGHI"))
FROM_ZERO = REGIONS.replace("9", "0")


def labels_of(puzzle):
    """The number of each cell's region, in the order in which they first appear."""
    order = {}
    boxes = map(puzzle.geometry.box_of.get, puzzle.geometry.cells)
    return [order.setdefault(box, len(order)) for box in boxes]


@pytest.mark.parametrize("labels", [REGIONS, LETTERS, FROM_ZERO])
@pytest.mark.parametrize(
    "layout",
    [
        "{j} {m}\n",
        "{j},{m}\n",
        "{m}\t{j}\n",
        "a7 {j}:{m} hard\n",
        "{j}\n{m}\n",
        "{J}\nRegions\n{M}\n",
        "{j} {s}\n",
        "{j}{m}\n",
        "{m}\n{j}\n",
        "{j}\n\n{m}\n\n",
        "puzzle: {j}\nregions: {m}\n",
        "{j}\nRegions:\n{M}\n",
    ],
)
def test_clues_with_a_map_of_regions_are_a_jigsaw(layout, labels):
    text = layout.format(
        j=JIGSAW, m=labels, J=table(JIGSAW), M=table(labels, " "), s=" ".join(labels)
    )
    found = records(text * 3)
    order = list(dict.fromkeys(REGIONS))
    assert [puzzle.clues for puzzle in found] == [grid_of(JIGSAW)] * 3
    assert [labels_of(puzzle) for puzzle in found] == [list(map(order.index, REGIONS))] * 3


@pytest.mark.parametrize("labels", [REGIONS, LETTERS, REGIONS.replace("1", "0")])
@pytest.mark.parametrize("remark", ["", " 2.6"])
@pytest.mark.parametrize("chunk", [82, 4 * 82, 10_000])
def test_a_jigsaw_amid_plain_lines_keeps_its_map_wherever_a_block_ends(labels, remark, chunk):
    data = (f"{ZEROS}{remark}\n" * 3 + f"{JIGSAW}\n{labels}\n{OTHER}\n").encode()
    source = Source(None, lambda: rows(data, chunk), size=len(data))
    found = [(puzzle.line, len(puzzle.rules)) for puzzle in sudoku.read(source)]
    assert found == [(1, 0), (2, 0), (3, 0), (4, 1), (6, 0)]


@pytest.mark.parametrize("labels", [REGIONS, FROM_ZERO, REGIONS.replace("1", "0")])
def test_a_clash_in_a_corner_neither_passes_for_a_map_nor_hides_one(labels):
    clashing = f"11{ZEROS[2:]}\n{ZEROS[:-2]}11\n"
    assert [len(puzzle.rules) for puzzle in records(clashing * 2)] == [0] * 4
    found = records(f"{clashing}{JIGSAW}\n{labels}\n{clashing}")
    assert [len(puzzle.rules) for puzzle in found] == [0, 0, 1, 0, 0]


def test_a_small_jigsaw_keeps_the_map_under_it():
    found = records("1.......2.......\n1112122233343444\n" * 2)
    assert [len(puzzle.rules) for puzzle in found] == [1, 1]


def test_a_map_is_not_taken_for_a_solution_in_a_list_of_them():
    found = records(f"{LINE} {SOLUTION}\n" * 3 + f"{JIGSAW} {REGIONS}\n")
    assert [(bool(p.stated_solution), len(p.rules)) for p in found] == [(True, 0)] * 3 + [
        (False, 1)
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{JIGSAW} {REGIONS[:-1]}8", 'map of regions, region "9" has 8 cells'),
        (REGIONS, "a map of jigsaw regions"),
        (table(REGIONS), "a map of jigsaw regions"),
        (table(REGIONS.replace("1", "0")), "a map of jigsaw regions"),
    ],
)
def test_a_map_that_cannot_be_used_is_refused_by_name(text, message):
    with pytest.raises(InputError, match=message):
        sudoku.parse(text)


@pytest.mark.parametrize(
    ("rest", "note"),
    [
        (REGIONS[:80], "80 cells beside"),
        (f"then {OTHER}", "81 cells beside"),
        ("anti-knight, hard", '"anti-knight"'),
        ("Sudoku X", '"Sudoku X"'),
        ("odd/even", '"odd even"'),
        ("8=r1c3+r1c4", '"r1c3+r1c4"'),
    ],
)
def test_what_may_bind_beside_a_line_is_told_on_that_line(rest, note):
    notes = notes_on(f"{LINE} 2.6\n" * 2 + f"{LINE} {rest}\n")
    assert notes.startswith("line 3: ")
    assert note in notes


@pytest.mark.parametrize("rest", ["ED=7.2/1.2/1.2", "narrow path", "diagonal symmetry", "# killer"])
def test_a_rating_or_a_comment_needs_no_note(rest):
    assert notes_on(f"{LINE} {rest}") == ""


def with_remarks(text, remark, rows=(0, 4)):
    lines = enumerate(text.splitlines())
    return "".join(line + remark * (number in rows) + "\n" for number, line in lines)


@pytest.mark.parametrize(
    "text",
    [
        with_remarks(table(separator=",", blank=""), ",start here"),
        with_remarks(table(separator=";", blank="0"), ';;"start here; then, go on"', [8]),
        with_remarks(table(separator="\t", blank=""), "\tstart", range(9)),
        with_remarks(table(separator=",", blank=""), ",3 clues to **start** with"),
        with_remarks(table(separator=" "), "   <- start here", [3]),
        with_remarks(table(), " start here (2 singles)"),
        with_remarks(boxed(), "  start here", [1, 2]),
        "A,B,C,D,E,F,G,H,I,start here\n" + with_remarks(table(separator=",", blank=""), ",start"),
    ],
)
def test_remarks_beside_a_grid_are_skipped_with_a_note(text):
    assert outcomes(text + "\n" + table(OTHER)) == [CLUES, grid_of(OTHER)]
    assert "start" in notes_on(text)


@pytest.mark.parametrize("row", ["6,,,1,oops,5,,,", "6,,,1,9,5,,,oops", "6,,,1,9,5,,,,7"])
def test_a_slip_among_the_cells_is_no_remark(row):
    text = table(separator=",", blank="").replace("6,,,1,9,5,,,", row)
    assert {type(record) for record in records(with_remarks(text, ",start"))} == {PuzzleError}


@pytest.mark.parametrize("style", ["%.18e", "%f", "%.2f", "%.7f", "%g"])
@pytest.mark.parametrize("options", [{}, {"delimiter": ","}, {"header": "mine", "delimiter": "\t"}])
def test_a_grid_saved_by_numpy_is_read(style, options, tmp_path):
    numpy = pytest.importorskip("numpy")
    numpy.savetxt(tmp_path / "grid.txt", numpy.array(CLUES), fmt=style, **options)
    assert outcomes((tmp_path / "grid.txt").read_text()) == [CLUES]


def test_a_flat_array_saved_by_numpy_is_read():
    assert outcomes("".join(f"{int(cell):.18e}\n" for cell in ZEROS)) == [CLUES]


@pytest.mark.parametrize("text", [LINE, table(), f"id,puzzle\nfirst,{LINE}", f"{LINE} quite easy"])
def test_an_ellipsis_is_three_blanks(text):
    assert outcomes(text.replace("...", "…")) == [CLUES]


@pytest.mark.parametrize(
    ("text", "seems"),
    [
        (LINE[:80], "to be line"),
        (table()[:-10], "to be grid"),
        (f"id,puzzle\n1,{LINE[:80]}", "to be csv"),
        ('{"puzzle": 3}', "to be json"),
        ('{"kind": ["crossword"]}', "to be ipuz"),
        ("hello", "to be in no known format"),
    ],
)
def test_a_failure_says_what_the_format_seemed_to_be(text, seems):
    with pytest.raises(InputError, match=f"seems {seems}; --from names"):
        sudoku.parse(text)


@pytest.mark.parametrize("text", [f"{JIGSAW}\n{REGIONS}", table(JIGSAW) + table(REGIONS).strip()])
def test_a_last_line_with_no_line_end_is_seen_in_a_pipe_or_an_open_file(text):
    reading, writing = os.pipe()
    os.write(writing, text.encode())
    os.close(writing)
    with open(reading, "rb") as pipe:
        for file in pipe, io.BytesIO(text.encode()):
            assert [len(puzzle.rules) for puzzle in sudoku.read(file)] == [1]


def test_a_later_title_that_names_a_rule_gets_a_note_of_its_own():
    notes = notes_on(f"First\n{table()}\nSecond\n{table()}\nAnti-knight\n{table()}")
    assert "Anti-knight" in notes
    assert "Second" not in notes


@pytest.mark.parametrize("marks", [">", "> >", ">>"])
@pytest.mark.parametrize("text", [table(), boxed(), markdown(labelled(cells_of()))])
def test_a_grid_in_quoted_mail_is_read(text, marks):
    lines = f"Look:\n\n{text}\n{OTHER}".splitlines()
    quoted = "\n".join(f"{marks} {line}".strip() for line in lines)
    assert outcomes(quoted) == [CLUES, grid_of(OTHER)]


@pytest.mark.parametrize("empty", ["\n", ",,,\n"])
def test_the_line_numbers_count_a_long_run_of_empty_lines(empty):
    assert [puzzle.line for puzzle in records(empty * 300_000 + LINE)] == [300_001]


def test_a_double_spaced_list_keeps_its_line_numbers_and_its_maps():
    found = records(f"{LINE}\n\n{OTHER}\n\n{JIGSAW}\n\n{REGIONS}\n\n{LINE}\n")
    assert [(puzzle.line, len(puzzle.rules)) for puzzle in found] == [
        (1, 0),
        (3, 0),
        (5, 1),
        (9, 0),
    ]


def test_a_slip_in_a_sparse_spreadsheet_grid_is_named_by_its_cell():
    text = table(separator="\t", blank="").replace("5\t3", "5\tn/a", 1)
    with pytest.raises(PuzzleError, match='r1c2 holds "n/a"'):
        sudoku.parse(text)


@pytest.mark.parametrize("gap", " \n")
def test_a_sukaku_keeps_its_map_and_tells_of_a_remark(gap):
    sukaku = "123456789" * 81
    assert len(sudoku.parse(f"{sukaku}{gap}{REGIONS}").rules) == 1
    assert "diag" in notes_on(f"{sukaku} diag")


def test_a_map_is_not_given_to_the_solution_under_its_clues():
    assert "a map of jigsaw regions" in str(records(f"{JIGSAW}\n{SOLUTION}\n{REGIONS}\n")[-1])
