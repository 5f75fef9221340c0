"""Every `--help` names all that its command takes, and has an example that the command accepts."""

import re
import shlex

import click
import pytest

from gridwright.cli.main import command as top


def contexts(command=top, name="gridwright", parent=None):
    context = click.Context(command, parent, info_name=name, terminal_width=200)
    yield context
    if isinstance(command, click.Group):
        for each in command.list_commands(context):
            yield from contexts(command.get_command(context, each), each, context)


CONTEXTS = {context.command_path: context for context in contexts()}


@pytest.mark.parametrize("path", CONTEXTS)
def test_help_lists_each_option_and_subcommand_once(path):
    context = CONTEXTS[path]
    options = [each for each in context.command.params if isinstance(each, click.Option)]
    names = [max(each.opts, key=len) for each in options if not each.hidden]
    names += [each.info_name for each in CONTEXTS.values() if each.parent is context]
    listed = re.findall(r"^  (?:-\w, )?([-\w]+)", context.get_help(), re.MULTILINE)
    assert [name for name in names if listed.count(name) != 1] == []


@pytest.mark.parametrize("path", CONTEXTS)
def test_help_has_an_example_with_options_that_exist(path):
    examples = re.findall(r"(?:^ {4,}|\| )(gridwright [^|\n]+)", CONTEXTS[path].get_help(), re.M)
    assert any(example.startswith(path) for example in examples)
    for example in examples:
        name = max((each for each in CONTEXTS if f"{example} ".startswith(f"{each} ")), key=len)
        context = CONTEXTS[name]
        context.command.make_parser(context).parse_args(shlex.split(example.removeprefix(name)))
