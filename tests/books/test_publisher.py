"""Whole books, read back with PDFium."""

import math
import re
import tomllib
from importlib.resources import files

import pypdfium2
import pytest
from pypdfium2 import raw

import gridwright
from gridwright import InputError, boggle, sudoku
from gridwright.sudoku import wording

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
EASY = {"count": 3, "difficulty": "easy"}
MIXED = {
    "title": "Sunday",
    "copyright": "All rights reserved.",
    "chapter": [
        {"title": "Warm-up", "count": 5, "difficulty": "medium"},
        {"title": "Cages", "count": 2, "variant": "killer", "size": 6, "per_page": 2},
        {"title": "Words", "count": 2, "game": "boggle", "common": True},
    ],
}


def texts(book):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(book.pdf)]


def marks(book):
    """Each page's number, with each thing on it, and the scale at which that is drawn."""
    for number, page in enumerate(pypdfium2.PdfDocument(book.pdf), start=1):
        yield from ((number, mark, mark.get_matrix().a) for mark in page.get_objects())


def smallest_type(book):
    lettering = (each for each in marks(book) if each[1].type == raw.FPDF_PAGEOBJ_TEXT)
    return min(mark.get_font_size() * scale for _, mark, scale in lettering)


@pytest.fixture(scope="module")
def mixed():
    return gridwright.book(MIXED)


def test_the_contents_lead_to_chapters_on_right_hand_pages(mixed):
    pages = texts(mixed)
    assert "All rights reserved." in pages[1]
    for title in "How to play", "Warm-up", "Cages", "Words", "Solutions":
        page = int(re.search(rf"{title}[ .]+(\d+)", pages[2])[1])
        assert page % 2 == 1
        assert title in pages[page - 1]
    assert all(word in pages[4] for word in ("Sudoku 6×6", "Digits in a cage", "Word grid"))


def test_puzzles_and_solutions_refer_to_each_other(mixed):
    pages = texts(mixed)
    for record in mixed.puzzles:
        number, front, back = record["number"], record["page"], record["solution_page"]
        assert re.search(rf"(?s)Puzzle {number}\b.*Solution on page {back}\b", pages[front - 1])
        assert re.search(rf"\b{number}\s+page {front}\b", pages[back - 1])
        if record["game"] == "boggle":
            assert set(record["words"]) <= set(pages[back - 1].split())
        else:
            digits = "".join(str(digit) for row in record["solution"] for digit in row)
            assert digits in "".join(pages[back - 1].split())


def test_margins_type_and_lines_are_as_the_press_requires(mixed):
    assert mixed.pages == len(texts(mixed)) >= 24
    assert mixed.pages % 2 == 0
    assert smallest_type(mixed) >= 7
    for number, mark, scale in marks(mixed):
        left, bottom, right, top = mark.get_bounds()
        inside, outside = (left, 432 - right) if number % 2 else (432 - right, left)
        assert inside >= 40
        assert min(outside, bottom, 648 - top) >= 30
        if mark.type == raw.FPDF_PAGEOBJ_PATH:
            width = raw.c_float()
            raw.FPDFPageObj_GetStrokeWidth(mark, width)
            assert width.value * scale >= 0.75


def test_the_gutter_grows_with_the_pages():
    def inside_margin(pages):
        book = gridwright.book({"min_pages": pages, "chapter": [EASY]})
        contents = pypdfium2.PdfDocument(book.pdf)[2]
        return min(mark.get_bounds()[0] for mark in contents.get_objects())

    assert inside_margin(152) - inside_margin(150) == pytest.approx(0.125 * 72)


def test_large_print_is_sixteen_points_throughout():
    chapters = [EASY, {"game": "boggle", "count": 1, "common": True}]
    assert smallest_type(gridwright.book({"large_print": True, "chapter": chapters})) >= 16


def test_too_many_on_a_page_become_fewer():
    notes = []
    chapter = {"count": 1, "variant": "killer", "size": 6, "per_page": 6}
    book = gridwright.book({"chapter": [chapter]}, on_note=notes.append)
    assert smallest_type(book) >= 7
    assert "chapter 1: 6 grids on a page" in notes[0]


def test_a_chapter_rises_and_no_board_is_rude(mixed):
    ratings = [sudoku.rate(record["puzzle"]).rating for record in mixed.puzzles[:5]]
    assert ratings == sorted(ratings)
    assert ratings[0] < ratings[-1] < math.inf
    for record in mixed.puzzles[-2:]:
        assert not boggle.solve(record["board"], boggle.Dictionary.rude(), min_length=1).count


def test_the_seed_decides_the_book_and_the_jobs_do_not():
    plan = {"seed": 1, "chapter": [EASY]}
    book = gridwright.book(plan)
    assert book.pdf == gridwright.book(plan, jobs=2).pdf != gridwright.book(plan, seed=2).pdf


def test_chapters_with_one_seed_share_no_puzzle():
    book = gridwright.book({"chapter": [EASY | {"seed": 1}] * 2})
    assert len({sudoku.canonical(record["puzzle"]).text for record in book.puzzles}) == 6


