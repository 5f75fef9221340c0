"""The library's calls for pictures and booklets."""

from collections.abc import Iterable, Mapping
from typing import Any

from gridwright._deadline import Deadline
from gridwright._drawing.booklet import Booklet
from gridwright._drawing.page_options import Font, page_options
from gridwright._drawing.panels import Panel
from gridwright._extras import require_extra
from gridwright.boggle.formats.board_files import BoardLike
from gridwright.boggle.found import Found
from gridwright.boggle.game import Game, RulesLike, game_for
from gridwright.boggle.model.board import Board, SizeLike
from gridwright.boggle.model.results import Built
from gridwright.boggle.pages.booklet import booklet_of
from gridwright.boggle.pages.tiles import check_drawable, draw_board
from gridwright.boggle.referee import Referee
from gridwright.boggle.word_lists.dictionary import Dictionary
from gridwright.errors import BoardError, OnNote, OptionError


def to_svg(
    boards: BoardLike | Iterable[BoardLike],
    dictionary: Dictionary | None = None,
    *,
    word: str | None = None,
    font: Font | None = None,
    first_number: int = 1,
    solutions: bool = False,
    title: str | None = None,
    site: str | None = None,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> str:
    """A picture of one board, or of several, numbered, two abreast.

    `word` draws its path on one board, or says under it why the word fails. The other options
    are those of `to_pdf`.
    """
    game = game_for(dictionary, rules, min_length, q, size)
    options = page_options(font=font, first_number=first_number, title=title, site=site)
    given = _one_or_many(boards)
    if word is None:
        solved = [_solved(game, board, timeout, on_note) for board in given]
        return booklet_of(solved, options, solutions, on_note).svg()
    if solutions or len(given) > 1:
        raise OptionError("a word is drawn on one board, with no solutions")
    game, board = _as_played(game, given[0], on_note)
    verdict = Referee(game, board, Deadline(timeout)).rule_on(word)
    panel = Panel(draw_board(board, verdict.path or ()), footnotes=[verdict.text])
    return Booklet("Boggle", options, [panel]).svg()


def to_pdf(
    boards: BoardLike | Iterable[BoardLike],
    dictionary: Dictionary | None = None,
    *,
    paper: str = "a4",
    per_page: int | None = None,
    gutter: str | None = None,
    font: Font | None = None,
    first_number: int = 1,
    solutions: bool = False,
    title: str | None = None,
    site: str | None = None,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> bytes:
    """A booklet of one board or many, each with its number and how many words it holds.

    Args:
        paper: a4, letter, or a width and height such as 6x9in or 148x210mm.
        per_page: 1, 2, 4 or 6; by default 4, and 1 for a lone board or large ones.
        gutter: a length such as 0.25in, which is added to the margin at the spine.
        font: a TrueType file, or the name of an installed font.
        first_number: that of the first board.
        solutions: add an answer sheet for each board at the back.
        title: stands at the head of each page of boards.
        site: the address of the web page. Each board gets a QR code that opens it there.
        timeout: seconds in which to solve each board.
    """
    require_extra("pdf", "Writing a PDF")
    options = page_options(paper or "a4", per_page, gutter, font, first_number, title, site)
    game = game_for(dictionary, rules, min_length, q, size)
    solved = [_solved(game, board, timeout, on_note) for board in _one_or_many(boards)]
    return booklet_of(solved, options, solutions, on_note).pdf(on_note)


def to_png(
    boards: BoardLike | Iterable[BoardLike],
    dictionary: Dictionary | None = None,
    *,
    paper: str | None = None,
    per_page: int | None = None,
    gutter: str | None = None,
    font: Font | None = None,
    first_number: int = 1,
    solutions: bool = False,
    title: str | None = None,
    site: str | None = None,
    rules: RulesLike = "classic",
    min_length: int | None = None,
    q: str | None = None,
    size: SizeLike | None = None,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> bytes:
    """The picture of `to_svg` at 300 dots an inch, with the options of `to_pdf`.

    Given `paper`, `per_page` or `gutter`, it shows the pages of `to_pdf` instead, two abreast.
    """
    require_extra("png", "Writing a PNG")
    options = page_options(paper, per_page, gutter, font, first_number, title, site)
    game = game_for(dictionary, rules, min_length, q, size)
    solved = [_solved(game, board, timeout, on_note) for board in _one_or_many(boards)]
    return booklet_of(solved, options, solutions, on_note).png(on_note)


def _solved(game: Game, given: BoardLike, timeout: float | None, on_note: OnNote | None) -> Found:
    if isinstance(given, Found):
        return given
    found = Found(*_as_played(game, given, on_note), Deadline(timeout))
    if isinstance(given, Built) and found.count != len(given.words):
        raise OptionError("print this board with the dictionary and Q mode that it was built with")
    return found


def _as_played(game: Game, given: BoardLike, on_note: OnNote | None) -> tuple[Game, Board]:
    """A result of `solve` keeps its words, and one of `build` has the words that were hidden."""
    if isinstance(given, Found):
        return given._game, given.board
    if (board := getattr(given, "board", given)) is None:
        raise BoardError("there is no board to print")
    board = game.board(board, on_note)
    check_drawable(board.size)
    if isinstance(given, Built):
        return game.with_only(given.hidden), board
    return game, board


def _one_or_many(given: Any) -> list[BoardLike]:
    if _is_whole(given) or isinstance(given, str | bytes) or not isinstance(given, Iterable):
        return [given]
    items = given.tolist() if hasattr(given, "tolist") else list(given)
    if not items:
        raise BoardError("there are no boards to print")
    return items if _is_a_board(items[0]) else [items]


def _is_whole(given: object) -> bool:
    return isinstance(given, Board | Mapping) or hasattr(given, "board")


def _is_a_board(item: object) -> bool:
    """As against one row of a board. A board in a list of texts needs its `/` or its lines."""
    if isinstance(item, str):
        return "/" in item or item.startswith("{") or "\n" in item.strip()
    if isinstance(item, list | tuple) and not _is_whole(item):
        return all(not isinstance(part, str | bytes | int) for part in item)
    return _is_whole(item)
