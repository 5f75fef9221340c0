"""The native engine for variants, against the plain solver, the rules' own checks and SAT."""

import subprocess
import sys
import threading
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from gridwright import sudoku
from gridwright._deadline import Cancelled, Deadline, cancel_this_thread_on
from gridwright.sudoku.engines.propagation.compiled import Compiled
from gridwright.sudoku.engines.propagation.stretches import StalledError
from gridwright.sudoku.engines.propagation.survey import estimate, possible_digits, tally
from gridwright.sudoku.model.constraints import IMPOSSIBLE, AllDifferent, DigitSets, Sum
from tests.support import sudoku as plain
from tests.support.random_constraints import (
    KINDS,
    Stating,
    plain_solutions,
    random_draft,
    shuffled_grid,
)
from tests.support.variants import blank

EVERY_KIND = sorted(KINDS)
# The published count of 6x6 grids, over the 6! ways to fill the first row.
SIXES_WITH_A_FIRST_ROW = 28_200_960 // 720


def natively(puzzle):
    return sorted(sudoku.solutions(puzzle, engine="native"))


def six_with_a_first_row():
    return sudoku.Puzzle([range(1, 7), *blank(6).clues[1:]])


def drafts(seed, count):
    random = Random(seed)
    return [random_draft(random, (2, 3), 25, EVERY_KIND, 2) for _ in range(count)]


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_each_kind_of_constraint_admits_the_4x4_grids_that_its_check_does(kind):
    random, grids = Random(kind), sorted(plain.solutions(blank(4).clues))
    for _ in range(40):
        puzzle = random_draft(random, (2, 2), 16, [kind], random.randint(1, 3))
        assert natively(puzzle) == [g for g in grids if all(r.check(g) for r in puzzle.rules)]


@pytest.mark.parametrize(
    ("box", "blanks", "tries"),
    [((1, 5), 17, 20), ((2, 3), 25, 30), ((3, 3), 50, 20), ((3, 4), 75, 6), ((4, 5), 170, 2)],
)
def test_mixtures_have_the_solutions_that_the_plain_solver_finds(box, blanks, tries):
    random = Random(blanks)
    for _ in range(tries):
        puzzle = random_draft(random, box, blanks, EVERY_KIND, 6)
        assert natively(puzzle) == plain_solutions(puzzle)


@pytest.mark.parametrize(("box", "blanks", "rules"), [((2, 3), 36, 14), ((3, 3), 68, 30)])
def test_mixtures_with_few_clues_have_as_many_solutions_as_sat_finds(box, blanks, rules):
    random = Random(rules)
    for _ in range(8):
        puzzle = random_draft(random, box, blanks, [*EVERY_KIND, "cage", "sum"], rules)
        native, sat = (sudoku.count(puzzle, limit=150, engine=name) for name in ("native", "sat"))
        assert native == sat


@pytest.mark.parametrize("box", [(4, 4), (5, 5)])
def test_large_plain_grids_are_solved_natively(box):
    clues = [list(row) for row in shuffled_grid(Random(1), box)]
    for row, column in product(range(len(clues)), range(0, len(clues), 3)):
        clues[row][(row + column) % len(clues)] = 0
    assert plain.solves(sudoku.solve(clues, engine="native").solution, clues)


@pytest.mark.parametrize(
    ("constraint", "count"),
    [
        (IMPOSSIBLE, 0),
        (Sum((), 0), 288),
        (Sum((), 1), 0),
        (Sum(((0, 0), (3, 3)), 10**9), 0),
        (DigitSets(((0, 0),), ()), 0),
        (AllDifferent(((0, 0), (1, 2), (2, 1), (3, 3), (0, 3))), 0),
    ],
)
def test_constraints_that_are_empty_or_cannot_hold(constraint, count):
    rule = Stating((constraint,), (), lambda digits: count > 0)
    assert sudoku.count(blank(4, rule), engine="native").count == count


def test_a_grid_that_fails_the_plain_check_is_not_given_as_a_solution():
    result = sudoku.solve(blank(4, Stating((), (), lambda digits: False)), engine="native")
    assert (result.status, result.solution) == ("error", None)


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_count_does_not_depend_on_the_jobs(jobs):
    puzzle = six_with_a_first_row()
    assert sudoku.count(puzzle, jobs=jobs)[1:3] == (SIXES_WITH_A_FIRST_ROW, True)
    assert sudoku.count(puzzle, jobs=jobs, limit=30_000)[1:3] == (30_000, False)


