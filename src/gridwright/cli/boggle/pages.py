"""The options for pages, and their writing, which `print`, `roll` and `build` share."""

from collections.abc import Sequence
from typing import NamedTuple

import click

from gridwright import boggle
from gridwright._drawing import PAPER_SIZES
from gridwright._extras import require_extra
from gridwright.cli.boggle.flags import group
from gridwright.cli.output import Output
from gridwright.cli.report import Report

FORMATS = "pdf", "svg"

_OPTIONS = (
    click.option(
        "--per-page",
        type=click.Choice([1, 2, 4, 6]),
        help="Boards on a page of a PDF.  [default: 4, and 1 for a lone board or large ones]",
    ),
    click.option(
        "--paper",
        type=click.Choice(list(PAPER_SIZES), case_sensitive=False),
        help="The paper of a PDF.  [default: a4]",
    ),
    click.option("--title", metavar="TEXT", help="Put this at the head of each page."),
    click.option("--solutions", is_flag=True, help="Add the answer sheets at the back."),
)


class Pages(NamedTuple):
    per_page: int | None
    paper: str | None
    title: str | None
    solutions: bool

    def check(self, format_name: str | None, output: Output) -> None:
        """Refuse before the work is done, and not after."""
        if format_name == "pdf":
            require_extra("pdf", "Writing a PDF")
        is_lost = output.is_terminal if format_name == "pdf" else format_name != "svg" and any(self)
        if is_lost:
            raise click.UsageError("say where the pages go: -o FILE.pdf or -o FILE.svg")

    def write(
        self,
        boards: Sequence[object],
        game: boggle.Settings,
        format_name: str,
        output: Output,
        report: Report,
    ) -> None:
        """`boards` may hold results of `solve` and `build` too."""
        options = {**game._asdict(), "title": self.title, "solutions": self.solutions}
        if boards and format_name == "pdf":
            options |= {"paper": self.paper or "a4", "per_page": self.per_page}
            output.write(boggle.to_pdf(boards, **options, on_note=report.note))
        elif boards:
            output.write(boggle.to_svg(boards, **options, on_note=report.note))


page_options = group("pages", Pages, *_OPTIONS)
