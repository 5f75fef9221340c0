"""The options that every Boggle command takes, and its INPUT."""

import os
from collections.abc import Callable, Sequence
from functools import reduce, wraps
from inspect import signature
from typing import Any, cast

import click

from gridwright import boggle
from gridwright._text import Source
from gridwright.cli import options, values
from gridwright.cli.inputs import looks_like_a_path, open_file, open_inputs
from gridwright.cli.report import Report
from gridwright.errors import FileError, OptionError

_GAME_OPTIONS = (
    click.option(
        "--language",
        type=click.Choice(list(boggle.LANGUAGES), case_sensitive=False),
        default="en",
        show_default=True,
        help="Sets the word list, the dice, the folding of accents and what a lone Q means.",
    ),
    click.option(
        "--words",
        type=click.Path(readable=False),
        metavar="FILE",
        help="Use this word list, one word a line, instead of the language's.",
    ),
    click.option("--common", is_flag=True, help="Keep to everyday English words."),
    click.option(
        "--rules",
        type=click.Choice(list(boggle.RULES), case_sensitive=False),
        default="classic",
        show_default=True,
        help="The edition, which sets the shortest word and the points.",
    ),
    click.option(
        "--min-length", type=int, metavar="N", help="The shortest word, whatever the edition."
    ),
    click.option(
        "--q",
        type=click.Choice(["qu", "plain", "either"], case_sensitive=False),
        help="What a lone Q tile spells.  [default: qu in English, otherwise either]",
    ),
    click.option("--size", metavar="RxC", help="The board's rows and columns, such as 4x4."),
    options.charset,
)


Command = Callable[..., None]


def group(
    name: str, gather: Callable[..., object], *flags: Callable[[Command], Command]
) -> Callable[[Command], Command]:
    """Adds the flags. The command gets what `gather` makes of them, as the parameter `name`."""

    def add(command: Command) -> Command:
        @wraps(command)
        def with_group(*arguments: Any, **given: Any) -> None:
            own = {key: given.pop(key) for key in signature(gather).parameters}
            command(*arguments, **given, **{name: gather(**own)})

        return reduce(lambda inner, flag: flag(inner), reversed(flags), cast(Command, with_group))

    return add


def formats(names: Sequence[str], help: str) -> Callable[[Command], Command]:
    return click.option("--format", "format_name", type=click.Choice(names), help=help)


def number(flag: str, least: int, help: str) -> Callable[[Command], Command]:
    return click.option(flag, type=values.whole_number(least), metavar="N", help=help)


def dice(help: str) -> Callable[[Command], Command]:
    names = click.Choice(boggle.DICE_NAMES, case_sensitive=False)
    return click.option("--dice", type=names, help=help)


def _settings(
    language: str,
    words: str | None,
    common: bool,
    rules: str,
    min_length: int | None,
    q: str | None,
    size: str | None,
) -> boggle.Settings:
    report = click.get_current_context().ensure_object(Report)
    if words is None:
        dictionary = boggle.Dictionary.bundled(language, common=common)
    elif common:
        raise OptionError("--common needs the bundled English list, so it cannot go with --words")
    else:
        dictionary = boggle.Dictionary.from_file(
            open_file(words, report), language=language, on_note=report.note
        )
    return boggle.settings(dictionary, rules=rules, min_length=min_length, q=q, size=size)


game = group("game", _settings, *_GAME_OPTIONS)


def open_boards(arguments: Sequence[str], report: Report) -> list[Source]:
    return open_inputs(arguments, report, _is_board_text)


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
