"""The options for pages, and their writing, which the commands of both games share."""

import os
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, NamedTuple

import click

from gridwright._drawing.layout import PER_PAGE
from gridwright._drawing.page_options import HIGHEST_FIRST_NUMBER, page_options as checked_options
from gridwright._drawing.paper import PAPER_SIZES
from gridwright._extras import require_extra
from gridwright.cli import values
from gridwright.cli.options import group
from gridwright.cli.output import Output
from gridwright.cli.report import Report
from gridwright.errors import quote

FORMATS = "pdf", "svg", "png"

_FOR_PAGES_ONLY = "paper", "per_page", "gutter"


class _Paper(click.types.StringParamType):
    """The library judges the value. These are the papers that have names."""

    choices = tuple(PAPER_SIZES)

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> Any:
        return click.Choice(self.choices).shell_complete(ctx, param, incomplete)


class Pages(NamedTuple):
    per_page: int | None
    paper: str | None
    gutter: str | None
    font: str | None
    first_number: int | None
    title: str | None
    site: str | None
    solutions: bool

    def check(self, format_name: str | None, output: Output) -> None:
        """Refuse before the work is done, and not after."""
        is_binary = format_name in ("pdf", "png")
        if format_name and is_binary:
            require_extra(format_name, f"Writing a {format_name.upper()}")
        if output.is_terminal if is_binary else format_name != "svg" and self._given:
            raise click.UsageError("say where the pages go: -o FILE.pdf or -o FILE.svg")
        checked_options(**{key: value for key, value in self._given.items() if key != "solutions"})

    def document(
        self,
        game: ModuleType,
        puzzles: Sequence[object],
        format_name: str,
        report: Report,
        **options: Any,
    ) -> str | bytes:
        """What the game's `to_pdf`, `to_svg` or `to_png` makes of the puzzles."""
        options |= self._given
        if format_name == "svg":
            for key in filter(options.__contains__, _FOR_PAGES_ONLY):
                report.note(f"an SVG has no pages, so --{key.replace('_', '-')} is not used")
                del options[key]
        draw: Callable[..., str | bytes] = getattr(game, f"to_{format_name}")
        return draw(puzzles, **options, on_note=report.note)

    @property
    def _given(self) -> dict[str, Any]:
        given = self._asdict().items()
        return {key: value for key, value in given if value is not None and value is not False}


page_options = group(
    "pages",
    Pages,
    click.option(
        "--per-page",
        type=click.Choice(PER_PAGE),
        help="Puzzles on a page.  [default: 4, and fewer where grids need more room]",
    ),
    click.option(
        "--paper",
        type=_Paper(),
        metavar="SIZE",
        help="a4, letter, or any size, such as 6x9in or 148x210mm.  [default: a4]",
    ),
    click.option(
        "--gutter", metavar="LENGTH", help="Add this to the margin at the spine: 0.25in, 6mm."
    ),
    click.option(
        "--font",
        type=values.FILE_OR_TEXT,
        metavar="FONT",
        help="A TrueType file, or the name of an installed font.",
    ),
    click.option(
        "--first-number",
        type=values.whole_number(0, HIGHEST_FIRST_NUMBER),
        metavar="N",
        help="Number the puzzles from N.  [default: 1]",
    ),
    click.option("--title", metavar="TEXT", help="Put this at the head of each page."),
    click.option(
        "--site",
        metavar="URL",
        help="Give each puzzle a QR code that opens it for hints in the web page at this address.",
    ),
    click.option("--solutions", is_flag=True, help="Add the solutions at the back."),
)


def format_to_print(format_name: str | None, path: str | None) -> str:
    """`-o FILE` has already chosen the format if its ending is one of ours."""
    if format_name is None and os.path.splitext(path or "")[1]:
        raise click.UsageError(f"end {quote(path)} with .png, .pdf or .svg, or give --format")
    return format_name or "pdf"
