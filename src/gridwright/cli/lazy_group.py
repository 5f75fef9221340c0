"""A command group that imports a subcommand only when it is needed."""

from collections.abc import Mapping
from importlib import import_module

import click


class LazyGroup(click.Group):
    """Each subcommand is the `command` of the module of its name in `package`.

    `sections` gives, for each heading of `--help`, the names under it with spaces between them.
    """

    def __init__(
        self, name: str, package: str, sections: Mapping[str, str], summary: str, *examples: str
    ) -> None:
        lines = "".join(f"\n  gridwright {example}" for example in examples)
        super().__init__(name, help=f"{summary}\n\n\b\nExamples:{lines}")
        self._package = package
        self._sections = sections
        self._subcommands = " ".join(sections.values()).split()

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._subcommands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._subcommands:
            return None
        return self._load(cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        column = max(map(len, self._subcommands))
        for heading, names in self._sections.items():
            with formatter.section(heading):
                formatter.write_dl(
                    (name.ljust(column), self._load(name).get_short_help_str(limit=200))
                    for name in names.split()
                )

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if name not in self._subcommands and not name.startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f"there is no command {name!r}; choose from {', '.join(self._subcommands)}")
        return super().resolve_command(ctx, args)

    def _load(self, name: str) -> click.Command:
        command: click.Command = import_module(f"{self._package}.{name}").command
        return command
