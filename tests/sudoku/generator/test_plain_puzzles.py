"""New puzzles are unique, graded, symmetric and repeatable, as judged by other solvers."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from gridwright import InputError, _native, sudoku
from gridwright.sudoku.generator.request import VARIANTS
from gridwright.sudoku.generator.variant_kinds import KINDS
from tests.support import sudoku as reference

BANDS = {
    "easy": (1.0, 1.5),
    "medium": (1.6, 2.5),
    "hard": (2.6, 4.4),
    "expert": (4.5, 7.0),
    "extreme": (7.1, 12),
}


def turned(rows):
    return list(zip(*rows[::-1], strict=True))


def mirrored(rows):
    return [row[::-1] for row in rows]


IMAGES = {
    "rotational": [lambda rows: turned(turned(rows))],
    "quarter-turn": [turned],
    "mirror": [mirrored],
    "flip": [lambda rows: rows[::-1]],
    "diagonal": [lambda rows: mirrored(turned(rows))],
    "full": [turned, mirrored],
}


def without_one_clue(clues):
    for row, cells in enumerate(clues):
        for column, clue in enumerate(cells):
            if clue:
                rows = [list(cells) for cells in clues]
                rows[row][column] = 0
                yield rows


def assert_unique(made):
    assert reference.solves(made.solution, made.puzzle.clues)
    if made.puzzle.size <= 9:
        assert reference.count(made.puzzle.clues, limit=2) == 1
    else:
        assert sudoku.solve(made.puzzle, engine="sat").status == "unique"


@pytest.mark.parametrize("size", [4, 6, 8, 9, 12, 16, 25])
def test_every_size_has_exactly_one_solution(size):
    for made in sudoku.generate_many(10 if size <= 9 else 2, size=size, seed=size):
        assert made.puzzle.size == size
        assert_unique(made)


@pytest.mark.parametrize("size", [6, 9, 12])
@pytest.mark.parametrize("difficulty", BANDS)
def test_a_difficulty_is_the_one_that_rate_gives(size, difficulty):
    low, high = BANDS[difficulty]
    for made in sudoku.generate_many(
        3 if size == 9 else 1, size=size, difficulty=difficulty, seed=1
    ):
        assert_unique(made)
        rating = sudoku.rate(made.puzzle).rating
        assert low <= rating <= high
        assert made.difficulty == difficulty
        assert made.rating == rating or (size, difficulty, made.rating) == (12, "extreme", None)


@pytest.mark.parametrize(
    ("rating", "low", "high"),
    [
        ("3.0-3.4", 3.0, 3.4),
        ((4.2, 4.4), 4.2, 4.4),
        (2.3, 2.3, 2.3),
        ("1", 1, 1),
        ("2,6", 2.6, 2.6),
    ],
)
def test_a_rating_falls_in_the_range_asked_for(rating, low, high):
    assert low <= sudoku.rate(sudoku.generate(rating=rating, seed=2).puzzle).rating <= high


def test_an_easy_puzzle_has_as_many_clues_as_a_newspaper_gives():
    for made in sudoku.generate_many(10, difficulty="easy", seed=3):
        assert 32 <= sum(map(bool, sum(made.puzzle.clues, ()))) <= 45


@pytest.mark.parametrize("symmetry", IMAGES)
@pytest.mark.parametrize("options", [{}, {"difficulty": "easy"}, {"size": 6}, {"size": 12}])
def test_the_clues_have_the_symmetry_asked_for(symmetry, options):
    made = sudoku.generate(symmetry=symmetry, seed=4, **options)
    assert_unique(made)
    pattern = [tuple(map(bool, row)) for row in made.puzzle.clues]
    assert all(image(pattern) == pattern for image in IMAGES[symmetry])


@pytest.mark.parametrize(
    "options",
    [{}, {"symmetry": "rotational"}, {"difficulty": "easy"}, {"size": 4}, {"size": 6}, {"size": 8}],
)
def test_a_minimal_puzzle_needs_every_clue(options):
    for made in sudoku.generate_many(2, minimal=True, seed=5, **options):
        assert_unique(made)
        assert all(reference.count(rows, 2) == 2 for rows in without_one_clue(made.puzzle.clues))


@pytest.mark.parametrize("size", [12, pytest.param(16, marks=pytest.mark.acceptance)])
def test_a_large_minimal_puzzle_needs_every_clue(size):
    made = sudoku.generate(size=size, minimal=True, seed=6)
    assert_unique(made)
    for rows in without_one_clue(made.puzzle.clues):
        assert sudoku.solve(rows, engine="sat").status == "multiple"


@pytest.mark.parametrize("seeds", [6, pytest.param(31, marks=pytest.mark.acceptance)])
def test_16x16_finishes_on_the_first_seeds(seeds):
    made = [sudoku.generate(size=16, seed=seed) for seed in range(seeds)]
    assert len({each.puzzle for each in made}) == seeds
    for each in made:
        assert_unique(each)


def test_calls_without_a_seed_differ():
    assert len({sudoku.generate().puzzle for _ in range(20)}) == 20


@pytest.mark.parametrize(
    ("count", "options"), [(600, {}), (8, {"difficulty": "hard"}), (400, {"size": 4})]
)
def test_a_seed_gives_one_series_whatever_the_count_or_the_jobs(count, options):
    alone = list(sudoku.generate_many(count, seed=7, **options))
    assert len({made.puzzle for made in alone}) == count
    assert list(sudoku.generate_many(count, seed=7, jobs=3, **options)) == alone
    with ThreadPoolExecutor(2) as pool:
        assert list(sudoku.generate_many(5, seed=7, executor=pool, **options)) == alone[:5]
    assert sudoku.generate(seed=7, **options) == alone[0]
    assert sudoku.generate(seed=7 + 2**64, **options) != alone[0]


def test_a_seed_gives_the_same_output_on_every_instruction_set(run):
    command = "sudoku", "generate", "--count", 5, "--difficulty", "hard", "--seed", 8
    outputs = {run(*command, env={"GRIDWRIGHT_SIMD": s}).stdout for s in _native.AVAILABLE_SIMD}
    assert outputs == {sudoku.write(sudoku.generate_many(5, difficulty="hard", seed=8))}


def test_puzzles_repeat_only_with_a_note_when_a_small_grid_runs_out():
    notes = []
    series = sudoku.generate_many(1500, size=4, symmetry="full", seed=9, on_note=notes.append)
    puzzles = [made.puzzle for made in series]
    different = int(re.fullmatch(r"only (\d+) different puzzles turned up.*", *notes)[1])
    assert len(puzzles) == 1500
    assert len(set(puzzles[:different])) == different


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"size": 10}, "the sizes are 4, 6, 8, 9, 12, 16, 25"),
        ({"difficulty": "fiendish"}, "the difficulties are easy"),
        ({"difficulty": "easy", "rating": 1.2}, "not both"),
        ({"rating": "4-3"}, "from low to high"),
        ({"rating": "3.1"}, "the nearest is 3."),
        ({"rating": "15-20"}, "no rating"),
        ({"rating": "11-11.9"}, "out of reach"),
        ({"rating": "hard"}, "give a rating or a range"),
        ({"rating": float("nan")}, "give a rating or a range"),
        ({"rating": (1, 2, 3)}, "give a rating or a range"),
        ({"symmetry": "spiral"}, "the symmetries are"),
        ({"size": 25, "minimal": True}, "out of reach"),
        ({"size": 16, "minimal": True, "symmetry": "mirror"}, "one or the other"),
        ({"seed": "x"}, "a seed is a whole number"),
        ({"timeout": -1}, "a timeout is"),
    ],
)
def test_a_request_that_cannot_be_met_ends_with_a_message(options, words):
    with pytest.raises(InputError, match=words):
        sudoku.generate(**options)


def test_a_search_that_gives_up_is_undecided(run):
    done = run("sudoku", "generate", "--size", 4, "--difficulty", "hard")
    assert (done.returncode, done.stdout) == (3, "")
    assert "found no 4x4 puzzle that is hard" in done.stderr


def test_a_rare_technique_is_found():
    assert sudoku.rate(sudoku.generate(rating=5.0, seed=0).puzzle).rating == 5.0


def test_a_timeout_gives_no_half_made_puzzle():
    with pytest.raises(TimeoutError):
        sudoku.generate(size=25, timeout=1e-4)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_is_unique_and_repeats_with_its_seed(variant):
    made = sudoku.generate(variant=variant, size=6, seed=10)
    result = sudoku.solve(made.puzzle)
    assert made.puzzle.rules
    assert (result.status, result.solution) == ("unique", made.solution)
    assert sudoku.generate(variant=variant, size=6, seed=10) == made


@pytest.mark.parametrize("symmetry", ["none", "rotational"])
def test_a_minimal_variant_needs_every_clue(symmetry):
    puzzle = sudoku.generate(
        variant="diagonal", size=6, minimal=True, symmetry=symmetry, seed=11
    ).puzzle
    pattern = [tuple(map(bool, row)) for row in puzzle.clues]
    assert all(image(pattern) == pattern for image in IMAGES.get(symmetry, []))
    assert sudoku.solve(puzzle).status == "unique"
    for rows in without_one_clue(puzzle.clues):
        assert sudoku.solve(sudoku.Puzzle(rows, rules=puzzle.rules)).status == "multiple"


def test_the_command_gives_json_with_the_solution_and_the_rating(run):
    done = run("sudoku", "generate", "--count", 3, "--rating", "2.6-3", "--format", "json")
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, len(records)) == (0, 3)
    for record in records:
        assert reference.solves(record["solution"], record["puzzle"])
        assert 2.6 <= record["rating"] <= 3


def test_the_command_says_once_that_a_format_would_drop_the_rules(run):
    options = "--variant", "diagonal", "--size", 4, "--count", 3, "--format", "line", "--jobs", 1
    done = run("sudoku", "generate", *options)
    assert (done.returncode, done.stdout, done.stderr.count("would drop")) == (2, "", 1)


def test_every_variant_that_can_be_made_is_offered():
    assert set(VARIANTS) == set(KINDS)
