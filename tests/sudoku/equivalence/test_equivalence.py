"""Canonical forms against a search of every arrangement, and disguises against a plain solver."""

import json
from itertools import permutations, product
from random import Random

import numpy as np
import pytest

from gridwright import InputError, sudoku
from gridwright.sudoku.variants import Diagonal
from tests.support import sudoku as plain
from tests.support.sat import UNIQUE

LINE_ORDERS = np.array(
    [
        [3 * group + line for group, lines in zip(groups, inner, strict=True) for line in lines]
        for groups in permutations(range(3))
        for inner in product(permutations(range(3)), repeat=3)
    ]
)


def least_arrangement(rows):
    """Starts from all 2 x 1296 x 1296 arrangements, and keeps the least, a cell at a time."""
    grids = np.array([rows, np.transpose(rows)], np.uint8)
    turn, down, across = np.indices((2, 1296, 1296), np.int16).reshape(3, -1)
    names, form = np.zeros((len(turn), 10), np.uint8), []
    for row, column in product(range(9), repeat=2):
        digits = grids[turn, LINE_ORDERS[down, row], LINE_ORDERS[across, column]]
        named = names[np.arange(len(turn)), digits]
        named[(named == 0) & (digits > 0)] = max(form, default=0) + 1
        form.append(int(named.min()))
        kept = named == form[-1]
        turn, down, across, names = turn[kept], down[kept], across[kept], names[kept]
        names[np.arange(len(turn)), digits[kept]] = form[-1]
    return "".join(map(str, form))


def sample(clues, mistakes):
    return plain.random_puzzle(Random(clues), clues, (3, 3), mistakes=mistakes)


@pytest.mark.parametrize(
    ("clues", "mistakes"),
    [
        (24, 0),
        (45, 9),
        *(
            pytest.param(clues, mistakes, marks=pytest.mark.acceptance)
            for clues, mistakes in product((5, 12, 17, 33, 60, 81), (0, 4))
        ),
    ],
)
def test_the_form_is_the_least_of_all_arrangements(clues, mistakes):
    rows = sample(clues, mistakes)
    assert sudoku.canonical(rows).text == least_arrangement(rows)


def test_the_simplest_grids_have_the_forms_that_one_can_see():
    assert sudoku.canonical("." * 81).text == "0" * 81
    assert sudoku.canonical("7" + "." * 80).text == "0" * 80 + "1"
    assert sudoku.canonical("5" * 81).text == "1" * 81
    assert sudoku.canonical(sample(81, 0)).canonical[0] == tuple(range(1, 10))


@pytest.mark.parametrize("digits", [1, 2, 9])
def test_every_disguise_of_any_grid_has_the_same_form(digits):
    random = Random(digits)
    for filled in range(0, 82, 3):
        cells = [random.randint(1, digits) for _ in range(filled)] + [0] * (81 - filled)
        text = "".join(map(str, random.sample(cells, 81)))
        forms = sudoku.canonical_many(sudoku.disguise(text, count=4, seed=1))
        assert {found.text for found in forms} == {sudoku.canonical(text).text}


@pytest.mark.parametrize(("box", "clues"), [((2, 2), 3), ((2, 3), 12), ((3, 2), 12), ((3, 3), 34)])
def test_a_disguise_has_as_many_solutions(box, clues):
    rows = plain.random_puzzle(Random(1), clues, box)
    made = sudoku.disguise(sudoku.Puzzle(rows, box=box), count=6, seed=2)
    assert len({each.puzzle for each in made}) > 4
    assert {plain.count(each.puzzle.clues, box=box) for each in made} == {
        plain.count(rows, box=box)
    }


def test_a_stated_solution_is_disguised_with_its_puzzle():
    rows = plain.rows_of(UNIQUE)
    [solution] = plain.solutions(rows)
    [made] = sudoku.disguise(sudoku.Puzzle(rows, stated_solution=solution), seed=3)
    assert list(plain.solutions(made.puzzle.clues)) == [made.puzzle.stated_solution]


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (sudoku.Puzzle([[0] * 4] * 4), "is 4x4"),
        (sudoku.Puzzle([[0] * 9] * 9, box=(1, 9)), "boxes of 1x9"),
        (sudoku.Puzzle([[0] * 9] * 9, rules=[Diagonal("up")]), "variant rules"),
    ],
)
def test_other_puzzles_are_refused(puzzle, reason):
    with pytest.raises(InputError, match=reason):
        sudoku.canonical(puzzle)


def test_distinct_keeps_the_first_of_each_class_as_it_was_written(run):
    other = UNIQUE[:-1].replace(".", "0") + "0"
    disguises = run("sudoku", "disguise", UNIQUE, other, "--count", 3, "--seed", 1).stdout
    assert len(set(disguises.split())) == 6
    done = run("sudoku", "canonical", "--distinct", stdin=f"{UNIQUE}\n{other}\n{disguises}")
    assert done.stdout.split() == [UNIQUE, other]
    record = json.loads(run("sudoku", "canonical", other, "--format", "json").stdout)
    assert record["puzzle"] == [list(row) for row in plain.rows_of(other)]
    assert record["canonical"] == [list(row) for row in sudoku.canonical(other).canonical]


@pytest.mark.acceptance
def test_all_known_17_clue_puzzles_are_told_apart_after_disguising(data):
    puzzles = list(sudoku.read(data / "sudoku-9x9" / "17-clue.txt"))
    disguised = [sudoku.disguise(puzzle, seed=1)[0] for puzzle in puzzles]
    assert len(list(sudoku.canonical_many(disguised + puzzles, distinct=True))) == 49_158
