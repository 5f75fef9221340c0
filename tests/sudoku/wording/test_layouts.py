"""Runs of lines are answered in bulk, with the same text as one puzzle at a time."""

import pytest

from gridwright._workers import Workers
from gridwright.sudoku.formats.runs import LineRun
from gridwright.sudoku.wording import questions
from gridwright.sudoku.wording.pages import Answerer
from tests.sudoku.engines.samples import EMPTY, HARD, lines, status_of

OPTIONS = {"timeout": None, "engine": "auto", "solver": None, "encoding": None}
AWKWARD_IDS = ["a1", "", "=1+1", 'say "x", y', "é", "\x02\x1b", "back\\slash", "7" * 81]


def line_run(puzzles, ids):
    text = "".join(f"{puzzle}\n" for puzzle in puzzles).replace(".", "0", 100)
    ids = ids and [ids[number % len(ids)] for number in range(len(puzzles))]
    return LineRun(text.encode(), "book.txt", 95, ids)


def summary(answerer, items):
    pages = list(answerer.pages(items, Workers()))
    texts = (page.text if isinstance(page.text, str) else page.text.decode() for page in pages)
    tallies = [sum(page.tally.get(key, 0) for page in pages) for key in ("none", "multiple")]
    return "".join(texts).splitlines(), sum(page.records for page in pages), tallies


def assert_both_roads_agree(answerer, run):
    assert summary(answerer, [run]) == summary(answerer, run.puzzles())


@pytest.mark.parametrize("ids", [None, ["a1", "b2"], ["a1", ""], AWKWARD_IDS])
@pytest.mark.parametrize("layout", ["line", "csv", "json"])
@pytest.mark.parametrize("first", [False, True])
def test_solving_in_bulk(layout, ids, first):
    # Which of several solutions is shown may vary.
    run = line_run([line for line in lines() if status_of(line) != "multiple"], ids)
    assert_both_roads_agree(Answerer(questions.Solving(first=first, **OPTIONS), layout), run)


@pytest.mark.parametrize("layout", ["line", "csv", "json"])
@pytest.mark.parametrize("limit", [1, 5, 252, 253, 254, 255, 1000])
def test_counting_in_bulk(layout, limit):
    run = line_run([EMPTY, *lines(), EMPTY, EMPTY], AWKWARD_IDS)
    assert_both_roads_agree(Answerer(questions.Counting(limit=limit, **OPTIONS), layout), run)


def test_a_run_that_outlasts_its_shared_time_is_finished_one_by_one(monkeypatch):
    monkeypatch.setattr(questions, "_SECONDS_TOGETHER", 0)
    run = line_run([HARD, *lines()] * 30, None)
    assert_both_roads_agree(Answerer(questions.Counting(limit=200, **OPTIONS), "csv"), run)
