"""Where every Sudoku command gets its puzzles, and how those that print puzzles write them."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar

import click

from gridwright import sudoku
from gridwright._pictures.file_types import is_picture
from gridwright._text import Source
from gridwright.cli.inputs import looks_like_a_path, open_inputs
from gridwright.cli.options import charset
from gridwright.errors import FileError, InputError, LimitError, quote
from gridwright.sudoku import wording
from gridwright.sudoku.wording import FORMATS, INPUT_FORMATS, LineRun, Puzzles, Record

if TYPE_CHECKING:
    from gridwright.cli.output import Output
    from gridwright.cli.report import Report
    from gridwright.cli.sudoku.puzzle_writer import PuzzleWriter

Command = TypeVar("Command", bound=Callable[..., object])
Reading = dict[str, Any]
"""Keyword options of `sudoku.read`."""


def _parse_box(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (match := re.fullmatch(r"([1-9][0-9]{0,5}) ?[xX×,] ?([1-9][0-9]{0,5})", text)):
        raise click.BadParameter(f"give rows x columns, such as 2x3, not {quote(text)}")
    return int(match[1]), int(match[2])


def options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options that say how to read, which the command gets together as `reading`."""
    box = click.option(
        "--box",
        metavar="RxC",
        callback=_parse_box,
        help="Rows and columns of a box, such as 3x2.  [default: as drawn, or the squarest]",
    )
    alphabet = click.option(
        "--alphabet",
        metavar="SYMBOLS",
        help="The symbols in order, or a range: 0-F, 1-G, A-P.  [default: told from the clues]",
    )
    from_format = click.option(
        "--from",
        "from_format",
        metavar="FORMAT",
        type=click.Choice(list(INPUT_FORMATS)),
        help=f"Read INPUT as one of {', '.join(INPUT_FORMATS)}.  [default: told from the content]",
    )

    @wraps(command)
    def with_reading(*arguments: Any, **given: Any) -> None:
        reading = {name: given.pop(name) for name in ("box", "alphabet", "from_format")}
        command(*arguments, reading=reading, **given)

    return from_format(charset(box(alphabet(with_reading))))


def format_option(command: Command) -> Command:
    """Adds `format_name`, for a command that prints puzzles."""
    return click.option(
        "--format",
        "format_name",
        type=click.Choice(list(FORMATS)),
        help="[default: grid on a terminal, else line; json where those cannot carry a puzzle]",
    )(command)


def open_sources(inputs: Sequence[str], report: Report) -> list[Source]:
    return open_inputs(inputs, report, _is_literal)


def _is_literal(argument: str) -> bool:
    """Whether an argument that names no file is a puzzle or a link, and not a mistyped name."""
    if "\n" in argument or "://" in argument or argument.startswith((*"{[<:", "\\begin")):
        return True
    cells = sum(map(argument.count, ".…0123456789"))
    if len(argument) >= 16 and 10 * cells >= 9 * len(argument):
        return True
    if ("?" in argument and "=" in argument) or len(argument) > 255:
        return True
    if wording.is_link(argument):
        return True
    is_a_word = len(argument) < 40 and 2 * cells < len(argument) and "," not in argument
    return not (looks_like_a_path(argument) or is_a_word or os.sep in argument[:40])


def runs(sources: Sequence[Source], report: Report, reading: Reading) -> Iterator[Record | LineRun]:
    """The records of each source in turn. One that cannot be read is reported, and passed."""
    for source in sources:
        try:
            yield from _read(source, report, reading)
        except (FileError, LimitError) as error:
            if len(sources) == 1:
                raise
            report.problem(error)


def records(sources: Sequence[Source], report: Report, reading: Reading) -> Iterator[Record]:
    return Puzzles(runs(sources, report, reading)).each()


def one_puzzle(argument: str | None, report: Report, reading: Reading) -> sudoku.Puzzle:
    sources = open_sources([] if argument is None else [argument], report)
    return Puzzles(runs(sources, report, reading)).only()


def _read(source: Source, report: Report, reading: Reading) -> Iterator[Record | LineRun]:
    if not is_picture(source):
        yield from sudoku.read(source, **reading, on_note=report.note).records()
        return
    from gridwright.cli.sudoku.scan import scanned_puzzle

    try:
        yield scanned_puzzle(source, report)
    except InputError as error:
        yield error.at(source.name)


@contextmanager
def open_writer(format_name: str | None, output: Output, report: Report) -> Iterator[PuzzleWriter]:
    from gridwright.cli.sudoku.puzzle_writer import PuzzleWriter

    writer = PuzzleWriter(format_name, output, report)
    try:
        yield writer
    except InputError:
        writer.finish()
        raise
    writer.finish()
