"""`gridwright serve`."""

import math

import click

from gridwright._extras import require_extra
from gridwright._workers import usable_cores
from gridwright.cli import values
from gridwright.cli.help_sections import Command
from gridwright.cli.report import Report, pass_report


@click.command("serve", cls=Command)
@click.option(
    "--port",
    type=values.whole_number(0, 65535),
    default=8000,
    metavar="N",
    help="The port to listen on; 0 takes any free one.  [default: 8000]",
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="The address to listen on. 0.0.0.0 lets in a phone, and all else on the network.",
)
@click.option(
    "--timeout",
    type=values.seconds,
    default=30,
    metavar="SECONDS",
    help="The most time that one request may take.  [default: 30]",
)
@click.option(
    "--jobs",
    type=values.whole_number(1, 1024),
    metavar="N",
    help="How many slow requests run at once.  [default: all usable cores]",
)
@pass_report
def command(report: Report, port: int, host: str, timeout: float, jobs: int | None) -> None:
    """Play and solve both games in a browser, and answer other programs over HTTP.

    The page is at /, the API under /api/, and its description at /openapi.json. Ctrl-C stops it.

    \b
    Example:
      gridwright serve --port 8080
    """
    if math.isinf(timeout):
        raise click.BadParameter("every request needs a time limit", param_hint="--timeout")
    require_extra("web", "Serving the page")
    from gridwright.web.server import Server

    server = Server(host, port)
    if not server.is_private:
        report.say(
            f"Warning: other machines can reach {host}, and there is no password or encryption."
        )
    click.echo(f"Gridwright is at {server.url} (Ctrl-C stops it)")
    server.run(jobs or usable_cores(), timeout)
