"""Booklets and pictures, read back with poppler and an XML parser."""

import re
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given, strategies as st

from gridwright import InputError, sudoku
from gridwright._drawing import fonts, text_width, wrapped
from gridwright.sudoku.pages.grid import grid_svg
from gridwright.sudoku.pages.outlines import outlines
from tests.support import sudoku as reference

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
TWO_SOLUTIONS = ".....1..1.43.31."
CLASHING = "11" + "." * 79


class Unseen:
    def add_clauses(self, encoder):
        pass

    def check(self, grid, geometry):
        return True

    def __str__(self):
        return "a rule with no picture"


class OutsideClue(Unseen):
    def draw(self, sheet):
        sheet.outside_clue((-1, 2), "35")
        sheet.cage([(0, 0), (0, 1)], "<8>")


def elements(svg, tag, group=None):
    root = ElementTree.fromstring(svg)
    if group:
        root = root.find(f".//*[@class='{group}']")
    return root.findall(f".//{{*}}{tag}")


def texts(svg, group=None):
    return [element.text for element in elements(svg, "text", group)]


@pytest.fixture
def poppler(program):
    def read(name, pdf, *options):
        command = [program(name), "-", *options]
        return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()

    return read


@pytest.fixture
def pages(poppler):
    return lambda pdf: poppler("pdftotext", pdf, "-", "-layout").split("\f")[:-1]


def test_each_clue_is_drawn_in_its_own_cell():
    drawn = grid_svg(sudoku.parse(CLASSIC))
    cells = ["."] * 81
    for text in elements(drawn.svg, "text"):
        row, column = (int(float(text.get(axis)) * 9 / drawn.side) for axis in "yx")
        cells[9 * row + column] = text.text
    assert "".join(cells) == CLASSIC
    assert texts(grid_svg(sudoku.parse(CLASSIC), digits=False).svg) == []


def test_a_lone_picture_holds_the_clues_and_no_other_text():
    assert "".join(texts(sudoku.to_svg(CLASSIC))) == CLASSIC.replace(".", "")


def test_a_grid_in_any_form_is_one_puzzle_and_a_list_of_them_is_many():
    rows = [list(row) for row in reference.rows_of(CLASSIC)]
    assert sudoku.to_svg(rows) == sudoku.to_svg([rows]) == sudoku.to_svg(CLASSIC)
    assert "Puzzle 9" in texts(sudoku.to_svg([rows] * 9))
    assert "Puzzle 2" in texts(sudoku.to_svg(sudoku.generate_many(2, seed=1)))


def test_alphabets_and_candidates_are_drawn():
    marks = [[range(1, 5)] * 4 for _ in range(4)]
    marks[3][3] = [2, 3]
    puzzle = sudoku.Puzzle([[1, 0, 0, 0]] + [[0] * 4] * 3, alphabet="WORD", candidates=marks)
    assert texts(sudoku.to_svg(puzzle), "digits") == ["W", "O", "R"]


def test_the_margin_grows_for_an_outside_clue():
    plain = grid_svg(sudoku.parse(CLASSIC))
    ruled = grid_svg(replace(sudoku.parse(CLASSIC), rules=(OutsideClue(),)))
    assert ruled.top > ruled.side / 18 > plain.top
    assert (ruled.left, ruled.height - ruled.top) == (
        plain.left,
        pytest.approx(plain.height - plain.top),
    )
    assert texts(ruled.svg, "over") == ["35", "<8>"]


def test_a_rule_with_no_picture_is_named_under_the_grid(pages):
    puzzle = replace(sudoku.parse(CLASSIC), rules=(Unseen(),))
    assert "a rule with no picture" in texts(sudoku.to_svg(puzzle))
    assert "a rule with no picture" in pages(sudoku.to_pdf(puzzle))[0]


def test_a_picture_passes_a_strict_content_security_policy():
    svg = grid_svg(replace(sudoku.parse(CLASSIC), rules=(OutsideClue(),))).svg
    assert "style" not in svg
    assert "#000000" not in svg


@given(st.text(st.characters(), max_size=40))
def test_any_title_stays_text_in_a_picture(title):
    svg = sudoku.to_svg(TWO_SOLUTIONS, title=f"<script>{title}&").encode()
    assert not elements(svg, "script")
    assert texts(svg)[0].startswith("<script>")


@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4))))
def test_outlines_enclose_exactly_the_area_of_their_cells(cells):
    twice_the_area = sum(
        column * next_row - row * next_column
        for loop in outlines(cells)
        for (row, column), (next_row, next_column) in zip(loop, loop[1:] + loop[:1], strict=True)
    )
    assert twice_the_area == 2 * len(cells)


@given(st.text("aW ", max_size=200))
def test_wrapping_loses_nothing_and_fits(text):
    lines = wrapped(text, 1, 10)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(text_width(line, 1) <= 10.001 for line in lines)


