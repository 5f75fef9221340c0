"""The shortcuts by which one solution stands for many."""

from dataclasses import replace
from random import Random

import pytest

from gridwright import sudoku
from gridwright._deadline import Deadline
from gridwright.sudoku.engines.sat.search import Search
from gridwright.sudoku.engines.sat.tallies import tallies
from gridwright.sudoku.formats.fpuzzles import from_fpuzzles
from tests.support import sudoku as plain
from tests.support.sat import DROPPED_CLUE


def thermometer(*cells):
    draft = {"size": 9, "grid": [[{}] * 9] * 9, "thermometer": [{"lines": [list(cells)]}]}
    return from_fpuzzles(draft, print)


@pytest.mark.parametrize(("box", "clues"), [((2, 2), 2), ((2, 3), 8), ((3, 2), 9), ((3, 3), 33)])
def test_shortcuts_give_the_count_of_a_plain_search(box, clues):
    for seed in range(6):
        rows = plain.random_puzzle(Random(seed), clues, box)
        expected = plain.count(rows, box=box)
        *_, found = tallies(Search(Deadline(), bound_after=1), sudoku.Puzzle(rows, box=box), 10**6)
        assert found == expected


def test_the_empty_4x4_has_288_solutions_however_the_search_is_split():
    empty = sudoku.Puzzle([[0] * 4] * 4)
    assert sudoku.count(empty, engine="sat").count == 288
    found = Search(Deadline(), split_after=7).solutions(empty)
    assert sorted(found) == sorted(plain.solutions(empty.clues))


def test_the_lower_bound_never_claims_more_than_there_are():
    for seed in range(8):
        rows = plain.random_puzzle(Random(seed), 8, (2, 3))
        expected = plain.count(rows)
        *_, found = tallies(Search(Deadline(), bound_after=4), sudoku.Puzzle(rows), expected + 1)
        assert found == expected


def test_the_solutions_of_a_variant_are_those_of_the_plain_grid_that_obey_it():
    rows = plain.rows_of(DROPPED_CLUE)
    grids = list(plain.solutions(rows))
    counts = set()
    for column in range(8):
        rule = thermometer(f"R1C{column + 1}", f"R1C{column + 2}")
        expected = sum(grid[0][column] < grid[0][column + 1] for grid in grids)
        for encoding in ("reduced", "minimal"):
            counted = sudoku.count(replace(rule, clues=rows), encoding=encoding)
            assert (counted.count, counted.exact) == (expected, True)
        counts.add(expected)
    assert len(counts) > 3


def test_an_open_draft_reaches_the_default_limit():
    counted = sudoku.count(thermometer("R1C1", "R1C2", "R1C3"))
    assert (counted.count, counted.exact, counted.status) == (1_000_000, False, "multiple")
