"""Published variant puzzles, with the solutions that other solvers found."""

import csv
import json

import pytest

from gridwright import sudoku
from gridwright.sudoku.formats.links.lzstring import compress, decompress
from tests.support.sudoku import line_of

SLOW = pytest.mark.acceptance


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


@pytest.fixture(scope="module")
def regular(data):
    return data / "sudoku-variants" / "regular"


@pytest.fixture(scope="module")
def payloads(regular):
    return {row["file"]: row["compressed"] for row in table(regular / "urls.tsv")}


@pytest.mark.parametrize("step", [4, pytest.param(1, marks=SLOW)])
def test_regular_puzzles_are_unique_from_file_and_from_link(regular, payloads, step):
    rows = table(regular / "expected.tsv")
    assert len(rows) == 103
    for row in rows[1::step] + rows[:1]:
        [puzzle] = sudoku.read(regular / row["file"])
        assert sudoku.parse("https://f-puzzles.com/?load=" + payloads[row["file"]]) == puzzle
        assert sudoku.parse(sudoku.write([puzzle], format="link")) == puzzle
        result = sudoku.solve(puzzle)
        assert (result.status, line_of(result.solution)) == ("unique", row["solution"]), row["file"]


def test_compression_matches_the_editors_own(payloads):
    for payload in list(payloads.values())[::4]:
        text = decompress(payload, 10**6)
        assert "grid" in json.loads(text)
        assert compress(text) == payload


def test_a_double_slash_that_was_collapsed_is_put_back(payloads):
    doubled = [payload for payload in payloads.values() if payload.count("//") == 1]
    assert doubled
    for payload in doubled:
        link, notes = "https://sudokupad.app/fpuzzles", []
        mended = sudoku.parse(link + payload.replace("//", "/"), on_note=notes.append)
        assert mended == sudoku.parse(link + payload)
        assert "put back" in notes[0]


@pytest.mark.parametrize("only", ["zero-solution", pytest.param("", marks=SLOW)])
def test_hard_puzzles_get_the_right_verdict(data, only):
    folder = data / "sudoku-variants" / "hard"
    for row in table(folder / "results.tsv"):
        if row["file"].startswith(only):
            result = sudoku.solve(*sudoku.read(folder / row["file"]))
            assert result.status == ("none" if "zero" in row["file"] else row["iss_status"])
            if result.status == "unique" and row["published_solution"]:
                assert line_of(result.solution) == row["published_solution"]
