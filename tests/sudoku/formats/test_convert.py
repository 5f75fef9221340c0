import json

import pytest

from gridwright import sudoku
from tests.sudoku.formats.samples import (
    CLUES,
    LINE,
    OTHER,
    OTHER_CLUES,
    ZEROS,
    boxed,
    outcomes,
    table,
)


def test_convert_takes_files_text_and_standard_input_in_order(run, tmp_path):
    (tmp_path / "a.ss").write_text(boxed(OTHER))
    link = f"https://sudokuexchange.com/play/?s={ZEROS}"
    done = run("sudoku", "convert", "a.ss", ZEROS, "-", link, stdin=table(OTHER), cwd=tmp_path)
    assert (done.returncode, done.stdout.split()) == (0, [OTHER, LINE, OTHER, LINE])


@pytest.mark.parametrize("name", ["book", "book.sdm", "nowhere/book", "2024-01-15.txt"])
def test_a_mistyped_name_is_a_missing_file(run, tmp_path, name):
    done = run("sudoku", "convert", name, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (2, f"{name}: there is no such file\n")


def test_a_bad_record_keeps_its_place_and_the_rest_run(run, tmp_path):
    (tmp_path / "book.txt").write_text(f"Mine\n{LINE}\n{LINE[:80]}\x1b\x1b\n{OTHER}\n")
    (tmp_path / "empty.txt").touch()
    done = run("sudoku", "convert", "empty.txt", "book.txt", "--format", "json", cwd=tmp_path)
    found = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(record["line"], record.get("status")) for record in found] == [
        (2, None),
        (3, "invalid"),
        (4, None),
    ]
    assert done.returncode == 2
    assert "empty.txt: this is empty" in done.stderr
    assert "book.txt, line 3: this has 82 cells" in done.stderr
    assert "\x1b" not in done.stderr


def test_the_default_is_json_where_a_line_would_lose_the_box(run):
    done = run("sudoku", "convert", "." * 36, "--box", "3x2")
    assert json.loads(done.stdout)["box"] == [3, 2]
    refused = run("sudoku", "convert", "." * 36, "--box", "3x2", "--format", "line")
    assert refused.returncode == 2
    assert "box shape" in refused.stderr


@pytest.mark.parametrize(
    ("command", "name"),
    [("solve", "csv"), ("solve", "json"), ("rate", "line"), ("rate", "csv"), ("rate", "json")],
)
def test_what_a_command_prints_reads_back(run, command, name):
    done = run("sudoku", command, "--format", name, stdin=f"{LINE}\n123\n{OTHER}\n")
    first, bad, last = outcomes(done.stdout)
    assert (first, type(bad), last) == (CLUES, int, OTHER_CLUES)


@pytest.mark.parametrize("name", ["line", "grid"])
def test_solutions_read_back_in_their_alphabet(run, name):
    done = run("sudoku", "solve", "0" + "." * 254 + "F", "--format", name)
    solution = sudoku.parse(done.stdout)
    assert solution.alphabet == "0123456789ABCDEF"
    assert (solution[0][0], solution[15][15], min(map(min, solution))) == (1, 16, 1)


@pytest.mark.parametrize("name", ["grid", "csv", "ipuz"])
def test_generated_puzzles_read_back_without_their_solutions(run, name):
    done = run("sudoku", "generate", "--count", 2, "--size", 6, "--seed", 1, "--format", name)
    made = sudoku.generate_many(2, size=6, seed=1)
    assert outcomes(done.stdout) == [generated.puzzle.clues for generated in made]
