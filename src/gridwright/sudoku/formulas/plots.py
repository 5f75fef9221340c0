"""The totals of a comparison as bar charts: one for each figure, with a bar for each pairing."""

import os
from collections.abc import Iterator

from gridwright._drawing import (
    Group,
    Path,
    Picture,
    Shape,
    Text,
    fitted,
    rectangle,
    render_pdf,
    render_svg,
)
from gridwright._extras import require_extra
from gridwright._files import check_replaceable, replacing, writing_to
from gridwright._text import FilePath
from gridwright.errors import OptionError, quote
from gridwright.sudoku.formulas.comparison import Comparison, Total, figure_text

_TITLE = "Encodings against solvers"
_CHARTS = "seconds", "decisions", "conflicts", "clauses"
# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"
_MARGIN, _TOP = 20, 76
_ENCODING_WIDTH, _SOLVER_WIDTH = 70, 110
_LABELS_WIDTH = _ENCODING_WIDTH + _SOLVER_WIDTH
_CHART_WIDTH, _LONGEST_BAR = 170, 100
_ROW_HEIGHT, _BAR_HEIGHT, _GAP = 18, 13, 10
_FONT_SIZE = 11


def check_plot_path(path: FilePath) -> None:
    if _suffix(path) not in (".svg", ".pdf"):
        raise OptionError(f"a plot is an .svg or a .pdf file, not {quote(os.fspath(path))}")
    if _suffix(path) == ".pdf":
        require_extra("pdf", "Writing a PDF")
    check_replaceable(os.fspath(path))


def save_plot(comparison: Comparison, path: FilePath) -> None:
    picture = _picture(comparison.totals)
    if _suffix(path) == ".pdf":
        content = render_pdf([picture], title=_TITLE)
    else:
        content = render_svg(picture, title=_TITLE).encode()
    with replacing(path) as draft, writing_to(os.fspath(path)), open(draft, "wb") as file:
        file.write(content)


def _suffix(path: FilePath) -> str:
    return os.path.splitext(path)[1].lower()


def _picture(totals: list[Total]) -> Picture:
    encodings = list(dict.fromkeys(total.encoding for total in totals))
    rows = [
        (_TOP + number * _ROW_HEIGHT + encodings.index(total.encoding) * _GAP, total)
        for number, total in enumerate(totals)
    ]
    puzzles = max((total.trials for total in totals), default=0)
    heading = f"{_TITLE}: totals for {puzzles:,} puzzle{'' if puzzles == 1 else 's'}"
    shapes: list[Shape] = [Text(_MARGIN, 26, heading, 15, "start", bold=True), *_labels(rows)]
    for number, figure in enumerate(_CHARTS):
        left = _MARGIN + _LABELS_WIDTH + number * _CHART_WIDTH
        shapes.append(Group(list(_chart(figure, rows)), x=left, name=figure))
    bottom = max((y for y, _ in rows), default=_TOP) + _ROW_HEIGHT
    if any(total.decided < total.trials for total in totals):
        warning = "* Some trials ran out of time or failed, so these totals are too low."
        shapes.append(Text(_MARGIN, bottom + _GAP, warning, _FONT_SIZE, "start"))
        bottom += _ROW_HEIGHT
    width = 2 * _MARGIN + _LABELS_WIDTH + len(_CHARTS) * _CHART_WIDTH
    return Picture(width, bottom + _GAP, shapes)


def _labels(rows: list[tuple[int, Total]]) -> Iterator[Text]:
    named = None
    for y, total in rows:
        if total.encoding != named:
            named = total.encoding
            yield Text(_MARGIN, y, named, _FONT_SIZE, "start", bold=True)
        solver = ("* " if total.decided < total.trials else "") + os.path.basename(total.solver)
        label = Text(_MARGIN + _LABELS_WIDTH - _GAP, y, solver, _FONT_SIZE, "end")
        yield fitted(label, _SOLVER_WIDTH - 2 * _GAP)


def _chart(figure: str, rows: list[tuple[int, Total]]) -> Iterator[Shape]:
    yield Text(0, _TOP - _ROW_HEIGHT - 4, figure, _FONT_SIZE, "start", bold=True)
    solvers = list(dict.fromkeys(total.solver for _, total in rows))
    largest = max((total.figures[figure] or 0 for _, total in rows), default=0)
    for y, total in rows:
        value, top = total.figures[figure], y - _BAR_HEIGHT / 2
        length = _LONGEST_BAR * value / largest if value else 0
        colour = _COLOURS[solvers.index(total.solver) % len(_COLOURS)]
        yield rectangle(0, top, length, _BAR_HEIGHT, fill=colour)
        yield Path([(0, y - _ROW_HEIGHT / 2), (0, y + _ROW_HEIGHT / 2)], width=0.5)
        label = "not reported" if value is None else figure_text(value)
        text = Text(length + 4, y, label, _FONT_SIZE - 1, "start")
        yield fitted(text, _CHART_WIDTH - length - 8)
