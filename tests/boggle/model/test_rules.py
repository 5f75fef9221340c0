"""Tiles, languages and scoring, on boards small enough to check by eye."""

import pytest

from gridwright import InputError, boggle


def words_on(board, words, language="en", **options):
    dictionary = boggle.Dictionary(words.split(), language=language)
    found = boggle.solve(board, dictionary, **options)
    return " ".join(word.word for word in found.words), found.points


def test_a_qu_tile_counts_as_two_letters():
    assert words_on("Qu I/T S", "quit quits qis sit") == ("quits quit sit", 4)


@pytest.mark.parametrize(
    ("q", "expected"),
    [("qu", "quits quit sit"), ("plain", "qis sit"), ("either", "quits quit qis sit")],
)
def test_the_q_mode_says_what_a_lone_q_spells(q, expected):
    assert words_on("Q I/T S", "quit quits qis sit", q=q)[0] == expected


def test_a_lone_q_is_qu_in_english_and_either_elsewhere():
    assert words_on("co/qi", "coq qui")[0] == "qui"
    assert words_on("co/qi", "coq qui", "fr")[0] == "coq qui"


def test_a_qu_tile_beside_a_u_spells_quu():
    assert words_on("qu u/a t", "quuat quat qat")[0] == "quuat quat"


def test_a_word_with_several_paths_scores_once():
    assert words_on("to/ot", "too toot") == ("toot too", 2)


def test_long_words_are_found():
    assert words_on("light/esuoh", "light house lighthouse") == ("lighthouse house light", 15)


def test_the_size_of_the_board_does_not_set_the_minimum_length():
    board = "catxx/xxxxx/xxxxx/xxxxx/xxxxx"
    assert words_on(board, "cat") == ("cat", 1)
    assert words_on(board, "cat", rules="big") == ("", 0)
    assert words_on(board, "cat", rules="big", min_length=3) == ("cat", 1)


def test_no_path_crosses_a_hole():
    assert words_on("ca#t/xx#x", "cat")[0] == ""
    assert words_on("ca#/x#t", "cat")[0] == "cat"


@pytest.mark.parametrize(
    ("language", "board", "words", "expected"),
    [
        ("en", "ca/ef", "café", ("café", 1)),
        ("fr", "fe/te", "fête", ("fête", 1)),
        ("fr", "coe/#ru", "cœur", ("cœur", 2)),
        ("fr", "co/te", "côté côte cote coté", ("cote", 1)),
        ("de", "fue/ess", "Füße", ("Füße", 3)),
        ("de", "FÜ/Eß", "Füße", ("Füße", 3)),
        ("de", "ba/re", "Bär BAR", ("Bär bar", 2)),
        ("es", "an/o#", "ano año", ("ano", 1)),
        ("es", "añ/on", "año ano aoñ", ("ano año aoñ", 3)),
        ("pt", "ma/ça", "maca maçã", ("maçã", 1)),
        ("en", "ΟΔ/ΟΣ", "ΟΔΟΣ οδός", ("οδος", 1)),
        ("en", "мо/йи", "мой мои моё", ("мои мой", 2)),
    ],
)
def test_each_language_folds_its_own_accents(language, board, words, expected):
    assert words_on(board, words, language) == expected


@pytest.mark.parametrize(
    ("rules", "points_from_three_letters"),
    [
        ("classic", [1, 1, 2, 3, 5, 11, 11, 11]),
        ("big", [0, 1, 2, 3, 5, 11, 11, 11]),
        ("super-big", [0, 1, 2, 3, 5, 11, 18, 20]),
        ("word-hunt", [100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
        ("squaredle", [0, 4, 5, 6, 7, 8, 9, 10]),
        ("netflix", [1, 2, 3, 4, 5, 6, 7, 8]),
        ("ruzzle", [3, 4, 10, 16, 22, 28, 34, 40]),
    ],
)
def test_each_edition_pays_by_its_own_table(rules, points_from_three_letters):
    paid = [words_on("aaaaa/aaaaa", "a" * length, rules=rules)[1] for length in range(3, 11)]
    assert paid == points_from_three_letters


def test_ruzzle_multiplies_letters_and_then_the_word():
    assert words_on("c:tl a/t:dw s", "cat", rules="ruzzle") == ("cat", (4 * 3 + 1 + 1) * 2)


def test_bonus_cells_are_noted_where_they_do_not_count():
    notes = []
    assert words_on("c:tl a/t s", "cat", on_note=notes.append) == ("cat", 1)
    assert notes == ["bonus cells count for nothing under the classic rules"]


def test_the_bundled_english_has_everyday_words_and_no_roman_numerals():
    assert {"bio", "bot", "bro"} <= {word.word for word in boggle.solve("br/io/xt").words}
    assert boggle.solve("xi/vi").count == 0


@pytest.mark.parametrize(
    ("language", "board", "word"),
    [
        ("fr", "fe/te", "fête"),
        ("de", "fue/ess", "Füße"),
        ("es", "añ/o#", "año"),
        ("pt", "ma/ça", "maçã"),
    ],
)
def test_the_bundled_lists_show_true_spellings(language, board, word):
    dictionary = boggle.Dictionary.bundled(language)
    assert dictionary.spelling(word) in [w.word for w in boggle.solve(board, dictionary).words]
    assert not dictionary.spelling(word).isascii()


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"rules": "huge"}, "choose from classic, big"),
        ({"q": "maybe"}, "choose from qu, plain, either"),
        ({"min_length": 0}, "from 1 to 64"),
        ({"size": "4by4"}, "such as 4x4"),
        ({"size": "3000x3000"}, "4,000,000 cells"),
        ({"paths": "two"}, '"one" or "all"'),
        ({"jobs": 0}, "from 1 up"),
        ({"dictionary": "words.txt"}, "Dictionary.from_file"),
    ],
)
def test_a_bad_option_is_refused_with_the_choices(option, message):
    with pytest.raises(InputError, match=message):
        boggle.solve("ca/ts", **option)


def test_settings_fill_in_the_defaults_of_the_edition_and_the_language():
    chosen = boggle.settings(rules="big", size="2x3")
    assert chosen[2:] == (4, "qu", (2, 3))
    assert list(chosen.board("qatsix")) == [("qu", "a", "t"), ("s", "i", "x")]
