"""Turns an INPUT argument into a source: a file, standard input, or the text itself."""

import os
import re
from collections.abc import Callable, Sequence

import click

from gridwright._text import Source
from gridwright.cli.report import Report

_FILE_NAME = r"(?s)(?!\w+://)[^\n]*[^\s.]\.[A-Za-z][A-Za-z0-9]{1,11}"


def looks_like_a_path(argument: str) -> bool:
    """Whether an argument that names no file was meant to: `book.txt`, `data/game`."""
    first, slash, _ = argument.partition("/")
    return bool((slash and os.path.isdir(first or "/")) or re.fullmatch(_FILE_NAME, argument))


def open_inputs(
    arguments: Sequence[str],
    report: Report,
    is_literal: Callable[[str], bool] = lambda argument: not looks_like_a_path(argument),
) -> list[Source]:
    """One source an argument. An existing file wins; else `is_literal` tells text from a typo."""
    if not arguments and os.isatty(0):
        raise click.UsageError("give an INPUT: a file, - for standard input, or the text itself")
    sources = []
    for argument in arguments or ["-"]:
        if argument == "-":
            sources.append(Source.from_stdin())
            report.input_paths.append("/dev/stdin")
        elif os.path.exists(argument) or not is_literal(argument):
            sources.append(Source.from_path(argument))
            report.input_paths.append(argument)
        else:
            sources.append(Source.from_text(argument))
    return sources
