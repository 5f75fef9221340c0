"""QR codes, through segno, and the address of the site that they lead to."""

import re

from gridwright._drawing.shapes import Bitmap, Picture
from gridwright._drawing.svg import render_svg
from gridwright.errors import LimitError, OptionError, quote

QUIET_ZONE = 4
"""The modules of blank paper that a reader needs all round a code."""

_MOST_BYTES = 1273
"""What 125 modules a side hold. A denser code is hard to scan, and crowds its puzzle."""
_SITE = r"(?i)https?://[^\s/?#]+[^\s#]*"
_LONGEST_SITE = 200


def checked_site(site: object) -> str:
    """The address of the web page, without any puzzle that was copied along with it."""
    address = site.strip().partition("#")[0] if isinstance(site, str) else ""
    if not re.fullmatch(_SITE, address) or len(address) > _LONGEST_SITE:
        raise OptionError(
            "the site is the web page's address, such as https://example.org/puzzles/, "
            f"in at most {_LONGEST_SITE} characters, not {quote(site)}"
        )
    return address


def qr_code(address: str) -> Bitmap:
    """With its quiet zone."""
    import segno

    if (length := len(address.encode())) > _MOST_BYTES:
        raise LimitError(
            f"its address has {length:,} characters, past the limit of {_MOST_BYTES:,} "
            "for a QR code"
        )
    code = segno.make_qr(address, encoding="utf-8")
    return Bitmap([bytes(row) for row in code.matrix_iter(border=QUIET_ZONE)])


def qr_svg(address: str) -> str:
    code = qr_code(address)
    return render_svg(Picture(len(code.rows), len(code.rows), [code]))
