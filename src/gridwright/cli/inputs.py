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
    return [
        open_file(argument, report)
        if argument == "-" or os.path.exists(argument) or not is_literal(argument)
        else open_text(argument, report)
        for argument in arguments or ["-"]
    ]


def open_image_files(images: Sequence[str], report: Report) -> list[Source]:
    if not images and os.isatty(0):
        raise click.UsageError("give an IMAGE: a file, or - for standard input")
    return [open_file(image, report) for image in images or ["-"]]


def open_file(name: str, report: Report) -> Source:
    """A file, or standard input for `-`, decoded as `--charset` says."""
    source = Source.from_stdin() if name == "-" else Source.from_path(name)
    report.input_paths.append(source.path or 0)
    return source.decoded_as(report.charset, on_note=report.note)


def open_text(argument: str, report: Report) -> Source:
    """An argument as it was typed. Bytes that the locale cannot decode are read as a file's are."""
    if re.search(r"[\udc80-\udcff]", argument):
        source = Source.from_bytes(os.fsencode(argument))
        return source.decoded_as(report.charset, on_note=report.note)
    return Source.from_text(argument)
