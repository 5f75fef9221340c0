"""The kinds of value that options and arguments take."""

import math
from collections.abc import Callable

import click

from gridwright.errors import quote

FILE_OR_TEXT = click.Path(readable=False, allow_dash=True)
"""Checks nothing, but lets the shell complete file names."""


def whole_number(least: int, most: float = math.inf) -> Callable[[str], int]:
    """Unlike click's IntRange, this leaves no formula such as `x>=1` in the help."""
    span = f"from {least} " + ("up" if most == math.inf else f"to {most}")

    def integer(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise click.BadParameter(f"give a whole number {span}, not {quote(text)}")

    return integer


def seconds(text: str) -> float:
    """Unlike click's FloatRange, this refuses nan."""
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise click.BadParameter(f"give a positive number of seconds, not {quote(text)}")
