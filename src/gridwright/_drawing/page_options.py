"""The check on a booklet's options."""

from collections.abc import Collection

from gridwright._drawing.shapes import PAPER_SIZES
from gridwright.errors import OptionError, quote


def check_layout(paper: str, per_page: int | None, counts: Collection[int], items: str) -> None:
    """`counts` are the numbers of `items`, such as "boards", that a page can be laid out for."""
    if str(paper).lower() not in PAPER_SIZES:
        raise OptionError(f"the papers are {' and '.join(PAPER_SIZES)}, not {quote(paper)}")
    if per_page not in (None, *counts):
        choices = ", ".join(map(str, counts))
        raise OptionError(f"the numbers of {items} a page are {choices}, not {quote(per_page)}")
