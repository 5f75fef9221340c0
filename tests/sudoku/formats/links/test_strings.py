"""Every link and string format, alone, damaged, pasted among words and wrapped by mail."""

import json
from textwrap import wrap
from urllib.parse import urlencode

import pytest

from gridwright import InputError, sudoku
from gridwright.errors import LimitError
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.links.lzstring import compress
from tests.sudoku.formats.samples import records
from tests.support import links as s
from tests.support.links import CLUES, MAP, RUNS, SAMPLES, classic, read
from tests.support.variants import blank

EXPORTED = sudoku.write(s.KILLER, format="link").strip()
EVERY = SAMPLES | {"f-puzzles": (EXPORTED, s.KILLER)}


@pytest.mark.parametrize("name", EVERY)
def test_a_sample_gives_its_puzzle_and_no_note(name):
    text, puzzle = EVERY[name]
    assert read(text) == (puzzle, "")
    assert read(f'"{text}"\r\n')[0] == puzzle


def test_a_list_may_mix_the_formats():
    texts, puzzles = zip(*EVERY.values(), strict=True)
    assert records(f"\n{CLUES}\n".join(texts)) == [x for p in puzzles for x in (p, classic())][:-1]
    assert records("\n".join(texts)) == list(puzzles)


# A line of nothing but digits could start any grid.
WRAPPED = [name for name, (text, _) in EVERY.items() if len(text) > 76 and not text[:72].isdigit()]


@pytest.mark.parametrize("name", WRAPPED)
@pytest.mark.parametrize(("width", "mark"), [(72, ""), (76, "> ")])
def test_a_link_that_mail_wrapped_is_read_whole(name, width, mark):
    text, puzzle = EVERY[name]
    wrapped = "".join(f"{mark}{line}\n" for line in wrap(text, width, break_on_hyphens=False))
    assert records(f"{wrapped}{CLUES}\n") == [puzzle, classic()]


@pytest.mark.parametrize("link", [s.PUZZLINK, f"https://sudokupad.app/scf{RUNS}"])
def test_a_link_whose_first_narrow_line_is_a_puzzle_is_read_whole(link):
    assert records(f"{link[:40]}\n{link[40:]}\n") == [classic()]


@pytest.mark.parametrize("layout", ["“{}”", "«{}»", "[url={}]Play[/url]"])
def test_a_link_may_stand_in_curly_quotes_or_a_forums_tag(layout):
    assert read(layout.format(s.PUZZLINK))[0] == classic()


def test_quoted_printable_mail_is_unwrapped():
    lines = wrap(s.maker({"type": 12}).replace("=", "=3D"), 75, break_on_hyphens=False)
    assert read("=\n".join(lines))[0] == blank(4, v.AntiKing())


@pytest.mark.parametrize("link", [EXPORTED, s.PUZZLINK, f"https://sudokupad.app/scf{RUNS}"])
def test_a_title_and_a_grid_below_a_link_are_not_part_of_it(link):
    grid = "\n".join(wrap(CLUES, 9))
    assert records(f"{link}\nNext\n{grid}") == [read(link)[0], classic()]
    assert records(f"{link}\n{grid}") == [read(link)[0], classic()]


def test_words_beside_a_link_are_named_and_two_links_are_both_read():
    puzzle, notes = read(f"Knights apply: {s.PUZZLINK} enjoy")
    assert puzzle == classic()
    assert '"Knights apply: enjoy"' in notes
    assert '"and kings"' in read(f"{EXPORTED} and kings")[1]
    assert records(f"{EXPORTED} {s.drawing()} {s.PUZZLINK}") == [s.KILLER, blank(4), classic()]


@pytest.mark.parametrize("name", ["long killer", "short killer", "wiki", "solo", "scf", "maker"])
def test_a_string_may_have_a_remark_or_stand_in_backticks_or_a_table(name):
    text, puzzle = SAMPLES[name]
    found, notes = read(f"{text} quite hard")
    assert found == puzzle
    assert 'not read: "quite hard"' in notes
    assert read(f"`{text}`")[0] == puzzle
    assert read(f"puzzle,name\n{text},Monday")[0] == puzzle


