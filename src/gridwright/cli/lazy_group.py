"""A command group that imports a subcommand only when it is needed."""

from collections.abc import Sequence
from importlib import import_module

import click


class LazyGroup(click.Group):
    """Each subcommand is the `command` of the module of its name in `package`."""

    def __init__(
        self, name: str, package: str, subcommands: Sequence[str], description: str
    ) -> None:
        super().__init__(name, help=description)
        self._package = package
        self._subcommands = subcommands

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._subcommands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._subcommands:
            return None
        command: click.Command = import_module(f"{self._package}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if name not in self._subcommands and not name.startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f"there is no command {name!r}; choose from {', '.join(self._subcommands)}")
        return super().resolve_command(ctx, args)
