"""The command and the server need only what a library user has, and each game's wording."""

import ast
from pathlib import Path

import pytest

import gridwright

PACKAGE = Path(gridwright.__file__).parent


def imported_names(folder):
    for path in (PACKAGE / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("folder", ["cli", "web"])
@pytest.mark.parametrize("game", ["sudoku", "boggle"])
def test_a_front_end_imports_only_public_names_and_wording(folder, game):
    prefix = f"gridwright.{game}."
    names = {name for name in imported_names(folder) if name.startswith(prefix)}
    parts = {name.removeprefix(prefix).partition(".")[0] for name in names}
    assert any(name.startswith(f"gridwright.{game}") for name in imported_names(folder))
    assert parts <= {*getattr(gridwright, game).__all__, "wording", "variants"}
