"""`judge`, and the verdict on one word."""

import json
from random import Random

import pytest

from gridwright import InputError, boggle
from tests.support.boggle import classic_points, find_words, random_board, random_words

CATS = boggle.Dictionary(["cat", "cats", "act", "sat"])


def points(judged):
    return [player.points for player in judged.players]


def test_found_and_missed_words_follow_the_same_rules():
    judged = boggle.judge("ca/ts", {"Ann": "cat"}, CATS)
    assert points(judged) == [1]
    assert sorted(word.word for word in judged.missed) == ["act", "cats", "sat"]


@pytest.mark.parametrize(
    ("board", "word", "language", "typed", "expected"),
    [
        ("Qu I/T S", "quit", "en", "QUIT", 1),
        ("to/ot", "too", "en", "too too Too", 1),
        ("light/esuoh", "lighthouse", "en", "lighthouse", 11),
        ("fe/te", "fête", "fr", "FETE, fête, fe\u0302te", 1),
        ("fue/ess", "Füße", "de", "füsse FUESSE Füße", 3),
        ("ca#t/xx#x", "cat", "en", "cat", 0),
        ("ca#/x#t", "cat", "en", "cat", 1),
        ("an/ox", "año", "es", "año", 0),
    ],
)
def test_a_word_scores_once_however_it_is_typed(board, word, language, typed, expected):
    judged = boggle.judge(board, [typed], boggle.Dictionary([word], language=language))
    assert points(judged) == [expected]
    assert not judged.missed


@pytest.mark.parametrize(
    "typed",
    ["cat,act,sat", " Cat;\tACT\r\n\r\nsat.", "1. cat\n2) act\n3.sat", '- cat\n• “act”\n"sat",,'],
)
def test_lists_are_read_as_people_type_them(typed):
    (player,) = boggle.judge("ca/ts", [typed], CATS).players
    assert [(v.word, v.points) for v in player.words] == [("cat", 1), ("act", 1), ("sat", 1)]


@pytest.mark.parametrize(
    ("word", "status", "message"),
    [
        ("at", "too-short", "under 3 letters"),
        ("tia", "not-in-list", "not in the word list"),
        ("dot", "not-on-board", "there is no D"),
        ("tat", "not-on-board", "no unused T touches the end of TA"),
        ("qat", "not-on-board", "Q is only on a tile with other letters"),
        ("c4t", "not-letters", '"4" is a digit'),
        ("it's", "not-letters", "not a letter"),
    ],
)
def test_a_refused_word_gets_its_reason(word, status, message):
    verdict = boggle.solve("qi/ta", boggle.Dictionary(["at", "dot", "tat", "qat"])).check(word)
    assert (verdict.status, verdict.points, verdict.path) == (status, 0, None)
    assert message in verdict.message


def test_a_wildcard_stands_for_one_missing_letter_only():
    verdict = boggle.solve("c?/xx", CATS).check("cat")
    assert verdict.message == "not on the board: no unused T touches the end of CA"


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("classic", [1, 0]),
        ("big", [1, 0]),
        ("word-hunt", [500, 100]),
        ("squaredle", [4, 0]),
        ("netflix", [5, 1]),
        ("ruzzle", [13, 6]),
    ],
)
def test_shared_words_are_treated_as_the_edition_says(rules, expected):
    judged = boggle.judge("ca/ts", {"Ann": "cat cats", "Ben": ["CAT"]}, CATS, rules=rules)
    assert points(judged) == expected
    assert judged.winners == ("Ann",)
    assert "cat" not in [word.word for word in judged.missed]


def test_the_best_path_counts_in_ruzzle():
    judged = boggle.judge("t a t:tw", ["at"], boggle.Dictionary(["at"]), rules="ruzzle", size="1x3")
    assert judged.players[0].words[0] == ("at", 6, "scored", None, ((0, 1), (0, 2)))


def test_rounds_agree_with_a_plain_solver():
    random = Random(1)
    for _ in range(40):
        words = random_words(random, "aetu", 150, 6)
        rows = random_board(random, "aetu#", 3, 3)
        ann, ben = (random_words(random, "aetu", 60, 5) for _ in range(2))
        valid = set(find_words(rows, words))
        judged = boggle.judge(rows, [ann, ben], boggle.Dictionary(words))
        assert points(judged) == [classic_points(valid & own) for own in (ann - ben, ben - ann)]
        assert {word.word for word in judged.missed} == valid - ann - ben
        paid = [word.points for word in judged.missed]
        assert paid == sorted(paid, reverse=True)


@pytest.mark.parametrize("players", ["cat", {}, [[1]], {"Ann": None}])
def test_players_that_are_not_lists_of_words_are_refused(players):
    with pytest.raises(InputError):
        boggle.judge("ca/ts", players, CATS)


@pytest.fixture
def judge(run, tmp_path):
    (tmp_path / "words").write_text("\n".join(CATS))
    (tmp_path / "ann.txt").write_bytes("Cat\r\nCats\r\n".encode("utf-16"))
    (tmp_path / "ann.csv").write_text("act")
    (tmp_path / "ben.txt").write_text("")
    return lambda *lists: run("boggle", "judge", "--words", "words", "ca/ts", *lists, cwd=tmp_path)


def test_files_name_their_players_and_may_be_empty(judge):
    record = json.loads(judge("ann.txt", "ben.txt", "ann.csv", "cat, dog", "--format=json").stdout)
    assert [(player["name"], player["points"]) for player in record["players"]] == [
        ("ann.txt", 1),
        ("ben", 0),
        ("ann.csv", 1),
        ("Player 4", 0),
    ]
    assert [word["word"] for word in record["missed"]] == ["sat"]


def test_the_table_names_a_tie_and_cannot_drive_the_terminal(judge):
    shown = judge("cat, \x1b[2Jx", "ann.csv").stdout
    assert "Player 1 and ann tie with 1 point." in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("name", ["cy.txt", "cy", "cy smith.txt"])
def test_a_missing_list_is_not_taken_for_a_word(judge, name):
    done = judge("ann.txt", name)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"{name}: there is no such file" in done.stderr


def test_one_word_is_checked_as_solve_would_score_it():
    assert boggle.check("ca/ts", "Cats", CATS)[:3] == ("cats", 1, "scored")
    assert boggle.check("ca/ts", "cat", CATS, rules="big").status == "too-short"


def test_a_verdict_keeps_the_word_as_it_was_typed(judge):
    french = boggle.Dictionary(["fête"], language="fr")
    (player,) = boggle.judge("fe/te", ["FETE Fête"], french).to_json()["players"]
    assert [(v["typed"], v["word"]) for v in player["words"]] == [
        ("FETE", "fête"),
        ("Fête", "fête"),
    ]
    assert "  Cats " in judge("ann.txt").stdout
