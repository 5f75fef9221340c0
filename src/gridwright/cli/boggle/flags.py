"""The options that every Boggle command takes."""

import os
from collections.abc import Callable, Sequence
from typing import Any

import click

from gridwright import boggle
from gridwright.boggle.wording.choices import DICE_NAMES, LANGUAGES, Q_MODES, RULES
from gridwright.cli import options, values
from gridwright.cli.inputs import open_file
from gridwright.cli.options import Command, group
from gridwright.cli.report import Report
from gridwright.errors import OptionError


class _EditionOrFile(click.Choice[str]):
    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        is_a_file = str(value).lower() not in RULES and (os.path.exists(value) or "." in value)
        return value if is_a_file else super().convert(value, param, ctx)


_GAME_OPTIONS = (
    click.option(
        "--language",
        type=click.Choice(list(LANGUAGES), case_sensitive=False),
        default="en",
        show_default=True,
        help="Sets the word list, the dice, the folding of accents and what a lone Q means.",
    ),
    click.option(
        "--words",
        type=click.Path(readable=False),
        metavar="FILE",
        help="Use this word list instead of the language's.",
    ),
    click.option("--common", is_flag=True, help="Keep to words that most readers know."),
    *(
        click.option(
            flag, multiple=True, type=click.Path(readable=False), metavar="FILE", help=help
        )
        for flag, help in (
            ("--add", "Add these words to the list."),
            ("--remove", "Take these words out of the list."),
        )
    ),
    click.option(
        "--keep-letters",
        metavar="LETTERS|all",
        help="Play these letters, such as åäö, as they are and not without their accents.",
    ),
    click.option(
        "--rules",
        type=_EditionOrFile(RULES, case_sensitive=False),
        metavar="NAME|FILE",
        default="classic",
        show_default=True,
        help=f"The shortest word and the points: {', '.join(RULES)}, or a TOML file of your own.",
    ),
    click.option(
        "--min-length", type=int, metavar="N", help="The shortest word, whatever the edition."
    ),
    click.option(
        "--q",
        type=click.Choice(Q_MODES, case_sensitive=False),
        help="What a lone Q tile spells.  [default: plain in word-hunt, squaredle and ruzzle, "
        "else qu in English and either in other languages]",
    ),
    click.option("--size", metavar="RxC", help="The board's rows and columns, such as 4x4."),
    options.charset,
)


def formats(names: Sequence[str], help: str) -> Callable[[Command], Command]:
    return click.option("--format", "format_name", type=click.Choice(names), help=help)


def number(flag: str, least: int, help: str) -> Callable[[Command], Command]:
    return click.option(flag, type=values.whole_number(least), metavar="N", help=help)


def dice(help: str) -> Callable[[Command], Command]:
    names = click.Choice(DICE_NAMES, case_sensitive=False)
    return click.option("--dice", type=names, help=help)


def _settings(
    language: str,
    words: str | None,
    common: bool,
    add: Sequence[str],
    remove: Sequence[str],
    keep_letters: str | None,
    rules: str,
    min_length: int | None,
    q: str | None,
    size: str | None,
) -> boggle.Settings:
    report = click.get_current_context().ensure_object(Report)
    spoken: dict[str, Any] = {"language": language, "keep_letters": keep_letters}
    if words is None:
        dictionary = boggle.Dictionary.bundled(common=common, **spoken)
    elif common:
        raise OptionError("--common needs a bundled list, so it cannot go with --words")
    else:
        source = open_file(words, report)
        dictionary = boggle.Dictionary.from_file(source, **spoken, on_note=report.note)
    for name in add:
        dictionary = dictionary.amended(add=open_file(name, report), on_note=report.note)
    for name in remove:
        dictionary = dictionary.amended(remove=open_file(name, report), on_note=report.note)
    edition = rules if rules in RULES else open_file(rules, report)
    return boggle.settings(dictionary, rules=edition, min_length=min_length, q=q, size=size)


def _avoided(avoid: Sequence[str]) -> boggle.Dictionary | None:
    context = click.get_current_context()
    report, language = context.ensure_object(Report), context.params["language"]
    words: list[str] = []
    for name in avoid:
        if name == "rude":
            words += boggle.Dictionary.rude(language)
        else:
            source = open_file(name, report)
            words += boggle.Dictionary.from_file(
                source, language=language, keep_letters="all", on_note=report.note
            )
    return boggle.Dictionary(words, language=language, keep_letters="all") if words else None


avoid = group(
    "avoid",
    _avoided,
    click.option(
        "--avoid",
        multiple=True,
        type=click.Path(readable=False),
        metavar="FILE|rude",
        help="Keep these words, or the language's rude ones, off the board. May be repeated.",
    ),
)
game = group("game", _settings, *_GAME_OPTIONS)
