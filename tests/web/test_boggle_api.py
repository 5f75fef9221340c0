"""The Boggle routes' options."""

import pytest

from tests.support.boggle import find_words


def post(server, route, **body):
    return server.post(f"boggle/{route}", **body)


def test_a_hint_counts_a_built_boards_words(server):
    built = post(server, "build", hide="Zoe Kwame", disjoint=True, seed=1).json()
    asked = {"board": built["board"], "hidden": built["hidden"], "words": ["cat"]}
    hint = post(server, "hint", **asked, found=["ZOE", "cat"], level=3).json()
    assert (hint["by_length"], hint["rejected"]) == ({"5": 1}, ["cat"])
    assert hint["clues"] == [{"start": "kw", "length": 5}]


def test_a_list_is_amended_and_its_notes_come_back(server):
    asked = {"board": "kä/äs", "words": "2\nkää/A\nkaa/B", "add": ["sää"], "remove": "kää"}
    reply = post(server, "solve", **asked, keep_letters="all").json()
    assert [word["word"] for word in reply["words"]] == ["sää"]
    assert "inflections" in reply["notes"][0]


def test_a_rolled_board_avoids_words(server):
    board = post(server, "roll", avoid=["e", "t"], seed=1).json()["board"]
    assert not find_words(board, {"e", "t"}, min_length=1)


def test_rules_may_be_an_object(server):
    rules = {"points_by_length": {"3": 9}}
    assert post(server, "solve", board="ca/ts", words="cat", rules=rules).json()["points"] == 9


@pytest.mark.parametrize("key", ["rules", "avoid", "add"])
def test_no_key_names_a_file(server, tmp_path, key):
    path = tmp_path / "mine.toml"
    path.write_text("min_length = 2" if key == "rules" else "cat")
    assert post(server, "roll", **{key: str(path)}).status_code == 422


def test_the_reply_of_build_is_a_board_on_which_its_words_count(server):
    built = post(server, "build", hide="Zoe Kwame", disjoint=True, seed=1).json()
    found = post(server, "solve", board=built, words=["cat"]).json()
    assert [word["word"] for word in found["words"]] == ["kwame", "zoe"]