def test_a_link_may_end_a_sentence_or_have_spaces_where_it_was_wrapped():
    assert read(f"See {s.PUZZLINK}.")[0] == classic()
    assert read(" ".join(wrap(EXPORTED, 70)))[0] == s.KILLER


def test_killer_strings_may_stand_in_rows():
    assert read("\n".join(wrap(s.SHORT_KILLER, 9)))[0] == s.KILLER
    fields = s.LONG_KILLER.split(":")
    rows = [":".join(fields[at : at + 9]) + ":" for at in range(3, 84, 9)]
    assert read("3x3::k:" + "\n".join(rows))[0] == s.KILLER


def test_the_pages_address_for_a_variant_is_read():
    record = json.loads(sudoku.write(s.KILLER, format="json"))
    address = "http://127.0.0.1:8000/#sudoku?" + urlencode({"puzzle": json.dumps(record)})
    assert read(address) == (s.KILLER, "")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"shape=1&bd={CLUES}", 'layout "1"'),
        (f"https://www.sudokuwiki.org/jigsaw.aspx?bd={CLUES}", "jigmap"),
        (f"https://www.sudokuwiki.org/killersudoku.aspx?bd={CLUES}", "cages it does not give"),
        (f"https://www.sudokuwiki.org/Colour.aspx?bd={CLUES}", "Colour"),
        (f"bd={CLUES}&jigmap={MAP[1:]}", "jigmap.*80 cells"),
        (f"bd={CLUES}&jigmap=2{MAP[1:]}", "a region needs 9 cells"),
        ("K" + s.wiki("L")[1:], "KenKen"),
        ("T" + s.wiki("S")[1:], "Str8ts"),
        (s.wiki("L")[:-4], "323 characters.*327"),
        (s.wiki("S", [530] * 81), "damaged at r1c1"),
        (s.WIKI_KILLER[:-2] + "07", "r9c7 has 2 totals"),
        (s.LONG_KILLER[:-10], "81 numbers"),
        (s.LONG_KILLER.replace(":k:3072", ":k:3328"), "r1c1 has two different totals"),
        (s.LONG_KILLER.replace(":k:", ":j:"), "3x3::j"),
        (">" + s.SHORT_KILLER[1:], "from r1c1 run in a loop"),
        ("C^" + s.SHORT_KILLER[2:], "at r1c2 leaves the grid"),
        (s.SHORT_KILLER[:-1], "has 80"),
        ("3x3#1234567", "random seed"),
        (f"3x3q:{s.SOLO_CLUES}", '"q" is unknown'),
        (f"3x3:{s.SOLO_CLUES}a", "more than the 81"),
        (f"3x3k:{s.SOLO_CLUES}", "3 parts"),
        (f"9j:{s.SOLO_CLUES},{s.solo_walls(MAP)}_", "walls"),
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", '"nurikabe"'),
        ("https://puzz.link/p?sudoku/v:/4/4/1", "variant"),
        ("https://puzz.link/p?sudoku/8/8/1", '"8/8"'),
        (s.PUZZLINK + "1", "more than the 81"),
        (f"https://sudokuexchange.com/play/?s={RUNS[:-1]}", "80 cells"),
        (f"https://sudokupad.app/classic{RUNS[:-3]}", "damaged"),
        ("https://sudokupad.app/classic-no-7", "on a server"),
        (f"https://example.org/killer?s={CLUES}", "variant"),
        ("https://sudokumaker.app/", "no puzzle"),
        ("http://localhost/#sudoku?puzzle=123", "in the page's address"),
    ],
    ids=lambda text: text[:30],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, words):
    with pytest.raises(InputError, match=words):
        read(text)


