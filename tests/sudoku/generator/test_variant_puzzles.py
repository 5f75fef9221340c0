"""New variant puzzles."""

from random import Random

import pytest

from gridwright import InputError, sudoku
from gridwright.sudoku.generator.variant_kinds import KINDS
from gridwright.sudoku.generator.variant_shapes import jigsaw_regions
from gridwright.sudoku.variants.base import connected_parts
from tests.support import sudoku as plain
from tests.support.variants import blank

each_variant = pytest.mark.parametrize("name", KINDS)
EVERY_SIZE = [(name, size) for name in KINDS for size in KINDS[name].sizes]


@each_variant
def test_just_one_of_all_4x4_squares_fits_a_new_puzzle(name):
    for seed in range(5):
        made = sudoku.generate(variant=name, size=4, seed=seed)
        puzzle, box = made.puzzle, (1, 4) if name == "jigsaw" else None
        grids = map(plain.rows_of, plain.solutions(puzzle.clues, box))
        fitting = [g for g in grids if all(rule.check(g, puzzle.geometry) for rule in puzzle.rules)]
        assert puzzle.rules
        assert fitting == [made.solution]


@pytest.mark.parametrize(
    ("name", "size"),
    [pytest.param(n, s, marks=[] if s == 9 else pytest.mark.acceptance) for n, s in EVERY_SIZE],
)
def test_a_new_puzzle_is_unique_needs_its_rules_and_can_be_shared(name, size):
    made = sudoku.generate(variant=name, size=size, seed=size)
    result = sudoku.solve(sudoku.parse(sudoku.write([made.puzzle], format="link")))
    assert (result.status, result.solution) == ("unique", made.solution)
    if size > 6:
        without_rules = sudoku.solve(sudoku.Puzzle(made.puzzle.clues))
        assert without_rules.status != "unique"


@each_variant
def test_the_seed_decides_the_puzzle(name):
    first, again, other = (sudoku.generate(variant=name, size=6, seed=s).puzzle for s in (1, 1, 2))
    assert first == again != other


def test_givens_keep_the_symmetry():
    clues = sudoku.generate(variant="diagonal", symmetry="rotational", seed=1).puzzle.clues
    pattern = [digit > 0 for row in clues for digit in row]
    assert pattern == pattern[::-1]


def test_cages_tile_the_grid_and_are_each_in_one_piece():
    cages = sudoku.generate(variant="killer", size=8, seed=3).puzzle.rules
    assert sorted(cell for cage in cages for cell in cage.cells) == list(blank(8).geometry.cells)
    assert all(len(connected_parts(cage.cells, 8)) == 1 for cage in cages)


@pytest.mark.parametrize("size", KINDS["jigsaw"].sizes)
def test_jigsaw_regions_are_in_one_piece_and_are_not_the_boxes(size):
    geometry = blank(size).geometry
    for seed in range(40 if size < 5 else 1):
        regions = jigsaw_regions(geometry, Random(seed))
        assert all(len(connected_parts(region, size)) == 1 for region in regions)
        assert set(regions) != {box.cells for box in geometry.boxes}


def test_a_size_that_makes_no_sense_is_refused():
    with pytest.raises(InputError, match="4, 6, 8, 9"):
        sudoku.generate(variant="killer", size=25)


@pytest.mark.parametrize(
    ("name", "difficulty"),
    [
        ("killer", "easy"),
        ("thermo", "hard"),
        ("windoku", "medium"),
        *(
            pytest.param(name, difficulty, marks=pytest.mark.acceptance)
            for name in KINDS
            for difficulty in ("easy", "medium", "hard", "expert")
        ),
    ],
)
def test_a_graded_variant_is_rated_as_asked_and_sat_finds_it_unique(name, difficulty):
    made = sudoku.generate(variant=name, difficulty=difficulty, seed=1)
    rated = sudoku.rate(made.puzzle)
    assert (rated.difficulty, rated.rating) == (made.difficulty, made.rating)
    assert made.difficulty == difficulty
    result = sudoku.solve(made.puzzle, engine="sat")
    assert (result.status, result.solution) == ("unique", made.solution)
    assert name != "killer" or not any(map(any, made.puzzle.clues))
