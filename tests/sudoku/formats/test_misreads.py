"""Damage that leaves something which could pass for another puzzle."""

import json

import pytest

from gridwright import InputError, LimitError, sudoku
from gridwright.sudoku.formats import puzzle_to_json
from gridwright.sudoku.formats.fpuzzles import from_fpuzzles
from tests.sudoku.formats.samples import (
    CLUES,
    LINE,
    OTHER,
    OTHER_CLUES,
    SOLUTION,
    ZEROS,
    notes_on,
    outcomes,
    records,
    table,
)

HEADINGS = "1,2,3,4,5,6,7,8,9\n"
EMPTY_ROW = ",,,,,,,,\n"
SHEET, OTHER_SHEET = table(LINE, ",", ""), table(OTHER, ",", "")


def with_row_times(text, row, times):
    lines = text.splitlines(keepends=True)
    return "".join(lines[:row] + [lines[row]] * times + lines[row + 1 :])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (table(LINE, ",", "0").replace("1,9,5", "1,,5"), "line 2: r2c5 is empty"),
        (",".join(ZEROS).replace("1,9,5", "1,,5"), "line 1: r2c5 is empty"),
        (HEADINGS + with_row_times(SHEET, 4, 0), "headings there are 8 rows"),
        (with_row_times(SHEET, 4, 2), "10 rows of 9 cells"),
        (f'{{"puzzle": "{LINE}", "puzzle": "{OTHER}"}}', '"puzzle" stands twice'),
        (json.dumps({"grid": CLUES, "antiknight": True}), '"antiknight" makes this a variant'),
        (f"53.,{SOLUTION}", "this has 3 cells"),
        (f"{ZEROS[:12]} {SOLUTION}", "this has 12 cells"),
    ],
)
def test_what_could_pass_for_another_puzzle_is_an_error(text, message):
    (error,) = records(text)
    assert isinstance(error, InputError)
    assert message in str(error)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (EMPTY_ROW + with_row_times(SHEET, 4, 0), "line 1: took this empty row"),
        (with_row_times(SHEET, 4, 0) + EMPTY_ROW, "line 9: took this empty row"),
        (HEADINGS + "4,,,,,,,,\n" + EMPTY_ROW * 6 + ",1,,,,,,,\n", "if they are headings"),
        (f"53,{SOLUTION}", "the only grid on this line is full"),
        (f",{SOLUTION}", "the only grid on this line is full"),
        (f"{LINE}\n43.......2.....4\n", "line 2: this line has 16 cells among 9x9 puzzles"),
    ],
)
def test_what_cannot_be_told_from_a_sound_puzzle_gets_a_note(text, note):
    assert note in notes_on(text)


def test_sound_files_get_no_such_note():
    assert notes_on(SHEET) == notes_on(table(SOLUTION, ",")) == notes_on(f"7,{LINE}") == ""


@pytest.mark.parametrize("length", [16, 25, 36, 49, 64])
def test_a_line_cut_to_a_square_is_no_smaller_puzzle(length):
    cut = ("1" + "." * 8 + "." * 3 + "1" + "..2.." * 14)[:length].replace("1.", "11", 1)
    assert outcomes(f"{LINE}\n{cut}\n{OTHER}") == [CLUES, 2, OTHER_CLUES]
    assert outcomes(f"{cut}\n{OTHER}") == [1, OTHER_CLUES]


def test_a_cut_line_and_the_next_do_not_add_up_to_a_10x10():
    assert outcomes(f"{','.join(ZEROS[:19])}\n{','.join(ZEROS)}\n") == [1, CLUES]


@pytest.mark.parametrize("times", [0, 2])
@pytest.mark.parametrize("place", range(4))
def test_a_wrong_number_of_rows_among_stacked_grids_spoils_no_distant_one(place, times):
    for row in range(9):
        grids = [table(OTHER)] * 4
        grids[place] = with_row_times(table(LINE), row, times)
        found = outcomes("".join(grids))
        assert len(found) == 4
        assert found[place] == 9 * place + 1
        assert all(outcome == OTHER_CLUES or isinstance(outcome, int) for outcome in found)
        assert found.count(OTHER_CLUES) >= 2


@pytest.mark.parametrize("margin", [EMPTY_ROW, EMPTY_ROW * 2])
def test_empty_rows_may_part_the_grids_of_a_spreadsheet(margin):
    text = margin + SHEET + margin + OTHER_SHEET + margin + SHEET
    assert outcomes(text) == [CLUES, OTHER_CLUES, CLUES]


def test_a_rule_of_nine_dashes_may_part_two_grids():
    assert outcomes(table() + "-" * 9 + "\n" + table(OTHER)) == [CLUES, OTHER_CLUES]


def test_dimensions_above_a_grid_are_no_row_of_it():
    assert outcomes("9\t9\n" + table(ZEROS, " ")) == [CLUES]


def test_grids_side_by_side_are_not_run_together():
    pairs = zip(table().split(), table(OTHER).split(), strict=True)
    assert outcomes("\n".join(map("  ".join, pairs))) == [1]


def test_a_list_of_rows_columns_and_digits_is_not_run_together():
    clues = [f"{r + 1} {c + 1} {d}" for r in range(9) for c, d in enumerate(CLUES[r]) if d]
    assert outcomes("\n".join(clues[:27])) == [1]


def test_the_next_headings_do_not_make_up_for_a_missing_row():
    text = HEADINGS + with_row_times(SHEET, 4, 0) + HEADINGS + OTHER_SHEET
    assert outcomes(text) == [1, OTHER_CLUES]


def test_a_record_with_a_vast_number_of_rules_is_refused():
    draft = {"size": 4, "grid": [[{}] * 4] * 4, "thermometer": [{"lines": [["R1C1", "R1C2"]]}]}
    record = puzzle_to_json(from_fpuzzles(draft, print))
    with pytest.raises(LimitError, match="1,600 cells"):
        sudoku.parse(json.dumps(record | {"rules": record["rules"] * 801}))


def test_a_link_without_its_scheme_is_no_missing_file(run):
    assert "only names a puzzle" in run("sudoku", "convert", "sudokupad.app/abc").stderr
