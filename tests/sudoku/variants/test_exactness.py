"""SAT, the native engine and a rule's plain check all admit the same grids."""

from functools import cache
from itertools import combinations, islice
from random import Random

import pytest

from gridwright import sudoku
from gridwright.sat import Solver
from gridwright.sudoku import variants as v
from gridwright.sudoku.engines.sat.clauses import numbers, sums
from gridwright.sudoku.engines.sat.encoding import Encoding, GuardedEncoding
from gridwright.sudoku.model.geometry import default_box
from tests.support import sudoku as plain
from tests.support.variants import MAKERS, blank, random_rules

# Regions change which grids there are, so they have a test of their own.
NAMES = sorted(set(v.__all__) - {"Regions"})
each_rule = pytest.mark.parametrize("name", NAMES)


@cache
def all_grids(size, box=None):
    return [as_grid(grid) for grid in plain.solutions([[0] * size] * size, box)]


@cache
def some_grids(size):
    return [as_grid(plain.random_solution(Random(seed), default_box(size))) for seed in range(4)]


def as_grid(rows):
    return tuple(map(tuple, plain.rows_of(rows)))


def obeys(grid, puzzle):
    return all(rule.check(grid, puzzle.geometry) for rule in puzzle.rules)


def models(puzzle, encoding_name="reduced"):
    """The formula's own grids, which no plain check has filtered."""
    encoding = Encoding(puzzle, encoding_name)
    with Solver(encoding.formula) as solver:
        while solver.solve():
            yield (grid := encoding.grid(solver.model))
            encoding.forbid(grid)


def assert_engines_find(expected, puzzle):
    assert set(models(puzzle)) == expected, puzzle
    assert set(sudoku.solutions(puzzle, engine="native")) == expected, puzzle


@cache
def open_grid(size, number):
    """Clues that lack all of a few digits, and their solutions by the plain solver."""
    random = Random(number)
    gone = random.sample(range(1, size + 1), 3)
    clues = [[digit * (digit not in gone) for digit in row] for row in some_grids(size)[number]]
    return clues, list(map(as_grid, plain.solutions(clues)))


def rule_judging(grid, obeyed, name, random):
    """A rule that the grid obeys, or breaks, if one turns up; and the largest of a few such."""
    size = len(grid)
    geometry, tries = blank(size).geometry, 5 if name.startswith(("Anti", "Non")) else 100
    drawn = random_rules(name, random, size, tries)
    fitting = islice((rule for rule in drawn if rule.check(grid, geometry) == obeyed), 3)
    largest = max(fitting, key=lambda rule: len(rule.place), default=None)
    return largest or next(random_rules(name, random, size))


def compare_on_mixtures(name, size, samples):
    """The rule and a few others, on clues that leave them many grids to choose from."""
    random = Random(f"{name}{size}")
    for _ in range(samples):
        clues, grids = open_grid(size, random.randrange(4))
        grid, geometry = random.choice(grids), blank(size).geometry
        others = (rule_judging(grid, True, other, random) for other in random.sample(NAMES, 3))
        rules = [rule for rule in others if rule.check(grid, geometry)]
        puzzle = sudoku.Puzzle(clues, rules=[rule_judging(grid, True, name, random), *rules])
        assert_engines_find({grid for grid in grids if obeys(grid, puzzle)}, puzzle)


def near_misses(grid, random):
    """The grid, and others in which two digits have changed places."""
    yield grid
    swaps = list(combinations(range(1, len(grid) + 1), 2))
    for a, b in random.sample(swaps, min(len(swaps), 10)):
        yield tuple(tuple({a: b, b: a}.get(digit, digit) for digit in row) for row in grid)


def compare_on_samples(name, size, samples):
    random, verdicts = Random(f"{name}{size}"), set()
    for sample in range(samples + 12):
        if sample >= samples and len(verdicts) == 2:
            break
        grid = random.choice(some_grids(size))
        puzzle = blank(size, rule_judging(grid, sample % 2 == 0, name, random))
        encoding = Encoding(puzzle)
        with Solver(encoding.formula) as solver:
            found = [encoding.grid(solver.model)] if solver.solve() else []
            for start in grid, *found:
                for other in near_misses(start, random):
                    verdict = solver.solve(encoding.literals(other))
                    assert verdict == obeys(other, puzzle), (puzzle.rules, other)
                    verdicts.add(verdict)
    return verdicts


def test_every_rule_class_is_sampled():
    assert sorted(MAKERS) == sorted(v.__all__)


@each_rule
@pytest.mark.parametrize("count", [3, pytest.param(20, marks=pytest.mark.acceptance)])
def test_all_4x4_models_are_the_grids_that_pass_the_check(name, count):
    assert len(all_grids(4)) == 288
    for rule in set(islice(random_rules(name, Random(name), 4), count)):
        puzzle = blank(4, rule)
        assert_engines_find({grid for grid in all_grids(4) if obeys(grid, puzzle)}, puzzle)


