"""Grids as tables in HTML, LaTeX and Markdown."""

import pytest

from gridwright import InputError, LimitError, sudoku
from tests.sudoku.formats.samples import (
    CLUES,
    LINE,
    OTHER,
    OTHER_CLUES,
    SOLUTION,
    cells_of,
    grid_of,
    html,
    labelled,
    latex,
    markdown,
    notes_on,
    outcomes,
    records,
)

CELLS = cells_of()
BOXES = [
    [html([row[left : left + 3] for row in CELLS[top : top + 3]]) for left in (0, 3, 6)]
    for top in (0, 3, 6)
]
PAGE = """<!DOCTYPE html>
<html><head><title>Daily 12</title><style>td {{ width: 2em }}</style></head>
<body><table><tr><td>Home</td><td>About</td></tr></table>
<h1>Sudoku 2024</h1>{}<script>let a = "<td>4</td>"</script></body></html>"""
DOCUMENT = """\\documentclass{article}
\\renewcommand{\\arraystretch}{1.5}
\\begin{document}
\\begin{center}
%s\\end{center}
\\end{document}
"""


def styled(style):
    return [[cell and style % cell for cell in row] for row in CELLS]


SPELLINGS = {
    "html": html(CELLS),
    "html on one line": html(CELLS).replace("\n", ""),
    "html with no end tags": html(CELLS, "<TD class=a>{}").replace("</tr>", ""),
    "html with hard spaces": html(cells_of(blank="&nbsp;"), "<td>\n  <b>{}</b>\n</td>"),
    "html with labels": html(labelled(CELLS), "<th>{}</th>"),
    "html of inputs": html(CELLS, '<td><input value="{}"><input type="hidden" value="1"></td>'),
    "html after words": "Here it is: <span>" + html(CELLS).replace("\n", "", 1) + "</span>",
    "html with hidden digits": html(
        CELLS, '<td><b style="display: none"><b>1</b>2</b>{}<input hidden value="3"></td>'
    ),
    "html of boxes": html(BOXES),
    "html page": PAGE.format(html(CELLS)),
    "html in a layout": html([["Menu", html(CELLS)]]),
    "xhtml": '<?xml version="1.0"?>\n' + PAGE.format(html(CELLS)),
    "html list": html([["id", "puzzle"], ["7", LINE]]),
    "latex": latex(CELLS),
    "latex on one line": "$$" + latex(CELLS, "array").replace("\n", " ") + "$$\n\\newpage",
    "latex document": DOCUMENT % latex(CELLS, end=" \\\\[2pt] % 1 & 2"),
    "latex with labels": latex(labelled(CELLS), columns="{c|*{9}{c}}", end=r"\\ \cline{2-10}"),
    "latex in bold": latex(styled(r"\textbf{%s}")),
    "latex in colour": latex(styled(r"\multicolumn{1}{c|}{\textcolor{red!50}{$%s$}}")),
    "latex phantoms": latex(cells_of(blank=r"\phantom{0}")),
    "latex package sudoku": "\\begin{sudoku}\n"
    + "".join(f"|{'|'.join(row)}|.\n" for row in cells_of(blank=" "))
    + "\\end{sudoku}\n",
    "latex matrix": latex(cells_of(blank=r"\cdot"), "bmatrix", "", r" \\"),
    "markdown with labels": markdown(labelled(CELLS)),
    "markdown with bold labels": markdown(
        [[f"**{a}**" * bool(a), *row] for a, *row in labelled(CELLS)], ":-:"
    ),
    "markdown with headings": markdown([list("ABCDEFGHI"), *cells_of(blank=".")]),
    "markdown with empty headings": markdown([[""] * 9, *CELLS], "-"),
    "markdown with no headings": markdown(CELLS),
    "markdown in a page": f"# Puzzle\n\nTry this one.\n\n{markdown(labelled(CELLS))}\nGood luck!\n",
    "markdown list": markdown([["Puzzle", "Rating"], [f"`{LINE}`", "2.6"]]),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_each_spelling_is_the_same_puzzle(text):
    assert records(text) == [sudoku.Puzzle(CLUES)]


@pytest.mark.parametrize("write", [html, latex, markdown])
class TestEachSyntax:
    def test_it_can_be_named(self, write):
        assert sudoku.parse(write(CELLS), from_format=write.__name__).clues == CLUES

    def test_tables_follow_one_another_and_a_solution_is_skipped(self, write):
        text = "\n".join(write(labelled(cells_of(line))) for line in (LINE, OTHER))
        assert outcomes(text) == [CLUES, OTHER_CLUES]
        assert outcomes(f"{write(CELLS)}\n{write(cells_of(SOLUTION))}") == [CLUES]

    @pytest.mark.parametrize("headed", [list, labelled])
    def test_empty_rows_and_columns_at_the_edges_are_kept(self, write, headed):
        line = "." * 9 + "".join(f".{LINE[at + 1 : at + 8]}." for at in range(9, 72, 9)) + "." * 9
        assert outcomes(write(headed(cells_of(line)))) == [grid_of(line)]

    def test_a_missing_cell_or_row_is_an_error_that_names_the_format(self, write):
        for cells in [*CELLS[:3], CELLS[3][1:], *CELLS[4:]], CELLS[:8]:
            (error,) = records(write(cells))
            assert f"seems to be {write.__name__}; --from" in str(error)

    def test_a_table_of_something_else_is_no_bad_record(self, write):
        scores = [["Name", "Time", "Rank", "Club"], *[["Joan", "312", "10", "Leeds"]] * 4]
        text = f"{write(scores)}\n{write(CELLS)}"
        assert outcomes(text) == [CLUES]
        assert "holds no puzzle" in notes_on(text)

    def test_other_sizes_are_read(self, write):
        cells = [[str(row + 1) * (row == column) for column in range(16)] for row in range(16)]
        assert sudoku.parse(write(cells))[15][15] == 16


def test_what_a_page_holds_beside_the_grid_is_told():
    notes = notes_on(PAGE.format(html(CELLS) + "<p>Anti-knight rules apply.</p>"))
    assert all(part in notes for part in ("Sudoku 2024", '"Anti-knight"', "holds no puzzle"))


def test_a_line_with_no_bar_is_not_the_heading_of_a_table():
    text = f"Sunday\n|---|\n\n{markdown(CELLS)}"
    assert records(text, from_format="markdown")[-1].clues == CLUES


def test_a_caption_is_the_title():
    text = html(CELLS).replace("<table>", "<table><caption>Tom &amp; Jo</caption>")
    assert sudoku.parse(text).title == "Tom & Jo"


def test_small_print_in_a_cell_is_no_clue():
    with pytest.raises(InputError, match="<sup>7"):
        sudoku.parse(html(CELLS).replace("<td></td>", "<td><sup>7</sup></td>", 1))


def test_latex_that_may_draw_a_rule_is_told():
    assert "\\circled" in notes_on(latex(styled(r"\circled{%s}")))
    text = latex(CELLS).replace(r"\hline", r"\cline{1-2}", 1).replace(r"\hline", r"\cline{4-9}", 1)
    assert "may outline regions" in notes_on(text)


@pytest.mark.parametrize(
    "text",
    [
        "<table><tr><td>" * 40,
        "<html>" + "<div>" * 100_001,
        "\\begin{tabular}{c}" + "{" * 5000 + "}" * 5000 + "\\end{tabular}",
        "\\begin{tabular}{c}\n" + "1 & 2 \\\\\n" * 20_000,
        markdown(CELLS * 400),
        "[" * 200_000,
        '{"a":\n' * 200_000,
        '"Well, I never," she said (twice).\n' * 3000,
        "221. It was a dark and stormy night; rain fell.\n" * 3000,
        "These are 12 words of prose, and no Sudoku is among them.\n" * 20_000,
        f"{LINE}\n" + "prose under a list\n" * 20_000,
        '{"name": "Ann", "age": 31}\n' * 2000,
    ],
    ids=lambda text: text[:20],
)
def test_text_past_a_limit_is_refused(text):
    try:
        refusal = records(text)[-1]
    except LimitError as error:
        refusal = error
    assert isinstance(refusal, LimitError)


@pytest.mark.parametrize("text", [f"{LINE}\n" + '{"age": 31}\n' * 1100, f"{LINE[:80]}\n" * 1101])
def test_bad_records_in_a_file_of_puzzles_have_no_limit(text):
    assert len(records(f"{text}{LINE}")) == 1102


def test_a_table_of_measurements_is_no_puzzle():
    found = records("0.123,0.451,0.302,0.214,0.540\n" * 25)
    assert [isinstance(record, InputError) for record in found] == [True] * 25
    floats = "\n".join(",".join(f"{digit}.0" for digit in row) for row in CLUES)
    assert outcomes(floats) == [CLUES]
