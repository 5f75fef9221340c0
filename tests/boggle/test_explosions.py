"""Boards with more paths than could ever be walked."""

import json
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from gridwright import LimitError, boggle
from tests.support import boggle as plain

RUNS_OF_A = boggle.Dictionary("a" * length for length in range(3, 65))


@pytest.mark.parametrize("side", [4, 5, 6, 7, 8, 100])
def test_a_board_of_one_letter_holds_each_run_that_fits(side):
    found = boggle.solve(["a" * side] * side, RUNS_OF_A)
    assert [len(word.word) for word in found.words] == list(range(min(side**2, 64), 2, -1))
    assert all(len(set(word.paths[0])) == len(word.word) for word in found.words)


def test_a_board_of_wildcards_holds_every_word_that_fits():
    english = boggle.Dictionary.bundled()
    found = boggle.solve("????/????/????/????", english)
    assert found.count == sum(3 <= len(word) <= 16 for word in english)


@pytest.mark.parametrize(
    ("board", "word", "count"),
    [
        ("aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaa##/aaaa#b", "a" * 25 + "b", 0),
        ("aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaab", "a" * 30 + "b", 1),
        ("baaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa", "a" * 30 + "b", 1),
        ("aaaaa#aaa/aaaaa#aaa/aaaaa#aaa/aaaaa#aaa/aaaaa#aaa", "a" * 30, 0),
        ("aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa", "a" * 20 + "b" + "a" * 5, 0),
    ],
)
def test_a_word_that_fails_only_at_its_end_is_decided(board, word, count):
    assert boggle.solve(board, boggle.Dictionary([word])).count == count


def test_paths_stream_where_they_cannot_be_kept():
    found = boggle.solve(["a" * 6] * 6, RUNS_OF_A)
    assert len(set(islice(found.paths("a" * 20), 5000))) == 5000
    with pytest.raises(LimitError, match=r"found\.paths"):
        boggle.solve(["a" * 6] * 6, boggle.Dictionary(["a" * 12]), paths="all")


@pytest.mark.parametrize("format_name", ["table", "words", "json"])
def test_the_command_streams_all_paths_until_the_pipe_closes(format_name, tmp_path):
    (tmp_path / "words").write_text("a" * 30)
    command = ["boggle", "solve", "aaaaaa/" * 6, "--paths", "all", "--format", format_name]
    with subprocess.Popen(
        [sys.executable, "-m", "gridwright", *command, "--words", tmp_path / "words"],
        stdout=subprocess.PIPE,
    ) as process:
        assert b"a" * 30 in process.stdout.read(200_000)
        process.stdout.close()
        assert process.wait(60) == 141


def test_a_search_that_runs_out_of_time_gives_no_partial_answer():
    with pytest.raises(TimeoutError):
        boggle.solve("????/????/????/????", timeout=1e-4)


@pytest.mark.parametrize("seed", range(6))
def test_looking_ahead_loses_no_path(seed):
    """Few letters and long words make the search costly enough to prune in every way."""
    random = Random(seed)
    rows = plain.random_board(random, [*"aaaaaaaab?q", "aa"], 3, 4)
    words = {"".join(random.choices("aaaaaabq", k=random.randint(7, 12))) for _ in range(12)}
    expected = plain.find_words(rows, words, q="plain", alphabet="abq")
    found = boggle.solve(rows, boggle.Dictionary(words), q="plain")
    assert {word.word: list(found.paths(word.word)) for word in found.words} == expected


@pytest.mark.parametrize("command", ["solve", "score"])
def test_a_board_that_runs_out_of_time_does_not_stop_the_next(run, tmp_path, command):
    endless = "?:dw ? ? ?:tl/? ?:tw ? ?/? ? ?:dl ?/? ? ? ?:dw"
    (tmp_path / "boards").write_text(f"{endless}\nxx/xx\n")
    options = ["--rules", "ruzzle", "--timeout", 0.3, "--format", "json"]
    done = run("boggle", command, "boards", *options, cwd=tmp_path)
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["status"], second["count"], done.returncode) == ("timeout", 0, 3)
    assert "boards, line 1" in done.stderr
