"""Dice, and `roll`."""

import json
from collections import Counter

import pytest

from gridwright import InputError, boggle
from gridwright.boggle.model.dice import BOXED
from tests.support.dice import NEW_DICE, can_show


def tiles(*boards):
    return [tile for board in boards for row in board for tile in row]


@pytest.mark.parametrize("name", BOXED)
def test_each_box_has_a_six_sided_die_for_each_cell_and_rolls_only_those(name):
    _, (rows, columns), dice = BOXED[name]
    assert [len(die) for die in dice] == [6] * (rows * columns)
    language = {"french": "fr", "spanish": "es"}.get(name, "en")
    for board in boggle.roll_many(
        20, boggle.Dictionary(["x"], language=language), dice=name, seed=1
    ):
        assert board.size == (rows, columns)
        assert can_show(dice, board)
        assert boggle.solve(str(board), q="plain").board == board


def test_faces_and_places_come_up_as_often_as_with_real_dice():
    boards = list(boggle.roll_many(3000, seed=1))
    faces = Counter(face for die in NEW_DICE for face in die)
    seen = Counter(tiles(*boards))
    assert all(seen[face] == pytest.approx(500 * faces[face], rel=0.15) for face in faces)
    corner = sum(board[0][0] == "e" for board in boards)
    assert corner == pytest.approx(3000 * faces["e"] / 96, rel=0.15)


@pytest.mark.parametrize(("size", "sets"), [("1x1", 1), ("3x3", 1), ("4x8", 2), ("7x5", 3)])
def test_dice_repeat_to_fill_any_size(size, sets):
    for board in boggle.roll_many(20, dice="new", size=size, seed=2):
        assert "x".join(map(str, board.size)) == size
        assert can_show(NEW_DICE * sets, board)


@pytest.mark.parametrize(("rules", "name"), [("big", "big"), ("super-big", "super-big")])
def test_an_edition_brings_its_size_and_dice(rules, name):
    assert boggle.roll(rules=rules, seed=3) == boggle.roll(dice=name, seed=3)


def test_a_language_without_known_dice_gets_unofficial_ones_whatever_the_list():
    notes = []
    mine = boggle.Dictionary(["xxx"], language="pt")
    seen = Counter(tiles(*boggle.roll_many(200, mine, seed=1, on_note=notes.append)))
    assert "unofficial" in notes[0]
    assert seen.most_common(1)[0][0] == "a"
    assert 0.35 < sum(seen[vowel] for vowel in "aeiou") / seen.total() < 0.55


def test_dice_can_be_derived_from_a_list_in_any_alphabet():
    greek = boggle.Dictionary(["νερο", "μερα"])
    assert set(tiles(boggle.roll(greek, dice="word-list", seed=1))) <= set("νερομα")


@pytest.mark.parametrize(("least", "most"), [(150, 160), (900, None), (None, 0), (77, 77)])
def test_the_number_of_words_is_as_asked_and_the_dice_stay_real(least, most):
    for board in boggle.roll_many(3, min_words=least, max_words=most, seed=4):
        count = boggle.solve(board).count
        assert count >= (least or 0)
        assert most is None or count <= most
        assert can_show(NEW_DICE, board)


def test_the_command_prints_the_same_boards_for_any_jobs(run):
    expected = [str(board) for board in boggle.roll_many(9, min_words=200, seed=5)]
    for jobs in (1, 3):
        done = run("boggle", "roll", "--count", 9, "--min-words", 200, "--seed", 5, "--jobs", jobs)
        assert done.stdout.splitlines() == expected


@pytest.mark.parametrize("format_name", ["line", "grid", "json"])
def test_each_format_reads_back(run, format_name):
    rolled = run("boggle", "roll", "--dice", "super-big", "--seed", 3, "--format", format_name)
    solved = json.loads(run("boggle", "solve", "--format", "json", stdin=rolled.stdout).stdout)
    assert boggle.Board(solved["board"]) == boggle.roll(dice="super-big", seed=3)


def test_it_says_when_no_board_turned_up(run):
    done = run("boggle", "roll", "--size", "2x2", "--min-words", 500, "--timeout", 0.2)
    assert (done.returncode, done.stdout) == (3, "")
    assert "no 2x2 board with at least 500 words was found" in done.stderr


def test_it_gives_up_without_a_timeout_too():
    with pytest.raises(TimeoutError, match="the nearest had 0"):
        boggle.roll(boggle.Dictionary(["zzz"]), min_words=1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"dice": "loaded"}, "choose from new, classic, big"),
        ({"min_words": 9, "max_words": 8}, "at least 9 words and at most 8"),
        ({"min_words": -1}, "from 0 up"),
        ({"seed": "x"}, "a seed is a whole number"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(InputError, match=message):
        boggle.roll(**options)


@pytest.mark.parametrize(
    ("options", "face"),
    [
        ({"rules": "word-hunt"}, "q"),
        ({"q": "plain", "size": 5}, "q"),
        ({"rules": "word-hunt", "q": "qu"}, "qu"),
        ({"rules": "word-hunt", "dice": "new"}, "qu"),
        ({"rules": {"q": "plain", "dice": "new"}}, "qu"),
    ],
)
def test_where_q_is_plain_only_dice_that_were_asked_for_show_qu(options, face):
    assert {"q", "qu"}.intersection(tiles(*boggle.roll_many(60, seed=1, **options))) == {face}
