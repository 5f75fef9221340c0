"""Word lists as they are passed around."""

import json

import pytest

from gridwright import InputError, boggle

WORDS = ["act", "cat", "sat"]


def read(text, notes=None):
    return list(boggle.Dictionary([text], on_note=None if notes is None else notes.append))


@pytest.mark.parametrize(
    "text",
    [
        "3\ncat/SM\nact/DG\nsat",
        "3\ncat/12,45 po:noun\nact/DG\tst:act\nsat po:verb",
        "cat/SM\nact/DG\nsat",
        "CAT a small animal [n -S]\nACT to do something [v -ED]\nSAT <sit=v> [v]",
        "CAT A small animal\nACT To do, or to play\nSAT",
        "cat: a small animal\nact: to do\nsat: took a seat",
        "cat - a small animal\nact – to do\nsat (verb) took a seat",
        "120 cat\n  80 act\n1.5 sat",
        "1. cat\n2) act\n3: sat",
        "cat 120 noun\nact 80 verb\nsat 7 verb",
        "1\tcat\t120\n2\tact\t80\n3\tsat\t7",
        "cat,120,noun\nact,80,verb\nsat,7,verb",
        "cat;120,5;noun\nact;80;verb\nsat;7;verb",
        "cat|noun\nact|verb\nsat|verb",
        "word,count\ncat,120\nact,80\nsat,7",
        "word\tcount\ncat\t120\nact\t80\nsat\t7",
        "My list,,\nrank,class,Word\n1,noun,cat\n2,verb,act\n3,verb,sat",
        "item,uses,class\ncat,120,noun\nact,80,verb\nsat,7,verb",
        'word,meaning\ncat,"small, furry"\nact,"to do\nsomething"\nsat,rested',
        "cat,NaN,noun\nact,80,verb\nsat,7,verb",
        "cat,,noun\nact,80,verb\nsat,7,verb",
        "cat;1 200;noun\nact;80;verb\nsat;7;verb",
        '```json\n// mine\n["cat", "act", "sat",]\n```',
        "cat, act, sat",
        '"cat","act",\n"sat"\n"cat","sat"',
        json.dumps(WORDS),
        json.dumps(WORDS, indent=1),
        repr(WORDS),
        json.dumps(dict.fromkeys(WORDS, 1)),
        json.dumps({word: {"class": "noun"} for word in WORDS}),
        json.dumps({"title": "Mine", "words": WORDS}),
        json.dumps([{"class": "noun", "word": word} for word in WORDS]),
        json.dumps([[120, word] for word in WORDS]),
        "\n".join(json.dumps({"word": word, "class": "noun"}) for word in WORDS),
    ],
)
def test_each_layout_gives_the_words(text):
    assert read(text) == WORDS


def test_a_hunspell_dictionary_comes_with_a_note_on_inflections():
    notes = []
    read("3\ncat/SM\nact/DG\nsat", notes)
    assert len(notes) == 1
    assert "inflections are not made" in notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\nhot dog\ncat",
        "7 up\ncat\ncat",
        "TV set\nDNA test\ncat",
        "120 ice cream\n80 cat",
        "ICE CREAM a cold dessert [n]\nCAT a small animal [n -S]",
        "ice cream: a dessert\ncat: an animal",
        "ice cream,120,noun\ncat,80,noun",
        "2\nice cream/M\ncat/SM",
        '["ice cream", "hot\\ndog", "cat"]',
    ],
)
def test_a_phrase_is_counted_and_never_cut_into_words(text):
    notes = []
    assert read(text, notes) == ["cat"]
    assert any("skipped" in note and "phrase" in note for note in notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('["cat", "act"', "looks like JSON"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("[" + "[]," * 1_000_001, "1,000,000 lists and objects", id="wide"),
        ('[{"en": "cat", "fr": "chat"}]', 'key "word"; here are "en, fr"'),
        ('word,class\ncat,noun\n"act,verb\nsat,verb', "this table is damaged"),
        ("However, it was late, and dark.\nShe left.\nIt rained, though.\n" * 9, "has no words"),
    ],
)
def test_a_list_that_cannot_be_read_says_why(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_row_of_headings_is_named_and_a_later_row_is_never_taken_for_one():
    notes = []
    assert read("item,uses\ncat,1\nact,2", notes) == ["act", "cat"]
    assert 'below the headings "item, uses"' in notes[0]
    assert read("cat,noun\nterm,noun\nact,verb") == ["act", "cat", "term"]


def test_a_plain_list_that_starts_with_a_number_is_no_hunspell_dictionary():
    assert read("2\n10th\n3D\nact\nand/or\ncat\nsat") == WORDS
