"""`score_many` and `boggle score`."""

import json
import multiprocessing
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import islice, repeat
from random import Random

import numpy as np
import pytest

from gridwright import InputError, _limits, boggle
from tests.support import boggle as plain

WORDS = plain.random_words(Random(1), [*"abcdef", "qu"], 800, 6)
DICTIONARY = boggle.Dictionary(WORDS)
BOARDS = [plain.random_board(Random(seed), "abcdefq#", 4, 4) for seed in range(30)]
LINES = ["".join(map("".join, rows)) for rows in BOARDS]
FOUND = [plain.find_words(rows, WORDS) for rows in BOARDS]
EXPECTED = [(len(found), plain.classic_points(found)) for found in FOUND]
CODES = np.frombuffer("".join(LINES).encode(), np.uint8).reshape(-1, 4, 4)


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words").write_text("\n".join(WORDS))
    return "--words", tmp_path / "words"


@pytest.mark.parametrize("boards", [LINES, BOARDS, list(map(boggle.Board, BOARDS))])
@pytest.mark.parametrize("jobs", [1, 2])
def test_an_iterable_gives_scores_in_order(boards, jobs):
    assert list(boggle.score_many(iter(boards), DICTIONARY, jobs=jobs)) == EXPECTED


def test_an_endless_iterable_is_read_lazily():
    assert list(islice(boggle.score_many(repeat(LINES[0]), DICTIONARY), 3)) == EXPECTED[:1] * 3


@pytest.mark.parametrize(
    "array",
    [
        CODES,
        CODES.reshape(-1, 16),
        CODES.astype(np.int64),
        CODES.view("S1"),
        CODES.transpose(0, 2, 1),
        np.array(LINES),
        np.array(LINES, "S20"),
        np.array(LINES, object),
        np.char.replace(np.array(BOARDS, "U2"), "q", "Qu"),
    ],
    ids=lambda array: f"{array.dtype}{array.shape}",
)
def test_an_array_gives_columns_that_convert_without_a_copy(array):
    scores = boggle.score_many(array, DICTIONARY)
    assert list(scores) == EXPECTED
    assert np.asarray(scores.points).tolist() == [points for _, points in EXPECTED]
    assert np.shares_memory(np.asarray(scores.count), np.asarray(scores.count))


def test_an_empty_array_gives_empty_columns():
    assert len(np.asarray(boggle.score_many(CODES[:0], DICTIONARY).points)) == 0


def test_threads_and_processes_give_the_same_scores():
    many = np.tile(CODES, (600, 1, 1))
    assert list(boggle.score_many(many, DICTIONARY, jobs=2)) == EXPECTED * 600
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(boggle.score_many(many, DICTIONARY, executor=pool)) == EXPECTED * 600
        assert list(boggle.score_many(LINES, DICTIONARY, executor=pool)) == EXPECTED


def test_the_library_may_be_called_from_several_threads():
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda line: boggle.solve(line, DICTIONARY), LINES * 10)
        assert [(one.count, one.points) for one in found] == EXPECTED * 10


@pytest.mark.parametrize(
    ("boards", "message"),
    [
        ([LINES[0], "ab/c"], r"boards\[1\]: row 2 has 1 tile"),
        (np.array([LINES[0], "abc4efghi"]), r'boards\[1\]: .*"4" is not a tile'),
        (np.zeros((2, 4, 4), np.uint8), r"boards\[0\]: .* is not a tile"),
        (np.zeros((2, 4, 4)), "strings or character codes"),
        (np.zeros((2, 4, 4, 4), np.uint8), r"\(boards, rows, columns\)"),
        ("ab/cd", "put a single one in a list"),
    ],
)
def test_a_bad_board_is_named_by_its_index(boards, message):
    with pytest.raises(InputError, match=message):
        list(boggle.score_many(boards, DICTIONARY))


def test_a_bad_line_gets_a_record_and_the_rest_still_run(run, words, tmp_path):
    lines = ["My boards", LINES[0], "abc/de", "", " ".join(LINES[1]) + " ", LINES[2]]
    (tmp_path / "boards.txt").write_text("\r\n".join(lines))
    done = run("boggle", "score", "boards.txt", *words, cwd=tmp_path)
    records = ["{}\t{}".format(*score) for score in EXPECTED]
    assert done.stdout.splitlines() == [records[0], "invalid", *records[1:3]]
    assert 'boards.txt, line 1: skipped the title "My boards"' in done.stderr
    assert "boards.txt, line 3: row 2 has 2 tiles" in done.stderr
    assert done.returncode == 2


def test_a_long_file_keeps_its_order_and_its_line_numbers_on_any_jobs(run, words):
    text = "\n".join(LINES * 1500 + ["oops"])
    expected = "".join("{}\t{}\n".format(*score) for score in EXPECTED) * 1500 + "invalid\n"
    for jobs in (1, 3):
        done = run("boggle", "score", "--jobs", jobs, *words, stdin=text)
        assert done.stdout == expected
        assert "line 45001" in done.stderr


def test_a_line_is_scored_up_to_the_limit_on_cells_and_refused_past_it():
    rows = ["".join(row).ljust(50_000, "#") for row in BOARDS[0]]
    assert list(boggle.score_many(["/".join(rows)], DICTIONARY)) == EXPECTED[:1]
    with pytest.raises(InputError, match="past the limit"):
        list(boggle.score_many(["#" * (_limits.BOARD_CELLS + 1) + "/"], DICTIONARY))


def test_a_slow_producer_gets_each_answer_at_once(words):
    command = [sys.executable, "-m", "gridwright", "boggle", "score", *words]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as process:
        for line, score in zip(LINES[:3], EXPECTED, strict=False):
            process.stdin.write(f"{line}\n".encode())
            assert process.stdout.readline() == b"%d\t%d\n" % score


def test_json_joins_each_score_to_its_line(run, tmp_path):
    (tmp_path / "words").write_text("too\ntoot\nthe\n")
    (tmp_path / "boards").write_text('Club night\nto/ot\n\nto/o\n["to", "ox"]\nTh e/x x')
    arguments = ["boggle", "score", "boards", "--words", "words"]
    done = run(*arguments, "--format", "json", cwd=tmp_path)
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert "row 2" in records[1].pop("message")
    assert records == [
        {"line": 2, "count": 2, "points": 2},
        {"line": 4, "status": "invalid"},
        {"line": 5, "count": 1, "points": 1},
        {"line": 6, "count": 1, "points": 1},
    ]
    assert done.returncode == 2
    timed = run(*arguments, "--timeout", 60, cwd=tmp_path)
    assert timed.stdout == "2\t2\ninvalid\n1\t1\n1\t1\n"
