"""Boards on which the avoided words cannot be traced."""

from itertools import product
from random import Random

import pytest

from gridwright import InputError, boggle
from tests.support.boggle import find_words, prefixes_of
from tests.support.dice import NEW_DICE, can_show

RUDE = set(boggle.Dictionary.rude())
RUDE_PREFIXES = prefixes_of(RUDE)
FREQUENT = {"at", "tea", "set", "ten", "one"}


def spelled(board, words):
    prefixes = RUDE_PREFIXES if words is RUDE else None
    return set(find_words(board, words, min_length=1, prefixes=prefixes))


@pytest.mark.parametrize("count", [300, pytest.param(10_000, marks=pytest.mark.acceptance)])
def test_no_rolled_board_spells_a_rude_word(count):
    assert any(spelled(board, RUDE) for board in boggle.roll_many(30, seed=1))
    for board in boggle.roll_many(count, avoid="rude", seed=1):
        assert not spelled(board, RUDE)
        assert can_show(NEW_DICE, board)


@pytest.mark.parametrize("options", [{"size": 30}, {"min_words": 700}])
@pytest.mark.unsanitized
def test_large_and_rich_boards_are_safe_too(options):
    assert not spelled(boggle.roll(avoid="rude", seed=1, **options), RUDE)


def test_the_command_takes_files_and_the_bundled_list_together(run, tmp_path):
    (tmp_path / "mine").write_text("\n".join(FREQUENT))
    done = run("boggle", "roll", "--count=20", "--avoid=mine", "--avoid=rude", cwd=tmp_path)
    boards = list(map(boggle.parse, done.stdout.splitlines()))
    assert len(boards) == 20
    assert not any(spelled(board, FREQUENT) | spelled(board, RUDE) for board in boards)


def test_dice_that_cannot_avoid_the_words_give_up():
    with pytest.raises(TimeoutError, match="words to avoid"):
        boggle.roll(rules={"dice": ["A"] * 4}, avoid=["aa"])


@pytest.mark.parametrize("dice", [None, "new"])
@pytest.mark.unsanitized
def test_the_best_board_is_safe_and_still_rich(dice):
    best = boggle.best(dice=dice, avoid=FREQUENT, steps=2000, seed=1)
    assert not spelled(best.board, FREQUENT)
    assert best.count == boggle.solve(best.board).count > 400


@pytest.mark.parametrize("options", [{"size": 6}, {"size": "4x5", "disjoint": True}])
@pytest.mark.unsanitized
def test_a_built_board_is_safe(options):
    words = {"stone", "toast", "nests", "state"}
    for seed in range(3):
        board = boggle.build(words, avoid=["tea", "sea"], seed=seed, **options).board
        assert spelled(board, words | {"tea", "sea"}) == words


@pytest.mark.parametrize(("word", "forced"), [("Class", "ass"), ("smut", "smut"), ("nixes", "sex")])
def test_a_word_that_forces_an_avoided_one_is_named(word, forced):
    built = boggle.build(["pen", word], avoid="rude")
    assert built.status == "none"
    assert f'"{word}" without the avoided word "{forced}"' in built.message


@pytest.mark.unsanitized
def test_a_refusal_is_what_trying_every_board_gives():
    random, statuses = Random(1), []
    for _ in range(12):
        word, banned = ("".join(random.choices("abc", k=length)) for length in (4, 3))
        boards = ([cells[:2], cells[2:]] for cells in product("abc", repeat=4))
        exists = any(spelled(rows, {word, banned}) == {word} for rows in boards)
        statuses.append(boggle.build(word, size=2, avoid=[banned], seed=1).status)
        assert statuses[-1] == ("found" if exists else "none")
    assert set(statuses) == {"found", "none"}


def test_a_language_without_a_list_of_rude_words_says_so():
    with pytest.raises(InputError, match="no list of Greek rude words"):
        boggle.roll(boggle.Dictionary(["και"], language="el"), avoid="rude")


def test_what_cannot_be_avoided_is_noted():
    notes = []
    boggle.roll(avoid=["tea", "ice cream"], on_note=notes.append)
    assert notes == ["the word list: skipped 1 phrase"]
