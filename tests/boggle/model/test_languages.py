"""A language's own letters stay distinct, and only what its players ignore is folded."""

import pickle
from contextlib import suppress

import pytest

from gridwright import InputError, boggle

FINNISH = ["kää", "kaa", "sää", "saa"]


def words_on(board, words, notes=None, **options):
    on_note = None if notes is None else notes.append
    dictionary = boggle.Dictionary(words, on_note=on_note, **options)
    found = boggle.solve(board, dictionary, on_note=on_note)
    if isinstance(board, str):
        assert next(boggle.score_many([board], dictionary)).count == found.count
    return sorted(word.word for word in found.words)


@pytest.mark.parametrize(
    "options", [{"language": "fi"}, {"keep_letters": "all"}, {"keep_letters": "Ä, Ö"}]
)
def test_a_finnish_board_gives_only_the_words_that_are_on_it(options):
    notes = []
    assert words_on("kä/äs", FINNISH, notes, **options) == ["kää", "sää"]
    assert notes == []


@pytest.mark.parametrize(("board", "words"), [("ka/as", FINNISH), ("kä/äs", ["kaa"])])
def test_folding_that_may_be_unwanted_is_noted_with_both_options(board, words):
    notes = []
    words_on(board, words, notes)
    (note,) = notes
    assert "--language" in note
    assert "--keep-letters" in note


@pytest.mark.parametrize(
    ("language", "board", "on_it", "not_on_it"),
    [
        ("it", "cit/#at", "città", "cittàa"),
        ("nl", "ij/#s", "ĳs", "ies"),
        ("sv", "hå/re", "hår", "här"),
        ("sv", "id/#e", "idé", "öde"),
        ("da", "sø/en", "søn", "son"),
        ("no", "væ/er", "vær", "vaer"),
        ("pl", "łz/a#", "łza", "lza"),
        ("cs", "ča/s#", "čas", "cas"),
        ("hu", "tő/r#", "tőr", "tör"),
        ("tr", "KI/Z#", "kız", "kiz"),
        ("tr", "Dİ/Z#", "diz", "dız"),
        ("tr", "ka/r#", "kâr", "kır"),
        ("el", "οδ/οσ", "οδός", "ωδός"),
        ("ru", "ел/ка", "ёлка", "йелка"),
        ("ru", "мо/й#", "мой", "мои"),
        ("uk", "ґа/ва", "ґава", "гава"),
    ],
)
def test_each_alphabet(language, board, on_it, not_on_it):
    assert words_on(board, [on_it, not_on_it], language=language) == [on_it]


def test_turkish_capitals_are_read_and_shown_as_turkish(run, tmp_path):
    assert words_on(boggle.Board(["KIZ", "DİZ"]), ["KIZ", "DİZ"], language="tr") == ["diz", "kız"]
    (tmp_path / "words").write_text("kız")
    done = run("boggle", "solve", "kız/diz", "--language=tr", "--words", tmp_path / "words")
    assert done.stdout.startswith("K I Z\nD İ Z\n")


def test_iota_is_a_tile_of_its_own():
    assert boggle.parse("και/νεσ").size == (2, 3)
    assert words_on("και/νεσ", ["και", "ναι", "ένα"], language="el") == ["ένα", "και", "ναι"]


def test_kept_letters_travel_with_a_bundled_list():
    kept = pickle.loads(
        pickle.dumps(boggle.Dictionary.bundled("fr", common=True, keep_letters="ê"))
    )
    assert ("fête" in kept, "fete" in kept) == (True, False)


@pytest.mark.parametrize(
    ("language", "code_page", "words"),
    [
        ("ru", "cp1251", "кот молоко слово собака ток"),
        ("pl", "cp1250", "łza źle żaba"),
        ("el", "cp1253", "ένα και ναι"),
        ("tr", "cp1254", "dağ kız şal"),
    ],
)
def test_a_legacy_file_is_read_in_the_languages_code_page(language, code_page, words, tmp_path):
    path, notes = tmp_path / "words", []
    path.write_bytes(words.replace(" ", "\n").encode(code_page))
    assert set(boggle.Dictionary.from_file(path, language=language)) == set(words.split())
    assert set(boggle.Dictionary.from_file(path, charset=code_page)) == set(words.split())
    with suppress(InputError):
        boggle.Dictionary.from_file(path, on_note=notes.append)
    assert "--charset or --language" in notes[0]


def test_a_language_without_a_bundled_list_asks_for_one():
    with pytest.raises(InputError, match="no list of Finnish words is bundled; give --words"):
        boggle.Dictionary.bundled("fi")
    rolled = boggle.roll(boggle.Dictionary(FINNISH, language="fi"), seed=1)
    assert set(str(rolled)) == set("kasä/")


@pytest.mark.parametrize(
    ("language", "known", "rude"),
    [
        ("en", "sushi", "shit"),
        ("fr", "forêt", "merde"),
        ("de", "Küche", "Scheiße"),
        ("es", "árbol", "mierda"),
        ("pt", "coração", "merda"),
        ("it", "città", "cazzo"),
        ("nl", "fiets", "klootzak"),
        ("sv", "björn", "fitta"),
        ("ru", "молоко", "жопа"),
    ],
)
@pytest.mark.unsanitized
def test_each_bundled_language_has_common_words_and_rude_ones(language, known, rude):
    common = boggle.Dictionary.bundled(language, common=True)
    assert common.spelling(known.upper()) == known
    assert rude in boggle.Dictionary.rude(language)
    assert not any(word in common for word in (rude, "london", "dvd"))
