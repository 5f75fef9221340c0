"""Solved boards as the panels and word lists of a booklet."""

from collections.abc import Sequence

from gridwright._drawing.booklet import Booklet
from gridwright._drawing.page_options import PageOptions
from gridwright._drawing.panels import Code, Panel
from gridwright._drawing.word_lists import WordList
from gridwright.boggle.found import Found
from gridwright.boggle.pages.address import code_of
from gridwright.boggle.pages.tiles import draw_board
from gridwright.boggle.wording.listing import groups_by_length
from gridwright.errors import OnNote

_LONGEST_SIDE_FOR_FOUR = 8


def booklet_of(
    boards: Sequence[Found], options: PageOptions, solutions: bool, on_note: OnNote | None
) -> Booklet:
    numbered = enumerate(boards, start=options.first_number)
    panels = [_panel(found, number, options.site, on_note) for number, found in numbered]
    longest_side = max(max(found.board.size) for found in boards)
    return Booklet(
        "Boggle",
        options,
        panels,
        per_page=4 if len(boards) > 1 and longest_side <= _LONGEST_SIDE_FOR_FOUR else 1,
        word_lists=list(map(_word_list, boards, panels)) if solutions else (),
        bare=Panel(panels[0].figure, code=panels[0].code),
    )


def hidden_words(found: Found) -> list[str]:
    """Those that a board was built to hold, if the answers have other words too."""
    hidden = [word for word in found.board.hidden if next(found.paths(word), None)]
    return hidden if len(hidden) < found.count else []


def _panel(found: Found, number: int, site: str | None, on_note: OnNote | None) -> Panel:
    to_find = f"To find: {found.text}"
    if (shortest := found._game.min_length) > 1:
        to_find += f" ({shortest} letters or more)"
    modules = code_of(found, site, f"board {number}", on_note)
    figure, code = draw_board(found.board), modules and Code(modules)
    return Panel(figure, f"Board {number}", footnotes=[to_find], number=number, code=code)


def _word_list(found: Found, panel: Panel) -> WordList:
    groups = list(groups_by_length(found, found._scored()))
    if hidden := hidden_words(found):
        groups.insert(0, ("Hidden words", hidden))
    return WordList(panel.figure, panel.heading, [found.text], groups, panel.number)
