"""The shortcuts by which one solution stands for many."""

from dataclasses import replace
from random import Random

import pytest

from gridwright import sudoku
from gridwright.sudoku.engines.sat import tallies
from gridwright.sudoku.formats.fpuzzles import from_fpuzzles
from tests.support import sudoku as plain
from tests.support.sat import DROPPED_CLUE


def thermometer(*cells):
    draft = {"size": 9, "grid": [[{}] * 9] * 9, "thermometer": [{"lines": [list(cells)]}]}
    return from_fpuzzles(draft, print)


@pytest.mark.parametrize(("box", "clues"), [((2, 2), 2), ((2, 3), 8), ((3, 2), 9), ((3, 3), 33)])
def test_shortcuts_give_the_count_of_a_plain_search(monkeypatch, box, clues):
    monkeypatch.setattr(tallies, "_SOLUTIONS_BEFORE_BOUND", 1)
    for seed in range(6):
        rows = plain.random_puzzle(Random(seed), clues, box)
        expected = plain.count(rows, box=box)
        counted = sudoku.count(sudoku.Puzzle(rows, box=box), engine="sat")
        assert (counted.count, counted.exact) == (expected, True)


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
