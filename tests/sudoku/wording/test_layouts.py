"""Runs of lines are answered in bulk, with the same text as one puzzle at a time."""

from collections import Counter

import pytest

from gridwright import sudoku
from gridwright.sudoku import wording
from gridwright.sudoku.formats import LineRun
from tests.sudoku.engines.samples import EMPTY, HARD, lines, status_of

AWKWARD_IDS = ["a1", "", "=1+1", 'say "x", y', "é", "\x02\x1b", "back\\slash", "7" * 81]


def line_run(puzzles, ids):
    text = "".join(f"{puzzle}\n" for puzzle in puzzles).replace(".", "0", 100)
    ids = ids and [ids[number % len(ids)] for number in range(len(puzzles))]
    return LineRun(text.encode(), "book.txt", 95, ids)


def summary(answers, layout):
    parts = list(wording.printouts_of(answers, layout))
    texts = (part.text if isinstance(part.text, str) else part.text.decode() for part in parts)
    statuses = Counter(answer.status for part in parts for answer in part.remarkable)
    for part in parts:
        statuses.update(part.unnamed)
    return "".join(texts).splitlines(), sum(part.records for part in parts), +statuses


def assert_both_roads_agree(ask_many, layout, run, **options):
    singly = ask_many(run.puzzles(), live=True, **options)
    assert summary(ask_many([run], **options), layout) == summary(singly, layout)


@pytest.mark.parametrize("ids", [None, ["a1", "b2"], ["a1", ""], AWKWARD_IDS])
@pytest.mark.parametrize("layout", ["line", "csv", "json"])
@pytest.mark.parametrize("first", [False, True])
def test_solving_in_bulk(layout, ids, first):
    # Which of several solutions is shown may vary.
    run = line_run([line for line in lines() if status_of(line) != "multiple"], ids)
    assert_both_roads_agree(sudoku.solve_many, wording.RESULT_LAYOUTS[layout], run, first=first)


@pytest.mark.parametrize("layout", ["line", "csv", "json"])
@pytest.mark.parametrize("limit", [1, 5, 252, 253, 254, 255, 1000])
def test_counting_in_bulk(layout, limit):
    run = line_run([EMPTY, *lines(), EMPTY, EMPTY], AWKWARD_IDS)
    assert_both_roads_agree(sudoku.count_many, wording.COUNT_LAYOUTS[layout], run, limit=limit)


def test_a_run_that_outlasts_its_shared_time_is_finished_one_by_one(hurried_blocks):
    run = line_run([HARD, *lines()] * 30, None)
    assert_both_roads_agree(sudoku.count_many, wording.COUNT_LAYOUTS["csv"], run, limit=200)
