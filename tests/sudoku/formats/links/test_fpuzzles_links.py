"""Links as they are shared, and the compression inside them."""

from urllib.parse import quote

import pytest
from hypothesis import given, strategies as st

from gridwright import InputError, _limits, sudoku
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.links.lzstring import compress, decompress
from tests.support.variants import blank

PUZZLE = blank(9, v.Renban("r5c5 r5c6"), v.Cage("r1c1 r1c2", 9), title="Café 🐢")
PAYLOAD = sudoku.write(PUZZLE, format="link").strip().partition("/fpuzzles")[2]


@pytest.mark.parametrize(
    "link",
    [
        f"https://www.f-puzzles.com/?load={PAYLOAD}&x=1",
        f"f-puzzles.com/?load={quote(PAYLOAD, safe='')}",
        f"https://f-puzzles.com/?load={PAYLOAD.replace('+', ' ')}",
        f"https://sudokupad.app/fpuz{PAYLOAD.rstrip('=')}?setting-nogrid=1",
        f"https://beta.sudokupad.app/?puzzleid=fpuzzles{PAYLOAD}",
        f"https://app.crackingthecryptic.com/sudoku/fpuzzles{PAYLOAD}",
        f"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{PAYLOAD}",
        f"https://sudokupad.app/?a=1&amp;puzzleid=fpuzzles{PAYLOAD}",
        f"sudokupad://puzzle/fpuzzles{PAYLOAD}",
        f" <https://sudokupad.app/fpuzzles{PAYLOAD}>\r\n",
        PAYLOAD,
    ],
    ids=lambda link: link[:40],
)
def test_every_form_of_link_gives_the_puzzle(link):
    assert "+" in PAYLOAD
    puzzle = sudoku.parse(link)
    assert (puzzle, puzzle.title) == (PUZZLE, "Café 🐢")


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("https://f-puzzles.com/?id=abc123", "on a server; .*Export"),
        ("https://sudokupad.app/shortname", "on a server"),
        ("https://sudokupad.app/fpuzzlefan/my-puzzle", "on a server"),
        ("https://sudokupad.app/sclassic-killer-number-twelve", "on a server"),
        (f"https://sudokupad.app/fpuzzles{PAYLOAD[3:]}", "damaged"),
        ("https://tinyurl.com/abc123", "on a server"),
        (f"https://sudokupad.app/scl{PAYLOAD}", 'no "cells"'),
        (f"https://f-puzzles.com/?load={PAYLOAD[:-30]}", "damaged"),
        (f"https://f-puzzles.com/?load={PAYLOAD[:50]}!{PAYLOAD[50:]}", "damaged"),
        (f"https://f-puzzles.com/?load={compress('[1]')}", "damaged"),
        (f"https://f-puzzles.com/?load={compress('[' * 9999)}", "damaged"),
        ("https://f-puzzles.com/?load=", "damaged"),
    ],
    ids=lambda text: text[:40],
)
def test_a_link_with_no_readable_puzzle_says_why(link, words):
    with pytest.raises(InputError, match=words):
        sudoku.parse(link)


def test_a_link_stops_unpacking_at_the_limit(monkeypatch):
    monkeypatch.setattr(_limits, "RECORD_BYTES", 10_000)
    with pytest.raises(InputError, match="past the limit"):
        sudoku.parse("https://f-puzzles.com/?load=" + compress(" " * 20_000))


@given(st.text() | st.text("ab", max_size=300))
def test_text_survives_compression(text):
    assert decompress(compress(text), 10_000) == text


@given(st.text("AQw/+9N4Ig=", max_size=60))
def test_a_payload_of_noise_is_bad_input(noise):
    with pytest.raises(InputError):
        sudoku.parse(f"https://f-puzzles.com/?load={noise}")


def test_the_setters_words_and_solution_survive_json_and_take_no_part_in_equality():
    solution = ((1, 2, 3, 4), (3, 4, 1, 2), (2, 1, 4, 3), (4, 3, 2, 1))
    fields = {"title": "T", "author": "Zoë", "prose": "One.\nTwo.", "stated_solution": solution}
    puzzle = sudoku.parse(sudoku.write(blank(4, **fields), format="json"))
    assert {name: getattr(puzzle, name) for name in fields} == fields
    assert puzzle == blank(4)
