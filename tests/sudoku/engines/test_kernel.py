"""The 9x9 kernel against the plain solver, and against SAT."""

import os
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import chain, cycle, islice, product
from operator import itemgetter
from random import Random

import pytest

from gridwright import _native, sudoku
from gridwright._deadline import Cancelled, Deadline, cancel_this_thread_on
from gridwright._native import sudoku as kernel
from gridwright.sudoku.engines.interface import Options
from gridwright.sudoku.engines.kernel import Kernel
from tests.sudoku.engines.samples import DROPPED_CLUE, EMPTY, HARD, OPEN, all_solutions, lines
from tests.support import sudoku as plain

ENGINE = Kernel(Options())
SPARSE = ".....2...............4...23...31.5....1.......5...........4.23.....2345.5........"
HALF_TURN = [[divmod(cell, 9), divmod(80 - cell, 9)] for cell in range(41)]


def samples():
    return {plain.rows_of(line): all_solutions(line) for line in lines()}


def minimal_puzzles(seed, numbers, orbits=()):
    labels = bytearray(range(81))
    for orbit in orbits:
        for row, column in orbit:
            labels[9 * row + column] = 9 * orbit[0][0] + orbit[0][1]
    made = kernel.minimal_puzzles(seed % 2**64, numbers.start, len(numbers), bytes(labels), 60)
    return [[kernel.rows_at(grids, i) for grids in made] for i in range(len(numbers))]


def without(puzzle, cells):
    return [[0 if (r, c) in cells else puzzle[r][c] for c in range(9)] for r in range(9)]


@pytest.mark.kernel
def test_one_puzzle_gets_the_plain_solvers_count_and_one_of_its_solutions():
    for puzzle, grids in samples().items():
        found, grid, error, _ = ENGINE.solve(sudoku.Puzzle(puzzle), 10**30, Deadline())
        assert (found, error) == (len(grids), None)
        assert grid in grids if grids else grid is None


@pytest.mark.kernel
@pytest.mark.parametrize("limit", [1, 2, 7, 254])
def test_puzzles_that_share_the_lanes_keep_their_own_counts_and_solutions(limit):
    puzzles = lines() * 3
    text = "".join(f"{puzzle}\n" for puzzle in puzzles).encode()
    counts, solutions = kernel.search_each(text, 82, limit, 60)
    assert list(counts) == [min(len(all_solutions(puzzle)), limit) for puzzle in puzzles]
    for number, puzzle in enumerate(puzzles):
        expected = all_solutions(puzzle) or {plain.rows_of(EMPTY)}
        assert kernel.rows_at(solutions, number) in expected


def disguised(grids, random):
    """Grids of 81 bytes, all with the same new digits and order of rows and columns."""
    rows, columns = (
        [3 * band + i for band in random.sample(range(3), 3) for i in random.sample(range(3), 3)]
        for _ in range(2)
    )
    digits = bytes([0, *random.sample(range(1, 10), 9)]).ljust(256)
    pick = itemgetter(*(9 * row + column for row in rows for column in columns))
    return [bytes(pick(grid)).translate(digits) for grid in grids]


@cache
def for_the_sieve():
    """Enough puzzles with at most one solution, each with that solution or else zeros."""
    known = [
        (bytes(chain(*plain.rows_of(line))), bytes(chain(*min(grids))) if grids else bytes(81))
        for line in [*lines(), HARD]
        if len(grids := all_solutions(line)) < 2
    ]
    hard, solved = known[-1]
    known.append((solved, solved))
    # Most of these wrong clues take guesses to refute.
    wrong = [(at, solved[at] % 9 + 1) for at in range(81) if not hard[at]]
    known += [(hard[:at] + bytes([new]) + hard[at + 1 :], bytes(81)) for at, new in wrong]
    random = Random(6)
    return [disguised(pair, random) for pair in islice(cycle(known), 1500)]


