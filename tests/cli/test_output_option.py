"""The name after `-o`: what it chooses, and what is refused before the work."""

import json
import os

import click
import pytest

from gridwright import InputError
from gridwright.cli.main import command
from gridwright.cli.report import Report

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
CONTEXT = click.Context(command)
COMMANDS = [
    (game, name)
    for game in ("sudoku", "boggle")
    for name in command.get_command(CONTEXT, game).list_commands(CONTEXT)
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def call(*arguments):
    with command.make_context("gridwright", list(arguments), obj=Report()) as context:
        command.invoke(context)


@pytest.mark.parametrize(("game", "name"), COMMANDS)
def test_every_command_refuses_a_name_that_cannot_work(game, name):
    subcommand = command.get_command(CONTEXT, game).get_command(CONTEXT, name)
    if not any("-o" in parameter.opts for parameter in subcommand.params):
        pytest.skip("it writes no file")
    for path, cause in [
        ("", "name is empty"),
        ("new/", "names a folder"),
        ("new/.", "names a folder"),
        (".", "names a folder"),
        ("new/x.txt", "no such folder"),
    ]:
        with pytest.raises(InputError, match=cause):
            call(game, name, "-o", path)
    with pytest.raises(click.UsageError, match=r"writes no \.gif"):
        call(game, name, "-o", "x.GIF")
    assert not os.listdir()


@pytest.mark.parametrize("arguments", [("generate", "-o", "x.pdf"), ("check", PUZZLE, "-oc.svg")])
def test_the_refusal_of_a_picture_says_how_to_get_one(arguments):
    with pytest.raises(click.UsageError, match="gridwright sudoku print"):
        call("sudoku", *arguments)


def test_a_picture_that_the_command_can_draw_is_drawn(tmp_path):
    call("boggle", "roll", "-o", "board.svg")
    assert "<svg" in (tmp_path / "board.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "suffix"), [(("generate", "--seed=1"), "csv"), (("rate", PUZZLE), "json")]
)
def test_another_ending_keeps_the_default_format_and_says_so(tmp_path, capsys, arguments, suffix):
    call("sudoku", *arguments, "-o", "plain.txt")
    assert not capsys.readouterr().err
    call("sudoku", *arguments, "-o", f"x.{suffix}")
    assert f"--format {suffix}" in capsys.readouterr().err
    assert (tmp_path / f"x.{suffix}").read_text() == (tmp_path / "plain.txt").read_text()


@pytest.mark.parametrize("arguments", [("rate", "--format=json"), ("hint",)])
def test_json_that_was_chosen_needs_no_note(tmp_path, capsys, arguments):
    call("sudoku", *arguments, PUZZLE, "-o", "x.json")
    assert json.loads((tmp_path / "x.json").read_text())["status"] == "unique"
    assert not capsys.readouterr().err
