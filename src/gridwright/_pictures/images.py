"""Decodes an image file, after checking its type and size."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image, UnidentifiedImageError

from gridwright import _limits
from gridwright._pictures.arrays import Pixels
from gridwright._text import Source
from gridwright.errors import FileError, InputError, LimitError

# Pillow knows many more types, some of which start other programs.
_TYPES = {
    "JPEG": (b"\xff\xd8\xff",),
    "PNG": (b"\x89PNG",),
    "WEBP": (b"RIFF",),
    "GIF": (b"GIF8",),
    "BMP": (b"BM",),
    "TIFF": (b"II*\0", b"MM\0*"),
}
_ADVICE = "save it as JPEG, PNG, WebP, GIF, BMP or TIFF"
_REFUSED = (
    (b"ftyphei", "a HEIC image"),
    (b"ftypmif", "a HEIF image"),
    (b"ftypavi", "an AVIF image"),
    (b"ftyp", "a video"),
    (b"%PDF", "a PDF"),
    (b"<svg", "an SVG drawing"),
)
_HEAD_BYTES = 256
_MOST_BYTES = 4 * _limits.PHOTO_PIXELS + _limits.MEGABYTE
_LONGEST_SIDE = 4000


def load(source: Source) -> Pixels:
    """The picture as it is stored. Its EXIF rotation is often wrong, and the digits tell anyway."""
    data, kind = _contents(source)
    with _decoding(kind), Image.open(data, formats=[kind]) as image:
        if image.width * image.height > _limits.PHOTO_PIXELS:
            raise _too_large(f"this image of {image.width}x{image.height} pixels")
        shrink = -(-max(image.size) // _LONGEST_SIDE)
        image.draft("RGB", (max(image.width // shrink, 1), max(image.height // shrink, 1)))
        plain = _in_plain_colour(image)
        return np.asarray(plain.reduce(-(-max(plain.size) // _LONGEST_SIDE)))


def _contents(source: Source) -> tuple[io.BytesIO, str]:
    data, kind = io.BytesIO(), None
    for chunk in source.raw():
        data.write(chunk)
        if not kind and data.tell() >= _HEAD_BYTES:
            kind = _type_of(data.getvalue())
        if data.tell() > _MOST_BYTES:
            raise _too_large("this file")
    return data, kind or _type_of(data.getvalue())


def _type_of(head: bytes) -> str:
    if not head:
        raise FileError("this is empty")
    for kind, marks in _TYPES.items():
        if head.startswith(marks):
            return kind
    for mark, what in _REFUSED:
        if mark in head[:_HEAD_BYTES]:
            raise FileError(f"this is {what}, which is not supported; {_ADVICE}")
    raise FileError(f"this is not an image of a supported type; {_ADVICE}")


@contextmanager
def _decoding(kind: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, and of sizes that are within our limit.
            warnings.filterwarnings("ignore", module="PIL")
            yield
    except (InputError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise _too_large("this image") from None
    except Exception as error:  # the decoders raise many kinds
        cause = "" if isinstance(error, UnidentifiedImageError) else f" ({error})"
        raise FileError(f"this {kind} image is damaged{cause}; copy or save it again") from None


def _too_large(what: str) -> LimitError:
    megapixels = _limits.PHOTO_PIXELS // 10**6
    return LimitError(f"{what} is past the limit of {megapixels} megapixels; scale it down")


def _in_plain_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # more than a byte a pixel, which `convert` would clip
        deep = np.asarray(image, np.float32)
        image = Image.fromarray((deep.clip(0) * (255 / (deep.max() or 1))).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("RGB")
    image = image.convert("RGBA")
    sample = np.asarray(image.reduce(-(-max(image.size) // 500)))
    opacity = sample[..., 3] / 255
    is_light_ink = opacity.mean() < 0.5 and ((sample[..., 1] - 160.0) * opacity).sum() > 0
    ground = Image.new("RGB", image.size, "black" if is_light_ink else "white")
    ground.paste(image, mask=image)
    return ground
