"""Ratings: against the published bank, in batches, and where there is none."""

import csv
import json
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from gridwright import InputError, sudoku
from gridwright.sudoku.logic.ratings import rate_many
from gridwright.sudoku.logic.scale import difficulty_of, grade
from gridwright.sudoku.variants import AntiKnight
from tests.support import sudoku as reference
from tests.support.logic import CLASHING, CLASSIC, EXAMPLES, SEVERAL, bank, example, explained


def cells_of(puzzle):
    return [digit for row in reference.rows_of(puzzle) for digit in row]


@pytest.mark.parametrize("stride", [10, pytest.param(1, marks=pytest.mark.acceptance)])
@pytest.mark.unsanitized
def test_ratings_are_those_of_the_bank(data, stride):
    puzzles, ratings = zip(*bank(data)[::stride], strict=True)
    assert tuple(found.rating for found in rate_many(puzzles, jobs=2)) == ratings


def test_the_rating_is_that_of_the_hardest_step():
    for puzzle, _ in EXAMPLES:
        hardest = max(explained(puzzle).steps, key=lambda step: step.rating)
        found = sudoku.rate(puzzle)
        assert (found.rating, found.technique) == (hardest.rating, hardest.technique)


def test_the_bands_meet_without_gaps():
    edges = [1.0, 1.5, 1.7, 2.5, 2.6, 4.4, 4.5, 7.0, 7.1, 11.9]
    names = ["easy", "medium", "hard", "expert", "extreme"]
    assert list(map(difficulty_of, edges)) == [name for name in names for _ in range(2)]


def test_a_quick_rating_stops_past_its_cap():
    cells = cells_of(example("X-wing"))
    puzzle = sudoku.Puzzle([cells[start : start + 9] for start in range(0, 81, 9)])
    found = grade(puzzle, cap=3.2)
    assert (found.rating, found.is_solved) == (3.2, True)
    assert not grade(puzzle, cap=3.1).is_solved


def test_a_players_entries_and_marks_do_not_change_the_rating():
    puzzle = sudoku.parse(example("X-wing"))
    last = explained(example("X-wing")).steps[-1]
    assert sudoku.rate(replace(puzzle, entries=last.grid, candidates=last.marks)).rating == 3.2


@pytest.mark.parametrize(
    ("puzzle", "status", "words"),
    [
        (SEVERAL, "multiple", "more than one solution"),
        (CLASHING, "none", "no solution"),
        (replace(sudoku.parse(CLASSIC), rules=[AntiKnight()]), "none", "no solution"),
        ([[0] * 36] * 36, "invalid", "limit of 25"),
    ],
)
def test_some_puzzles_get_a_reason_and_no_rating(puzzle, status, words):
    found = sudoku.rate(puzzle)
    assert (found.status, found.rating, found.difficulty) == (status, None, None)
    assert words in found.message


def test_time_can_run_out(data):
    puzzle = reference.puzzle_lines(data / "sudoku-9x9" / "hardest.txt")[0]
    assert sudoku.rate(puzzle, timeout=0.01).status == "timeout"
    assert sudoku.explain(puzzle, timeout=0.01).status == "timeout"


def test_the_command_gives_a_record_for_each_puzzle_in_order(run):
    lines = [example("X-wing"), SEVERAL, CLASSIC[:-1], CLASHING, example("naked single")]
    done = run("sudoku", "rate", "--format", "json", "--jobs", 2, stdin="\n".join(lines))
    records = list(map(json.loads, done.stdout.splitlines()))
    assert [(each["line"], each["status"], each.get("rating")) for each in records] == [
        (1, "unique", 3.2),
        (2, "multiple", None),
        (3, "invalid", None),
        (4, "none", None),
        (5, "unique", 2.3),
    ]
    assert (records[0]["difficulty"], records[0]["technique"]) == ("hard", "X-wing")
    assert done.returncode == 2


@pytest.mark.parametrize("name", ["line", "csv", "json"])
def test_what_the_command_prints_names_the_scale_and_reads_back(run, name):
    puzzles = [CLASSIC, example("unique rectangle type 1"), SEVERAL]
    printed = run("sudoku", "rate", "--format", name, stdin="\n".join(puzzles)).stdout
    assert "Sukaku Explainer 1.15.10" in printed
    again = run("sudoku", "convert", "--format", "line", stdin=printed).stdout
    assert [line[:81] for line in again.splitlines()] == puzzles


def test_a_csv_row_names_its_line_and_id(run):
    table = f"id,puzzle\nfirst,{CLASSIC}\nsecond,{CLASSIC[1:]}\n"
    rows = csv.DictReader(run("sudoku", "rate", "--format", "csv", stdin=table).stdout.splitlines())
    good, bad = rows
    assert (good["line"], good["id"], good["rating"]) == ("2", "first", "1.2")
    assert (bad["line"], bad["status"], bad["scale"]) == ("3", "invalid", "")


def test_a_bad_timeout_is_not_blamed_on_the_puzzles(run):
    done = run("sudoku", "rate", CLASSIC, "--timeout", "nan")
    assert (done.returncode, done.stdout) == (2, "")


def test_rating_many_refuses_one_puzzle_and_names_a_bad_one():
    with pytest.raises(InputError, match="use rate for one puzzle"):
        rate_many(CLASSIC)
    with pytest.raises(InputError, match=r"puzzles\[1\]"):
        list(rate_many([CLASSIC, CLASSIC[1:]]))


@pytest.mark.unsanitized
def test_ctrl_c_ends_a_long_rating(data):
    hardest = data / "sudoku-9x9" / "hardest.txt"
    command = [sys.executable, "-m", "gridwright", "sudoku", "rate", "--jobs", "2", hardest]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode in (130, -signal.SIGINT)
    assert b"Traceback" not in errors
