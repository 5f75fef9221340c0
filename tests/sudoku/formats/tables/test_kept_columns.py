"""`--keep-columns`, and Parquet in and out. The csv module and pyarrow judge what comes back."""

import csv
import datetime
import io
import json
import re

import pytest

from gridwright import InputError, sudoku
from tests.sudoku.formats.samples import (
    CLUES,
    JIGSAW,
    LINE,
    OTHER,
    REGIONS,
    SOLUTION,
    ZEROS,
    grid_of,
    records,
)

AS_THEY_ARE = ["plain", "", " padded ", "a,b", 'say "hi"', "two\nlines", "é", "-5", "+1.5e3", "007"]
FORMULAS = ["=1+1", "@SUM(A1)", "-2+3", " +A1"]
NAMES = ["id", "status", "puzzle", "solution", "remark", "name"]


def table(remarks=AS_THEY_ARE + FORMULAS):
    rows = [[f"p-{n}", n, ZEROS, SOLUTION, word, word] for n, word in enumerate(remarks * 2)]
    rows[3][2] = LINE[:80]
    csv.writer(file := io.StringIO()).writerows([NAMES, *rows])
    return file.getvalue()


@pytest.mark.parametrize(
    ("command", "solution"),
    [("solve", "input_solution"), ("count", "solution"), ("rate", "solution")],
)
def test_a_csv_comes_back_with_its_columns_and_only_formulas_change(run, command, solution):
    done = run("sudoku", command, "--keep-columns", stdin=table())
    header, *rows = csv.reader(io.StringIO(done.stdout))
    assert header[-4:] == ["input_status", solution, "remark", "name"]
    remarks = (AS_THEY_ARE + ["'" + formula for formula in FORMULAS]) * 2
    assert [row[-4:] for row in rows] == [[str(n), SOLUTION, w, w] for n, w in enumerate(remarks)]
    assert [row[header.index("status")] for row in rows[2:5]] == ["unique", "invalid", "unique"]


@pytest.mark.parametrize("command", [["solve", "--format", "json"], ["check"]])
def test_json_has_the_columns_as_an_object(run, command):
    done = run("sudoku", *command, "--keep-columns", stdin=table())
    found = [json.loads(line)["columns"] for line in done.stdout.splitlines()]
    assert [columns["remark"] for columns in found] == (AS_THEY_ARE + FORMULAS) * 2
    assert list(found[0]) == ["status", "solution", "remark", "name"]


def test_a_format_with_no_place_for_columns_is_refused(run):
    done = run("sudoku", "solve", LINE, "--keep-columns", "--format", "line")
    assert (done.returncode, "no place for --keep-columns" in done.stderr) == (2, True)


def test_the_library_keeps_columns_only_when_asked():
    text = json.dumps({"question": LINE, "level": 3, "id": 1})
    (puzzle,) = records(text, keep_columns=True)
    assert sudoku.check(puzzle).to_json()["columns"] == {"level": 3}
    assert sudoku.parse(text).columns is None


class TestParquet:
    @pytest.fixture(autouse=True)
    def _arrow(self):
        self.arrow = pytest.importorskip("pyarrow")
        self.parquet = pytest.importorskip("pyarrow.parquet")

    def saved(self, **columns):
        self.parquet.write_table(self.arrow.table(columns), file := io.BytesIO())
        return file.getvalue()

    def test_rows_are_read_with_their_fields(self):
        data = self.saved(id=[7, 8], question=[LINE, OTHER], answer=[SOLUTION, None])
        found = [(p.line, p.id, p.clues, p.stated_solution) for p in records(data)]
        assert found == [(1, "7", CLUES, grid_of(SOLUTION)), (2, "8", grid_of(OTHER), None)]
        assert sudoku.parse(self.saved(grid=[CLUES])).clues == CLUES

    def test_each_column_is_accounted_for(self):
        data = self.saved(
            puzzle=[LINE, LINE, JIGSAW, LINE[:80]],
            rules=[None, "A knight's move differs", "", ""],
            regions=[None, None, REGIONS, None],
        )
        plain, knight, jigsaw, error = records(data)
        assert (plain.notes, len(knight.notes), len(jigsaw.rules)) == ((), 1, 1)
        assert "line 4: this has 80 cells" in str(error)

    def test_a_damaged_file_is_refused(self):
        with pytest.raises(InputError, match="Parquet file cannot be read"):
            sudoku.parse(self.saved(puzzle=[LINE])[:-20])

    def test_a_page_that_claims_a_gigabyte_is_not_given_one(self):
        # The first page's header has its type and two sizes, each a tag and a varint.
        header = rb"^(PAR1\x15.\x15[\x80-\xff]*.\x15)[\x80-\xff]*."
        claim = b"\\1\x80\x80\x80\x80\x08"
        with pytest.raises(InputError, match="1073741824"):
            sudoku.parse(re.sub(header, claim, self.saved(puzzle=[LINE]), flags=re.DOTALL))
        assert self.arrow.default_memory_pool().max_memory() < 2**29

    def test_an_index_that_claims_a_million_columns_is_refused_before_room_is_made(self):
        index = b"\x49\x1c\x19\xfc\xbf\x84\x3d" + bytes(20)
        with pytest.raises(InputError, match="Exceeded size limit"):
            sudoku.parse(b"PAR1" + index + len(index).to_bytes(4, "little") + b"PAR1")

    @pytest.mark.parametrize("command", ["solve", "canonical", "check"])
    def test_columns_come_back_with_their_types(self, run, tmp_path, command):
        others = {
            "status": [-5, None, 7],
            "remark": ["=1+1", "", None],
            "share": [0.1, 2.5, None],
            "day": [datetime.date(2024, 1, 15)] * 3,
        }
        (tmp_path / "in.parquet").write_bytes(self.saved(puzzle=[ZEROS] * 3, **others))
        arguments = "in.parquet", "--keep-columns", "-o", "out.parquet"
        assert run("sudoku", command, *arguments, cwd=tmp_path).stderr == ""
        found = self.parquet.read_table(tmp_path / "out.parquet").to_pydict()
        assert list(found.values())[-4:] == list(others.values())
        assert (found["line"], found["puzzle"]) == ([1, 2, 3], [LINE] * 3)
        assert command != "solve" or found["solution"] == [SOLUTION] * 3
