"""The exceptions, and the quoting of users' text in messages."""

from collections.abc import Callable
from typing import Self

OnNote = Callable[[str], None]
"""Receives a remark on something that was guessed or skipped. The library never prints."""

_LONGEST_QUOTE = 100


class InputError(ValueError):
    """Input that cannot be used. The message says where, what, and what to do."""

    def __init__(self, reason: str, *, source: str | None = None, line: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.source = source
        self.line = line

    def at(self, source: str | None, line: int | None = None) -> Self:
        """Fill in whichever part of the place is not yet known."""
        self.source = self.source or source
        self.line = self.line or line
        return self

    def __str__(self) -> str:
        return located(self.reason, self.source, self.line)


class FileError(InputError):
    """A file that is missing, unreadable, empty or not text, or that cannot be written."""


class LimitError(InputError):
    """Input past one of the documented limits."""


class OptionError(InputError):
    """An option with a bad value, or options that do not go together."""


class PuzzleError(InputError):
    """Text or data that is not a Sudoku."""


class BoardError(InputError):
    """Text or data that is not a Boggle board."""


class WordListError(InputError):
    """A word list that cannot be played with."""


class SolverError(RuntimeError):
    """An outside solver, a worker or a cluster failed, so the question is undecided."""


class MissingExtraError(ImportError):
    """An optional dependency is not installed."""


def located(message: str, source: str | None, line: int | None) -> str:
    """Put `book.txt, line 12: ` before a message, as far as the place is known."""
    place = ", ".join(part for part in (source, line and f"line {line}") if part)
    return printable(f"{place}: {message}" if place else message)


def printable(text: str) -> str:
    """Spell out control characters, which could otherwise drive a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(text: object) -> str:
    """Users' text for a message: in quotes, printable, and cut short if long."""
    shown = str(text)
    if len(shown) > _LONGEST_QUOTE:
        shown = shown[: _LONGEST_QUOTE - 3] + "..."
    return f'"{printable(shown)}"'
