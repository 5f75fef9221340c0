import os
import signal
import subprocess
import sys
from itertools import combinations, product
from random import Random

import pytest

from gridwright._deadline import Deadline
from gridwright.sat import Formula, Solver
from gridwright.sat.dimacs import dimacs_blocks
from gridwright.sat.embedded import INCREMENTAL
from gridwright.sat.formula import at_most_one_size
from gridwright.sat.maxsat import satisfy_most
from tests.support.sat import parse_dimacs, pigeonhole

VARIABLES = 8


def random_formula(random, clauses):
    formula = Formula()
    variables = formula.new_variables(VARIABLES)
    for _ in range(clauses):
        formula.add(v * random.choice((1, -1)) for v in random.sample(variables, 3))
    return formula


def padded(formula):
    """Large enough to be searched in a worker, and true for the same values as before."""
    formula.at_most_one(formula.new_variables(700), pairwise=True)
    return formula


def truth_table(formula):
    rows = map(set, product(*((v, -v) for v in range(1, VARIABLES + 1))))
    return [row for row in rows if all(row.intersection(c) for c in formula.clauses())]


@pytest.mark.parametrize("size", [1, 2, 16, 17, 30])
def test_exactly_one_admits_each_literal_alone_and_nothing_else(size):
    formula = Formula()
    literals = formula.new_variables(size)
    formula.exactly_one(literals)
    assert formula.clause_count == len(list(formula.clauses())) == 1 + at_most_one_size(size)
    with Solver(formula) as solver:
        assert all(solver.solve([literal]) for literal in literals)
        assert not any(solver.solve(pair) for pair in combinations(literals, 2))
        assert not solver.solve(-literal for literal in literals)


@pytest.mark.parametrize("name", [None, "minicard"])
@pytest.mark.parametrize("groups", [[[1, -2, 3], [3, 4, -5, 6], [-1, 7, 8]], [[1, 2], []]])
def test_exactly_one_of_each_group_has_the_models_of_the_definition(name, groups):
    formula = Formula()
    formula.new_variables(VARIABLES)
    with Solver(formula, name) as solver:
        solver.add_exactly_one(groups)
        for row in product(*((v, -v) for v in range(1, VARIABLES + 1))):
            assert solver.solve(row) == all(len(set(row) & set(group)) == 1 for group in groups)


def test_at_most_one_of_many_is_not_quadratic():
    formula = Formula()
    formula.at_most_one(formula.new_variables(256))
    assert formula.clause_count < 4 * 256


@pytest.mark.parametrize("size", [3, 20])
def test_guarded_clauses_bind_only_under_their_selector(size):
    formula = Formula()
    selector, *literals = formula.new_variables(size + 1)
    with formula.guarded(selector):
        formula.at_most_one([formula.true, *literals])
    with Solver(formula) as solver:
        assert solver.solve(literals)
        assert solver.solve([selector])
        assert not solver.solve([selector, literals[0]])


def test_a_contradiction_is_written_without_an_empty_clause():
    formula = Formula()
    formula.add([])
    assert parse_dimacs("".join(dimacs_blocks(formula))) == (1, [[1], [-1]])


def test_no_line_is_too_long_for_zchaff():
    formula = Formula()
    formula.add(formula.new_variables(20_000))
    text = "".join(dimacs_blocks(formula))
    assert max(map(len, text.splitlines())) < 65_535
    assert parse_dimacs(text)[1] == [list(range(1, 20_001))]


@pytest.mark.parametrize("name", INCREMENTAL)
def test_verdicts_and_minimal_cores_agree_with_a_truth_table(name):
    random = Random(1)
    for _ in range(15):
        formula = random_formula(random, 20)
        models = truth_table(formula)
        wanted = {v * random.choice((1, -1)) for v in random.sample(range(1, VARIABLES + 1), 4)}
        with Solver(formula, name) as solver:
            solver.prefer([1, -2])
            assert solver.solve(wanted) == any(wanted <= model for model in models)
            if not solver.solve(wanted):
                core = set(solver.minimal_core(wanted))
                assert not any(core <= model for model in models)
                assert all(any(core - {spare} <= model for model in models) for spare in core)


def test_as_many_wishes_are_met_as_in_the_best_row_of_a_truth_table():
    random = Random(2)
    wishes = range(1, VARIABLES + 1)
    for _ in range(40):
        formula = random_formula(random, 28)
        most = max(
            (len(model.intersection(wishes)) for model in truth_table(formula)), default=None
        )
        with Solver(formula) as solver:
            found = satisfy_most(solver, wishes)
            assert (None if found is None else sum(map(solver.is_true, wishes))) == most


def test_a_budget_of_conflicts_leaves_the_solver_usable():
    with Solver(pigeonhole(6)) as solver:
        assert solver.solve_within([], 5) is None
        assert solver.solve() is False


@pytest.mark.parametrize(
    ("name", "large"),
    [*((name, False) for name in INCREMENTAL), ("kissat404", False), ("cadical195", True)],
)
def test_a_hopeless_search_stops_at_its_deadline(name, large):
    formula = padded(pigeonhole(20)) if large else pigeonhole(20)
    formula.deadline = Deadline(0.1)
    with Solver(formula, name) as solver, pytest.raises(TimeoutError):
        solver.solve()


def test_a_large_formula_has_the_models_and_cores_of_its_truth_table():
    formula = random_formula(Random(3), 25)
    models = truth_table(formula)
    with Solver(padded(formula)) as solver:
        assert solver.solve()
        assert set(solver.model[:VARIABLES]) in models
        core = set(solver.minimal_core([1, 2, 3, -1]))
    assert not any(core <= model for model in models)
    assert all(any(core - {spare} <= model for model in models) for spare in core)


@pytest.mark.parametrize("name", ["cadical195", "glucose4", "minicard"])
def test_ctrl_c_during_a_search_leaves_the_program_able_to_go_on(name):
    interrupt = f"import os, time; time.sleep(0.3); os.kill({os.getpid()}, {signal.SIGINT:d})"
    with (
        pytest.raises(KeyboardInterrupt),
        subprocess.Popen([sys.executable, "-c", interrupt]),
        Solver(pigeonhole(20), name) as solver,
    ):
        solver.solve()
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])
    with Solver(pigeonhole(4)) as solver:
        assert solver.solve() is False
