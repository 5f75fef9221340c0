"""`sudoku solve` and `sudoku count`, as a user runs them."""

import csv
import json
import os
import signal
import subprocess
import sys
import time

import pytest

from gridwright import sudoku
from tests.sudoku.engines.samples import (
    CLASH,
    DROPPED_CLUE,
    EMPTY,
    HARD,
    SMALL,
    all_solutions,
    assert_right,
    lines,
)
from tests.support import sudoku as plain

COMMAND = [sys.executable, "-m", "gridwright", "sudoku"]


def text_of(puzzles):
    return "".join(f"{puzzle}\n" for puzzle in puzzles)


def solution_of(puzzle):
    (grid,) = all_solutions(puzzle)
    return plain.line_of(grid)


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_unique_solution_is_printed_alone(run):
    done = run("sudoku", "solve", HARD)
    assert (done.stdout, done.stderr, done.returncode) == (f"{solution_of(HARD)}\n", "", 0)


def test_clashing_clues_are_named(run):
    done = run("sudoku", "solve", CLASH)
    assert (done.stdout, done.returncode) == ("none\n", 1)
    assert "No solution: 1 is in row 1 twice (r1c1, r1c2)." in done.stderr
    assert "sudoku check" in done.stderr


def test_a_second_solution_is_noticed_unless_first_is_asked_for(run):
    done = run("sudoku", "solve", DROPPED_CLUE)
    assert_right(DROPPED_CLUE, *reversed(done.stdout.split()))
    assert (done.returncode, "sudoku check" in done.stderr) == (0, True)
    done = run("sudoku", "solve", DROPPED_CLUE, "--first")
    assert (done.stdout.split()[1], done.stderr) == ("solved", "")


@pytest.mark.parametrize("engine", ["native", "sat"])
def test_json_records_keep_the_order_and_lines_of_a_file_with_a_bad_puzzle(run, tmp_path, engine):
    puzzles = [*lines()[:8], HARD[:70], *lines()[8:16]]
    (tmp_path / "book.txt").write_text(text_of(["# a book", *puzzles]))
    done = run("sudoku", "solve", "book.txt", "--format", "json", "--engine", engine, cwd=tmp_path)
    assert done.returncode == 2
    assert "book.txt, line 10" in done.stderr
    for line, (puzzle, record) in enumerate(zip(puzzles, records(done), strict=True), start=2):
        assert record["line"] == line
        if line == 10:
            assert record["status"] == "invalid"
        else:
            assert plain.line_of(record["puzzle"]) == puzzle
            assert_right(puzzle, record["status"], record["solution"])


def test_csv_has_a_header_and_a_row_for_each_puzzle(run):
    done = run("sudoku", "solve", "--format", "csv", stdin=text_of([*lines(), HARD[:70]]))
    *rows, bad = csv.DictReader(done.stdout.splitlines())
    assert ([row["puzzle"] for row in rows], bad["status"]) == (lines(), "invalid")
    for row in rows:
        assert_right(row["puzzle"], row["status"], row["solution"])


@pytest.mark.parametrize("format", ["line", "grid", "csv", "json"])
def test_what_solve_prints_reads_back(run, tmp_path, format):
    run("sudoku", "solve", HARD, HARD, "--format", format, "-o", tmp_path / "out")
    expected = HARD if format in ("csv", "json") else solution_of(HARD)
    assert [plain.line_of(puzzle) for puzzle in sudoku.read(tmp_path / "out")] == [expected] * 2


def test_a_puzzle_that_a_line_cannot_carry_is_printed_as_json_and_refused_as_csv(run):
    arguments = "sudoku", "solve", "." * 36, "--box", "3x2"
    (record,) = records(run(*arguments))
    assert plain.solves(record["solution"], "." * 36, (3, 2))
    done = run(*arguments, "--format", "csv")
    assert (done.returncode, "use json" in done.stderr) == (2, True)


def test_remarks_do_not_flood_a_long_run(run):
    done = run("sudoku", "solve", stdin=text_of([DROPPED_CLUE] * 5000 + [CLASH] * 2000))
    assert (len(done.stdout.splitlines()), done.returncode) == (7000, 1)
    assert len(done.stderr.splitlines()) < 25
    assert "line 5001: No solution: 1 is in row 1 twice" in done.stderr
    assert "5,000 puzzles have more than one solution" in done.stderr
    assert "2,000 puzzles have no solution" in done.stderr


@pytest.mark.parametrize(
    ("puzzle", "options"), [(DROPPED_CLUE, []), (DROPPED_CLUE, ["--engine=sat"]), (SMALL, [])]
)
def test_all_prints_every_solution(run, puzzle, options):
    done = run("sudoku", "solve", puzzle, "--all", "--format", "json", *options)
    grids = [plain.rows_of(record["solution"]) for record in records(done)]
    assert sorted(grids) == sorted(all_solutions(puzzle))
    assert "More than" not in done.stderr


