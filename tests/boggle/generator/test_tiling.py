"""Boards that the words cover."""

from itertools import chain, pairwise, product

import pytest

from gridwright import boggle
from tests.support.boggle import find_words

FRUIT = ["tomato", "cherry", "orange", "papaya", "lemon", "apricot", "mango", "avocado"]


@pytest.mark.parametrize("seeds", [3, pytest.param(10, marks=pytest.mark.acceptance)])
def test_each_tile_is_in_one_word_and_no_paths_cross(seeds):
    ambiguous = 0
    for seed in range(seeds):
        built = boggle.build(FRUIT, size="6x8", disjoint=True, seed=seed)
        paths = {word.word: word.paths[0] for word in built.words}
        assert sorted(chain(*paths.values())) == [*product(range(6), range(8))]
        steps = [step for path in paths.values() for step in pairwise(path)]
        middles = [(one[0] + other[0], one[1] + other[1]) for one, other in steps]
        assert len(set(middles)) == len(middles)
        traced = find_words(built.board, set(FRUIT))
        for word in FRUIT:
            assert paths[word] in traced[word]
            assert (len(traced[word]) > 1) == (word in (built.message or ""))
            ambiguous += len(traced[word]) > 1
    assert ambiguous <= seeds // 5


def test_the_size_is_the_squarest_that_fits():
    assert boggle.build("quiz level dogs", disjoint=True, seed=1).board.size == (3, 4)


def test_a_word_that_must_have_several_paths_is_named():
    built = boggle.build("aaab", disjoint=True)
    assert (built.status, built.message) == ("found", "There is more than one path for aaab.")


def test_letters_that_do_not_fill_the_size_get_the_sizes_that_fit():
    built = boggle.build(FRUIT, size=7, disjoint=True)
    assert built.status == "none"
    assert "fill 48 tiles, and 7x7 has 49" in built.message
    assert "6x8, 4x12, 3x16, 2x24, 1x48" in built.message