@pytest.mark.parametrize(
    ("game", "lines", "note"),
    [
        (
            "sudoku",
            [CLASSIC, CLASSIC[::-1].replace("5", "x").replace("3", "5").replace("x", "3")],
            "equivalent",
        ),
        ("sudoku", [".234341221434321", "123434122143432."], "equivalent"),
        ("boggle", ["ea/rn", "nr/ae"], "equivalent"),
        ("boggle", ["ea/rn", "sh/it"], "a word to avoid"),
    ],
)
def test_a_repeat_or_a_rude_board_in_a_file_is_left_out(tmp_path, game, lines, note):
    (tmp_path / "mine.txt").write_text("\n".join(lines))
    (tmp_path / "book.toml").write_text(f'[[chapter]]\ngame = "{game}"\nfile = "mine.txt"')
    notes = []
    assert len(gridwright.book(tmp_path / "book.toml", on_note=notes.append).puzzles) == 1
    assert any("mine.txt, line 2" in each and note in each for each in notes)


def test_every_generated_variant_is_explained_in_the_language_of_the_book():
    sizes = {"windoku": 9, "antiknight": 9}
    chapters = [{"count": 1, "variant": v, "size": sizes.get(v, 6)} for v in wording.VARIANTS]
    plan = {"language": "de", "labels": {"puzzle": "Nr. {number}"}, "chapter": chapters}
    notes = []
    printed = " ".join(texts(gridwright.book(plan, on_note=notes.append)))
    assert notes == []
    for words in "Inhalt", "Käfig", "Nr. 10", "der 1 und der 6":
        assert words in " ".join(printed.split())
    assert not re.search(r"\b(the|page|Puzzle|Digits)\b", printed)


def test_each_language_has_every_label_with_its_blanks():
    def blanks(file):
        labels = tomllib.loads(file.read_text(encoding="utf-8"))
        return {name: re.findall(r"\{\w+\}", label) for name, label in labels.items()}

    folder = files("gridwright.books") / "languages"
    for file in folder.iterdir():
        assert blanks(file) == blanks(folder / "en.toml"), file.name


@pytest.mark.parametrize(
    ("book", "chapter", "message"),
    [
        ({"titel": "A"}, {}, 'did you mean "title"'),
        ({"language": "german"}, {}, "choose from .*de"),
        ({"paper": "6x9"}, {}, "6x9in"),
        ({"gutter": "5in"}, {}, "no room"),
        ({"font": "nowhere.ttf"}, {}, "nowhere.ttf"),
        ({"labels": {"puzle": "A"}}, {}, 'did you mean "puzzle"'),
        ({"labels": {"puzzle": "{nummer}"}}, {}, "no blank"),
        ({}, {"difficulty": "eazy"}, 'chapter 2: .*did you mean "easy"'),
        ({}, {"game": "bogle"}, 'did you mean "boggle"'),
        ({}, {"count": "4"}, "count is a whole number"),
        ({}, {"count": 10**9}, "limit"),
        ({}, {"size": 7}, "sizes"),
        ({}, {"paper": "a4"}, "above the first"),
        ({}, {"min_words": 9}, 'game = "boggle"'),
        ({}, {"file": "nowhere.txt"}, "nowhere.txt"),
        ({}, {"pattern": "nowhere.txt"}, "nowhere.txt: there is no such file"),
        ({}, {"file": "a.txt", "difficulty": "easy"}, "leave out file"),
    ],
)
def test_a_mistake_is_named_before_any_puzzle_is_made(book, chapter, message):
    made = []
    with pytest.raises(InputError, match=message):
        gridwright.book(book | {"chapter": [EASY, chapter]}, on_progress=lambda *n: made.append(n))
    assert made == []


def test_a_file_with_too_few_puzzles_is_refused(tmp_path):
    (tmp_path / "mine.txt").write_text(CLASSIC)
    with pytest.raises(InputError, match=r"has 1 puzzle that can go in the book, .* needs 3"):
        gridwright.book({"chapter": [{"file": str(tmp_path / "mine.txt"), "count": 3}]})


def test_a_failed_run_leaves_the_old_book(run, tmp_path):
    (tmp_path / "book.toml").write_text('[[chapter]]\nfile = "mine.txt"')
    (tmp_path / "mine.txt").write_text(CLASSIC)
    assert run("book", "book.toml", "-o", "book.pdf", cwd=tmp_path).returncode == 0
    old = (tmp_path / "book.pdf").read_bytes()
    (tmp_path / "mine.txt").write_text(f"{CLASSIC}\n{'1' + '.' * 80}")
    done = run("book", "book.toml", "-o", "book.pdf", cwd=tmp_path)
    assert done.returncode == 2
    assert "mine.txt, line 2: this has several solutions" in done.stderr
    assert (tmp_path / "book.pdf").read_bytes() == old
    assert old.startswith(b"%PDF")
    assert len(list(tmp_path.iterdir())) == 3
