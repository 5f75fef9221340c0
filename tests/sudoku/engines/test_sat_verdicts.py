"""Verdicts from the simplified formula and from a shared solver, against the plain solver."""

import io
from random import Random

import pytest

from gridwright import sudoku
from gridwright.sat.embedded import INCREMENTAL
from gridwright.sudoku.engines.sat import blocks
from tests.sudoku.engines.samples import HARD, assert_right, lines
from tests.support import sudoku as plain
from tests.support.sat import shuffled_grid

STATUSES = "none", "unique", "multiple"


def as_a_file(puzzles):
    """As a file gives them: in blocks."""
    return sudoku.read(io.BytesIO("".join(f"{line}\n" for line in puzzles).encode()))


@pytest.mark.parametrize("box", [(1, 1), (2, 2), (1, 5), (2, 3), (3, 2), (2, 4)])
def test_verdicts_agree_with_the_plain_solver_whatever_the_box_and_candidates(box):
    random, side, seen = Random(1), box[0] * box[1], set()
    digits = range(1, side + 1)
    for _ in range(60):
        clues = shuffled_grid(random, box, random.uniform(0.2, 0.6))
        chance = random.choice((0, 0.02, 0.1))
        marks = [[[d for d in digits if random.random() >= chance] for _ in digits] for _ in digits]
        result = sudoku.solve(sudoku.Puzzle(clues, box=box, candidates=marks), engine="sat")
        assert result.status == STATUSES[plain.count(clues, 2, box, marks)]
        assert result.status == "none" or plain.solves(result.solution, clues, box)
        seen.add(result.status)
    assert len(seen) >= 2


@pytest.mark.parametrize("solver", [None, *INCREMENTAL])
def test_each_solver_gives_the_same_answer_alone_and_in_a_batch(solver):
    puzzles = [HARD, *lines()]
    batch = sudoku.solve_many(as_a_file(puzzles), engine="sat", solver=solver)
    for line, result in zip(puzzles, batch, strict=True):
        assert_right(line, result.status, result.solution)
        assert result.solution == sudoku.solve(line, engine="sat", solver=solver).solution


@pytest.mark.parametrize(
    "options",
    [{"encoding": "extended"}, {"encoding": "minimal", "solver": "minisat22"}],
    ids=["extended", "minimal"],
)
def test_puzzles_that_share_a_solver_get_the_answers_that_they_get_alone(options):
    puzzles, seen = [HARD, *lines()[::3], HARD], set()
    for line, result in zip(puzzles, sudoku.solve_many(as_a_file(puzzles), **options), strict=True):
        assert_right(line, result.status, result.solution)
        if result.status == "multiple":
            assert result.solution == sudoku.solve(line, **options).solution
        seen.add(result.status)
    assert seen == set(STATUSES)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda digits: [digit % 9 + 1 for digit in digits],
        lambda digits: [int(clue) if clue.isdigit() else 0 for clue in HARD],
        lambda digits: [int(clue) if clue in "123456789" else 1 for clue in HARD],
    ],
    ids=["other clues", "blanks", "clashes"],
)
def test_a_block_lets_out_no_grid_that_fails_its_puzzle(monkeypatch, spoil):
    fillings = blocks.fillings_of_9x9
    monkeypatch.setattr(
        blocks, "fillings_of_9x9", lambda *asked: (spoil(each) for each in fillings(*asked))
    )
    first, second = sudoku.solve_many(as_a_file([HARD, HARD]), engine="sat", jobs=1)
    assert plain.solves(first.solution, HARD)
    assert second.solution == first.solution


def test_the_output_does_not_depend_on_the_jobs(run):
    text = "".join(f"{line}\n" for line in lines()) * 3
    one, two = (
        run("sudoku", "solve", "--engine=sat", f"--jobs={jobs}", stdin=text) for jobs in (1, 2)
    )
    assert one.stdout == two.stdout
    assert one.stdout.count("\n") == text.count("\n")


@pytest.mark.parametrize(("box", "share"), [((5, 6), 0.7), ((6, 6), 0.1), ((10, 10), 0.8)])
def test_a_large_grid_is_solved(box, share):
    clues = shuffled_grid(Random(1), box, share)
    assert plain.solves(
        sudoku.solve(sudoku.Puzzle(clues, box=box), engine="sat").solution, clues, box
    )


def test_a_large_open_grid_keeps_to_its_time():
    clues = shuffled_grid(Random(1), (8, 8), 0.3)
    assert sudoku.solve(clues, engine="sat", timeout=0.05).status == "timeout"


def test_counts_in_a_batch_go_past_two():
    counts = sudoku.count_many(as_a_file(lines()), engine="sat", limit=4)
    assert [each.count for each in counts] == [plain.count(line, 4) for line in lines()]


@pytest.mark.acceptance
@pytest.mark.parametrize("name", ["17-clue", "top1465", "many-solutions"])
def test_sat_agrees_with_the_kernel_on_a_whole_set(data, name):
    path = data / "sudoku-9x9" / f"{name}.txt"
    both = (sudoku.solve_many(sudoku.read(path), engine=each) for each in ("sat", "native"))
    for by_sat, by_kernel in zip(*both, strict=True):
        assert by_sat.status == by_kernel.status
        assert by_sat.status == "multiple" or by_sat.solution == by_kernel.solution
