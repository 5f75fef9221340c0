"""Naming a format, and what happens when two formats claim one text."""

import io
import json

import pytest

from gridwright import InputError, sudoku
from gridwright.sudoku.formats import FORMATS
from tests.sudoku.formats.samples import CLUES, LINE, OTHER, ZEROS, boxed, records, rows, table

SIXTEEN_ROWS = "1...2...3...4...\n" + "................\n" * 15


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "killer"])
def test_a_format_is_read_under_the_name_of_its_writer(name):
    found = records(sudoku.write([LINE, OTHER], format=name), from_format=name)
    assert found == [sudoku.parse(LINE), sudoku.parse(OTHER)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("csv", table(separator=",", blank="")),
        ("digits", "\n".join(rows(ZEROS, 16))),
        ("folded", "\n".join(rows(ZEROS, 40))),
        ("grid", "Grid 01\n" + table()),
        ("hodoku", f":0000:x:{LINE}::::"),
        ("json", sudoku.write(LINE, format="ipuz")),
        ("simple-sudoku", boxed()),
    ],
)
def test_a_named_format_reads_its_other_spellings(name, text):
    assert sudoku.parse(text, from_format=name).clues == CLUES


@pytest.mark.parametrize(("name", "text"), [("grid", LINE), ("line", boxed()), ("json", LINE)])
def test_text_in_another_format_than_the_one_named_is_refused(name, text):
    with pytest.raises(InputError, match=f"not in the format {name}, which --from names"):
        sudoku.parse(text, from_format=name)


def test_an_unknown_format_is_refused_with_the_choices():
    with pytest.raises(InputError, match=r'"word" is no format; choose from .*opensudoku'):
        sudoku.parse(LINE, from_format="word")


def test_two_claims_on_one_text_are_told_and_the_name_settles_them():
    notes = []
    assert [puzzle.size for puzzle in records(SIXTEEN_ROWS, notes)] == [16]
    assert "--from line reads it otherwise" in notes[0]
    for name, sizes in ("line", [4] * 16), ("grid", [16]):
        notes = []
        assert [puzzle.size for puzzle in records(SIXTEEN_ROWS, notes, from_format=name)] == sizes
        assert "--from" not in "".join(notes)


def test_a_reading_whose_clues_clash_is_no_claim():
    notes = []
    records("123456789" * 81, notes)
    assert notes == []


def test_the_charset_can_be_named():
    data = f"Утро\n{table()}".encode("cp1251")
    assert sudoku.parse(data, charset="cp1251").title == "Утро"
    assert next(sudoku.read(io.BytesIO(data), charset="cp1251")).title == "Утро"


def test_a_decoded_json_record_is_a_puzzle():
    puzzle = sudoku.parse({"puzzle": LINE, "rules": [{"rule": "AntiKing"}]})
    assert (puzzle.clues, len(puzzle.rules)) == (CLUES, 1)


def test_the_command_takes_both_options(run, tmp_path):
    (tmp_path / "a.csv").write_bytes(f"id,puzzle\nУтро,{LINE}\n".encode("cp1251"))
    options = "--from", "csv", "--charset", "cp1251", "--format", "json"
    done = run("sudoku", "convert", "a.csv", *options, cwd=tmp_path)
    assert (json.loads(done.stdout)["id"], done.stderr) == ("Утро", "")
