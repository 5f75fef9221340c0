"""Files as people save them, streamed as clean UTF-8.

Whatever came in, what goes out has LF line ends, composed accents, plain spaces and no
byte-order mark.
"""

from __future__ import annotations

import io
import os
import stat
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from itertools import chain
from typing import IO, Self

from gridwright import _chunks, _limits
from gridwright.errors import FileError, InputError, OnNote, OptionError, located, quote

FilePath = str | os.PathLike[str]

DEFAULT_CODE_PAGE = "Windows-1252"

# The first bytes of a compressed file, its name, and the standard library's module for it.
_COMPRESSIONS = ((b"\x1f\x8b", "gzip", "gzip"), (b"\xfd7zXZ", "xz", "lzma"))
_MARK_BYTES = 5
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
        pipe: IO[bytes] | int | None = None,
    ) -> None:
        self.name = name
        self.path = path
        self.size = size
        self.position = 0
        self._raw_chunks = raw_chunks
        self._pipe = pipe
        self._head = b""
        self._charset: str | None = None
        self._code_page = DEFAULT_CODE_PAGE
        self._on_note: OnNote | None = None
        self._is_text = False

    @classmethod
    def from_path(cls, path: FilePath) -> Source:
        name = os.fspath(path)
        try:
            status = os.stat(name)
        except (FileNotFoundError, NotADirectoryError):
            raise FileError("there is no such file", source=name) from None
        except (OSError, ValueError) as error:
            raise _chunks.unreadable(error).at(name) from None
        if stat.S_ISDIR(status.st_mode):
            raise FileError("this is a folder, not a file", source=name)
        return cls(name, partial(_chunks.of_file, name), size=_known_size(status), path=name)

    @classmethod
    def from_stdin(cls) -> Source:
        try:
            size = _known_size(os.fstat(0))
        except OSError as error:
            raise _chunks.unreadable(error).at("standard input") from None
        return cls("standard input", partial(_chunks.of_file, 0), size=size, pipe=0)

    @classmethod
    def from_file(cls, file: IO[bytes], name: str | None = None) -> Source:
        """What is left in an open binary file, which stays open."""
        read = getattr(file, "read1", file.read)  # read1 does not wait for a pipe to fill a block
        return cls(name, lambda: iter(partial(read, _chunks.BLOCK_BYTES), b""), pipe=file)

    @classmethod
    def from_bytes(cls, data: bytes, name: str | None = None) -> Source:
        starts = range(0, len(data), _chunks.BLOCK_BYTES)
        return cls(
            name, lambda: (data[at : at + _chunks.BLOCK_BYTES] for at in starts), size=len(data)
        )

    @classmethod
    def from_text(cls, text: str, name: str | None = None) -> Source:
        source = cls.from_bytes(text.encode(errors="replace"), name)
        source._is_text = True
        return source

    def decoded_as(
        self,
        charset: str | None = None,
        *,
        code_page: str | None = None,
        on_note: OnNote | None = None,
    ) -> Self:
        """Say how bytes become text. A string is text already, and is not affected.

        Without a `charset`, the bytes are in one of the UTFs or in `code_page`, and `on_note`
        is told if it was the code page. A later call keeps what it does not name.
        """
        self._charset = checked_charset(charset) or self._charset
        self._code_page = code_page or self._code_page
        self._on_note = on_note or self._on_note
        return self

    @cached_property
    def _unread(self) -> Iterator[bytes]:
        return iter(self._raw_chunks())

    def is_ready(self) -> bool:
        """Whether more bytes, or the end, can be had without waiting for another program."""
        if self.size is not None or isinstance(self._pipe, io.BytesIO):
            return True
        from select import select

        try:
            return self._pipe is not None and bool(select([self._pipe], [], [], 0)[0])
        except (OSError, TypeError, ValueError):  # it has no descriptor that can be watched
            return False

    def peek(self, count: int) -> bytes:
        """The first `count` stored bytes, or all if there are fewer. They are not used up."""
        while len(self._head) < count and (chunk := next(self._unread, b"")):
            self._head += chunk
        return self._head[:count]

    def raw(self) -> Iterator[bytes]:
        """The bytes as they are stored."""
        for chunk in filter(None, chain([self._head], self._unread)):
            self.position += len(chunk)
            yield chunk

    def blocks(self) -> Iterator[bytes]:
        """Clean UTF-8 in runs of whole lines, each as soon as it is in and each ending in LF."""
        empty = True
        try:
            chunks = self.raw() if self._is_text else self._as_utf8(self._decompressed())
            for block in _chunks.whole_lines(_chunks.unix_line_ends(chunks)):
                if not block.isascii():
                    block = clean_text(block.decode()).encode()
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
                raise _chunks.too_long(what, limit).at(self.name)
            blocks.append(block)
        return b"".join(blocks)

    def _decompressed(self) -> Iterator[bytes]:
        head = self.peek(_MARK_BYTES)
        for mark, kind, module in _COMPRESSIONS:
            if head.startswith(mark):
                return _chunks.decompress(self.raw(), kind, module)
        for mark, kind in _BINARY_MARKS:
            if head.startswith(mark):
                raise FileError(f"this is a binary file, not text: it looks like {kind}")
        return self.raw()

    def _as_utf8(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        if self._charset:
            yield from _chunks.recode(chunks, self._charset)
            return
        for chunk in chunks:
            if chunk.isascii() and b"\0" not in chunk:
                yield chunk
                continue
            sample = _chunks.to_a_line_end(chunk, chunks)
            charset = _chunks.detect_charset(sample, self._code_page)
            if charset not in _chunks.UTFS and self._on_note:
                note = f"read as {self._code_page}; if letters come out wrong, give --charset"
                self._on_note(located(note, self.name, None))
            errors = "strict" if charset in _chunks.UTFS else "replace"
            yield from _chunks.recode(chain([sample], chunks), charset, errors)


def checked_charset(name: str | None) -> str | None:
    """The name, if Python knows it as a character set."""
    try:
        if name is not None:
            "a".encode(name)
    except (LookupError, ValueError):
        message = f"{quote(name)} is not a character set; try utf-8, utf-16 or cp1252"
        raise OptionError(message) from None
    return name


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
