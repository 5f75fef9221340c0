"""`best`."""

import json
import signal
import subprocess
import sys
import time
from itertools import product
from random import Random

import pytest

from gridwright import InputError, boggle
from tests.support.boggle import classic_points, find_words, prefixes_of, random_words
from tests.support.dice import NEW_DICE, can_show


@pytest.mark.parametrize(("objective", "value"), [("points", classic_points), ("words", len)])
def test_on_a_tiny_board_it_finds_what_trying_every_board_finds(objective, value):
    words = random_words(Random(1), "abc", 200, 6)
    prefixes = prefixes_of(words)
    boards = ([cells[:3], cells[3:]] for cells in product("abc", repeat=6))
    highest = max(value(find_words(rows, words, prefixes=prefixes)) for rows in boards)
    best = boggle.best(
        boggle.Dictionary(words), size="2x3", objective=objective, steps=5000, seed=1
    )
    on_it = find_words(best.board, words)
    assert value(on_it) == highest
    assert (best.count, best.points) == (len(on_it), classic_points(on_it))


def test_a_seed_and_a_budget_of_steps_repeat_for_any_jobs():
    results = {boggle.best(size=3, steps=9000, seed=7, jobs=jobs) for jobs in (1, 2, 5)}
    assert [best.steps for best in results] == [9000]


def test_it_keeps_to_what_the_dice_can_show():
    # Each of these letters is on one die, and the last two are on the same one.
    greedy = boggle.Dictionary(map("".join, product("bkfxe", repeat=4)))
    for size, seed in product((3, 4), range(3)):
        best = boggle.best(greedy, dice="new", size=size, steps=2000, seed=seed)
        assert can_show(NEW_DICE, best.board)
        assert best.count > 20


@pytest.mark.parametrize("options", [{"rules": "ruzzle"}, {"q": "either"}, {"dice": "super-big"}])
def test_its_score_is_the_one_that_solve_gives(options):
    best = boggle.best(steps=100, seed=1, **options)
    found = boggle.solve(str(best.board), **{k: v for k, v in options.items() if k != "dice"})
    assert (best.count, best.points) == (found.count, found.points)


def test_there_is_a_board_however_short_the_time():
    best = boggle.best(size=30, timeout=1e-9)
    assert best.points == boggle.solve(best.board).points


@pytest.mark.parametrize(("size", "record"), [("3x3", 545), ("3x4", 1651)])
def test_it_reaches_the_proven_records_and_stops_there(data, size, record):
    enable = boggle.Dictionary.from_file(data / "boggle/word-lists/enable2k.txt")
    best = boggle.best(enable, size=size, steps=2_000_000, target=record, seed=1)
    assert best.points == record
    assert best.steps < 2_000_000


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"dice": "new", "size": 5}, "16 new dice are too few for 5x5; choose from big"),
        ({"objective": "fun"}, "points or words"),
        ({"steps": 0}, "from 1 up"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(InputError, match=message):
        boggle.best(**options)


def test_using_up_the_time_is_no_error_and_no_proof(run):
    done = run("boggle", "best", "--size", "2x2", "--timeout", 0.1)
    assert done.returncode == 0
    assert boggle.solve(done.stdout).board.size == (2, 2)
    assert "There may be a better board" in done.stderr


def test_ctrl_c_prints_the_best_so_far(tmp_path):
    arguments = ["boggle", "best", "--timeout", "200", "--jobs", "2", "--format", "json"]
    kept = tmp_path / "best.json"
    with subprocess.Popen([sys.executable, "-m", "gridwright", *arguments, "-o", kept]) as process:
        while process.poll() is None and not list(tmp_path.iterdir()):
            time.sleep(0.02)
        time.sleep(0.5)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130
    (finished_part,) = tmp_path.iterdir()
    record = json.loads(finished_part.read_text())
    assert record["points"] == boggle.solve(record["board"]).points


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
@pytest.mark.unsanitized
def test_it_makes_do_with_the_threads_that_memory_allows():
    command = (
        f"ulimit -v 600000; exec {sys.executable} -m gridwright boggle best --jobs 64 --timeout 1"
    )
    done = subprocess.run(["sh", "-c", command], capture_output=True, text=True)
    assert done.returncode in (0, 3)
    assert "Traceback" not in done.stderr
