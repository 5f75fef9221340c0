"""`analyse` and the fixes of `check`, against the list of all 4x4 grids."""

import json
from collections import Counter
from dataclasses import replace
from itertools import islice, product
from random import Random

import pytest

from gridwright import sudoku
from gridwright.sudoku import variants as v
from gridwright.sudoku.engines.propagation import survey
from tests.support import sudoku as plain
from tests.support.drafts import GEOMETRY, drafts, grids_with, without_each
from tests.support.sat import DROPPED_CLUE
from tests.support.variants import blank

SUDOKU_GRIDS = 6_670_903_752_021_072_936_960  # Felgenhauer and Jarvis


def with_clues(puzzle, clues):
    return replace(puzzle, clues=[[clues.get((r, c), 0) for c in range(4)] for r in range(4)])


def without(clues, cell):
    return {other: digit for other, digit in clues.items() if other != cell}


class ByClauses:
    """A rule that only SAT can take."""

    def __init__(self, rule):
        self.add_clauses, self.check = rule.add_clauses, rule.check


@pytest.mark.parametrize(("wrap", "count"), [(lambda rule: rule, 30), (ByClauses, 4)])
def test_an_open_draft_gets_its_count_digits_and_best_clues(wrap, count):
    opened = ((p, c) for p, c in drafts(solvable=True) if len(grids_with(p.rules, c)) > 1)
    for puzzle, clues in islice(opened, count):
        grids = grids_with(puzzle.rules, clues)
        found = sudoku.analyse(replace(puzzle, rules=list(map(wrap, puzzle.rules))))
        assert (found.status, found.count, found.exact) == ("multiple", len(grids), True)
        assert (found.estimate, found.incomplete) == (None, ())
        digits = [tuple(sorted({grid[r][c] for grid in grids})) for r, c in GEOMETRY.cells]
        assert list(sum(found.possible, ())) == digits
        left = Counter(((r, c), grid[r][c]) for grid in grids for r, c in GEOMETRY.cells)
        assert all(left[each.cell, each.value] == each.count for each in found.suggestions)
        least = sorted(count for count in left.values() if count < len(grids))[:10]
        assert [each.count for each in found.suggestions] == least


def test_a_unique_puzzle_gets_exactly_the_rules_and_clues_that_could_go():
    random, seen = Random(1), set()
    for puzzle, clues in islice(drafts(solvable=True), 30):
        rules = list(puzzle.rules)
        while len(grids := grids_with(rules, clues)) > 1:
            row, column = random.choice(GEOMETRY.cells)
            clues[row, column] = grids[0][row][column]
        found = sudoku.analyse(with_clues(puzzle, clues))
        assert (found.status, found.count, found.exact) == ("unique", 1, True)
        spare = [len(grids_with(fewer, clues)) == 1 for fewer in without_each(rules)]
        assert list(found.spare_rules) == [
            index for index, is_spare in enumerate(spare) if is_spare
        ]
        cells = [
            cell for cell in sorted(clues) if len(grids_with(rules, without(clues, cell))) == 1
        ]
        assert list(found.spare_clues) == cells
        seen.update(spare)
    assert seen == {True, False}


@pytest.mark.parametrize("solvable", [False, True])
def test_the_fixes_of_a_draft_are_those_that_trying_every_change_finds(solvable):
    fixable = 0
    for puzzle, clues in islice(drafts(solvable=solvable), 20):
        grids = grids_with(puzzle.rules, {})
        expected = []
        for cell, value in product(GEOMETRY.cells, range(5)):
            changed = without(clues, cell) | ({cell: value} if value else {})
            fits = [all(grid[r][c] == digit for (r, c), digit in changed.items()) for grid in grids]
            expected += [(cell, value)] * (sum(fits) == 1)
        found = sudoku.check(puzzle)
        if found.status != "unique":
            assert list(found.fixes) == expected
            fixable += bool(expected)
    assert fixable


def test_a_broken_draft_gets_the_contradiction_of_check():
    for puzzle, _ in islice(drafts(solvable=False), 5):
        found = sudoku.analyse(puzzle)
        assert (found.status, found.count, found.exact) == ("none", 0, True)
        assert found.contradiction == sudoku.check(puzzle).contradiction


def test_regions_are_not_spare_where_boxes_would_give_another_solution():
    rows = [(1, 2, 3, 4), (2, 3, 4, 1), (3, 4, 1, 2), (4, 1, 2, 3)]
    regions = v.Regions([[(row, column) for column in range(4)] for row in range(4)])
    clues = [rows[0], (2, 0, 0, 1), *rows[2:]]
    found = sudoku.analyse(sudoku.Puzzle(clues, rules=[regions]))
    assert (found.status, found.spare_rules) == ("unique", ())


def test_past_the_limit_the_count_is_an_estimate_that_says_so():
    found = sudoku.analyse(blank(9), limit=1000)
    assert (found.count, found.exact, found.incomplete) == (1000, False, ())
    assert 0.5 < found.estimate / SUDOKU_GRIDS < 2
    assert "as an estimate" in found.text
    assert {each.exact for each in found.suggestions} == {False}


def test_a_finishing_clue_comes_first_even_past_the_limit():
    rows = plain.rows_of(DROPPED_CLUE)
    grids = list(plain.solutions(rows))
    first = sudoku.analyse(rows, limit=5).suggestions[0]
    assert (first.count, first.exact) == (1, True)
    assert sum(grid[first.cell[0]][first.cell[1]] == first.value for grid in grids) == 1


def test_a_missing_estimate_is_not_blamed_on_a_time_limit_that_was_never_set(monkeypatch):
    monkeypatch.setattr(survey, "estimate", lambda compiled, deadline: None)
    found = sudoku.analyse(DROPPED_CLUE, limit=5)
    assert found.incomplete == ("estimate", "suggestions")
    assert "sample" in found.message


def test_when_time_runs_out_the_report_says_what_is_incomplete(run):
    done = run("sudoku", "analyse", "." * 81, "--limit", 10**15, "--timeout", 1, "--format", "json")
    record = json.loads(done.stdout)
    assert (done.returncode, record["exact"]) == (3, False)
    assert "count" in record["incomplete"]
