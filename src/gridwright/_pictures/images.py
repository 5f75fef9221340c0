"""Decodes the pages of an image file or a PDF, after checking their type and size."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from gridwright import _limits
from gridwright._extras import require_extra
from gridwright._pdfium import open_pdf
from gridwright._pictures.arrays import Pixels
from gridwright._pictures.file_types import type_of
from gridwright._text import Source
from gridwright.errors import FileError, InputError, LimitError

_MOST_BYTES = 4 * _limits.PHOTO_PIXELS + _limits.MEGABYTE
_LONGEST_SIDE = 4000
_PDF_SIDE = 2400


class Frames:
    """The pages of a TIFF, the frames of an animation, or the one picture of most files."""

    def __init__(self, data: bytes, kind: str) -> None:
        if kind == "HEIF":
            require_extra("photo", "Reading a HEIC image", "pillow_heif")
            from pillow_heif import register_heif_opener

            register_heif_opener()
        self._kind = kind
        with _decoding(kind):
            self._image = Image.open(io.BytesIO(data), formats=[kind])
            self._check_size()
            # The further frames in a phone's JPEG are previews and maps of depth or brightness.
            self.count: int = 1 if kind == "JPEG" else getattr(self._image, "n_frames", 1)

    def pixels(self, index: int) -> Pixels:
        image = self._image
        with _decoding(self._kind):
            image.seek(index)
            self._check_size()
            shrink = -(-max(image.size) // _LONGEST_SIDE)
            image.draft("RGB", (max(image.width // shrink, 1), max(image.height // shrink, 1)))
            image.load()
            with suppress(Exception):  # damaged EXIF data raise many kinds, and spoil no pixel
                ImageOps.exif_transpose(image, in_place=True)
            plain = _in_plain_colour(image)
            return np.asarray(plain.reduce(-(-max(plain.size) // _LONGEST_SIDE)))

    def _check_size(self) -> None:
        width, height = self._image.size
        if width * height > _limits.PHOTO_PIXELS:
            raise _too_large(f"this image of {width}x{height} pixels")


class PdfPages:
    def __init__(self, data: bytes) -> None:
        require_extra("photo", "Reading a PDF", "pypdfium2")
        self._data = data
        with _decoding("PDF"), open_pdf(data) as document:
            self.count = len(document)

    def pixels(self, index: int) -> Pixels:
        with _decoding("PDF"), open_pdf(self._data) as document:
            page = document[index]
            bitmap = page.render(_PDF_SIDE / max(page.get_size()), rev_byteorder=True)
            return np.array(bitmap.to_numpy())


def open_images(source: Source) -> Frames | PdfPages:
    kind, data = type_of(source), io.BytesIO()
    for chunk in source.raw():
        data.write(chunk)
        if max(data.tell(), source.size or 0) > _MOST_BYTES:
            raise _too_large("this file")
    return PdfPages(data.getvalue()) if kind == "PDF" else Frames(data.getvalue(), kind)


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
        cause = "" if isinstance(error, UnidentifiedImageError) else f" ({str(error).strip()})"
        fault = "is damaged or locked" if kind == "PDF" else "image is damaged"
        raise FileError(f"this {kind} {fault}{cause}; copy or save it again") from None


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
