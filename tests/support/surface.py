"""Lists the public surface, one promise a line: python -m tests.support.surface"""

import inspect
import json
import subprocess
import sys
from pathlib import Path

import click

import gridwright
from gridwright import boggle, sudoku
from gridwright.cli.main import command
from gridwright.sudoku import variants
from gridwright.web.app import create_app

EXAMPLES = Path(__file__).parents[2] / "examples"
MADE_BY_USERS = (sudoku.Puzzle, boggle.Board, boggle.Dictionary, gridwright.InputError)
SEVERAL = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
CLASHING = "11" + "." * 79

# Between them, these runs show every kind of JSON record.
JSON_RUNS = (
    f"sudoku solve classic.txt stuck.sdk thermo.json {CLASHING} {SEVERAL[1:]}",
    "sudoku count classic.txt",
    f"sudoku check {SEVERAL} {CLASHING} stuck.sdk broken-draft.json",
    "sudoku hint stuck.sdk",
    "sudoku explain classic.txt",
    "sudoku rate classic.txt",
    "sudoku generate --seed 1",
    "sudoku convert stuck.sdk thermo.json",
    "sudoku scan photo.jpg",
    "boggle solve board.txt",
    "boggle solve board.txt --word brains",
    "boggle score ca/ts",
    "boggle roll --seed 1",
    "boggle judge ca/ts cat,dog cat,act",
    "boggle best --size 2x2 --steps 100 --seed 1",
    "boggle build cat --seed 1",
)


def arguments(name, function):
    """A positional argument's place is part of the promise."""
    parameters = inspect.signature(function).parameters.values()
    for place, parameter in enumerate(p for p in parameters if p.name != "self"):
        if not parameter.name.startswith("_"):
            where = "" if parameter.kind is parameter.KEYWORD_ONLY else f"{place}: "
            yield f"{name}({where}{parameter.name})"


def member_names(kind):
    own = [base for base in kind.__mro__ if base.__module__.startswith("gridwright")]
    names = {key for base in own for key in (*vars(base), *inspect.get_annotations(base))}
    return {key for key in names if not key.startswith("_")}


def members(name, kind):
    for key in member_names(kind):
        yield f"{name}.{key}"
        member = getattr(kind, key, None)
        if inspect.isfunction(member) or inspect.ismethod(member):
            yield from arguments(f"{name}.{key}", member)


def library():
    for module in (gridwright, sudoku, boggle, variants):
        for key in module.__all__:
            name, value = f"{module.__name__}.{key}", getattr(module, key)
            yield name
            if inspect.isfunction(value) or value in MADE_BY_USERS or module is variants:
                yield from arguments(name, value)
            if inspect.isclass(value) and module is not variants:
                yield from members(name, value)


def commands(node=command, path="gridwright"):
    yield path
    for option in (param for param in node.params if isinstance(param, click.Option)):
        for flag in option.opts:
            yield f"{path} {flag}"
            yield from (f"{path} {flag} {choice}" for choice in getattr(option.type, "choices", ()))
    if isinstance(node, click.Group):
        context = click.Context(node)
        for name in node.list_commands(context):
            yield from commands(node.get_command(context, name), f"{path} {name}")


def keys(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from keys(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from keys(item, f"{path}.{key}")


def json_keys():
    for run in map(str.split, JSON_RUNS):
        done = subprocess.run(
            [sys.executable, "-m", "gridwright", *run, "--format", "json"],
            cwd=EXAMPLES,
            capture_output=True,
        )
        records = [json.loads(line) for line in done.stdout.splitlines()]
        assert records, done.stderr
        yield from (f"json {run[0]} {run[1]} {key}" for key in keys(records))


def fields(schema, description):
    if "$ref" in schema:
        schema = description["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    return schema.get("properties", ())


def routes():
    description = create_app(jobs=1, seconds=1).openapi()
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield route
            for side, body in (
                ("takes", operation["requestBody"]),
                ("gives", operation["responses"]["200"]),
            ):
                schema = body["content"].get("application/json", {}).get("schema", {})
                yield from (f"{route} {side} {field}" for field in fields(schema, description))


def surface():
    return sorted({*library(), *commands(), *json_keys(), *routes()})


if __name__ == "__main__":
    print(*surface(), sep="\n")