@pytest.mark.kernel
@pytest.mark.parametrize("limit", [1, 2, 254])
@pytest.mark.parametrize("blank", [b"\0", b"0", b"."])
def test_a_large_batch_gets_the_plain_solvers_answers(limit, blank):
    puzzles, solutions = zip(*for_the_sieve(), strict=True)
    symbols = bytes.maketrans(bytes(range(10)), blank + b"123456789")
    counts, found = kernel.search_each(b"".join(puzzles).translate(symbols), 81, limit, 60)
    assert list(counts) == list(map(any, solutions))
    assert set(counts) == {0, 1}
    assert found == b"".join(solutions)


@pytest.mark.kernel
@pytest.mark.parametrize("place", [0, 700, 1499])
@pytest.mark.parametrize(
    ("line", "count"), [(DROPPED_CLUE, 26), (EMPTY, 100), (SPARSE, 0)], ids=["few", "many", "none"]
)
def test_one_unusual_puzzle_in_a_large_batch_is_counted_too(place, line, count):
    puzzles, solutions = map(list, zip(*for_the_sieve(), strict=True))
    puzzles[place] = line.encode()
    counts, found = kernel.search_each(b"".join(puzzles), 81, 100, 60)
    assert counts[place] == count
    assert not count or plain.solves(kernel.rows_at(found, place), line)
    solutions[place] = found[81 * place : 81 * (place + 1)]
    assert list(map(bool, counts)) == list(map(any, solutions))
    assert found == b"".join(solutions)


@pytest.mark.kernel
def test_a_large_batch_that_runs_out_of_time_has_no_wrong_answer():
    puzzles, solutions = zip(*for_the_sieve() * 20, strict=True)
    counts, found = kernel.search_each(b"".join(puzzles), 81, 2, 1e-6)
    assert set(counts) == {0, 1, kernel.UNSETTLED}
    for place, count in enumerate(counts):
        assert count in (kernel.UNSETTLED, any(solutions[place]))
        assert count != 1 or found[81 * place : 81 * (place + 1)] == solutions[place]


@pytest.mark.kernel
def test_every_solution_is_listed_once():
    for puzzle, grids in samples().items():
        assert sorted(sudoku.solutions(puzzle)) == sorted(grids)


@pytest.mark.kernel
def test_candidates_bind_the_kernel():
    random, counts = Random(2), set()
    for puzzle in islice(samples(), 30):
        candidates = [
            [[digit for digit in range(1, 10) if random.random() > 0.01] for _ in range(9)]
            for _ in range(9)
        ]
        expected = plain.count(puzzle, candidates=candidates)
        assert sudoku.count(sudoku.Puzzle(puzzle, candidates=candidates)).count == expected
        counts.add(expected < len(samples()[puzzle]))
    assert counts == {False, True}


@pytest.mark.kernel
@pytest.mark.parametrize(("puzzle", "count"), [(HARD, 1), (DROPPED_CLUE, 26), (OPEN, 490_655)])
def test_known_counts(puzzle, count):
    assert sudoku.count(puzzle, engine="native")[1:3] == (count, True)


@pytest.mark.kernel
def test_any_two_equal_clues_in_a_unit_leave_no_solution():
    grids = []
    for unit in plain.units(9):
        for number, first in enumerate(unit):
            for second in unit[number + 1 :]:
                cells = (divmod(cell, 9) for cell in range(81))
                grids.append(bytes(number + 1 if cell in (first, second) else 0 for cell in cells))
    assert ENGINE.search_block(b"".join(grids), 81, 1, 60)[0] == bytes(27 * 36)


@pytest.mark.kernel
@pytest.mark.parametrize("copies", [1, 2], ids=["search", "sieve"])
def test_a_full_grid_with_any_one_cell_changed_has_no_solution(copies):
    full = bytes(digit for row in plain.random_solution(Random(3)) for digit in row)
    grids = [full[:at] + bytes([new]) + full[at + 1 :] for at in range(81) for new in range(1, 10)]
    grids *= copies
    counts, _ = ENGINE.search_block(b"".join(grids), 81, 2, 60)
    assert list(counts) == [grid == full for grid in grids]


