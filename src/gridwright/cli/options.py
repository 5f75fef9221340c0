"""The options that mean the same in every command."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial, reduce, wraps
from inspect import signature
from typing import Any, cast

import click

from gridwright._text import Source, checked_charset
from gridwright._workers import Workers, usable_cores
from gridwright.cli import values
from gridwright.cli.output_option import OutputOption
from gridwright.cli.report import Report

Command = Callable[..., None]


def group(
    name: str, gather: Callable[..., object], *flags: Callable[[Command], Command]
) -> Callable[[Command], Command]:
    """Adds the flags. The command gets what `gather` makes of them, as the parameter `name`."""

    def add(command: Command) -> Command:
        @wraps(command)
        def with_group(*arguments: Any, **given: Any) -> None:
            own = {key: given.pop(key) for key in signature(gather).parameters}
            command(*arguments, **given, **{name: gather(**own)})

        return reduce(lambda inner, flag: flag(inner), reversed(flags), cast(Command, with_group))

    return add


def _remember_charset(context: click.Context, _: click.Parameter, name: str | None) -> None:
    context.ensure_object(Report).charset = checked_charset(name)


inputs = click.argument("arguments", metavar="[INPUT]...", type=values.FILE_OR_TEXT, nargs=-1)
one_input = click.argument("argument", metavar="[INPUT]", type=values.FILE_OR_TEXT, required=False)
images = click.argument("images", metavar="[IMAGE]...", type=values.FILE_OR_TEXT, nargs=-1)
charset = click.option(
    "--charset",
    metavar="NAME",
    expose_value=False,
    callback=_remember_charset,
    help="Read files in this character set, such as cp1251.  [default: detected]",
)
page = click.option(
    "--page",
    type=click.IntRange(1),
    metavar="N",
    help="Read only this page of a PDF or a TIFF.  [default: the first that shows a grid]",
)
_output = partial(
    click.option,
    "-o",
    "--output",
    "output_path",
    cls=OutputOption,
    type=values.FILE_OR_TEXT,
    metavar="FILE",
    help="Write to FILE, which is replaced only by a finished run.",
)
output = _output()
output_naming_the_format = _output(any_suffix=True)
jobs = click.option(
    "--jobs",
    type=values.whole_number(1, 1024),
    metavar="N",
    help="Work on N cores.  [default: all]",
)
scheduler = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on the Dask cluster with this scheduler."
)
timeout = click.option(
    "--timeout",
    type=values.seconds,
    metavar="SECONDS",
    help="Give up on a puzzle or a search after this long.",
)
seed = click.option(
    "--seed",
    type=values.whole_number(0),
    metavar="N",
    help="The same seed gives the same output.",
)


@contextmanager
def open_workers(
    jobs: int | None, scheduler: str | None = None, sources: Sequence[Source] = ()
) -> Iterator[Workers]:
    """The workers that `--jobs` and `--scheduler` ask for, to work through these sources."""
    live = any(source.size is None for source in sources)
    if scheduler is None:
        with closing(Workers(jobs or usable_cores(), live=live)) as workers:
            yield workers
        return
    from gridwright._workers.cluster import connect

    with (
        connect(scheduler) as cluster,
        closing(Workers(jobs or cluster.threads, cluster, live=live)) as workers,
    ):
        yield workers
