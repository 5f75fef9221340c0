"""Batches through the library."""

import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice
from multiprocessing import get_context

import numpy as np
import pytest

from gridwright import InputError, sudoku
from tests.sudoku.engines.samples import CLASH, HARD, SMALL, all_solutions, assert_right, lines
from tests.support import sudoku as plain


def array(dtype="u1", repeats=1):
    return np.array([plain.rows_of(line) for line in lines() * repeats], dtype=dtype)


def assert_all_right(results, puzzles):
    for result, puzzle in zip(results, puzzles, strict=True):
        assert result.puzzle.clues == plain.rows_of(puzzle)
        assert_right(puzzle, result.status, result.solution)


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_iterable_of_any_puzzles_is_answered_in_order(jobs):
    puzzles = [*lines() * 4, SMALL, *lines() * 4]
    assert_all_right(sudoku.solve_many(iter(puzzles), jobs=jobs), puzzles)


def test_a_result_from_a_batch_equals_one_made_alone():
    with_candidates = sudoku.Puzzle(plain.rows_of(HARD), candidates=[[[1]] * 9] * 9)
    puzzles = [HARD, CLASH, HARD, with_candidates, plain.rows_of(HARD)] * 30
    assert list(sudoku.solve_many(puzzles)) == list(map(sudoku.solve, puzzles))


def test_an_endless_iterable_is_read_only_as_far_as_needed():
    read = count()
    results = sudoku.solve_many(HARD for _ in read)
    assert len(list(islice(results, 5))) == next(read) == 5
    assert len(list(islice(results, 2000))) == 2000
    assert next(read) < 2200


def test_a_bad_item_raises_in_its_turn_and_names_its_place():
    results = sudoku.solve_many([HARD] * 100 + [HARD[:-1] + "!"])
    assert len(list(islice(results, 100))) == 100
    with pytest.raises(InputError, match=r"puzzles\[100\]"):
        next(results)


@pytest.mark.parametrize("wrong", [HARD, HARD.encode(), 5, None, sudoku.parse(HARD)])
def test_one_puzzle_is_not_mistaken_for_many(wrong):
    with pytest.raises(InputError, match="use solve for one puzzle"):
        sudoku.solve_many(wrong)


@pytest.mark.parametrize("option", [{"engine": "x"}, {"timeout": 0}, {"jobs": 0}])
def test_a_bad_option_is_refused_before_any_puzzle_is_read(option):
    with pytest.raises(InputError):
        sudoku.solve_many([], **option)


@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", "u4", "i8", "u8", ">i2", ">u4", ">i8"])
def test_arrays_of_any_integer_type(dtype, shape):
    puzzles = array(dtype).reshape(shape)
    batch = sudoku.solve_many(puzzles)
    solutions = np.asarray(batch.solution)
    assert solutions.shape == puzzles.shape
    for line, status, grid in zip(lines(), np.asarray(batch.status), solutions, strict=True):
        assert_right(line, status, grid.reshape(9, 9).tolist() if grid.any() else None)


@pytest.mark.parametrize(
    "view",
    [
        lambda puzzles: puzzles[::-2],
        lambda puzzles: puzzles.transpose(0, 2, 1),
        lambda puzzles: puzzles[:, ::-1, ::-1],
        lambda puzzles: np.broadcast_to(puzzles[1], (3, 9, 9)),
        np.asfortranarray,
    ],
)
def test_arrays_are_read_by_their_strides(view):
    puzzles = view(array("i4"))
    assert_all_right(sudoku.solve_many(puzzles), list(map(plain.line_of, puzzles)))


def test_a_masked_cell_is_a_blank():
    solution = np.array([*all_solutions(HARD)])
    masked = np.ma.array(solution, mask=np.array([plain.rows_of(HARD)]) == 0)
    assert_all_right(sudoku.solve_many(masked), [HARD])


def test_columns_are_shared_and_cannot_be_changed():
    puzzles = array()
    batch = sudoku.solve_many(puzzles)
    assert batch.puzzle is puzzles
    for column in (batch.status, batch.solution):
        assert np.shares_memory(np.asarray(column), np.asarray(column))
        assert not np.asarray(column).flags.writeable
    assert list(pickle.loads(pickle.dumps(batch))) == list(batch)
    assert (batch[-1], batch.status[-2:]) == (list(batch)[-1], list(batch.status)[-2:])


def test_an_empty_array_gives_empty_columns():
    batch = sudoku.solve_many(np.zeros((0, 81), int))
    assert (len(batch), np.asarray(batch.solution).shape, list(batch)) == (0, (0, 81), [])


@pytest.mark.parametrize(
    ("dtype", "value"),
    [("u1", 10), ("u1", 49), ("i1", -1), ("i2", 257), (">i2", 256), (">i4", -3), ("u8", 2**63 + 1)],
)
def test_a_value_out_of_range_is_reported_and_never_misread(dtype, value):
    puzzles = array(dtype, repeats=60)
    puzzles[2100, 1, 2] = value
    with pytest.raises(InputError, match=rf'puzzles\[2100\]: r2c3 holds "{value}"'):
        sudoku.solve_many(puzzles)


@pytest.mark.parametrize(
    "wrong",
    [np.zeros(shape, int) for shape in [81, (9, 9), (2, 80), (2, 3, 27), (2, 9, 9, 1)]]
    + [np.zeros((2, 81), float), np.zeros((2, 81), bool)],
)
def test_an_array_of_the_wrong_shape_or_type_is_refused(wrong):
    with pytest.raises(InputError, match="an array of puzzles"):
        sudoku.solve_many(wrong)


def test_arrays_of_other_sizes_and_of_text_and_by_sat():
    assert_all_right(sudoku.solve_many(np.array([plain.rows_of(SMALL)])), [SMALL])
    assert_all_right(sudoku.solve_many(np.array(lines())), lines())
    assert_all_right(sudoku.solve_many(array()[:6], engine="sat"), lines()[:6])


def test_a_batch_can_be_sliced():
    batch = sudoku.solve_many(array())
    assert batch[1:6:2] == [batch[1], batch[3], batch[5]]


def test_first_does_not_claim_uniqueness():
    expected = ["solved" if all_solutions(line) else "none" for line in lines() * 3]
    for puzzles in (lines() * 3, array(repeats=3)):
        assert [each.status for each in sudoku.solve_many(puzzles, first=True)] == expected


@pytest.mark.usefixtures("hurried_blocks")
def test_puzzles_that_the_shared_search_leaves_are_solved_alone():
    puzzles = [HARD, *lines()] * 60
    assert_all_right(sudoku.solve_many(np.array(list(map(plain.rows_of, puzzles)))), puzzles)


@pytest.mark.parametrize(
    "new_executor", [ThreadPoolExecutor, lambda: ProcessPoolExecutor(1, get_context("spawn"))]
)
def test_any_executor_serves(new_executor):
    with new_executor() as executor:
        assert_all_right(sudoku.solve_many(lines() * 3, executor=executor), lines() * 3)
        assert_all_right(sudoku.solve_many(array(), executor=executor), lines())
