"""A number of clues, a pattern, a technique, and the spread of a grade."""

from collections import Counter

import pytest

from gridwright import InputError, sudoku
from tests.support import sudoku as plain

HEART = """
    .xx...xx.
    x..x.x..x
    x...x...x
    x.x...x.x
    x...x...x
    .x.....x.
    ..x.x.x..
    x..x.x..x
    .x..x..x.
"""


def clue_count(made):
    return sum(digit > 0 for row in made.puzzle.clues for digit in row)


def is_unique(made):
    return list(plain.solutions(made.puzzle.clues)) == [made.solution]


def test_medium_puzzles_are_spread_over_their_ratings_with_a_newspapers_clues():
    made = list(sudoku.generate_many(100, difficulty="medium", symmetry="rotational", seed=1))
    ratings = Counter(sudoku.rate(each).rating for each in made)
    assert max(ratings.values()) <= 50
    assert all(1.6 <= rating <= 2.5 for rating in ratings)
    assert max(map(clue_count, made)) <= 38


@pytest.mark.parametrize(
    ("options", "low", "high"),
    [
        ({"clues": "30-32"}, 30, 32),
        ({"clues": 22}, 22, 22),
        ({"clues": 80, "difficulty": "easy"}, 80, 80),
        ({"clues": (40, 45), "difficulty": "medium", "symmetry": "rotational"}, 40, 45),
        ({"clues": "12-13", "size": 6, "variant": "diagonal"}, 12, 13),
    ],
)
def test_the_number_of_clues_is_in_the_range(options, low, high):
    for made in sudoku.generate_many(3, seed=1, **options):
        assert low <= clue_count(made) <= high
        assert made.puzzle.rules or is_unique(made)


def test_clues_stand_in_the_cells_of_the_pattern(run):
    drawn = [mark == "x" for mark in "".join(HEART.split())]
    made = sudoku.generate(pattern=HEART, seed=1)
    assert [digit > 0 for row in made.puzzle.clues for digit in row] == drawn
    assert is_unique(made)
    line = run("sudoku", "generate", "--pattern", "".join(HEART.split())).stdout.strip()
    assert [symbol != "." for symbol in line] == drawn


def test_a_puzzle_of_any_size_serves_as_a_pattern():
    model = sudoku.generate(size=6, clues=14, seed=1).puzzle
    made = sudoku.generate(pattern=model, seed=2)
    assert [list(map(bool, row)) for row in made.puzzle] == [list(map(bool, row)) for row in model]
    assert made.puzzle != model
    assert is_unique(made)


@pytest.mark.parametrize(
    ("name", "techniques"), [("x-wing", None), ("naked-single", None), ("w-wing", "all")]
)
def test_the_technique_is_needed_and_nothing_harder(name, techniques):
    made = sudoku.generate(technique=name, seed=1)
    steps = sudoku.explain(made, techniques=techniques).steps
    hardest = max(steps, key=lambda step: step.rating)
    assert hardest.technique.lower().replace(" ", "-") == name


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"clues": 16}, "fewer than 17 clues"),
        ({"clues": "30-26"}, "such as 28 or 26-30"),
        ({"clues": 81}, "fewer than 81"),
        ({"clues": 30, "symmetry": "quarter-turn"}, "rules out that many clues; try 29"),
        ({"pattern": "." * 18 + "x" * 63}, "rows 1 and 2 of the pattern are both empty"),
        ({"pattern": HEART, "symmetry": "mirror"}, "a pattern says where"),
        ({"pattern": HEART, "size": 6}, "the pattern is 9x9"),
        ({"technique": "x-wign"}, "the nearest is x-wing"),
        ({"technique": "modern"}, "one technique"),
        ({"technique": "x-wing", "difficulty": "easy"}, "no puzzle of that difficulty"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused_with_the_reason(options, reason):
    with pytest.raises(InputError, match=reason):
        sudoku.generate(**options)


@pytest.mark.parametrize("variant", [None, "diagonal"])
def test_the_text_of_a_new_puzzle_reads_back(variant):
    made = sudoku.generate(size=6, variant=variant, seed=1)
    assert sudoku.parse(made.text) == made.puzzle


def test_a_search_that_runs_out_of_time_says_what_it_sought():
    with pytest.raises(TimeoutError, match=r"the time ran out .* with 17 clues"):
        sudoku.generate(clues=17, timeout=0.05)
