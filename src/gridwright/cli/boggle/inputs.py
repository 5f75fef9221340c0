"""The boards and the lists of words that the commands are given."""

import os
from collections.abc import Callable, Sequence

import click

from gridwright import boggle
from gridwright._pictures.file_types import is_picture
from gridwright._text import Source
from gridwright.boggle.wording.choices import LANGUAGES
from gridwright.cli.inputs import looks_like_a_path, open_inputs
from gridwright.cli.report import Report
from gridwright.errors import FileError


def open_in_language(
    arguments: Sequence[str],
    game: boggle.Settings,
    report: Report,
    is_literal: Callable[[str], bool],
) -> list[Source]:
    """What is not in Unicode is in the code page of the game's language."""
    code_page = LANGUAGES[game.dictionary.language].code_page
    return [
        source.decoded_as(code_page=code_page, on_note=lambda n: report.note(f"{n} or --language"))
        for source in open_inputs(arguments, report, is_literal)
    ]


def open_boards(arguments: Sequence[str], game: boggle.Settings, report: Report) -> list[Source]:
    return open_in_language(arguments, game, report, _is_board_text)


def open_board(argument: str | None, game: boggle.Settings, report: Report) -> Source:
    """A picture gives way to the text of its board, once the user has been shown that."""
    (source,) = open_boards([] if argument is None else [argument], game, report)
    if not is_picture(source):
        return source
    scan = boggle.scan(source, on_note=report.note)
    show_scan(scan, source, report)
    return Source.from_text(str(scan.board), source.name)


def show_scan(scan: "boggle.Scan", source: Source, report: Report) -> None:
    with report.terminal():
        report.say(f"{source.name}, as read:")
        for line in scan.text.splitlines():
            report.say(line)


def board_and_lists(
    board_name: str, lists: Sequence[str], game: boggle.Settings, report: Report
) -> tuple[boggle.Board, list[Source]]:
    """One board, and the words that players found on it."""
    if [board_name, *lists].count("-") > 1:
        raise click.UsageError("standard input can be read only once")
    source = open_board(board_name, game, report)
    board = boggle.parse(source, size=game.size, on_note=report.note)
    return board, open_in_language(lists, game, report, _is_typed_out) if lists else []


def read_typed(source: Source) -> str:
    """An empty file is a list of words too: a player may have found nothing."""
    try:
        return source.read(what="a list of words").decode()
    except FileError as error:
        if error.reason.endswith("is empty"):
            return ""
        raise


def _is_board_text(argument: str) -> bool:
    """`ca.t/xx.x` ends like a file name, but its dots are holes in rows of one length."""
    rows = argument.split("/")
    if len(rows) > 1 and not os.path.isdir(rows[0] or "/") and len(set(map(len, rows))) == 1:
        return True
    return not looks_like_a_path(argument)


def _is_typed_out(argument: str) -> bool:
    """A lone word is more likely the name of a missing file."""
    return ("," in argument or len(argument.split()) > 1) and not looks_like_a_path(argument)
