"""A stream of bytes in chunks: read, decompressed, recoded as UTF-8 and cut into whole lines."""

import codecs
import io
from collections.abc import Iterable, Iterator
from functools import partial
from importlib import import_module
from typing import Any

from gridwright import _limits
from gridwright.errors import FileError, InputError, LimitError

# Small enough that a block stays in the processor's cache from reading to solving.
BLOCK_BYTES = 1 << 18
UTFS = ["utf-8", "utf-8-sig"] + [
    f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")
]
_NOT_TEXT = "this is a binary file, not text; if it is text, name its character set with --charset"


def unreadable(error: Exception) -> FileError:
    return FileError(f"this cannot be read: {getattr(error, 'strerror', None) or error}")


def too_long(what: str, limit: int) -> LimitError:
    return LimitError(f"this is past the limit of {limit // _limits.MEGABYTE} MB for {what}")


def of_file(file: str | int) -> Iterator[bytes]:
    # Unbuffered, so that a pipe gives what it has instead of waiting for a full block.
    try:
        with open(file, "rb", buffering=0, closefd=isinstance(file, str)) as stream:
            while chunk := stream.read(BLOCK_BYTES):
                yield chunk
    except OSError as error:
        raise unreadable(error).at(file if isinstance(file, str) else None) from None


class _ChunkFile(io.RawIOBase):
    """Chunks as a file, which is what the standard library decompresses."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        rest = self._rest or memoryview(next(self._chunks, b""))
        count = min(len(buffer), len(rest))
        buffer[:count], self._rest = rest[:count], rest[count:]
        return count


def decompress(chunks: Iterator[bytes], kind: str, module: str) -> Iterator[bytes]:
    try:
        with import_module(module).open(io.BufferedReader(_ChunkFile(chunks))) as file:
            yield from iter(partial(file.read, BLOCK_BYTES), b"")
    except EOFError:
        raise FileError(f"this {kind} file is cut short") from None
    except ModuleNotFoundError:  # as in a browser
        raise FileError(f"{kind} files cannot be unpacked here; unpack this one first") from None
    except (InputError, MemoryError):
        raise
    except Exception:  # each module has its own errors for bad data
        raise FileError(f"this {kind} file is damaged") from None


def to_a_line_end(sample: bytes, chunks: Iterator[bytes]) -> bytes:
    """Read on, so that a character is not judged by half of its bytes."""
    while len(sample) <= BLOCK_BYTES:
        at_a_line_end = sample.endswith((b"\n", b"\r")) and b"\0" not in sample
        if at_a_line_end or not (chunk := next(chunks, b"")):
            break
        sample += chunk
    return sample


def detect_charset(sample: bytes, code_page: str) -> str:
    import chardet

    charset = chardet.detect(
        sample,
        max_bytes=len(sample),
        include_encodings=[*UTFS, code_page],
        no_match_encoding=code_page,
        compat_names=False,
    )["encoding"]
    if charset is None:
        raise FileError(_NOT_TEXT)
    return charset


def recode(chunks: Iterable[bytes], charset: str, errors: str = "strict") -> Iterator[bytes]:
    try:
        for text in codecs.iterdecode(chunks, charset, errors):
            yield text.encode()
    except UnicodeError:
        raise FileError(
            f"this is a binary file, or damaged {charset.upper()} text; "
            "if it is in another character set, give --charset"
        ) from None


def unix_line_ends(chunks: Iterator[bytes]) -> Iterator[bytes]:
    after_return = False
    for chunk in chunks:
        if b"\0" in chunk:
            raise FileError(_NOT_TEXT)
        if after_return:
            chunk = chunk.removeprefix(b"\n")
        after_return = chunk.endswith(b"\r")
        yield chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in chunk else chunk


def whole_lines(chunks: Iterator[bytes]) -> Iterator[bytes]:
    unfinished = bytearray()
    for chunk in chunks:
        end = chunk.rfind(b"\n") + 1
        if len(unfinished) + (chunk.find(b"\n") if end else len(chunk)) > _limits.RECORD_BYTES:
            raise too_long("one line", _limits.RECORD_BYTES)
        if end:
            yield b"".join((unfinished, memoryview(chunk)[:end]))
            unfinished.clear()
        unfinished += chunk[end:]
    # DOS editors close a file with Ctrl-Z.
    if last := unfinished.removesuffix(b"\x1a"):
        yield bytes(last) + b"\n"
