"""Hints, against a plain solver."""

import json
import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from gridwright import InputError, LimitError, boggle
from tests.support.boggle import find_words, random_board, random_words


def games():
    """A board, its list, the words found so far, and the paths of the others."""
    random = Random(1)
    for _ in range(40):
        words = random_words(random, [*"bkvz", "qu"], 250, 6)
        rows = random_board(random, "bkvzq#", 3, 4)
        paths = find_words(rows, words)
        found = [word for word in sorted(paths) if random.random() < 0.7]
        left = {word: paths[word] for word in paths if word not in found}
        yield rows, boggle.Dictionary(words), found, left


def test_counts_are_those_of_a_plain_solver():
    for rows, dictionary, found, left in games():
        hint = boggle.hint(rows, found, dictionary, level=2)
        assert (hint.remaining, hint.by_length) == (len(left), Counter(map(len, left)))
        for row, column in product(range(3), range(4)):
            cell = row, column
            starts = sum(any(path[0] == cell for path in paths) for paths in left.values())
            is_needed = any(cell in path for paths in left.values() for path in paths)
            assert hint.starts[row][column] == starts
            assert (cell in hint.used_up) == (not is_needed and rows[row][column] != "#")


@pytest.mark.parametrize("level", [1, 2, 3])
def test_no_level_names_a_remaining_word(level):
    clues = 0
    for rows, dictionary, found, left in games():
        wrong = [word for word in dictionary if word not in left and word not in found]
        hint = boggle.hint(rows, found + wrong, dictionary, level=level)
        shown = hint.text + json.dumps(hint.to_json())
        assert left.keys().isdisjoint(re.findall("[a-z]+", shown.lower()))
        for start, length in hint.clues or ():
            assert any(word.startswith(start) and len(word) == length for word in left)
            clues += 1
    assert (clues > 40) == (level == 3)


def test_each_level_adds_its_own_keys():
    keys = [boggle.hint("ca/ts", level=level).to_json().keys() for level in (1, 2, 3)]
    assert (keys[1] - keys[0], keys[2] - keys[1]) == ({"starts", "used_up"}, {"clues"})


def test_clues_begin_with_the_commonest_word():
    words = boggle.Dictionary(["hest", "eths", "these", "sheet"])
    assert boggle.hint("the/#es", [], words, level=3).clues[:2] == (("th", 5), ("sh", 5))


def test_a_found_word_that_does_not_count_is_pointed_out(run, tmp_path):
    (tmp_path / "found.txt").write_text("1. Cat\n2. cat\n3. DOG\n4. tsac\n")
    arguments = "ca/ts", "--found", "found.txt", "--common", "--format", "json"
    record = json.loads(run("boggle", "hint", *arguments, cwd=tmp_path).stdout)
    assert record["rejected"] == ["DOG", "tsac"]
    assert record["reasons"] == ["not on the board", "not in the word list"]
    assert record["by_length"] == {"3": 3, "4": 3}


def test_a_finished_board_says_so():
    assert boggle.hint("ca/ts", "cat", boggle.Dictionary(["cat"]), level=3).text.startswith(
        "There are no"
    )


def test_a_bad_level_is_refused():
    with pytest.raises(InputError, match="1, 2 or 3"):
        boggle.hint("ca/ts", level=4)


@pytest.mark.acceptance
def test_a_board_with_too_many_paths_is_refused():
    with pytest.raises(LimitError, match="ask for level 1"):
        boggle.hint(["aaaaa"] * 5, [], boggle.Dictionary(["a" * 12]), level=2)