def test_one_solution_of_a_plain_grid_stands_for_each_shuffle_of_the_unused_digits():
    counted = sudoku.count(blank(6), limit=10**8, timeout=60)
    assert counted[1:3] == (720 * SIXES_WITH_A_FIRST_ROW, True)
    for grid in ("1" + "." * 15, ".3" + "." * 13 + "2"):
        assert sudoku.count(grid).count == plain.count(grid)
    assert sudoku.count(blank(4), limit=100)[1:3] == (100, False)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_count_keeps_to_its_time(jobs):
    counted = sudoku.count(blank(8), limit=10**30, timeout=0.1, jobs=jobs, engine="native")
    assert (counted.status, counted.exact) == ("timeout", False)


def test_a_count_can_be_cancelled():
    cancelled, outcome = threading.Event(), []

    def count():
        cancel_this_thread_on(cancelled)
        try:
            sudoku.count(blank(8), limit=10**30, engine="native")
        except Cancelled:
            outcome.append("cancelled")

    thread = threading.Thread(target=count, daemon=True)
    thread.start()
    threading.Timer(0.05, cancelled.set).start()
    thread.join(30)
    assert outcome == ["cancelled"]


def test_a_quick_variant_loads_nothing_of_sat():
    code = (
        "import sys; from gridwright import sudoku; from gridwright.sudoku.variants import *;"
        "sudoku.solve(sudoku.Puzzle([[0] * 9] * 9, rules=[AntiKnight()])); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pysat", "gridwright.sat", "gridwright.sudoku.engines.sat"} & set(loaded)


@pytest.mark.parametrize("solutions", [0, 1, 3])
def test_sat_goes_on_where_the_search_stalls(solutions):
    class Stalling(Compiled):
        def start(self, enough, deadline):
            run = super().start(enough, deadline)
            stretch = run.stretch

            def stretch_or_stall(most=1, **options):
                if run.found >= solutions:
                    raise StalledError
                return stretch(1, **options)

            run.stretch = stretch_or_stall
            return run

    for puzzle in drafts(1, 4):
        compiled, expected = Stalling(puzzle), plain_solutions(puzzle)
        assert sorted(grid for group in compiled.listing(Deadline()) for grid in group) == expected
        assert compiled.count(10**6, Deadline()).found == len(expected)
        assert possible_digits(compiled, Deadline()) == possible_digits(
            Compiled(puzzle), Deadline()
        )


def test_a_compiled_puzzle_answers_for_changed_clues_and_rules():
    for puzzle in drafts(2, 8):
        compiled = Compiled(puzzle)
        clue = next((r, c) for r, c in puzzle.geometry.cells if puzzle.clues[r][c])
        for changed in (
            compiled.with_clue(clue, 0),
            compiled.with_clue(clue, 0).without_candidate(clue, puzzle.clues[clue[0]][clue[1]]),
            compiled.without_candidate((0, 0), 1).with_rules(puzzle.rules[1:]),
            compiled,
        ):
            assert changed.solve(10**6, Deadline()).found == len(plain_solutions(changed.puzzle))
        assert compiled.puzzle == puzzle


def test_tallies_and_possible_digits_are_those_of_all_the_solutions():
    random = Random(3)
    for _ in range(6):
        puzzle = random_draft(random, (2, 3), 30, EVERY_KIND, 2)
        grids = natively(puzzle)
        counts = tuple(
            tuple(
                tuple(sum(grid[r][c] == digit for grid in grids) for digit in range(1, 7))
                for c in range(6)
            )
            for r in range(6)
        )
        digits = tuple(
            tuple(tuple(sorted({grid[r][c] for grid in grids})) for c in range(6)) for r in range(6)
        )
        assert tally(Compiled(puzzle), 10**6, Deadline()) == (len(grids), counts, True)
        assert possible_digits(Compiled(puzzle), Deadline()) == (digits, True)


@pytest.mark.unsanitized
def test_the_estimate_for_an_empty_grid_is_near_the_published_count():
    estimated = estimate(Compiled(blank(9)), Deadline())
    assert estimated.total == pytest.approx(6_670_903_752_021_072_936_960, rel=0.3)
    assert sum(estimated.by_digit[4][4]) == pytest.approx(estimated.total)


def test_a_puzzle_with_no_solution_has_no_estimate():
    broken = replace(blank(4), rules=(Stating((IMPOSSIBLE,), (), lambda digits: False),))
    assert estimate(Compiled(broken), Deadline()) is None
