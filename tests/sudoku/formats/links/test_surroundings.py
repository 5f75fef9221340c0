"""A link or a string is found in whatever people and programs put around it."""

from urllib.parse import quote

import pytest

from gridwright import InputError, sudoku
from tests.sudoku.formats.samples import CLUES, LINE, notes_on, outcomes, records, rows
from tests.support.links import SAMPLES

AROUND = (
    *("- {}", "• {}", "12. {}", "Monday\t{}", "Try this: {} (it is hard)", "I am stuck on {}."),
    *("Try `{}` today", "[mine]({})", "[code]{}[/code]", "{} by Jo", "> > {}"),
)
REDIRECTS = (
    "https://www.example.com/url?q={}&sa=D",
    "https://safelinks.example.com/?url={}&data=05%7C01",
    "https://example.com/out?redirect_uri={}",
    "See https://www.example.com/redirect?event=video&q={}&v=abc for it",
)


@pytest.mark.parametrize("name", SAMPLES)
def test_it_is_the_same_puzzle_among_words_behind_a_redirect_or_wrapped(name):
    link = SAMPLES[name][0]
    texts = [around.format(link) for around in AROUND]
    texts += ["\n".join(rows(link, width)) for width in (64, 72)]
    if link.startswith("http"):
        texts += [redirect.format(quote(link, safe="")) for redirect in REDIRECTS]
        texts += [f"<{link}|six by six>", f"https://archive.example.org/web/2020/{link}"]
        texts += [">" + "\n>".join(rows(link, 70)), f"|day|link|\n|-|-|\n|Mon|[go]({link})|"]
    puzzle = sudoku.parse(link)
    assert [text for text in texts if records(text) != [puzzle]] == []


def test_the_words_beside_a_string_are_named_but_a_bullet_is_not():
    killer = SAMPLES["long killer"][0]
    assert "anti-knight" in notes_on(f"With anti-knight: {killer}")
    assert notes_on(f"1. {killer}") == ""


def test_a_rule_that_is_lacking_is_named_among_words_too():
    with pytest.raises(InputError, match="Regex"):
        sudoku.parse("Try .Regex~MQ~R1C1~R1C2 today")


@pytest.mark.parametrize(
    "words", ["see https://example.com/?q=https%3A%2F%2Fexample.org", "in C:/classic/puzzles/2020"]
)
def test_other_long_words_are_no_link(words):
    assert outcomes(f"{words}\n\n{LINE}") == [CLUES]