def test_a_step_marks_its_candidates_and_draws_its_links():
    puzzle = sudoku.generate(rating="7.1-7.2", seed=1).puzzle
    step = next(step for step in sudoku.explain(puzzle).steps if step.chains)
    svg = sudoku.to_svg(puzzle, step=step)
    cell = grid_svg(puzzle).side / 9
    ringed = set()
    for circle in elements(svg, "circle"):
        y, x = (int(float(circle.get(axis)) * 3 / cell) for axis in ("cy", "cx"))
        ringed.add((y // 3, x // 3, y % 3 * 3 + x % 3 + 1))
    assert ringed == {*step.candidates, *step.eliminations, *step.placements}
    dashed = [path for path in elements(svg, "path") if path.get("stroke-dasharray")]
    assert len(dashed) == sum(not link.strong for link in step.links) > 0


@pytest.mark.parametrize(("per_page", "count"), [(1, 7), (2, 4), (4, 2), (6, 2), (None, 2)])
def test_a_page_holds_as_many_puzzles_as_asked(pages, per_page, count):
    printed = pages(sudoku.to_pdf([CLASSIC] * 7, per_page=per_page))
    assert len(printed) == count
    assert re.findall(r"Puzzle (\d) +Easy", "".join(printed)) == list("1234567")


def test_solutions_come_at_the_back(pages):
    front, back = pages(sudoku.to_pdf(CLASSIC, solutions=True))
    assert CLASSIC.replace(".", "") in "".join(front.split())
    assert "".join(back.split()) == f"Solutions1{SOLUTION}2"


@pytest.mark.parametrize(("paper", "name"), [("a4", "(A4)"), ("Letter", "(letter)")])
def test_the_paper_has_its_standard_size(poppler, paper, name):
    assert name in poppler("pdfinfo", sudoku.to_pdf(CLASSIC, paper=paper))


def test_every_font_is_embedded_and_the_bytes_repeat(poppler):
    pdf = sudoku.to_pdf(CLASSIC, title="Noël")
    assert {line.split()[-5] for line in poppler("pdffonts", pdf).splitlines()[2:]} == {"yes"}
    assert sudoku.to_pdf(CLASSIC, title="Noël") == pdf


def test_a_long_title_stays_on_the_page(poppler):
    boxes = poppler("pdftotext", sudoku.to_pdf(CLASSIC, title="Wm Sudoku " * 50), "-", "-bbox")
    edges = [float(edge) for edge in re.findall(r'xM(?:in|ax)="([-\d.]+)"', boxes)]
    assert "Wm" in boxes
    assert 30 < min(edges) < max(edges) < 565


@pytest.mark.parametrize("title", ["Fête <b>&amp; (Größe)", "Łódź", "Κυριακή", "Судоку", "数独"])
def test_a_title_prints_as_it_is_or_brings_a_note(pages, title):
    notes = []
    page = pages(sudoku.to_pdf(CLASSIC, title=title, on_note=notes.append))[0]
    assert (title in page) != bool(notes)
    assert not notes or not title.startswith("F")


def test_greek_and_cyrillic_come_from_an_installed_font(pages):
    if "dejavusans.ttf" not in fonts._installed_files():
        pytest.skip("DejaVu Sans is not installed")
    assert "Κυριακή Судоку" in pages(sudoku.to_pdf(CLASSIC, title="Κυριακή Судоку"))[0]


@pytest.mark.filterwarnings("error")
def test_letters_that_cannot_be_set_are_a_note_and_never_a_warning():
    notes = []
    noted = sudoku.to_pdf(CLASSIC, title="\ue000", on_note=notes.append)
    assert sudoku.to_pdf(CLASSIC, title="\ue000") == noted
    assert len(notes) == 1
    assert "ue000" in notes[0]


@pytest.mark.parametrize("options", [{"paper": "a3"}, {"per_page": 3}, {"timeout": 0}])
def test_a_bad_option_is_refused(options):
    with pytest.raises(InputError):
        sudoku.to_pdf(CLASSIC, **options)


def test_generated_puzzles_pipe_into_a_booklet(run, pages, tmp_path):
    puzzles = run("sudoku", "generate", "--count", 24, "--difficulty", "hard").stdout
    done = run("sudoku", "print", "-o", tmp_path / "book.pdf", "--solutions", stdin=puzzles)
    printed = pages((tmp_path / "book.pdf").read_bytes())
    assert (done.returncode, done.stderr, len(printed)) == (0, "", 8)
    assert "".join(printed).count("Hard") == 24


@pytest.mark.parametrize(
    ("puzzle", "warning", "status"),
    [(TWO_SOLUTIONS, "Several solutions", 0), (CLASHING, "No solution", 1)],
)
def test_a_puzzle_that_is_not_unique_is_said_so(run, puzzle, warning, status):
    done = run("sudoku", "print", puzzle, "--format", "svg")
    assert warning in texts(done.stdout)
    assert warning in done.stderr
    assert done.returncode == status


def test_a_damaged_puzzle_is_named_and_the_rest_are_printed(run, tmp_path):
    book = f"{CLASSIC}\n{CLASSIC[:-1]}\n{CLASSIC}\n"
    done = run("sudoku", "print", "-o", tmp_path / "all.SVG", stdin=book)
    assert (done.returncode, "line 2" in done.stderr) == (2, True)
    assert texts((tmp_path / "all.SVG").read_text()).count("Easy") == 2


def test_a_file_name_of_another_kind_is_refused(run, tmp_path):
    done = run("sudoku", "print", CLASSIC, "-o", tmp_path / "page.bak")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert ".pdf or .svg" in done.stderr


def test_a_variant_hint_shows_its_digit_and_no_marks_over_the_cages():
    puzzle = sudoku.generate(variant="killer", size=4, seed=1).puzzle
    step = sudoku.hint(puzzle, techniques="forced-digit").steps[0]
    clues = [str(clue) for row in puzzle for clue in row if clue]
    assert texts(sudoku.to_svg(puzzle, step=step), "digits") == [*clues, str(step.placements[0][2])]
