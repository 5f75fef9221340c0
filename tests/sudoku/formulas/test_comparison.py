import csv
import json
import re
import subprocess
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest

from gridwright import InputError, sudoku
from tests.support.sat import (
    HIDDEN_CONTRADICTION,
    TWO_SOLUTIONS,
    UNIQUE,
    parse_dimacs,
    shuffled_grid,
)

KEYS = "line encoding solver status variables clauses decisions conflicts seconds".split()  # noqa: SIM905
PUZZLES = {UNIQUE: "unique", TWO_SOLUTIONS: "multiple", HIDDEN_CONTRADICTION: "none"}


def test_trials_come_in_the_order_given_on_the_formulas_of_encode():
    encodings, solvers = ["reduced", "minimal"], ["minisat22", "cadical195"]
    comparison = sudoku.compare(list(PUZZLES), encoding=encodings, solver=solvers)
    expected = product(PUZZLES, encodings, solvers)
    for trial, (puzzle, encoding, solver) in zip(comparison, expected, strict=True):
        variables, clauses = parse_dimacs(sudoku.encode(puzzle, encoding=encoding))
        assert (trial.encoding, trial.solver, trial.status) == (encoding, solver, PUZZLES[puzzle])
        assert (trial.variables, trial.clauses) == (variables, len(clauses))
        assert trial.seconds > 0
        assert list(trial.to_json()) == KEYS
    assert comparison[0].conflicts > 0
    assert comparison.totals[0].figures["decisions"] == sum(t.decisions for t in comparison[::4])


@pytest.mark.parametrize("name", ["minisat", "picosat", "cadical", "cryptominisat5"])
def test_a_programs_counts_are_those_that_it_prints_when_run_by_hand(program, tmp_path, name):
    (tmp_path / "f.cnf").write_text(sudoku.encode(UNIQUE, encoding="minimal"))
    command = [program(name), *["-v"] * (name == "picosat"), tmp_path / "f.cnf"]
    screen = subprocess.run(command, capture_output=True, text=True).stdout
    (trial,) = sudoku.compare(UNIQUE, encoding="minimal", solver=name)
    for figure in "decisions", "conflicts":
        count = getattr(trial, figure)
        assert re.search(rf"{figure} *: +{count}\s|c {count} {figure}", screen)
    assert trial.conflicts > 0


def test_a_cadical_that_needed_no_conflict_reports_zero(program):
    (trial,) = sudoku.compare("1234341221434.21", encoding="extended", solver=program("cadical"))
    assert trial.conflicts == 0


def test_zchaffs_counts_are_read_and_a_silent_solver_has_none(stand_in):
    zchaff = stand_in(
        "print('Instance Satisfiable\\n1 Random Seed Used\\t0')\n"
        "print('Num. of Decisions\\t\\t26\\nAdded Conflict Clauses\\t8\\nRESULT:\\tSAT')",
        "zchaff",
    )
    silent = stand_in("print('s SATISFIABLE\\nv 1 0')")
    solvers = zchaff, silent, "kissat404"
    trials = sudoku.compare("1234341221434.21", encoding="reduced", solver=solvers)
    assert [(t.status, t.decisions, t.conflicts) for t in trials[:2]] == [
        ("unique", 26, 8),
        ("unique", None, None),
    ]
    assert trials[2].status == "unique"


def test_a_wrong_claim_and_a_formula_past_the_limit_are_errors_in_their_rows(stand_in):
    (lie,) = sudoku.compare(UNIQUE, encoding="reduced", solver=stand_in("print('s UNSATISFIABLE')"))
    assert (lie.status, "has a solution" in lie.message) == ("error", True)
    full = shuffled_grid(Random(1), (9, 9), 1)
    too_large, small = sudoku.compare(full, encoding=["extended", "reduced"])
    assert (too_large.status, too_large.clauses, small.status) == ("error", None, "unique")


@pytest.mark.parametrize(
    "options",
    [{"encoding": "x"}, {"encoding": []}, {"solver": ["x-y"]}, {"solver": 3}, {"plot": "a.txt"}],
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(InputError):
        sudoku.compare(UNIQUE, **options)


def test_a_time_out_is_a_row_and_no_error(run, stand_in):
    solvers = "--solver", stand_in("time.sleep(99)"), "--solver=glucose4"
    options = "--encoding=reduced", "--timeout=1.5", "--format=json"
    done = run("sudoku", "compare", TWO_SOLUTIONS, *solvers, *options)
    slow, quick = map(json.loads, done.stdout.splitlines())
    assert (slow["status"], slow["decisions"], quick["status"]) == ("timeout", None, "multiple")
    assert done.returncode == 0


def test_csv_has_a_row_for_each_trial_and_for_a_bad_puzzle(run):
    done = run("sudoku", "compare", "--format=csv", stdin=f"{UNIQUE}\n{UNIQUE[1:]}\n")
    rows = list(csv.DictReader(done.stdout.splitlines()))
    assert list(rows[0]) == KEYS
    assert [(row["line"], row["status"]) for row in rows] == [("1", "unique")] * 4 + [
        ("2", "invalid")
    ]
    assert done.returncode == 2


def test_the_table_and_the_plot_show_the_totals(run, tmp_path):
    plot = tmp_path / "plot.svg"
    done = run("sudoku", "compare", UNIQUE, UNIQUE, "--encoding=extended", "--plot", plot)
    clauses = f"{2 * (11_988 + 81 - UNIQUE.count('.')):,}"
    total = done.stdout.splitlines()[-1].split()
    assert total[:7] == ["total", "extended", "cadical195", "2/2", "decided", "1,458", clauses]
    assert {"extended", "cadical195", clauses} <= set(ElementTree.parse(plot).getroot().itertext())
