import sys

import pytest


@pytest.fixture
def stand_in(tmp_path):
    """Makes a program from Python source, to play a solver."""

    def make(source, name="solver"):
        path = tmp_path / name
        path.write_text(f"#!{sys.executable} -S\nimport os, sys, time\n{source}\n")
        path.chmod(0o755)
        return path

    return make
