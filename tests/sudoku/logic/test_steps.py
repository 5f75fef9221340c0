"""Every step follows from its justification, and the steps reach the solution."""

import re
from dataclasses import replace
from random import Random

import pytest

from gridwright import sudoku
from tests.support import sudoku as reference
from tests.support.logic import EXAMPLES, assert_sound_and_complete, bank, example, explained
from tests.support.step_checker import Grid, UnjustifiedError, check, check_all

TECHNIQUES = list(dict.fromkeys(technique for _, technique in EXAMPLES))


def first_step(technique):
    """A step of this technique, and the checker's grid before it."""
    explanation = explained(example(technique))
    at = [step.technique for step in explanation.steps].index(technique)
    grid = Grid(explanation.puzzle.clues, (3, 3))
    check_all(grid, explanation.steps[:at])
    return explanation.steps[at], grid


@pytest.mark.parametrize(("puzzle", "technique"), EXAMPLES, ids=[name for _, name in EXAMPLES])
def test_each_technique_gives_justified_steps(puzzle, technique):
    assert technique in {step.technique for step in explained(puzzle).steps}
    assert_sound_and_complete(explained(puzzle))


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_step_shows_its_position_and_names_what_it_changes(technique):
    step, grid = first_step(technique)
    cells = grid.units_of
    assert {(r, c, digit) for r, c in cells for digit in step.marks[r][c]} == grid.open
    assert {(r, c): step.grid[r][c] for r, c in cells if step.grid[r][c]} == grid.filled
    assert step.cells
    assert set(step.candidates) <= grid.open
    named = set(re.findall(r"r(\d)c(\d)", step.text.splitlines()[-1]))
    assert {(str(r + 1), str(c + 1)) for r, c, _ in step.placements + step.eliminations} <= named


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_the_checker_refuses_any_step_that_removes_a_true_digit(technique):
    step, grid = first_step(technique)
    solution = next(reference.solutions(example(technique)))
    for row, column, digit in grid.open:
        if solution[row][column] == digit:
            with pytest.raises(UnjustifiedError):
                check(grid, replace(step, eliminations=((row, column, digit),)))


@pytest.mark.parametrize("technique", ["cycle", "Nishio", "dynamic forcing chains"])
def test_the_checker_refuses_a_chain_with_any_cause_missing(technique):
    step, grid = first_step(technique)
    chain, *others = step.chains
    for at, node in enumerate(chain[1:], start=1):
        broken = (*chain[:at], node._replace(causes=node.causes[1:]), *chain[at + 1 :])
        with pytest.raises(UnjustifiedError):
            check(grid, replace(step, chains=(broken, *others)))


def test_the_checker_refuses_a_missing_case():
    step, grid = first_step("cell forcing chains")
    with pytest.raises(UnjustifiedError, match="a case is missing"):
        check(grid, replace(step, chains=step.chains[1:]))


def test_nested_chains_are_justified_and_the_checker_looks_inside_them(data):
    explanation = explained(reference.puzzle_lines(data / "sudoku-9x9" / "hardest.txt")[0])
    assert_sound_and_complete(explanation)

    at, step = max(enumerate(explanation.steps), key=lambda pair: pair[1].rating)
    assert "nested" in step.technique
    grid = Grid(explanation.puzzle.clues, (3, 3))
    check_all(grid, explanation.steps[:at])
    unfounded = [
        [node._replace(causes=()) if node.step and node.step.chains else node for node in chain]
        for chain in step.chains
    ]
    with pytest.raises(UnjustifiedError):
        check(grid, replace(step, chains=unfounded))


def test_direct_claiming_is_found_where_a_stack_has_four_boxes():
    # With three, as in a 9x9, direct pointing gives the same digit first.
    explanation = sudoku.explain("1.58...4..6......8..2...7.....31...452...7.......5....13.....62.")
    assert ("direct claiming", 1.9) in {(step.technique, step.rating) for step in explanation.steps}
    assert_sound_and_complete(explanation)


# Part of the way through "Loki" by mith, the first puzzle found to need three depths of trial.
DEEP_POSITION = """
    5    7   468  238 34  13  9    12   16
    246  39  39   257 567 157 45   127  8
    26   1   48   278 456 9   3457 357  3567
    379  59  1    6   8   357 357  4    2
    3467 45  67   1   357 2   8    357  9
    378  358 2    357 9   4   1    6    357
    1489 489 3457 357 2   6   357  89   15
    13   6   357  9   357 8   2    1357 4
    789  2   3579 4   1   357 6    89   357
"""


@pytest.mark.unsanitized
def test_twice_nested_chains_are_justified():
    rows = DEEP_POSITION.strip().splitlines()
    marks = [[tuple(map(int, cell)) for cell in row.split()] for row in rows]
    clues = [[cell[0] if len(cell) == 1 else 0 for cell in row] for row in marks]
    (step,) = sudoku.hint(sudoku.Puzzle(clues, candidates=marks)).steps
    assert step.technique == "twice-nested forcing chains"
    grid = Grid(clues, (3, 3))
    check(grid.without((r, c, d) for r, c, d in grid.open if d not in marks[r][c]), step)


def minimal_puzzle(random, box):
    rows = list(map(list, reference.random_solution(random, box)))
    cells = [(row, column) for row in range(len(rows)) for column in range(len(rows))]
    for row, column in random.sample(cells, len(cells)):
        digit, rows[row][column] = rows[row][column], 0
        if reference.count(rows, 2, box) > 1:
            rows[row][column] = digit
    return sudoku.Puzzle(rows, box=box)


@pytest.mark.parametrize("box", [(1, 1), (2, 2), (1, 5), (2, 3), (3, 2), (7, 1), (2, 4)], ids=str)
def test_small_grids_of_any_box_are_explained(box):
    random = Random(1)
    for _ in range(3):
        assert_sound_and_complete(sudoku.explain(minimal_puzzle(random, box)))


@pytest.mark.parametrize("name", ["table4-1.txt", "table5-1.txt"])
def test_large_grids_are_explained(data, name):
    (puzzle,) = sudoku.read(data / "sudoku-large" / name)
    assert_sound_and_complete(sudoku.explain(puzzle))


@pytest.mark.acceptance
@pytest.mark.parametrize("part", range(8))
def test_the_whole_bank_is_explained(data, part):
    for puzzle, _ in bank(data)[part::8]:
        assert_sound_and_complete(sudoku.explain(puzzle))


@pytest.mark.acceptance
@pytest.mark.parametrize("part", range(4))
def test_a_sample_of_the_hardest_puzzles_is_explained(data, part):
    for puzzle in reference.puzzle_lines(data / "sudoku-9x9" / "hardest.txt")[500::1000][part::4]:
        assert_sound_and_complete(sudoku.explain(puzzle))
