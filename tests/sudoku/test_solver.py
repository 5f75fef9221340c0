import json
import subprocess
import sys
from random import Random

import pytest

from gridwright import InputError, LimitError, sudoku
from gridwright.sudoku.engines.sat.schemes import SCHEMES
from gridwright.sudoku.model.checker import fault
from tests.support import sudoku as plain
from tests.support.sat import CLASHING, DROPPED_CLUE, TWO_SOLUTIONS, UNIQUE, shuffled_grid

ENGINES = ["native", "sat"]
VERDICTS = ["none", "unique", "multiple"]


class OddCorner:
    def add_clauses(self, encoder):
        for digit in encoder.geometry.digits[1::2]:
            encoder.formula.add([-encoder.holds((0, 0), digit)])

    def check(self, grid, geometry):
        return grid[0][0] % 2 == 1


def empty(side):
    return [[0] * side] * side


def test_kernel_and_sat_agree_on_solution_counts():
    random = Random(1)
    seen = set()
    for number in range(45):
        puzzle = plain.random_puzzle(random, random.randint(33, 48), mistakes=number % 3 == 0)
        expected = plain.count(puzzle)
        seen.add(min(expected, 2))
        for engine in ENGINES:
            assert sudoku.count(puzzle, engine=engine).count == expected
            result = sudoku.solve(puzzle, engine=engine)
            assert result.status == VERDICTS[min(expected, 2)]
            assert not expected or plain.solves(result.solution, puzzle)
    assert seen == {0, 1, 2}


@pytest.mark.parametrize("encoding", SCHEMES)
@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 2), (1, 5)])
def test_every_encoding_lists_the_solutions_of_any_box_shape(encoding, box):
    random = Random(2)
    for _ in range(4):
        rows = shuffled_grid(random, box, 0.4)
        found = sudoku.solutions(sudoku.Puzzle(rows, box=box), encoding=encoding)
        assert sorted(found) == sorted(plain.solutions(rows, box))


@pytest.mark.parametrize("encoding", SCHEMES)
def test_rules_and_candidates_bind_in_every_encoding(encoding):
    def count(rows, **fields):
        return sudoku.count(sudoku.Puzzle(rows, **fields), encoding=encoding).count

    candidates = [[(1, 2, 3, 4)] * 4 for _ in range(4)]
    candidates[0][0] = (3,)
    corner_is_two = plain.rows_of("2" + "." * 15)
    assert count(empty(4), rules=[OddCorner()]) == 288 // 2
    assert count(empty(4), candidates=candidates) == 288 // 4
    assert count(corner_is_two, rules=[OddCorner()]) == 0
    assert count(corner_is_two, candidates=candidates) == 0


def test_a_grid_that_breaks_a_rules_own_check_is_never_shown():
    rule = OddCorner()
    rule.add_clauses = lambda encoder: None
    result = sudoku.solve(sudoku.Puzzle(plain.rows_of("2" + "." * 15), rules=[rule]))
    assert (result.status, result.solution) == ("error", None)


@pytest.mark.parametrize(
    ("grid", "reason"),
    [
        ("2431312412434312", None),
        ("243131241243431.", "r4c4 has no digit"),
        ("1234341221434321", "r2c2 holds 4 where the clue is 1"),
        ("3431312412434312", "3 is in row 1 twice (r1c1, r1c3)"),
    ],
)
def test_the_plain_check_names_the_fault(grid, reason):
    assert fault(sudoku.parse(TWO_SOLUTIONS), plain.rows_of(grid)) == reason


@pytest.mark.parametrize("engine", ENGINES)
def test_clashing_clues_are_named(engine):
    result = sudoku.solve(CLASHING, engine=engine)
    assert (result.status, result.message) == ("none", "1 is in row 1 twice (r1c1, r1c2)")


@pytest.mark.parametrize("engine", ENGINES)
def test_a_puzzle_that_defeats_backtracking_is_unique(engine):
    assert sudoku.solve(UNIQUE, engine=engine).status == "unique"
    assert sudoku.solve(UNIQUE, engine=engine, first=True).status == "solved"


def test_a_second_solution_is_noticed():
    found = set(map(plain.line_of, sudoku.solutions(TWO_SOLUTIONS)))
    assert found == {"2431312412434312", "3421213412434312"}


