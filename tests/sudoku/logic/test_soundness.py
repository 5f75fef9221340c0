"""No step on a public puzzle removes a true digit or places a false one."""

import csv
import math
import sys

import pytest

from gridwright import sudoku
from gridwright._native import logic as native
from gridwright.sudoku.logic.position import Position
from gridwright.sudoku.logic.repertoire import repertoire_of
from gridwright.sudoku.logic.setting import Setting
from tests.support import sudoku as reference
from tests.support.logic import assert_true_to

pytestmark = pytest.mark.acceptance

# The hardest variants take many minutes. The steps that come within this time are checked.
SECONDS_FOR_A_VARIANT = 3


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def rated_under(rating):
    return tuple(each.name for each in sudoku.techniques() if each.rating < rating)


def checked_steps(puzzle, techniques):
    """Returns how many steps there are. They are not worded, which would take most of the time."""
    digits = [digit for row in sudoku.solve(puzzle).solution for digit in row]
    truths = {cell * puzzle.size + digit - 1 for cell, digit in enumerate(digits)}
    setting = Setting(puzzle)
    start = setting.start(Position.of(puzzle, setting.layout))
    steps, _ = native.steps(start, repertoire_of(techniques, False).searches, sys.maxsize, math.inf)
    for technique, _, _, placements, eliminations, *_ in steps:
        assert truths.issuperset(placements), (puzzle.source, technique)
        assert truths.isdisjoint(eliminations), (puzzle.source, technique)
    return len(steps)


@pytest.mark.parametrize(
    ("name", "stride", "techniques"),
    [
        pytest.param("17-clue.txt", 1, "explainer", id="17-clue"),
        pytest.param("17-clue.txt", 10, "modern", id="17-clue-modern"),
        pytest.param("top1465.txt", 1, "explainer", id="top1465"),
        pytest.param("top1465.txt", 10, "modern", id="top1465-modern"),
        # One of these takes seconds to finish, which test_steps.py does for a sample.
        pytest.param("hardest.txt", 1, rated_under(5), id="hardest-openings"),
        pytest.param("hardest.txt", 200, rated_under(9), id="hardest-chains"),
    ],
)
def test_steps_on_plain_collections_are_true(data, name, stride, techniques):
    lines = reference.puzzle_lines(data / "sudoku-9x9" / name)[::stride]
    assert sum(checked_steps(sudoku.parse(line), techniques) for line in lines) > 0


def test_steps_on_newspaper_puzzles_and_sample_files_are_true(data):
    puzzles = [sudoku.parse(row["grid"]) for row in table(data / "sudoku-photos" / "expected.tsv")]
    for row in table(data / "sudoku-formats" / "expected.tsv"):
        if row["unique"] not in ("", "0"):
            puzzles += sudoku.read(data / "sudoku-formats" / row["file"])
    for side in range(2, 6):
        puzzles += sudoku.read(data / "sudoku-large" / f"table{side}-1.txt")
    proper = [puzzle for puzzle in puzzles if sudoku.solve(puzzle).status == "unique"]
    assert sum(checked_steps(puzzle, rated_under(9)) for puzzle in proper) > 0


def published_variants(folder, name):
    """Each puzzle that has one solution, with the solution that another solver found."""
    for row in table(folder / name):
        solution = row.get("solution") or row.get("published_solution")
        if solution and row.get("status", row.get("iss_status", "unique")) == "unique":
            if "file" in row:
                (puzzle,) = sudoku.read((folder / name).with_name(row["file"]))
            else:
                puzzle = sudoku.parse(row["puzzle"])
            yield puzzle, solution


@pytest.mark.parametrize(
    "name", ["regular/expected.tsv", "hard/results.tsv", "strings.tsv", "hard-strings.tsv"]
)
def test_steps_on_published_variants_are_true(data, name):
    counts = []
    for puzzle, solution in published_variants(data / "sudoku-variants", name):
        found = sudoku.explain(puzzle, techniques="-forced-digit", timeout=SECONDS_FOR_A_VARIANT)
        assert_true_to([sudoku.parse(solution).clues], found.steps)
        counts.append((len(found.steps), found.message is None))
    steps, finished = map(sum, zip(*counts, strict=True))
    print(f"{name}: {steps} steps in {len(counts)} puzzles, of which {finished} were finished")
    assert steps
