"""A book file, read and checked whole before any puzzle is made."""

from __future__ import annotations

import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from gridwright import _limits
from gridwright._drawing.layout import PER_PAGE, SOLUTIONS_PER_PAGE
from gridwright._drawing.paper import gutter_width, paper_size
from gridwright._drawing.qr import checked_site
from gridwright._text import Source
from gridwright.boggle.wording.choices import LANGUAGES
from gridwright.books.boggle_chapters import BoggleSupply
from gridwright.books.entries import Supply, Workshop
from gridwright.books.labels import Labels
from gridwright.books.press import FEWEST_PAGES, frame_for
from gridwright.books.sudoku_chapters import SudokuSupply
from gridwright.books.tables import COUNT, NUMBER, SWITCH, TEXT, Kind, checked_table, one_of, within
from gridwright.errors import LimitError, OnNote, OptionError

if TYPE_CHECKING:
    from gridwright._drawing.fonts import Typeface

GAMES: dict[str, type[Supply]] = {"sudoku": SudokuSupply, "boggle": BoggleSupply}

_USUAL_COUNT = 10
_BOOK_KEYS = {
    **dict.fromkeys(("title", "subtitle", "author", "copyright", "paper", "gutter", "font"), TEXT),
    "site": TEXT,
    "language": one_of(LANGUAGES),
    "seed": NUMBER,
    "large_print": SWITCH,
    "per_page": one_of(PER_PAGE),
    "solutions": SWITCH,
    "solutions_per_page": one_of(SOLUTIONS_PER_PAGE),
    "first_number": NUMBER,
    "min_pages": NUMBER,
    "labels": Kind("a table that begins with [labels]", (dict,)),
    "chapter": Kind("a list of tables that each begin with [[chapter]]", (list,)),
}
_CHAPTER_KEYS = {
    **dict.fromkeys(("title", "text", "file"), TEXT),
    "game": one_of(GAMES),
    "count": COUNT,
    "seed": NUMBER,
    "sort": SWITCH,
    "per_page": one_of(PER_PAGE),
}


@dataclass(frozen=True)
class Chapter:
    place: str
    """Its name in messages."""
    game: str
    supply: Supply
    seed: int
    title: str
    per_page: int | None
    text: str = ""
    file: str | None = None
    count: int | None = None
    sort: bool = True


class Design(NamedTuple):
    """All that the file says of the book's looks. Lengths are in points."""

    labels: Labels
    typeface: Typeface
    paper: tuple[float, float]
    gutter: float | None
    title: str
    subtitle: str = ""
    author: str = ""
    copyright: str = ""
    large_print: bool = False
    solutions: bool = True
    solutions_per_page: int | None = None
    first_number: int = 1
    min_pages: int = FEWEST_PAGES


class Plan(NamedTuple):
    design: Design
    chapters: list[Chapter]
    workshop: Workshop


def read_table(source: Source) -> dict[str, Any]:
    text = source.read(_limits.BOOK_BYTES, "a book file").decode()
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise OptionError(f"this is not valid TOML: {error}") from None


def plan_of(table: Mapping[str, Any], folder: str, jobs: int, on_note: OnNote) -> Plan:
    keys = checked_table(table, _BOOK_KEYS)
    tables = keys.pop("chapter", [])
    if not tables or not all(isinstance(each, Mapping) for each in tables):
        raise OptionError("a book needs chapters, each of which begins with the line [[chapter]]")
    language, per_page = keys.pop("language", "en"), keys.pop("per_page", None)
    # Without a seed, books of different titles should not share their puzzles.
    seed = keys.pop("seed", f"{keys.get('title')} {keys.get('subtitle')} {keys.get('author')}")
    site = checked_site(keys.pop("site")) if "site" in keys else None
    design = _design(keys, language, folder)
    workshop = Workshop(design.labels, language, folder, jobs, on_note, site)
    chapters = []
    for number, each in enumerate(tables, start=1):
        usual = {
            "place": f"chapter {number}",
            "title": "",
            "seed": Random(f"{seed} {number}").getrandbits(64),
            "per_page": per_page,
        }
        with within(f"chapter {number}"):
            chapters.append(_chapter(each, usual, workshop))
    check_length(sum(chapter.count or 0 for chapter in chapters))
    return Plan(design, chapters, workshop)


def check_length(puzzles: int) -> None:
    if puzzles > _limits.BOOK_PUZZLES:
        raise LimitError(f"this is past the limit of {_limits.BOOK_PUZZLES:,} puzzles in a book")


def _design(keys: dict[str, Any], language: str, folder: str) -> Design:
    from gridwright._drawing.fonts import typeface_of

    with within("labels"):
        labels = Labels(language, keys.pop("labels", {}))
    paper = paper_size(keys.pop("paper", "6x9in"))
    gutter = gutter_width(keys.pop("gutter")) if "gutter" in keys else None
    frame_for(paper, gutter, 0).check()
    if keys.get("min_pages", 0) > _limits.BOOK_PUZZLES:
        raise LimitError(f"min_pages is past the limit of {_limits.BOOK_PUZZLES:,}")
    typeface = typeface_of(keys.pop("font", None), folder)
    return Design(labels, typeface, paper, gutter, keys.pop("title", "") or labels("title"), **keys)


def _chapter(table: Mapping[str, Any], usual: dict[str, Any], workshop: Workshop) -> Chapter:
    game = _CHAPTER_KEYS["game"].checked("game", table.get("game", "sudoku"))
    known = {**_CHAPTER_KEYS, **GAMES[game].keys}
    _refuse_misplaced_keys(table, known, game)
    keys = checked_table(table, known)
    options = {key: keys.pop(key) for key in GAMES[game].keys if key in keys}
    if "file" in keys:
        if at_odds := [key for key in GAMES[game].generator_keys if key in options]:
            raise OptionError(f"{at_odds[0]} is for new puzzles; leave it out, or leave out file")
        keys["file"] = os.path.join(workshop.folder, keys["file"])
    else:
        keys.setdefault("count", _USUAL_COUNT)
    return Chapter(**usual | keys | {"game": game}, supply=GAMES[game](options, workshop))


def _refuse_misplaced_keys(table: Mapping[str, Any], known: Mapping[str, Kind], game: str) -> None:
    for key in (key for key in table if key not in known):
        if key in _BOOK_KEYS:
            raise OptionError(f"{key} is a key of the book; put it above the first [[chapter]]")
        for other, supply in GAMES.items():
            if key in supply.keys:
                raise OptionError(f'{key} is for a chapter with game = "{other}", not for {game}')
