import itertools
import random

import pytest

from gridwright._text import Source
from gridwright.sudoku.formats import LineRun, read, write
from tests.sudoku.formats.samples import LINE, OTHER, SOLUTION, ZEROS, banded, boxed, records, table


@pytest.mark.parametrize(
    "text",
    [
        LINE + "\n",
        f"{LINE} # easy\n",
        LINE[:80] + "\n",
        ".....1..1.43.31.\n",
        "1234\n....\n....\n....\n",
        table(),
        table(separator=" ", blank="0"),
        table(separator=",", blank=""),
        banded(),
        boxed(),
        "\n".join(ZEROS) + "\n",
        write(LINE, format="json"),
        write(LINE, format="csv"),
    ],
)
def test_a_record_comes_out_without_waiting_for_more_input(text):
    def slow_producer():
        yield from text.encode().splitlines(keepends=True)
        pytest.fail("the reader waited for the next line")

    assert next(read(Source("pipe", slow_producer)).each()).line in (1, 2)


@pytest.mark.parametrize("text", [LINE + "\n", table(), write(LINE, format="json")])
def test_an_endless_source_is_streamed(text):
    found = read(Source("pipe", lambda: itertools.repeat(text.encode() * 10)))
    assert len(list(itertools.islice(found, 50))) == 50


@pytest.mark.parametrize("text", [f"{LINE}\r\n", f"ab12 {ZEROS}  2.6\n", f"{ZEROS},{SOLUTION}\n"])
def test_lines_of_one_kind_stay_together_as_bytes(text):
    *_, run = read(Source.from_text(text * 500)).records()
    assert isinstance(run, LineRun)
    assert len(run) >= 499


@pytest.mark.parametrize("row", ["{},{},{},Jo", '"{}","{}","{}","Jo"'])
def test_the_rows_of_a_csv_stay_together_with_their_other_fields(row):
    text = "id,puzzle,solution,author\n" + (row.format(7, LINE, SOLUTION) + "\n") * 9
    (run,) = read(Source.from_text(text)).records()
    assert {(p.id, p.author, p.stated_solution[0][2]) for p in run.puzzles()} == {("7", "Jo", 4)}


@pytest.mark.parametrize("header", ["", "id,puzzle,solution\n", "quizzes,solutions\n"])
def test_runs_give_just_what_line_by_line_reading_gives(header):
    chance = random.Random(2)
    starts = ["", "", "", "7,", "ab12 ", "# ", "x y,", '"a",', f"{LINE[:30]},"]
    middles = [LINE, ZEROS, OTHER, SOLUTION, LINE[:80], LINE + "1", "", "words"]
    ends = ["", "", "", " 2.6", f",{SOLUTION}", f":1:{SOLUTION}", f" {OTHER}", ",", " #a", ',"b"']
    lines = ("".join(map(chance.choice, (starts, middles, ends))) for _ in range(600))
    text = f"{header}1,{LINE},{SOLUTION}\n" + "\n".join(lines)

    def described(**options):
        found = records(text, **options)
        names = "line", "id", "clues", "stated_solution", "notes", "reason"
        return [[getattr(record, name, None) for name in names] for record in found]

    # With an alphabet given, no line is taken in bulk.
    assert described() == described(alphabet="1-9")
