"""The native searches against the plain recursive solver, and against published scores."""

import csv
from random import Random

import pytest

from gridwright import boggle
from tests.support import boggle as plain

SMALL_SHAPES = [(1, 1), (1, 9), (7, 1), (2, 2), (3, 3), (3, 4), (4, 4), (5, 5), (4, 8), (1, 32)]
LARGE_SHAPES = [(1, 33), (3, 11), (6, 6), (40, 2), (9, 10), (4, 57)]


def assert_agrees(rows, words, dictionary, q="qu", min_length=1, alphabet="abcdequ"):
    expected = plain.find_words(rows, words, q=q, min_length=min_length, alphabet=alphabet)
    found = boggle.solve(boggle.Board(rows), dictionary, q=q, min_length=min_length)
    assert [word.word for word in found.words] == sorted(expected, key=lambda w: (-len(w), w))
    assert found.points == plain.classic_points(expected)
    for word in found.words:
        assert word.paths[0] in expected[word.word]
        assert q == "either" or word.paths == (min(expected[word.word]),)
    for word in found.words[:: 1 + found.count // 10]:
        assert sorted(found.paths(word.word)) == sorted(expected[word.word])
    scores = boggle.score_many([str(boggle.Board(rows))], dictionary, q=q, min_length=min_length)
    assert list(scores) == [(found.count, found.points)]


@pytest.mark.kernel
@pytest.mark.parametrize("shape", SMALL_SHAPES + LARGE_SHAPES, ids=str)
@pytest.mark.parametrize(
    "tiles",
    [list("abcde"), [*"aabcdequ#z", "qu", "ab", "cde"], list("abcdeuq#" * 3 + "?")],
    ids=["letters", "long tiles and holes", "wildcards"],
)
def test_kernels_agree_with_the_plain_solver(shape, tiles):
    random = Random(f"{shape}{tiles}")
    words = plain.random_words(random, [*"aabcdequ", "qu"], 900, 9)
    dictionary = boggle.Dictionary(words)
    for q in ("qu", "plain", "either"):
        rows = plain.random_board(random, tiles, *shape)
        assert_agrees(rows, words, dictionary, q, random.randint(1, 4))


@pytest.mark.kernel
@pytest.mark.parametrize("shape", [(4, 4), (3, 11)], ids=str)
@pytest.mark.parametrize("letter_count", [29, 40, 1200])
def test_an_alphabet_may_have_any_number_of_letters(shape, letter_count):
    random = Random(letter_count)
    alphabet = [chr(ord("一") + rank) for rank in range(letter_count)]
    common = [alphabet[0], *alphabet[27:29], *alphabet[-2:]]
    words = plain.random_words(random, common, 400, 6) | set(alphabet)
    dictionary = boggle.Dictionary(words)
    assert list(dictionary) == sorted(words)
    for extra in ([], ["?"]):
        rows = plain.random_board(random, [*common, "#"] * 4 + extra, *shape)
        assert_agrees(rows, words, dictionary, alphabet=alphabet)


@pytest.mark.parametrize("kinds", [128, 129, 256, 257])
def test_a_board_may_have_many_kinds_of_tile(kinds):
    row = [chr(ord("一") + rank) for rank in range(kinds)]
    there = {"".join(row[:3]), "".join(row[-3:])}
    found = boggle.solve([row], boggle.Dictionary({*there, row[0] + row[-1] + row[-2]}))
    assert {word.word for word in found.words} == there


@pytest.mark.kernel
def test_a_long_path_never_crosses_itself():
    random = Random(5)
    for _ in range(6):
        rows = plain.random_board(random, list("abcdefghijklmnop"), 6, 7)
        walks = set()
        for _ in range(300):  # walks that are free to cross themselves
            r, c, word = random.randrange(6), random.randrange(7), ""
            for _ in range(random.randint(5, 14)):
                word += rows[r][c]
                r, c = abs(r + random.randint(-1, 1)) % 6, abs(c + random.randint(-1, 1)) % 7
            walks.add(word)
        assert_agrees(rows, walks, boggle.Dictionary(walks))


@pytest.mark.kernel
@pytest.mark.parametrize("turn", range(8))
def test_the_shortest_loop_out_of_sight_of_its_start_is_no_path(turn):
    rows = [list(row.ljust(6, "#")) for row in ("abcd", "#fe", "", "", "", "")]
    for _ in range(turn % 4):
        rows = [list(column) for column in zip(*reversed(rows), strict=True)]
    rows = rows[::-1] if turn >= 4 else rows
    found = boggle.solve(rows, boggle.Dictionary(["abcdef", "abcdefa", "abcdefb"]))
    assert [word.word for word in found.words] == ["abcdef"]


@pytest.mark.kernel
def test_a_board_of_thousands_gives_the_first_paths_with_any_number_of_threads():
    random = Random(1)
    words = {
        f"{random.choice('abc')}{word}"
        for word in plain.random_words(random, "abcdefghijkl", 900, 7)
    }
    rows = plain.random_board(random, list("aaaabbccdefghijkl"), 75, 85)
    dictionary = boggle.Dictionary(words)
    alone = boggle.solve(rows, dictionary)
    expected = plain.find_words(rows, words)
    assert {word.word: word.paths[0] for word in alone.words} == {
        word: min(paths) for word, paths in expected.items()
    }
    assert boggle.solve(rows, dictionary, jobs=3) == alone


@pytest.mark.parametrize("shape", [(1, 260_000), (509, 511)], ids=str)
def test_a_word_is_found_across_the_bands_that_threads_lay_out(shape):
    height, width = shape
    rows = [["x"] * width for _ in range(height)]
    paths = {}
    for top in range(max(1, height - 2)):  # down and to the right from every row
        word = "abcdefgh"[top % 8] + "ijklmnop"[top // 8 % 8] + "rstuvwyz"[top // 64]
        left = top * 7 % (width - 2)
        paths[word] = tuple((min(top + step, height - 1), left + step) for step in range(3))
        for letter, (row, column) in zip(word, paths[word], strict=True):
            rows[row][column] = letter
    found = boggle.solve(list(map("".join, rows)), boggle.Dictionary(paths), jobs=3)
    assert {word.word: word.paths[0] for word in found.words} == paths


def test_a_patch_of_wildcards_in_a_large_board_loses_no_word():
    random = Random(2)
    words = plain.random_words(random, "abcdefgh", 400, 6)
    words |= {f"a{word}" for word in plain.random_words(random, "abcdefgh", 30_000, 5)}
    rows = plain.random_board(random, list("xyz#"), 30, 30)
    for row in rows[10:13]:
        row[10:13] = "???"
    found = boggle.solve(rows, boggle.Dictionary(words), min_length=1)
    assert {word.word for word in found.words} == words


@pytest.mark.parametrize("shape", [(2, 3), (4, 4), (2, 17)], ids=str)
def test_under_ruzzle_the_best_path_counts(shape):
    random = Random(str(shape))
    words = plain.random_words(random, [*"adkx", "qu"], 600, 7)
    tiles = [tile + bonus for tile in "aadkxq?" for bonus in ("", "", ":dl", ":tl", ":dw", ":tw")]
    rows = plain.random_board(random, tiles, *shape)
    points, best = {}, {}
    for word, steps in plain.readings(rows, words, alphabet="adkxqu"):
        paid = points[word, tuple(cell for cell, _ in steps)] = plain.ruzzle_points(rows, steps)
        if len(word) >= 2:
            best[word] = max(best.get(word, 0), paid)
    found = boggle.solve(rows, boggle.Dictionary(words), rules="ruzzle", q="qu")
    assert {word.word: word.points for word in found.words} == best
    assert all(points[word.word, word.paths[0]] == word.points for word in found.words)


def test_the_published_scores_are_matched(data):
    folder = data / "boggle"
    with open(folder / "boards" / "expected.tsv") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    lists = {
        name: boggle.Dictionary.from_file(folder / "word-lists" / name)
        for name in {row["dictionary"] for row in rows}
    }
    assert len(rows) > 20
    for row in rows:
        text = (folder / "boards" / row["board"]).read_text()
        found = boggle.solve(text, lists[row["dictionary"]])
        assert (found.count, found.points) == (int(row["words"]), int(row["score"])), row


def test_the_record_boards_have_their_known_scores(data):
    enable = boggle.Dictionary.from_file(data / "boggle" / "word-lists" / "enable2k.txt")
    boards = [
        "str/eae/dlp",
        "pers/late/sind",
        "pers/latg/sine/ters",
        "ligdr/manes/ietil/dsrac/sepes",
    ]
    assert [score.points for score in boggle.score_many(boards, enable)] == [545, 1651, 3625, 10406]


def test_a_list_of_mixed_case_and_punctuation_gives_the_known_words(data):
    dwyl = boggle.Dictionary.from_file(data / "boggle" / "word-lists" / "dwyl-words.txt")
    found = boggle.solve("arm/bes/nim", dwyl, paths="all")
    assert (found.count, sum(len(word.paths) for word in found.words)) == (209, 243)
    wanted = (data / "boggle" / "arm-bes-nim-words.txt").read_text().split()
    assert set(wanted) <= {word.word for word in found.words}
