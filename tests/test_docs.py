"""The examples of the README and the manual run, and print what the page says."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
OUTSIDE_PROGRAMS = ("minisat", "cadical", "picosat", "cryptominisat5", "qqwing")


def blocks(page):
    text = page.read_text(encoding="utf-8")
    return re.findall(r"^```(console|pycon)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def commands(block):
    """Each `$ ` line, with the `> ` lines that continue it, and the output below."""
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, output = re.fullmatch(r"([^\n]*\n(?:> [^\n]*\n)*)(.*)", example, re.S).groups()
        yield command.replace("\n> ", "\n"), output


def check_console(block, program):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, expected in commands(block):
        for name in OUTSIDE_PROGRAMS:
            if re.search(rf"\b{name}\b", command):
                program(name)
        done = subprocess.run(
            ["bash", "-c", command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env={**os.environ, "PATH": path},
            timeout=300,
        )
        matches = doctest.OutputChecker().check_output(expected, done.stdout, LOOSELY)
        assert matches, f"$ {command}{done.stdout}\nbut the page says:\n{expected}"
        assert "Traceback" not in done.stdout


def check_python(block, namespace, name):
    test = doctest.DocTestParser().get_doctest(block, namespace, name, name, 0)
    failures = []
    doctest.DocTestRunner(optionflags=LOOSELY).run(test, out=failures.append, clear_globs=False)
    assert not failures, "".join(failures)
    namespace.update(test.globs)


@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=lambda page: page.name)
def test_examples_print_what_the_page_says(page, tmp_path, monkeypatch, program):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "__main__"}
    for kind, block in blocks(page):
        if kind == "console":
            check_console(block, program)
        else:
            check_python(block, namespace, page.name)


def test_every_link_leads_to_a_file():
    broken = [
        f"{page.name}: {target}"
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text(encoding="utf-8"))
        if not (page.parent / target).exists()
    ]
    assert broken == []
