"""`build`, and its formula."""

import json
from itertools import product
from random import Random

import pytest

from gridwright import InputError, boggle
from gridwright._deadline import Deadline
from gridwright.boggle.generator.placement import Placement, fewest_tiles, spelling_of
from gridwright.sat import Solver
from tests.support.boggle import find_words

PLANETS = ["mercury", "venus", "earth", "mars", "jupiter", "saturn", "uranus", "neptune"]
SPELLING = (
    "because friend people school water little different important together thought through "
    "beautiful answer believe caught eight enough favourite island library"
)


def holds(board, words, q="qu"):
    return set(find_words(board, set(words), min_length=1, q=q)) == set(words)


def some_board_holds(words, size, q):
    rows, columns = size
    return any(
        holds([cells[at : at + columns] for at in range(0, len(cells), columns)], words, q)
        for cells in product(sorted(set("".join(words))), repeat=rows * columns)
    )


@pytest.mark.parametrize("q", ["qu", "plain", "either"])
def test_the_formula_agrees_with_trying_every_board(q):
    random = Random(q)
    pieces = ["a", "u", "qu"] + ["q"] * (q != "qu")
    verdicts = []
    for _ in range(40):
        words = sorted({"".join(random.choices(pieces, k=random.randint(2, 3))) for _ in range(3)})
        size = random.choice([(2, 2), (1, 4), (5, 1), (2, 3), (1, 3)])
        spellings = [spelling_of(word, q) for word in words]
        placement = Placement(spellings, size, Deadline())
        placement.break_symmetry()
        with Solver(placement.formula) as solver:
            verdicts.append(solver.solve())
        assert verdicts[-1] == some_board_holds(words, size, q), (words, size)
        assert not verdicts[-1] or fewest_tiles(spellings) <= size[0] * size[1]
    assert 5 < sum(verdicts) < 35


@pytest.mark.parametrize("size", [None, "5x5"])
def test_the_planets_fit_on_five_by_five_and_no_smaller_square(size):
    built = boggle.build(PLANETS, size=size, seed=1)
    assert (built.status, built.board.size, built.message) == ("found", (5, 5), None)
    assert holds(built.board, PLANETS)
    for word, _, (path,) in built.words:
        assert "".join(built.board[row][column] for row, column in path) == word


def test_a_square_with_tiles_enough_can_still_be_ruled_out():
    # On 3x3 only the centre touches more than five cells, and A and B must each touch six.
    words = [one + other for one in "ab" for other in "cdefgh"] + ["abi"]
    assert boggle.build(words, size=3).status == "none"
    built = boggle.build(words)
    assert (built.board.size, built.message) == ((4, 4), None)


@pytest.mark.parametrize("size", ["1x30", "12x2", "40x40"])
def test_any_shape_with_room_will_do(size):
    built = boggle.build("Ann, Quentin\nZoë O'Neil", size=size, seed=1)
    assert "x".join(map(str, built.board.size)) == size
    assert holds(built.board, ["ann", "quentin", "zoe", "oneil"])


def test_a_spelling_list_fits():
    assert holds(boggle.build(SPELLING, size=9, seed=1).board, SPELLING.split())


def test_a_square_not_known_to_be_the_smallest_says_so():
    built = boggle.build(SPELLING, seed=1, timeout=1.5)
    assert built.status == "timeout" or "found or ruled out" in built.message


def test_spare_cells_make_a_richer_board_than_dice_do():
    rolled = max(boggle.solve(board).count for board in boggle.roll_many(50, seed=1))
    assert boggle.solve(boggle.build("max", size=4, seed=1).board).count > rolled


def test_a_seed_repeats():
    assert boggle.build(PLANETS, seed=2) == boggle.build(PLANETS[::-1], seed=2)


def test_words_follow_the_language_and_may_be_foreign_to_the_list():
    german = boggle.Dictionary(["ja"], language="de")
    assert holds(boggle.build("Jürgen Ζωη", german).board, ["juergen", "ζωη"])


def test_a_q_without_a_u_needs_another_q_mode():
    refused = boggle.build("iraq")
    assert refused.status == "none"
    assert "either or plain" in refused.message
    assert holds(boggle.build("iraq quit", q="either").board, ["iraq", "quit"], "either")


@pytest.mark.parametrize(
    ("words", "message"), [("r2d2", '"2" is a digit'), (" , ", "at least one"), ("a" * 65, "64")]
)
def test_what_is_no_word_is_named(words, message):
    with pytest.raises(InputError, match=message):
        boggle.build(words)


@pytest.mark.parametrize(
    ("arguments", "status", "exit_status"),
    [
        (["cat", "dog"], "found", 0),
        ([*PLANETS, "--size", "4x4"], "none", 1),
        ([SPELLING, "--size", "6x6", "--timeout", "0.05"], "timeout", 3),
    ],
)
def test_each_outcome_has_its_status(run, arguments, status, exit_status):
    done = run("boggle", "build", *arguments, "--format", "json")
    record = json.loads(done.stdout)
    assert (record["status"], done.returncode) == (status, exit_status)
    assert (record["board"] is None) == (status != "found")


def test_words_may_come_from_a_file(run, tmp_path):
    (tmp_path / "names.txt").write_text("1. Ann\n2. Ben\n")
    (tmp_path / "music").mkdir()
    done = run("boggle", "build", "names.txt", "music", cwd=tmp_path)
    assert holds(boggle.solve(done.stdout).board, ["ann", "ben", "music"])
    assert "no such file" in run("boggle", "build", "nams.txt", cwd=tmp_path).stderr


def test_a_word_too_short_to_score_is_placed_with_a_note():
    notes = []
    assert holds(boggle.build("Al Ben", on_note=notes.append).board, ["al", "ben"])
    assert notes == ['"Al" is under 3 letters, so it will not score']


def test_a_built_board_carries_its_words():
    built = boggle.build("Thursday October", seed=1)
    record = json.dumps(built.to_json())
    assert json.loads(record)["hidden"] == ["thursday", "october"]
    assert boggle.check(str(built.board), "Thursday").status == "not-in-list"
    plain = boggle.solve(str(built.board)).count
    for board in built, built.board, built.to_json(), record:
        assert boggle.solve(board).count == next(boggle.score_many([board])).count == plain + 2
        assert boggle.judge(board, ["Thursday October"]).players[0].points == 16
        assert boggle.hint(board, "thursday").remaining == plain + 1
    assert "Hidden words" in boggle.to_svg(record, solutions=True)


def test_the_words_of_a_record_are_never_read_as_input():
    assert boggle.solve({"board": "zo/ex", "words": ["zoex"]}).check("zoex").path is None


def test_the_commands_pass_a_built_board_on(run):
    built = run("boggle", "build", "Thursday", "--format", "json").stdout
    solved = run("boggle", "solve", "--format", "json", stdin=built).stdout
    assert "thursday" in run("boggle", "solve", "--format", "words", stdin=solved).stdout.split()
    assert "use --format json" in run("boggle", "build", "Thursday").stderr
