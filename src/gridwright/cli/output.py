"""Where results go: standard output, or a file that is replaced only by a finished run."""

import os
import stat
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from gridwright._json_lines import json_line
from gridwright.cli.report import Report
from gridwright.errors import FileError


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
        try:
            while rest:
                rest = rest[os.write(self._descriptor, rest) :]
        except BrokenPipeError:
            raise
        except OSError as error:
            raise _unwritable(self._name, error) from None
        self.written += len(data)


def suffix_of(path: str | None) -> str:
    """The ending of `-o FILE`, which may name a format: `pdf` for `Book.PDF`."""
    return os.path.splitext(path or "")[1][1:].lower()


@contextmanager
def open_output(path: str | None, report: Report) -> Iterator[Output]:
    if path is None or path == "-":
        yield Output(1, "standard output", report)
    elif os.path.exists(path) and not os.path.isfile(path):
        descriptor = _open(path, path, os.O_WRONLY)
        try:
            yield Output(descriptor, path, report)
        finally:
            os.close(descriptor)
    else:
        with _replacing(path, report) as output:
            yield output


@contextmanager
def _replacing(path: str, report: Report) -> Iterator[Output]:
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise FileError("this cannot be written: it is read-only", source=path)
    draft = f"{target}.{os.urandom(3).hex()}.partial"
    descriptor = _open(draft, path, os.O_WRONLY | os.O_CREAT | os.O_EXCL)
    output = Output(descriptor, path, report)
    finished = False
    try:
        try:
            with suppress(OSError):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            yield output
        finally:
            _close(descriptor, path)
        if _deserves_to_replace(target, output, report):
            try:
                os.replace(draft, target)
            except OSError as error:
                raise _unwritable(path, error) from None
            finished = True
    finally:
        if not finished:
            _set_aside(draft, path, output, report)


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
    with suppress(OSError):
        os.unlink(draft)
    if os.path.exists(path):
        report.say(f"{path} was left as it was")


def _open(path: str, name: str, flags: int) -> int:
    try:
        return os.open(path, flags | getattr(os, "O_BINARY", 0), 0o666)
    except OSError as error:
        raise _unwritable(name, error) from None


def _close(descriptor: int, name: str) -> None:
    try:
        os.close(descriptor)
    except OSError as error:
        raise _unwritable(name, error) from None


def _unwritable(name: str, error: OSError) -> FileError:
    return FileError(f"this cannot be written: {error.strerror}", source=name)