def test_scf_flags_give_the_title_and_author_and_others_are_named():
    puzzle, notes = read(f"scf{RUNS}*tA**x*kaMe")
    assert (puzzle, puzzle.title, puzzle.author) == (classic(), "A*x", "Me")
    assert 'flag "k"' in notes


def test_a_players_digits_and_candidates_on_sudokuwiki_bind_nothing():
    puzzle, _ = read(s.wiki("S", [5, 9 + 3, 18 + 0b11] + [0] * 78))
    assert (puzzle.clues[0][:3], puzzle.entries[0][:3]) == ((5, 0, 0), (0, 3, 0))
    assert puzzle.candidates is None
    marks = [2 * 0b10000 + 1, 2 * 0b100, 2 * 0b11] + [2 * 511] * 78
    in_play = "".join(s.in_base(number, 32, 2) for number in marks)
    assert read(f"bd={in_play}")[0] == puzzle
    cages = (8 * total + colour for total, colour in zip(s.SHOWN_TOTALS, s.COLOURS, strict=True))
    killer, _ = read("".join(s.in_base(number, 32, 2) for number in cages) + "," + in_play)
    assert (killer.clues, killer.rules) == (puzzle.clues, s.KILLER.rules)


def test_solo_boxes_are_as_tall_as_its_first_number_and_z_may_be_25_or_26_edges():
    assert read("3x2:1zi")[0].box == (3, 2)
    rows = blank(6, v.Regions([[(r, c) for c in range(6)] for r in range(6)]))
    for thirty in "ze", "zd":
        assert read(f"6j:zj,{thirty}{'_' * 30}")[0] == rows


def test_puzzlink_reads_large_digits_and_tells_of_a_question_mark():
    puzzle, notes = read("https://puzz.link/p?sudoku/16/16/a-10.h1")
    assert puzzle[0][:6] == (10, 16, 0, 0, 0, 1)
    assert "question mark at r1c3" in notes


@pytest.mark.parametrize("text", [CLUES.replace("0", "v"), f"3:{CLUES}", f"9x9:{CLUES}"])
def test_a_plain_line_is_not_taken_for_a_string(text):
    (record,) = records(text)
    assert record == classic() or not any(word in str(record) for word in ("killer", "Solo"))


@pytest.mark.parametrize("title", ["9x9:hard", "2:30pm today", "...And so on", "sudoku/2024/"])
def test_a_title_is_not_taken_for_a_string(title):
    assert records(f"{title}\n{CLUES}") == [classic()]


@pytest.mark.parametrize(
    ("text", "name"),
    [(RUNS, "sudoku-exchange"), (s.SHORT_KILLER, "killer"), (s.PUZZLINK, "link"), (s.ISS, "iss")],
)
def test_a_format_can_be_named(text, name):
    assert read(text, from_format=name)[0] in (classic(), s.KILLER)


@pytest.mark.parametrize("start", ["sudokupad.app/scl", "sudokumaker.app/?puzzle="])
def test_vast_and_deep_payloads_are_refused(start):
    with pytest.raises(LimitError):
        read(start + compress("{" + "," * 1_000_001))
    with pytest.raises(InputError, match="damaged"):
        read(start + compress('{"a":' * 9999))


def test_a_killer_is_written_as_the_long_string():
    assert sudoku.write(s.KILLER, format="killer") == s.LONG_KILLER + "\n"
    crossed = blank(9, s.CAGES[1], *s.DIAGONALS)
    assert read(sudoku.write(crossed, format="killer"))[0] == crossed


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        (blank(9, v.Cage("r1c1 r1c2")), "cage"),
        (blank(9, v.Diagonal("up")), "diagonal"),
        (blank(9, s.CAGES[0], v.Cage("r1c1 r2c1", 9)), "second cage at r1c1"),
        (classic(s.CAGES[0]), "clues"),
        (blank(6), "size"),
    ],
)
def test_a_killer_string_that_would_be_another_puzzle_is_refused(puzzle, words):
    with pytest.raises(InputError, match=words):
        sudoku.write(puzzle, format="killer")
