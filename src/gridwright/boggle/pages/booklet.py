"""Solved boards as the pages of a booklet, or in one picture."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from gridwright._drawing import PAPER_SIZES, Picture, Text, render_pdf, render_svg
from gridwright.boggle.found import Found
from gridwright.boggle.model.board import Board
from gridwright.boggle.model.results import Verdict
from gridwright.boggle.pages.bands import (
    GUTTER,
    Band,
    Panel,
    answer_bands,
    board_panel,
    panels_band,
    stacked,
    title_band,
)
from gridwright.boggle.pages.tiles import CELL, draw_board
from gridwright.errors import OnNote

LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""The columns and rows for each number of boards on a page."""

_LONGEST_SIDE_FOR_FOUR = 8
_PAGE_MARGIN = 44
_FOOTER = 14
_PICTURE_MARGIN = 12


def booklet_pdf(
    boards: Sequence[Found],
    *,
    paper: str,
    per_page: int | None,
    solutions: bool,
    title: str | None,
    on_note: OnNote | None,
) -> bytes:
    size = PAPER_SIZES[paper.lower()]
    width, height = size[0] - 2 * _PAGE_MARGIN, size[1] - 2 * _PAGE_MARGIN - _FOOTER
    sheets = _board_sheets(boards, per_page or _usual_per_page(boards), title, width, height)
    if solutions:
        answers = _paginated(_answers(boards, width), title_band("Solutions", width), height)
        sheets = chain(sheets, answers)
    pages = (_page(sheet, number, size) for number, sheet in enumerate(sheets, start=1))
    return render_pdf(pages, title=title or "Boggle", on_note=on_note)


def booklet_svg(boards: Sequence[Found], *, solutions: bool, title: str | None) -> str:
    """A lone board has no heading, so that it can be placed in a page of one's own design."""
    panels = _panels(boards)
    if len(boards) == 1 and not solutions:
        panels = [Panel(panels[0].picture)]
    return _picture(panels, boards if solutions else [], title)


def word_svg(board: Board, verdict: Verdict, title: str | None) -> str:
    panel = Panel(draw_board(board, verdict.path or ()), caption=verdict.text)
    return _picture([panel], [], title)


def _picture(panels: Sequence[Panel], answered: Sequence[Found], title: str | None) -> str:
    columns = min(2, len(panels))
    across = max(panel.picture.width for panel in panels)
    if any(panel.caption for panel in panels):
        across = max(across, 4 * CELL)
    width = columns * (across + GUTTER) - GUTTER
    bands = [title_band(title, width)] if title else []
    for row in _runs(panels, columns):
        tallest = max(panel.picture.height for panel in row)
        bands += [panels_band(row, columns, width, tallest + CELL), Band(GUTTER, [])]
    for sheet in _answers(answered, width):
        bands += [*sheet, Band(GUTTER, [])]
    bands.pop()
    height = sum(band.height for band in bands)
    shapes = list(stacked(bands, _PICTURE_MARGIN, _PICTURE_MARGIN))
    picture = Picture(width + 2 * _PICTURE_MARGIN, height + 2 * _PICTURE_MARGIN, shapes)
    return render_svg(picture, title=title or "Boggle")


def _usual_per_page(boards: Sequence[Found]) -> int:
    longest_side = max(max(found.board.size) for found in boards)
    return 4 if len(boards) > 1 and longest_side <= _LONGEST_SIDE_FOR_FOUR else 1


def _board_sheets(
    boards: Sequence[Found], per_page: int, title: str | None, width: float, height: float
) -> Iterator[list[Band]]:
    columns, rows = LAYOUTS[per_page]
    header = [title_band(title, width)] if title else []
    down = (height - sum(band.height for band in header)) / rows
    for page in _runs(_panels(boards), per_page):
        bands = (panels_band(row, columns, width, down - GUTTER) for row in _runs(page, columns))
        yield [*header, *chain.from_iterable(_spaced(band, down) for band in bands)]


def _spaced(band: Band, height: float) -> list[Band]:
    spare = height - band.height
    return [Band(spare / 3, []), band, Band(2 * spare / 3, [])]


def _paginated(answers: Iterable[list[Band]], header: Band, height: float) -> Iterator[list[Band]]:
    """The answers to a board share a page only if they fit on it whole."""
    sheet, left = [header], height - header.height
    for bands in answers:
        whole = sum(band.height for band in bands)
        for band in bands:
            needed = whole if band is bands[0] else band.height + band.room_to_follow
            if needed > left and len(sheet) > 1:
                yield sheet
                sheet, left = [header], height - header.height
            sheet.append(band)
            left -= band.height
        sheet.append(Band(GUTTER, []))
        left -= GUTTER
    yield sheet


def _page(sheet: Sequence[Band], number: int, size: tuple[float, float]) -> Picture:
    folio = Text(size[0] / 2, size[1] - _PAGE_MARGIN + 8, str(number), 9)
    return Picture(*size, [*stacked(sheet, _PAGE_MARGIN, _PAGE_MARGIN), folio])


def _panels(boards: Sequence[Found]) -> list[Panel]:
    return [board_panel(found, number) for number, found in enumerate(boards, start=1)]


def _answers(boards: Sequence[Found], width: float) -> Iterator[list[Band]]:
    for number, found in enumerate(boards, start=1):
        yield list(answer_bands(found, number, width))


def _runs(panels: Sequence[Panel], length: int) -> Iterator[Sequence[Panel]]:
    return (panels[first : first + length] for first in range(0, len(panels), length))
