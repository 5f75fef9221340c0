"""Where results go: standard output, or a file that is replaced only by a finished run."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager

from gridwright._files import replacing, writing_to
from gridwright._json_lines import json_line
from gridwright.cli.report import Report


class Output:
    """Unbuffered, so that each answer leaves as soon as it is known."""

    def __init__(self, descriptor: int, name: str, report: Report) -> None:
        self.is_terminal = os.isatty(descriptor)
        self.written = 0
        self._descriptor = descriptor
        self._name = name
        self._report = report

    @property
    def wants_colour(self) -> bool:
        return self.is_terminal and not os.getenv("NO_COLOR") and os.getenv("TERM") != "dumb"

    def write(self, data: str | bytes | bytearray | memoryview) -> None:
        if not self.is_terminal:
            self._write_all(data.encode(errors="replace") if isinstance(data, str) else data)
            return
        with self._report.terminal():
            sys.stdout.write(data if isinstance(data, str) else str(data, "utf-8", "replace"))
            sys.stdout.flush()

    def line(self, text: str = "") -> None:
        self.write(text + "\n")

    def json(self, record: Mapping[str, object]) -> None:
        self.write(json_line(record))

    def _write_all(self, data: bytes | bytearray | memoryview) -> None:
        rest = memoryview(data)
        with writing_to(self._name):
            while rest:
                rest = rest[os.write(self._descriptor, rest) :]
        self.written += len(data)


def suffix_of(path: str | None) -> str:
    """The ending of `-o FILE`, which may name a format: `pdf` for `Book.PDF`."""
    return os.path.splitext(path or "")[1][1:].lower()


def is_stream(path: str) -> bool:
    """Standard output, a device or a pipe: written as it is, and not replaced."""
    is_special = os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))
    return path == "-" or is_special


@contextmanager
def open_output(path: str | None, report: Report) -> Iterator[Output]:
    if path is None or path == "-":
        yield Output(1, "standard output", report)
        return
    output = Output(-1, path, report)
    with ExitStack() as exits:
        place = path
        if not is_stream(path):
            draft = replacing(
                path,
                approve=lambda: _deserves_to_replace(path, output, report),
                discard=lambda draft: _set_aside(draft, path, output, report),
            )
            place = exits.enter_context(draft)
        with writing_to(path):
            descriptor = os.open(place, os.O_WRONLY | getattr(os, "O_BINARY", 0))
        exits.callback(_close, descriptor, path)
        output = Output(descriptor, path, report)
        yield output


def _deserves_to_replace(target: str, output: Output, report: Report) -> bool:
    """A run with bad records may not destroy their only copy, nor put nothing for something."""
    if report.status and not output.written:
        return False
    if not report.failed or not os.path.exists(target):
        return True
    inputs = filter(os.path.exists, report.input_paths)
    return report.answered > 0 and not any(os.path.samefile(target, path) for path in inputs)


def _set_aside(draft: str, path: str, output: Output, report: Report) -> None:
    if output.written and report.answered:
        report.say(f"{path} was left as it was; the finished part is in {draft}")
        return
    os.unlink(draft)
    if os.path.exists(path):
        report.say(f"{path} was left as it was")


def _close(descriptor: int, name: str) -> None:
    with writing_to(name):
        os.close(descriptor)