@pytest.mark.parametrize("engine", ["native", "sat"])
@pytest.mark.parametrize(("limit", "has_more"), [(25, True), (26, False)])
def test_a_limit_says_whether_there_are_more(run, engine, limit, has_more):
    done = run("sudoku", "solve", DROPPED_CLUE, "--limit", limit, "--engine", engine)
    assert len(set(done.stdout.splitlines())) == limit
    assert (f"More than {limit} solutions" in done.stderr, done.returncode) == (has_more, 0)


def test_count_prints_a_number_for_each_puzzle(run):
    done = run("sudoku", "count", stdin=text_of([*lines(), EMPTY]))
    expected = [str(len(all_solutions(line))) for line in lines()]
    assert (done.stdout.split(), done.returncode) == ([*expected, "1000000+"], 1)
    assert "line 46: More than 1,000,000 solutions." in done.stderr


def test_a_count_that_reaches_its_limit_is_not_exact(run):
    done = run("sudoku", "count", "." * 16, EMPTY, "--limit", 288, "--format", "json")
    assert [(each["count"], each["exact"]) for each in records(done)] == [(288, True), (288, False)]
    assert done.returncode == 0


def test_a_timeout_is_for_each_puzzle_and_is_undecided(run):
    puzzles = text_of([HARD, EMPTY, DROPPED_CLUE])
    done = run("sudoku", "count", "--limit", 10**15, "--timeout", 0.3, stdin=puzzles)
    first, second, third = done.stdout.splitlines()
    assert (first, second.lstrip("0123456789"), third) == ("1", "+ timeout", "26")
    assert (done.returncode, "line 2: At least" in done.stderr) == (3, True)


def test_a_list_that_runs_out_of_time_ends_by_saying_so(run):
    done = run("sudoku", "solve", EMPTY, "--limit", 10**15, "--timeout", 0.05)
    assert (done.stdout.endswith("timeout\n"), done.returncode) == (True, 3)


def test_the_output_may_not_replace_the_proof(run, tmp_path):
    done = run("sudoku", "solve", HARD, "--proof", "p", "-o", "p.cnf", cwd=tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])


def test_a_proof_is_written_for_exactly_one_puzzle(run, tmp_path):
    done = run("sudoku", "solve", HARD, "--proof", "p.drat", cwd=tmp_path)
    assert (done.stdout, "no second solution" in done.stderr) == (f"{solution_of(HARD)}\n", True)
    assert (tmp_path / "p.drat").exists()
    assert run("sudoku", "solve", HARD, HARD, "--proof", "p.drat", cwd=tmp_path).returncode == 2


@pytest.mark.parametrize(
    "options",
    ["--first --all", "--limit 2 --proof p", "--engine native --encoding minimal", "--limit 0"],
)
def test_options_that_conflict_are_refused(run, tmp_path, options):
    done = run("sudoku", "solve", HARD, *options.split(), cwd=tmp_path)
    assert (done.stdout, done.returncode) == ("", 2)


def test_the_native_engine_refuses_only_the_puzzles_that_it_cannot_take(run):
    too_large = json.dumps([[0] * 36] * 36)
    done = run("sudoku", "solve", too_large, HARD, "--engine", "native")
    assert (done.stdout.split(), done.returncode) == (["invalid", solution_of(HARD)], 2)


def test_a_slow_producer_gets_each_answer_before_it_sends_the_next():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "solve", "--jobs", "2"], **pipes) as process:
        for _ in range(3):
            print(HARD, file=process.stdin, flush=True)
            assert process.stdout.readline() == f"{solution_of(HARD)}\n"


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_an_endless_count(jobs):
    arguments = [*COMMAND, "count", HARD, EMPTY, EMPTY, "--limit", str(10**15), "--jobs", jobs]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"1\n"
            time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
        finally:
            process.kill()


def test_on_a_terminal_clues_and_solved_digits_look_different():
    screen, terminal = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    subprocess.run([*COMMAND, "solve", HARD], stdout=terminal, env=environment, check=True)
    os.close(terminal)
    shown = b""
    while b"only solution" not in shown:
        shown += os.read(screen, 4096)
    os.close(screen)
    blanks = HARD.count(".")
    assert (shown.count(b"\x1b[1m"), shown.count(b"\x1b[36m")) == (81 - blanks, blanks)


@pytest.mark.acceptance
@pytest.mark.parametrize("name", ["17-clue", "top1465", "hardest", "many-solutions"])
def test_every_public_puzzle_gets_its_verdict_and_a_true_solution(run, data, name):
    path = data / "sudoku-9x9" / f"{name}.txt"
    answers = run("sudoku", "solve", path).stdout.splitlines()
    for puzzle, answer in zip(plain.puzzle_lines(path), answers, strict=True):
        assert answer[81:] == (" multiple" if name == "many-solutions" else "")
        assert plain.solves(answer[:81], puzzle)


@pytest.mark.acceptance
def test_counts_of_public_puzzles_equal_those_of_qqwing(run, data, program):
    puzzles = text_of(plain.puzzle_lines(data / "sudoku-9x9" / "many-solutions.txt")[::10])
    arguments = [program("qqwing"), "--solve", "--count-solutions", "--nosolution"]
    theirs = subprocess.check_output(arguments, input=puzzles, text=True).split()
    assert run("sudoku", "count", stdin=puzzles).stdout.split() == list(filter(str.isdigit, theirs))
