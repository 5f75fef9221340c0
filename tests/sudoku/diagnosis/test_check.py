import json
from itertools import combinations, product
from random import Random

import pytest

from gridwright import sudoku
from gridwright._deadline import Deadline
from gridwright.sudoku.diagnosis.sat_fixes import sat_fixes
from gridwright.sudoku.formats.fpuzzles import from_fpuzzles
from tests.support import sudoku as plain
from tests.support.sat import CLASHING, DROPPED_CLUE, TWO_SOLUTIONS, UNIQUE, shuffled_grid


def changed(rows, changes):
    return [[changes.get((r, c), v) for c, v in enumerate(row)] for r, row in enumerate(rows)]


def plain_fixes(rows):
    side = len(rows)
    changes = product(product(range(side), repeat=2), range(side + 1))
    return [(cell, v) for cell, v in changes if plain.count(changed(rows, {cell: v}), 2) == 1]


def test_a_dropped_clue_is_among_the_fixes():
    diagnosis = sudoku.check(DROPPED_CLUE)
    assert diagnosis.status == "multiple"
    assert ((5, 2), 5) in diagnosis.fixes
    assert "r6c3: add 5" in str(diagnosis)


@pytest.mark.parametrize("engine", ["native", "sat"])
def test_either_engine_gives_the_verdict(engine):
    found = sudoku.check_many([UNIQUE, TWO_SOLUTIONS, CLASHING], engine=engine)
    assert [each.status for each in found] == ["unique", "multiple", "none"]


def test_the_command_keeps_to_the_engine_that_was_chosen(run):
    past_the_native_limit = json.dumps([[0] * 36] * 36)
    done = run("sudoku", "check", past_the_native_limit, "--engine", "native")
    assert (done.returncode, "sides up to 25" in done.stderr) == (2, True)


def test_the_cells_in_which_two_solutions_differ_are_shown():
    assert sudoku.check(TWO_SOLUTIONS).differences == ((0, 0), (0, 2), (1, 0), (1, 2))


@pytest.mark.parametrize("doubted_at_once", [2, 256])
def test_fixes_are_exactly_those_that_trying_every_change_finds(doubted_at_once):
    random = Random(doubted_at_once)
    seen = set()
    for number in range(24):
        rows = plain.random_puzzle(random, random.randint(2, 7), (2, 2), mistakes=number % 3)
        diagnosis = sudoku.check(rows)
        if diagnosis.status != "unique":
            assert list(diagnosis.fixes) == plain_fixes(rows)
            solvable = diagnosis.status == "multiple"
            in_shares = sat_fixes(diagnosis.puzzle, solvable, Deadline(), at_once=doubted_at_once)
            assert sorted(in_shares) == plain_fixes(rows)
            seen.add((diagnosis.status, bool(diagnosis.fixes)))
    assert len(seen) == 4


@pytest.mark.parametrize("text", [DROPPED_CLUE, "4" + UNIQUE[1:], "1" + UNIQUE[1:]])
def test_kernel_and_sat_find_the_same_fixes(text):
    diagnosis = sudoku.check(text)
    by_sat = sat_fixes(diagnosis.puzzle, bool(diagnosis.solutions), Deadline())
    assert tuple(sorted(by_sat)) == diagnosis.fixes != ()


def test_a_typing_mistake_in_a_large_grid_is_found():
    rows = shuffled_grid(Random(1), (5, 5), 0.75)
    cell = next((0, column) for column in range(25) if rows[0][column])
    right = rows[0][cell[1]]
    assert (cell, right) in sudoku.check(changed(rows, {cell: right % 25 + 1})).fixes


def test_no_smaller_set_of_clues_can_be_erased():
    random = Random(3)
    sizes = set()
    for _ in range(25):
        rows = plain.random_puzzle(random, 9, (2, 2), mistakes=5)
        if erase := sudoku.check(rows).erase:
            sizes.add(len(erase))
            clues = [(r, c) for r, c in product(range(4), repeat=2) if rows[r][c]]
            assert plain.count(changed(rows, dict.fromkeys(erase, 0)), 1)
            for fewer in combinations(clues, len(erase) - 1):
                assert not plain.count(changed(rows, dict.fromkeys(fewer, 0)), 1)
    assert len(sizes) > 1


def test_wrong_entries_are_pointed_out():
    entries = plain.rows_of(".43......" + "." * 7)
    puzzle = sudoku.Puzzle(plain.rows_of("3" + TWO_SOLUTIONS[1:]), entries=entries)
    assert sudoku.check(puzzle).mistakes == ((0, 2),)


def test_two_sandwich_clues_that_contradict_each_other_are_named():
    sums = [{"cell": "R1C0", "value": "0"}, {"cell": "R1C10", "value": "35"}]
    draft = {"size": 9, "grid": [[{}] * 9] * 9, "sandwichsum": sums}
    diagnosis = sudoku.check(from_fpuzzles(draft, print))
    assert (diagnosis.status, len(diagnosis.contradiction.rules)) == ("none", 2)
    assert all(str(rule) in str(diagnosis) for rule in diagnosis.puzzle.rules)


def test_the_command_gives_a_record_for_each_puzzle(run):
    done = run(
        "sudoku", "check", "--format", "json", stdin=f"{UNIQUE}\n{CLASHING}\n{DROPPED_CLUE}\n"
    )
    unique, clashing, several = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, unique["status"], unique["fixes"]) == (1, "unique", [])
    assert clashing["clashes"] == [{"value": 1, "unit": "row 1", "cells": [[0, 0], [0, 1]]}]
    assert several["line"] == 3
    assert {"cell": [5, 2], "value": 5} in several["fixes"]
    assert run("sudoku", "check", UNIQUE).returncode == 0


def test_a_row_that_causes_many_clashes_is_named():
    rows = shuffled_grid(Random(1), (7, 7), 1)
    rows[4] = rows[4][::-1]
    assert "involve row 5." in str(sudoku.check(rows))


def test_two_mistakes_that_clash_are_erased_on_a_grid_of_any_size():
    rows = shuffled_grid(Random(2), (7, 7), 1)
    mistakes = {(0, 0): rows[0][9], (20, 30): rows[20][1]}
    assert sudoku.check(changed(rows, mistakes)).erase == tuple(mistakes)


def test_a_rule_with_no_wording_is_named_by_its_class():
    class Impossible:
        def add_clauses(self, encoder):
            encoder.formula.add([])

        def check(self, grid, geometry):
            return False

    assert "\n  Impossible\n" in str(
        sudoku.check(sudoku.Puzzle([[0] * 4] * 4, rules=[Impossible()]))
    )