@each_rule
@pytest.mark.parametrize("size", [6, pytest.param(9, marks=pytest.mark.acceptance)])
def test_clauses_and_check_agree_on_samples(name, size):
    assert compare_on_samples(name, size, 1) == {True, False}


@each_rule
@pytest.mark.parametrize("size", [6, 9])
@pytest.mark.parametrize("samples", [1, pytest.param(12, marks=pytest.mark.acceptance)])
def test_engines_and_check_agree_on_mixtures_of_rules(name, size, samples):
    compare_on_mixtures(name, size, samples)


@each_rule
@pytest.mark.acceptance
@pytest.mark.parametrize(("size", "samples"), [(5, 40), (6, 60), (8, 20), (9, 40), (12, 4)])
def test_clauses_and_check_agree_on_many_samples(name, size, samples):
    assert compare_on_samples(name, size, samples)


@pytest.mark.parametrize("name", ["Cage", "Lunchbox", "Sandwich", "XSum"])
def test_sums_are_exact_where_the_sets_of_digits_are_too_many_to_list(name, monkeypatch):
    monkeypatch.setattr(sums, "MOST_SETS", 0)
    assert compare_on_samples(name, 6, 12) == {True, False}


@pytest.mark.parametrize(
    "name", ["Arrow", "Cage", "LittleKiller", "RegionSumLine", "Sandwich", "SumCage"]
)
def test_sums_are_exact_where_they_are_added_in_binary(name, monkeypatch):
    monkeypatch.setattr(sums, "MOST_SETS", 0)
    monkeypatch.setattr(numbers, "LARGEST_TREE", 0)
    assert compare_on_samples(name, 6, 9) == {True, False}


@pytest.mark.parametrize("name", ["Arrow", "EqualityCage", "Nabner", "RellikCage"])
def test_rules_that_are_stated_otherwise_on_a_larger_grid_are_exact_there(name):
    compare_on_mixtures(name, 12, 5)


@each_rule
@pytest.mark.parametrize("size", [1, 2, 3])
def test_rules_are_exact_on_the_smallest_grids(name, size):
    for rule in set(islice(random_rules(name, Random(name), size, 60), 5)):
        puzzle = blank(size, rule)
        assert_engines_find({grid for grid in all_grids(size) if obeys(grid, puzzle)}, puzzle)


def test_regions_take_the_place_of_the_boxes():
    latin_squares = all_grids(4, (1, 4))
    assert len(latin_squares) == 576
    for rule in islice(random_rules("Regions", Random(1), 4), 5):
        puzzle = blank(4, rule)
        assert_engines_find({grid for grid in latin_squares if obeys(grid, puzzle)}, puzzle)


@pytest.mark.parametrize("encoding", ["reduced", "minimal", "extended"])
def test_rules_combine_with_each_other_and_with_clues(encoding):
    random = Random(encoding)
    for _ in range(50):
        grid, geometry = random.choice(all_grids(4)), blank(4).geometry
        drawn = (next(random_rules(name, random, 4)) for name in random.choices(NAMES, k=8))
        rules = [rule for rule in drawn if rule.check(grid, geometry) or random.random() < 0.1]
        clues = [[digit * (random.random() < 0.2) for digit in row] for row in grid]
        puzzle = sudoku.Puzzle(clues, rules=rules)
        expected = {g for g in map(as_grid, plain.solutions(clues)) if obeys(g, puzzle)}
        assert set(models(puzzle, encoding)) == expected, puzzle


def test_a_rule_that_is_switched_off_binds_nothing():
    random = Random(2)
    rules = [rule for name in NAMES for rule in islice(random_rules(name, random, 4), 4)]
    rules += islice(random_rules("LittleKiller", random, 4), 30)
    encoding = GuardedEncoding(blank(4, *rules))
    with Solver(encoding.formula) as solver:
        for grid in all_grids(4)[::3]:
            pairs = zip(rules, encoding.rule_selectors, strict=True)
            obeyed = [selector for rule, selector in pairs if rule.check(grid, encoding.geometry)]
            assert solver.solve(encoding.literals(grid) + obeyed)


@pytest.mark.parametrize("size", [4, 6, 9])
def test_pooled_little_killers_keep_their_solution(size):
    for grid in some_grids(size):
        aims = [v.LittleKiller((-1, c), 1, way) for c in range(size) for way in ("DL", "DR")]
        totals = [(aim, sum(grid[r][c] for r, c in aim.seen(size))) for aim in aims]
        rules = [v.LittleKiller(aim.cell, total, aim.direction) for aim, total in totals if total]
        encoding = Encoding(blank(size, *rules))
        with Solver(encoding.formula) as solver:
            assert solver.solve(encoding.literals(grid))
