"""Files as people save them, streamed as clean UTF-8.

Whatever came in, what goes out has LF line ends, composed accents, plain spaces and no
byte-order mark.
"""

from __future__ import annotations

import codecs
import os
import stat
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain

from gridwright import _limits
from gridwright.errors import FileError, InputError, LimitError

FilePath = str | os.PathLike[str]

# Small enough that a block stays in the processor's cache from reading to solving.
_BLOCK_BYTES = 1 << 18
_SNIFFED_BYTES = 4
_GZIP_MARK = b"\x1f\x8b"
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY_MARKS = (
    (b"PK\x03\x04", "a zip archive or an office document; save it as text or CSV"),
    (b"\xd0\xcf\x11\xe0", "an office document; save it as text or CSV"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
)
_PLAIN_TWINS = {
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u0085\u2028\u2029", "\n"),
    **dict.fromkeys("\u200b\u2060\ufeff", ""),
}


class Source:
    """Text from a file, standard input or a string, to be read once.

    `name` is for messages, and None for a string. `size` and `position` count raw bytes.
    """

    def __init__(
        self,
        name: str | None,
        raw_chunks: Callable[[], Iterable[bytes]],
        *,
        size: int | None = None,
        path: str | None = None,
    ) -> None:
        self.name = name
        self.path = path
        self.size = size
        self.position = 0
        self._raw_chunks = raw_chunks

    @classmethod
    def from_path(cls, path: FilePath) -> Source:
        name = os.fspath(path)
        try:
            status = os.stat(name)
        except (FileNotFoundError, NotADirectoryError):
            raise FileError("there is no such file", source=name) from None
        except (OSError, ValueError) as error:
            raise _unreadable(error).at(name) from None
        if stat.S_ISDIR(status.st_mode):
            raise FileError("this is a folder, not a file", source=name)
        return cls(name, partial(_file_chunks, name), size=_known_size(status), path=name)

    @classmethod
    def from_stdin(cls) -> Source:
        try:
            size = _known_size(os.fstat(0))
        except OSError as error:
            raise _unreadable(error).at("standard input") from None
        return cls("standard input", partial(_file_chunks, 0), size=size)

    @classmethod
    def from_bytes(cls, data: bytes, name: str | None = None) -> Source:
        starts = range(0, len(data), _BLOCK_BYTES)
        return cls(name, lambda: (data[at : at + _BLOCK_BYTES] for at in starts), size=len(data))

    @classmethod
    def from_text(cls, text: str, name: str | None = None) -> Source:
        return cls.from_bytes(text.encode(errors="replace"), name)

    def raw(self) -> Iterator[bytes]:
        """The bytes as they are stored."""
        for chunk in self._raw_chunks():
            self.position += len(chunk)
            yield chunk

    def blocks(self) -> Iterator[bytes]:
        """Clean UTF-8 in runs of whole lines, each as soon as it is in and each ending in LF."""
        empty = True
        try:
            for block in _whole_lines(_unix_line_ends(_ascii_compatible(self.raw()))):
                block = _clean(block)
                empty = empty and block.isspace()
                yield block
            if empty:
                raise FileError("this is empty" if self.name else "the text is empty")
        except InputError as error:
            raise error.at(self.name) from None

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line, without its end, and its number from 1."""
        runs = (block.decode().split("\n")[:-1] for block in self.blocks())
        return enumerate(chain.from_iterable(runs), start=1)

    def read(self, limit: int = _limits.RECORD_BYTES, what: str = "one puzzle or board") -> bytes:
        """All of the clean UTF-8, unless it passes the limit for `what`."""
        blocks = []
        total = 0
        for block in self.blocks():
            total += len(block)
            if total > limit + 1:  # the last line end may be ours
                raise _too_long(what, limit).at(self.name)
            blocks.append(block)
        return b"".join(blocks)


def clean_text(text: str) -> str:
    """Compose accents, and put plain spaces for the special ones."""
    if text.isascii():
        return text
    from unicodedata import normalize

    for special, plain in _PLAIN_TWINS.items():
        text = text.replace(special, plain)
    return normalize("NFC", text)


def _known_size(status: os.stat_result) -> int | None:
    return status.st_size if stat.S_ISREG(status.st_mode) else None


def _unreadable(error: Exception) -> FileError:
    return FileError(f"this cannot be read: {getattr(error, 'strerror', None) or error}")


def _too_long(what: str, limit: int) -> LimitError:
    return LimitError(f"this is past the limit of {limit // _limits.MEGABYTE} MB for {what}")


def _file_chunks(file: str | int) -> Iterator[bytes]:
    # Unbuffered, so that a pipe gives what it has instead of waiting for a full block.
    try:
        with open(file, "rb", buffering=0, closefd=isinstance(file, str)) as stream:
            while chunk := stream.read(_BLOCK_BYTES):
                yield chunk
    except OSError as error:
        raise _unreadable(error).at(file if isinstance(file, str) else None) from None


def _with_head(chunks: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    head = b""
    while len(head) < _SNIFFED_BYTES and (chunk := next(chunks, b"")):
        head += chunk
    return head, chain([head], chunks)


def _ascii_compatible(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Undo gzip, UTF-16 and UTF-32, so that line ends can be found byte by byte."""
    head, chunks = _with_head(chunks)
    if head.startswith(_GZIP_MARK):
        head, chunks = _with_head(_gunzipped(chunks))
    for mark, kind in _BINARY_MARKS:
        if head.startswith(mark):
            raise FileError(f"this is a binary file, not text: it looks like {kind}")
    encoding = _wide_encoding(head)
    if encoding is None:
        yield from chunks
        return
    try:
        for text in codecs.iterdecode(chunks, encoding):
            yield text.encode()
    except UnicodeError:
        raise FileError(f"this is a binary file, or damaged {encoding.upper()} text") from None


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    sample = head[:256]
    even, odd = sample[0::2], sample[1::2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        # Without a mark, UTF-16 shows by the high bytes of Latin, Greek and Cyrillic letters.
        if 0 in high and 0 not in low and sum(byte < 5 for byte in high) > 0.7 * len(high):
            return encoding
    return None


def _gunzipped(chunks: Iterator[bytes]) -> Iterator[bytes]:
    import zlib

    new_member = partial(zlib.decompressobj, wbits=16 + zlib.MAX_WBITS)
    member = new_member()
    try:
        for pending in chunks:
            while pending:
                if member.eof:
                    member = new_member()
                if data := member.decompress(pending, _BLOCK_BYTES):
                    yield data
                pending = member.unused_data if member.eof else member.unconsumed_tail
    except zlib.error:
        raise FileError("this gzip file is damaged") from None
    if not member.eof:
        raise FileError("this gzip file is cut short")


def _unix_line_ends(chunks: Iterator[bytes]) -> Iterator[bytes]:
    after_return = False
    for chunk in chunks:
        if b"\0" in chunk:
            raise FileError("this is a binary file, not text")
        if after_return:
            chunk = chunk.removeprefix(b"\n")
        after_return = chunk.endswith(b"\r")
        yield chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in chunk else chunk


def _whole_lines(chunks: Iterator[bytes]) -> Iterator[bytes]:
    unfinished = bytearray()
    for chunk in chunks:
        end = chunk.rfind(b"\n") + 1
        if len(unfinished) + (chunk.find(b"\n") if end else len(chunk)) > _limits.RECORD_BYTES:
            raise _too_long("one line", _limits.RECORD_BYTES)
        if end:
            yield b"".join((unfinished, memoryview(chunk)[:end]))
            unfinished.clear()
        unfinished += chunk[end:]
    # DOS editors close a file with Ctrl-Z.
    if last := unfinished.removesuffix(b"\x1a"):
        yield bytes(last) + b"\n"


def _clean(block: bytes) -> bytes:
    if block.isascii():
        return block
    try:
        text = block.decode()
    except UnicodeDecodeError:
        text = "\n".join(map(_decode_line, block.split(b"\n")))
    return clean_text(text).encode()


def _decode_line(line: bytes) -> str:
    # Line by line, so that the result does not depend on where a block ends.
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
