"""Diagnosis and hints, against a list of all 4x4 grids; and the commands on a variant."""

import json
import subprocess
from itertools import islice

import pytest

from gridwright import sudoku
from gridwright._deadline import Deadline
from gridwright.sudoku import variants as v
from gridwright.sudoku.diagnosis.contradictions import contradiction
from gridwright.sudoku.engines.sat.search import possible_digits
from gridwright.sudoku.logic import forced_digits as forcing
from gridwright.sudoku.logic.forced_digits import forced_digits
from tests.support import sudoku as plain
from tests.support.drafts import GEOMETRY, drafts, grids_with, without_each
from tests.support.variants import blank, fpuzzle


def test_a_contradiction_is_real_and_has_nothing_spare():
    for puzzle, clues in islice(drafts(solvable=False), 25):
        rules, cells = contradiction(puzzle, Deadline())
        named = {cell: clues[cell] for cell in cells}
        assert not grids_with(rules, named)
        assert all(grids_with(fewer, named) for fewer in without_each(rules))
        assert all(grids_with(rules, {c: clues[c] for c in fewer}) for fewer in without_each(cells))


def test_given_pencil_marks_are_named_among_the_causes():
    candidates = [[[2, 4] if (r, c) == (0, 0) else range(1, 5) for c in range(4)] for r in range(4)]
    rules, _ = contradiction(blank(4, v.Odd("r1c1"), candidates=candidates), Deadline())
    assert list(map(str, rules)) == ["candidates 2 4 (r1c1)", "odd cell (r1c1)"]


def test_open_digits_and_forced_digits_match_the_list_of_solutions():
    for puzzle, clues in islice(drafts(solvable=True), 12):
        grids = grids_with(puzzle.rules, clues)
        digits = {(r, c): tuple(sorted({g[r][c] for g in grids})) for r, c in GEOMETRY.cells}
        assert sum(possible_digits(puzzle, Deadline()), ()) == tuple(digits.values())
        for (row, column), digit, rules, _ in forced_digits(puzzle, Deadline()):
            assert {grid[row][column] for grid in grids_with(rules, clues)} == {digit}
            for fewer in without_each(rules):
                assert len({grid[row][column] for grid in grids_with(fewer, clues)}) > 1
            clues[row, column] = digit
        assert set(clues) == {cell for cell in digits if len(digits[cell]) == 1}


def test_a_hint_says_so_where_its_rules_could_not_be_thinned(killer, monkeypatch):
    assert "Fewer" not in sudoku.explain(killer.puzzle, techniques="forced-digit").text
    for budget in "_CONFLICTS_TO_THIN", "_SHORT_PROOF":
        monkeypatch.setattr(forcing, budget, 0)
    [step] = sudoku.hint(killer.puzzle, techniques="forced-digit").steps
    [(row, column, digit)] = step.placements
    assert killer.solution[row][column] == digit
    assert "Fewer of them may do" in step.text


class CornerIsOne:
    __hash__ = None

    def add_clauses(self, encoder):
        encoder.formula.add([encoder.holds((0, 0), 1)])

    def check(self, grid, geometry):
        return grid[0][0] == 1


def test_a_rule_of_ones_own_needs_no_hash_and_no_name():
    own = CornerIsOne()
    assert "r1c1 must be 1, by this rule: CornerIsOne." in sudoku.hint(blank(4, own)).text
    broken = blank(4, own, v.Odd("r2c2"), v.Even("r1c1"))
    assert sudoku.check(broken).contradiction.rules == (own, v.Even("r1c1"))
    results = sudoku.solve_many([blank(4, own), broken], jobs=2)
    assert [result.status for result in results] == ["multiple", "none"]


def test_check_names_two_sandwich_clues_that_contradict(run):
    clues = [("R1C0", "0"), ("R0C5", "12"), ("R1C10", "35")]
    draft = fpuzzle(sandwichsum=[{"cell": cell, "value": value} for cell, value in clues])
    done = run("sudoku", "check", stdin=json.dumps(draft))
    assert done.returncode == 1
    assert "sandwich of 0 (r1c0)" in done.stdout
    assert "sandwich of 35 (r1c10)" in done.stdout
    assert "r0c5" not in done.stdout


@pytest.fixture(scope="module")
def killer():
    return sudoku.generate(variant="killer", size=6, seed=1)


def test_a_variant_is_hinted_by_its_rules_and_rated_on_our_scale(killer):
    [step] = sudoku.hint(killer.puzzle).steps
    assert step.placements or step.eliminations
    for row, column, digit in *step.placements, *step.eliminations:
        assert (killer.solution[row][column] == digit) == ((row, column, digit) in step.placements)
    assert "cage of" in step.text
    rating = sudoku.rate(killer.puzzle)
    assert rating.rating == max(step.rating for step in sudoku.explain(killer.puzzle).steps)
    assert rating.scale == "Gridwright"


def test_a_link_is_encoded_solved_outside_and_decoded(killer, run, program, tmp_path):
    link = sudoku.write([killer.puzzle], format="link").strip()
    formula, answer = tmp_path / "killer.cnf", tmp_path / "answer.txt"
    run("sudoku", "encode", link, "-o", formula)
    subprocess.run([program("minisat"), formula, answer], capture_output=True, check=False)
    decoded = run("sudoku", "decode", link, answer, "--format", "line")
    assert decoded.stdout.split()[0] == plain.line_of(killer.solution)
