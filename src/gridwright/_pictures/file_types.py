"""Tells the type of a picture from its first bytes. It loads without the extra `photo`."""

import re

from gridwright._text import Source
from gridwright.errors import FileError

# By Pillow's name. It knows many more types, some of which start other programs.
_TYPES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "HEIF": rb"\0...ftyp(hei|hev|mif|msf)",
    "PDF": rb"%PDF",
}
_REFUSED = {
    "an AVIF image": rb"\0...ftypavi",
    "a video": rb"\0...ftyp",
    "an SVG drawing": rb".*<svg",
}
_ADVICE = "save it as JPEG, PNG, HEIC, WebP, GIF, BMP, TIFF or PDF"
_MARK_BYTES = 12
_HEAD_BYTES = 256


def is_picture(source: Source) -> bool:
    """Whether it is for a reader of pictures to take or refuse, and not for a reader of text."""
    for count in range(1, _MARK_BYTES + 1):
        # A program that has sent one short line may be waiting for its answer.
        if re.fullmatch(rb"(?!BM|RIFF)[ -~]*\r?\n", head := source.peek(count)):
            break
    return (head[4:8] == b"ftyp" and head[0] == 0) or _first_match(_TYPES, head) is not None


def type_of(source: Source) -> str:
    head = source.peek(_HEAD_BYTES)
    if not head:
        raise FileError("this is empty")
    if kind := _first_match(_TYPES, head):
        return kind
    if what := _first_match(_REFUSED, head):
        raise FileError(f"this is {what}, which is not supported; {_ADVICE}")
    raise FileError(f"this is not an image of a supported type; {_ADVICE}")


def _first_match(marks: dict[str, bytes], head: bytes) -> str | None:
    return next((name for name, mark in marks.items() if re.match(mark, head, re.DOTALL)), None)