def test_a_result_and_a_count_have_a_text_and_the_record_of_the_command(run):
    solved, counted = sudoku.solve(UNIQUE), sudoku.count(DROPPED_CLUE)
    assert solved.text.endswith("+\nThis is the only solution.")
    assert counted.text == "Exactly 26 solutions."
    printed = json.loads(run("sudoku", "solve", UNIQUE, "--format", "json").stdout)
    assert solved.to_json() | {"line": 1} == printed
    assert (counted.to_json()["count"], counted.to_json()["exact"]) == (26, True)


def test_solutions_come_from_one_generator_that_can_be_closed():
    grids = sudoku.solutions(DROPPED_CLUE)
    assert iter(grids) is grids
    assert next(grids) != grids.send(None)
    grids.close()
    assert list(grids) == []


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("limit", "expected"), [(25, (25, False)), (26, (26, True))])
def test_a_count_is_exact_unless_there_are_more_than_the_limit(engine, limit, expected):
    counted = sudoku.count(DROPPED_CLUE, limit=limit, engine=engine)
    assert (counted.count, counted.exact) == expected
    assert len(set(sudoku.solutions(DROPPED_CLUE, limit=limit, engine=engine))) == limit


@pytest.mark.parametrize(
    ("puzzle", "engine"),
    [(empty(9), "native"), (empty(9), "sat"), ([range(1, 17), *empty(16)[1:]], "sat")],
)
def test_an_open_grid_stops_at_the_limit_and_says_there_are_more(puzzle, engine):
    counted = sudoku.count(puzzle, engine=engine)
    assert (counted.count, counted.exact, counted.status) == (1_000_000, False, "multiple")


@pytest.mark.parametrize(
    ("box", "share"), [((3, 4), 0.5), ((5, 5), 0.7), ((4, 5), 0), ((9, 10), 0.9)]
)
def test_large_grids_are_filled(box, share):
    rows = shuffled_grid(Random(3), box, share)
    assert plain.solves(sudoku.solve(rows).solution, rows, box)


@pytest.mark.parametrize(("side", "encoding"), [(256, "reduced"), (81, "extended")])
def test_a_formula_past_the_limit_is_refused(side, encoding):
    with pytest.raises(LimitError, match="past the limit of 50,000,000"):
        sudoku.solve(empty(side), encoding=encoding)


def test_running_out_of_time_is_undecided():
    assert sudoku.solve(empty(100), timeout=0.05).status == "timeout"
    assert sudoku.check(empty(100), timeout=0.05).status == "timeout"
    counted = sudoku.count(empty(9), limit=10**30, timeout=0.05)
    assert (counted.status, counted.exact) == ("timeout", False)


@pytest.mark.parametrize(
    "options",
    [
        {"engine": "fast"},
        {"engine": "native", "encoding": "minimal"},
        {"encoding": "tiny"},
        {"solver": "oracle9000"},
        {"timeout": 0},
        {"limit": 0},
    ],
)
def test_bad_options_are_refused_before_the_first_solution_is_asked_for(options):
    with pytest.raises(InputError):
        sudoku.solutions(TWO_SOLUTIONS, **options)


def test_a_plain_9x9_loads_nothing_of_sat():
    code = (
        f"from gridwright import sudoku; import sys; sudoku.solve({UNIQUE!r}); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "gridwright.sudoku.engines.kernel" in loaded
    assert not loaded & {
        "pysat",
        "pysolvers",
        "gridwright.sat",
        "gridwright.sudoku.engines.sat.encoding",
    }


@pytest.mark.acceptance
def test_each_public_large_grid_gets_its_verdict(data):
    files = list((data / "sudoku-large").glob("table*.txt"))
    assert files
    for path in files:
        result = sudoku.solve(path)
        assert result.status == {"table2-1": "multiple", "table12-1": "none"}.get(
            path.stem, "unique"
        )
        assert result.status == "none" or plain.solves(result.solution, result.puzzle.clues)


@pytest.mark.acceptance
def test_the_empty_36x36_is_filled():
    assert plain.solves(sudoku.solve(empty(36)).solution, empty(36))
