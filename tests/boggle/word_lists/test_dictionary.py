"""Word lists as people have them, and the cache of their tries."""

import gzip
import pickle
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, strategies as st

from gridwright import InputError, boggle
from gridwright._text import Source
from tests.support import boggle as plain

CLEAN = "cat\ndog\nfête\n"


@pytest.mark.parametrize(
    "content",
    [
        b"DOG\nCat\nF\xc3\x8aTE\ncat",
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("ê", "e\u0302").encode(),
        CLEAN.replace("\n", "\r").encode(),
        gzip.compress(CLEAN.encode(), mtime=0),
        "# pets\n\n  cat  \ndog # barks\n// more\nfête\n".encode(),
        "cat\ta pet\ndog\t12\nfête\tla\n".encode(),
        "cat 120\ndog,3.5\nfête;1;2\n".encode(),
        'My words,\n"cat",1\n,\ndog,,\n"fête"\n'.encode(),
    ],
)
def test_every_form_gives_the_same_words(content, tmp_path):
    (tmp_path / "words").write_bytes(content)
    assert list(boggle.Dictionary.from_file(tmp_path / "words")) == ["cat", "dog", "fête"]


@pytest.mark.parametrize(
    "line",
    [
        "ice cream",
        "don't",
        "x-ray",
        "b2b",
        "and/or",
        "etc.",
        "cat,dog",
        "nº",
        "ca\x1bt",
        "a 1st",
        "\ufffda",
    ],
)
def test_no_line_becomes_a_word_that_it_does_not_spell(line):
    assert list(boggle.Dictionary([line, "zoo"])) == ["zoo"]


def test_what_was_skipped_is_counted_in_one_note():
    notes = []
    lines = ["# pets", "cat", "CAT", "ice cream", "hot dog", "b2b", "a" * 65, "a" * 64]
    assert len(boggle.Dictionary(lines, on_note=notes.append)) == 2
    assert notes == [
        "the word list: skipped 1 comment, 2 phrases, 1 line with digits or punctuation, "
        "1 word of over 64 letters, 1 repeat"
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "empty"), (b"1\n2\n", "has no words"), (b"\x7fELF" + bytes(20), "binary")],
)
def test_a_list_without_words_is_refused_by_name(content, message, tmp_path):
    (tmp_path / "mine.txt").write_bytes(content)
    with pytest.raises(InputError, match=f"mine.txt: .*{message}"):
        boggle.Dictionary.from_file(tmp_path / "mine.txt")


def test_a_word_is_looked_up_with_or_without_its_accents():
    german = boggle.Dictionary(["Füße"], language="de")
    assert [german.spelling(word) for word in ("FUESSE", "füße", "fusse", "f2")] == [
        "Füße", "Füße", None, None
    ]  # fmt: skip


def test_the_common_words_are_fit_for_children():
    common = boggle.Dictionary.bundled(common=True)
    assert "house" in common
    assert not any(word in common for word in ("zyzzyva", "damn", "goddam", "shat"))


def test_a_dictionary_pickles_compactly():
    assert len(pickle.dumps(boggle.Dictionary.bundled())) < 200
    mine = pickle.loads(pickle.dumps(boggle.Dictionary(["Bär", "Füße"], language="de")))
    assert (list(mine), mine.language, "baer" in mine) == (["Bär", "Füße"], "de", True)


@given(st.binary(max_size=80) | st.text(max_size=40).map(str.encode), st.sampled_from(["en", "de"]))
def test_no_bytes_raise_anything_but_input_error(content, language):
    with suppress(InputError):
        dictionary = boggle.Dictionary.from_file(Source.from_bytes(content), language=language)
        assert all(word in dictionary for word in dictionary)


class TestCache:
    WORDS = tuple(sorted(plain.random_words(Random(1), "abcdefgh", 30_000, 9)))

    @pytest.fixture(autouse=True)
    def _own_folder(self, tmp_path, monkeypatch):
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
        self.folder = tmp_path / "gridwright"

    def test_a_second_load_reads_the_file_and_keeps_the_note(self):
        notes = []
        boggle.Dictionary([*self.WORDS, "b2b"], on_note=notes.append)
        (file,) = self.folder.iterdir()
        written = file.stat().st_ino
        assert tuple(boggle.Dictionary([*self.WORDS, "b2b"], on_note=notes.append)) == self.WORDS
        assert file.stat().st_ino == written
        assert notes[0] == notes[1]

    @pytest.mark.parametrize(
        "damage",
        [lambda data: b"", lambda data: data[:-9], lambda data: data[:999] + b"\xff" + data[1000:]],
    )
    def test_a_damaged_file_is_rebuilt(self, damage):
        boggle.Dictionary(self.WORDS)
        (file,) = self.folder.iterdir()
        sound = file.read_bytes()
        file.write_bytes(damage(sound))
        assert tuple(boggle.Dictionary(self.WORDS)) == self.WORDS
        assert file.read_bytes() == sound

    def test_a_changed_list_or_language_is_not_served_stale(self):
        assert "uber" in boggle.Dictionary([*self.WORDS, "über"])
        assert "uber" not in boggle.Dictionary([*self.WORDS, "über"], language="de")
        assert "uber" not in boggle.Dictionary([*self.WORDS, "übel"])

    def test_a_cache_that_cannot_be_written_is_done_without(self):
        self.folder.write_text("a file where the folder should be")
        assert tuple(boggle.Dictionary(self.WORDS)) == self.WORDS

    def test_old_files_make_way(self):
        for extra in range(14):
            boggle.Dictionary([*self.WORDS, "z" * (extra + 1)])
        assert len(list(self.folder.iterdir())) == 12


def test_a_file_is_read_in_the_character_set_that_is_named(run, tmp_path):
    (tmp_path / "words").write_bytes("кот\nток\n".encode("cp1251"))
    assert list(boggle.Dictionary.from_file(tmp_path / "words", charset="cp1251")) == ["кот", "ток"]
    arguments = "ко/тс", "--words", "words", "--charset", "cp1251"
    assert run("boggle", "score", *arguments, cwd=tmp_path).stdout == "2\t2\n"


def test_a_list_is_amended_without_copying_it(run, tmp_path):
    (tmp_path / "more").write_text("Tas\nsact")
    (tmp_path / "less").write_text("CATS\nsact\nscat\ndog")
    arguments = "ca/ts", "--common", "--add", "more", "--remove", "less", "--format", "words"
    done = run("boggle", "solve", *arguments, cwd=tmp_path)
    assert done.stdout.split() == ["acts", "cast", "act", "cat", "sac", "sat", "tas"]
    assert list(boggle.Dictionary(["fête", "cat"], add=["dog"], remove=["FETE"])) == ["cat", "dog"]