@pytest.mark.kernel
def test_a_sparse_grid_with_no_solution_does_not_defeat_the_search():
    assert sudoku.solve(SPARSE, engine="sat").status == "none"
    assert sudoku.solve(SPARSE, engine="native", timeout=30).status == "none"


@pytest.mark.kernel
@pytest.mark.parametrize("orbits", [(), HALF_TURN], ids=["no symmetry", "half turn"])
def test_generated_puzzles_are_unique_and_have_no_clue_to_spare(orbits):
    for puzzle, solution in minimal_puzzles(4, range(2), orbits):
        assert list(plain.solutions(puzzle)) == [solution]
        for orbit in orbits or [[divmod(cell, 9)] for cell in range(81)]:
            (is_given,) = {puzzle[row][column] > 0 for row, column in orbit}
            assert not is_given or plain.count(without(puzzle, orbit), 2) == 2


def test_a_generated_puzzle_depends_only_on_its_seed_and_number():
    together = minimal_puzzles(5, range(300))
    assert minimal_puzzles(5, range(250, 260)) == together[250:260]
    others = minimal_puzzles(6, range(300))
    assert len({solution for _, solution in together + others}) == 600


def test_generation_and_the_order_of_solutions_are_the_same_on_every_instruction_set():
    script = f"""
from gridwright import sudoku
print(list(sudoku.generate_many(50, seed=7)))
print(list(sudoku.solutions("{OPEN}", limit=500)))
"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env={**os.environ, "GRIDWRIGHT_SIMD": simd}
        )
        for simd in _native.AVAILABLE_SIMD
    }
    assert len(outputs) == 1


def test_plain_lines_end_before_any_other_byte():
    line = f"{HARD}\n".encode()
    for place, byte in product([0, 15, 16, 79, 80, 81], range(256)):
        changed = line[:place] + bytes([byte]) + line[place + 1 :]
        is_plain = re.fullmatch(rb"[.0-9]{81}\n", changed)
        end = kernel.end_of_plain_lines(b"#" + line + changed + line[:81], 1)
        assert end == 1 + 82 * (2 if is_plain else 1)


def test_kernel_and_sat_agree_on_solution_counts():
    for puzzle in islice(samples(), 30):
        native, sat = (sudoku.count(puzzle, limit=20, engine=e) for e in ("native", "sat"))
        assert native == sat


def test_an_open_grid_stops_at_the_limit():
    assert sudoku.count(EMPTY, limit=5000)[1:3] == (5000, False)
    grids = list(sudoku.solutions(EMPTY, limit=300))
    assert len(set(grids)) == 300
    assert all(plain.solves(grid, EMPTY) for grid in grids)


def test_running_out_of_time_is_never_a_verdict():
    count = sudoku.count(EMPTY, limit=10**30, timeout=0.02)
    assert (count.status, count.exact) == ("timeout", False)
    with pytest.raises(TimeoutError):
        sum(1 for _ in sudoku.solutions(EMPTY, timeout=0.02))
    assert kernel.UNSETTLED in ENGINE.search_block(bytes(81 * 20_000), 81, 254, 1e-6)[0]
    assert kernel.minimal_puzzles(1, 0, 20_000, bytes(range(81)), 1e-6) is None


def test_a_search_on_another_thread_can_be_cancelled():
    cancellation = threading.Event()
    with ThreadPoolExecutor(1, "", cancel_this_thread_on, (cancellation,)) as pool:
        count = pool.submit(sudoku.count, EMPTY, limit=10**30, timeout=30)
        time.sleep(0.02)
        cancellation.set()
        assert isinstance(count.exception(), Cancelled)


def test_threads_do_not_disturb_each_other():
    puzzles = lines() * 10
    with ThreadPoolExecutor(4) as pool:
        counts = [count.count for count in pool.map(sudoku.count, puzzles)]
    assert counts == [len(all_solutions(puzzle)) for puzzle in puzzles]
