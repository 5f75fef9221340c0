"""The rules choose among the model's doubts, which these tests state with no picture."""

import random
from itertools import product
from math import prod

import pytest

from gridwright.sudoku.photo.corrections import settle
from tests.support.sudoku import count, line_of, rows_of

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def chances(puzzle, doubts=None):
    """Certainty in every cell but those of `doubts`, which maps a cell to {digit: chance}."""
    cells = [
        (doubts or {}).get((row, column), {digit: 1})
        for row, digits in enumerate(rows_of(puzzle))
        for column, digit in enumerate(digits)
    ]
    return [[cell.get(digit, 1e-9) for digit in range(10)] for cell in cells]


def test_a_clear_reading_has_no_marks():
    scan = settle(chances(CLASSIC))
    assert (line_of(scan.puzzle), scan.status) == (CLASSIC, "unique")
    assert scan.doubtful == scan.corrected == ()


def test_a_1_that_looks_like_a_7_is_corrected_and_marked():
    scan = settle(chances(CLASSIC, {(1, 3): {7: 0.9, 1: 0.1}}))
    assert (line_of(scan.puzzle), scan.status) == (CLASSIC, "unique")
    assert scan.corrected == scan.doubtful == ((1, 3),)


def test_a_clear_misprint_is_kept():
    scan = settle(chances(CLASSIC, {(1, 3): {7: 0.999, 1: 0.001}}))
    assert (scan.puzzle[1][3], scan.status, scan.corrected) == (7, "none", ())


def test_a_faint_clue_is_restored_when_the_puzzle_needs_it():
    assert count(CLASSIC[:25] + "." + CLASSIC[26:], limit=2) == 2
    scan = settle(chances(CLASSIC, {(2, 7): {0: 0.8, 6: 0.2}}))
    assert (line_of(scan.puzzle), scan.corrected) == (CLASSIC, ((2, 7),))


def test_a_cell_is_doubtful_when_its_other_reading_is_a_proper_puzzle_too():
    scan = settle(chances(CLASSIC, {(0, 2): {0: 0.95, 4: 0.05}}))
    assert (line_of(scan.puzzle), scan.doubtful, scan.corrected) == (CLASSIC, ((0, 2),), ())


def test_a_slight_doubt_that_the_rules_settle_is_not_marked():
    assert settle(chances(CLASSIC, {(1, 3): {1: 0.95, 7: 0.05}})).doubtful == ()


def test_the_search_ends_when_every_cell_is_in_doubt():
    scan = settle([[0.05, 0.55, *[0.05] * 8]] * 81)
    assert (scan.status, len(scan.doubtful), scan.corrected) == ("none", 81, ())


@pytest.mark.parametrize("seed", range(10))
def test_the_choice_is_the_likeliest_reading_with_one_solution(seed):
    pick = random.Random(seed)
    truth = rows_of(CLASSIC)
    doubts = {}
    for row, column in pick.sample(list(product(range(9), repeat=2)), 4):
        chance = pick.uniform(0.15, 0.7)
        other = pick.choice([digit for digit in range(10) if digit != truth[row][column]])
        doubts[row, column] = {truth[row][column]: chance, other: 1 - chance}

    def reading(digits):
        chosen = dict(zip(doubts, digits, strict=True))
        return [[chosen.get((r, c), truth[r][c]) for c in range(9)] for r in range(9)]

    def likelihood(digits):
        return prod(cell[digit] for cell, digit in zip(doubts.values(), digits, strict=True))

    ranked = sorted(product(*doubts.values()), key=likelihood, reverse=True)
    best = next(digits for digits in ranked if count(reading(digits), limit=2) == 1)
    assert settle(chances(CLASSIC, doubts)).puzzle.clues == rows_of(reading(best))


def with_answer(doubt, player=1.0):
    """The reading of a digit in r1c3, where the solution has a 4."""
    return settle(chances(CLASSIC, {(0, 2): doubt}), [0, 0, player, *[0] * 78])


@pytest.mark.parametrize(("chance", "doubtful"), [(0.96, ((0, 2),)), (0.999, ())])
def test_a_confident_wrong_answer_is_never_changed_to_fit(chance, doubtful):
    scan = with_answer({9: chance, 4: 1 - chance})
    assert (line_of(scan.puzzle), scan.status) == (CLASSIC, "unique")
    assert (scan.entries[0][2], scan.corrected, scan.doubtful) == (9, (), doubtful)


def test_an_unclear_answer_that_may_be_right_is_corrected_and_marked():
    scan = with_answer({9: 0.6, 4: 0.4})
    assert (scan.entries[0][2], scan.corrected) == (4, ((0, 2),))


def test_an_unclear_answer_that_is_wrong_either_way_is_kept_and_marked():
    scan = with_answer({1: 0.6, 7: 0.4})
    assert (scan.entries[0][2], scan.doubtful, scan.corrected) == (1, ((0, 2),), ())


def test_no_answer_is_made_from_what_is_likelier_a_blank():
    scan = with_answer({0: 0.6, 4: 0.4})
    assert (scan.entries, scan.doubtful) == (None, ((0, 2),))


def test_a_wrong_digit_that_may_be_handwritten_is_the_players():
    scan = with_answer({9: 1}, player=0.2)
    assert (line_of(scan.puzzle), scan.entries[0][2], scan.corrected) == (CLASSIC, 9, ((0, 2),))
