"""A command's `--help`, with the options that many commands share under headings of their own."""

import click

_SECTIONS = {
    "SAT": "--solver --encoding --proof",
    "Pages": "--per-page --paper --gutter --font --first-number --title --site --solutions",
    "Words and rules": (
        "--language --words --common --add --remove --keep-letters --rules --min-length --q"
    ),
    "Reading": "--from --charset --box --alphabet --page --keep-columns",
    "Running": "--seed --timeout --jobs --scheduler --help",
}


class Command(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        heading_of = {flag: name for name, flags in _SECTIONS.items() for flag in flags.split()}
        sections: dict[str, list[tuple[str, str]]] = {name: [] for name in ("Options", *_SECTIONS)}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                sections[heading_of.get(max(parameter.opts, key=len), "Options")].append(row)
        for heading, rows in sections.items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)
