"""House rules."""

from importlib.resources import files

import pytest

from gridwright import InputError, boggle
from gridwright.boggle.wording.choices import RULES

CATS = boggle.Dictionary(["at", "cat", "cats", "quit", "qat"])


@pytest.fixture
def rules(tmp_path):
    def rules(text):
        (tmp_path / "house.toml").write_text(text)
        return tmp_path / "house.toml"

    return rules


def scored(board, rules):
    return {word.word: word.points for word in boggle.solve(board, CATS, rules=rules).words}


@pytest.mark.parametrize("name", RULES)
def test_each_edition_is_a_file_of_the_same_form(name):
    path = files("gridwright.boggle.formats") / "editions" / f"{name}.toml"
    assert boggle.settings(CATS, rules=path) == boggle.settings(CATS, rules=name)


def test_points_by_length(rules):
    path = rules("min_length = 2\npoints_per_further_letter = 7\n[points_by_length]\n2 = 5\n3 = 6")
    assert scored("ca/ts", path) == {"at": 5, "cat": 6, "cats": 13}


def test_points_by_letter(rules):
    assert scored("ca/ts", rules("[points_by_letter]\nC = 3\nat = 2")) == {"cat": 7, "cats": 8}


def test_how_q_is_read():
    assert scored("qa/it", {"q": "plain"}) == {"qat": 1}
    assert scored("qa/it", {"q": "qu"}) == {"quit": 1}


@pytest.mark.parametrize("name", ["word-hunt", "squaredle", "ruzzle"])
def test_in_the_apps_q_is_one_letter_unless_told_otherwise(name):
    assert boggle.check("quit/xxxx", "quit", CATS, rules=name).status == "scored"
    assert boggle.check("quit/xxxx", "quit", CATS, rules=name, q="qu").status == "not-on-board"


def test_dice_of_ones_own_set_the_size(rules, run):
    path = rules('dice = ["AAAAAA", "ThTh", "c c", ["qu"]]')
    board = boggle.parse(run("boggle", "roll", "--rules", path).stdout)
    assert sorted(tile for row in board for tile in row) == ["a", "c", "qu", "th"]
    assert board.size == (2, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("minimum = 3", '"minimum" is no key of rules; choose from min_length'),
        ('min_length = "four"', 'in min_length, "four" is not a whole number'),
        ("min_length = true", "in min_length"),
        ("points_by_length = [1, 2]", "in points_by_length, .* is not a table"),
        ("[points_by_length]\n3 = -1", 'in points_by_length, "-1" is not'),
        ("[points_by_length]\n3 = 1\nmin_length = 4", '"min_length" is out of place'),
        ("[points_by_letter]\nab = 1\nb = 2", '"b" has points twice'),
        ("[points_by_letter]\nQu = 10", '"Qu" could be a tile or two letters'),
        ("size = true", "in size, a size is rows and columns"),
        ('q = "kw"', 'in q, "kw" is not qu or plain or either'),
        ('dice = ["AB3"]', 'in dice, "3" is not a tile'),
        ('dice = "loaded"', 'in dice, "loaded" is not new'),
        ("min_length = ", "not valid TOML"),
        ("a = " + "[" * 5000, "not valid TOML"),
    ],
)
def test_a_wrong_key_or_value_is_named(rules, text, message):
    with pytest.raises(InputError, match=f"house.toml: .*{message}"):
        boggle.settings(CATS, rules=rules(text))


def test_q_may_have_points_as_any_letter(rules):
    assert scored("qa/it", rules("[points_by_letter]\nq = 10")) == {"quit": 13}


@pytest.mark.parametrize(("kept", "points", "noted"), [(None, 4, 1), ("é", 13, 0)])
def test_points_for_a_letter_that_loses_its_accent_are_noted_as_unused(kept, points, noted):
    words, notes = boggle.Dictionary(["café"], keep_letters=kept), []
    rules = {"points_by_letter": {"é": 10}}
    assert boggle.solve("ca/fé", words, rules=rules, on_note=notes.append).points == points
    assert sum('points for "é" are not used' in note for note in notes) == noted
