"""One puzzle, written out in the ways that the tests need."""

from gridwright import sudoku
from gridwright._text import Source
from gridwright.errors import InputError

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
OTHER = ".....7..4.....6..386.2.....5.9.82...64.....8.......7.........42.1..3....7.3.....9"
ZEROS = LINE.replace(".", "0")


def rows(line=LINE, width=9):
    return [line[at : at + width] for at in range(0, len(line), width)]


def grid_of(line):
    return tuple(tuple(int(cell) for cell in row) for row in rows(line.replace(".", "0")))


def table(line=LINE, separator="", blank="."):
    return "".join(separator.join(row).replace(".", blank) + "\n" for row in rows(line))


def boxed(line=LINE, blank=".", rule="+-------+-------+-------+", bar="|"):
    lines = [rule]
    for number, row in enumerate(rows(line), start=1):
        boxes = (f" {' '.join(box)} " for box in rows(row.replace(".", blank), 3))
        lines += [bar + bar.join(boxes) + bar] + [rule] * (number % 3 == 0)
    return "\n".join(lines) + "\n"


def banded(line=LINE, between=""):
    return f"{between}\n".join(table(band) for band in rows(line, 27))


def records(text, notes=None, **options):
    source = Source.from_bytes(text if isinstance(text, bytes) else text.encode())
    on_note = None if notes is None else notes.append
    return list(sudoku.read(source, on_note=on_note, **options).each())


def outcomes(text, **options):
    """The clues of each record, or the line of its error."""
    found = records(text, **options)
    return [record.line if isinstance(record, InputError) else record.clues for record in found]


CLUES = grid_of(LINE)
OTHER_CLUES = grid_of(OTHER)

JIGSAW = "400709020000020000090008000104000300700401002002000103000600010000040000010207045"
REGIONS = "111222333111222333111222333444555666444555666444555696777888699777888999777888999"


def cells_of(line=LINE, blank=""):
    return [[cell.replace(".", blank) for cell in row] for row in rows(line)]


def labelled(cells):
    """With the headings 1 to 9 and the labels A to I."""
    return [["", *"123456789"], *([a, *row] for a, row in zip("ABCDEFGHI", cells, strict=True))]


def html(cells, cell="<td>{}</td>"):
    body = ("<tr>" + "".join(map(cell.format, row)) + "</tr>\n" for row in cells)
    return f"<table>\n{''.join(body)}</table>\n"


def latex(cells, name="tabular", columns="{|ccc|ccc|ccc|}", end=r" \\ \hline"):
    body = "".join(" & ".join(row) + end + "\n" for row in cells)
    return f"\\begin{{{name}}}{columns}\n{body}\\end{{{name}}}\n"


def markdown(cells, dashes="---"):
    first, *others = ("| " + " | ".join(row) + " |\n" for row in cells)
    return first + f"|{dashes}" * len(cells[0]) + "|\n" + "".join(others)


def notes_on(text, **options):
    notes = []
    records(text, notes, **options)
    return " ".join(notes)
