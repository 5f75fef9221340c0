"""Fixtures for every test."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# A shell's background job starts with Ctrl-C ignored, and would pass that on to every command.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Tests already run on every core, where these libraries' own threads would only spin and wait.
os.environ.update(OPENBLAS_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")
# Or each of the hundreds of commands that tests start would compile its sources anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

PUBLIC_DATA = Path(os.getenv("GRIDWRIGHT_DATA") or Path(__file__).parents[2] / "shared" / "data")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "run" in item.fixturenames:
            item.add_marker("unsanitized")


def skip_unless_ci(reason):
    (pytest.fail if os.getenv("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def data():
    """The folder of public puzzles and word lists, which is not part of the project."""
    if not PUBLIC_DATA.is_dir():
        skip_unless_ci("the public data sets are absent; GRIDWRIGHT_DATA names their folder")
    return PUBLIC_DATA


@pytest.fixture(scope="session")
def program():
    """Finds an outside program, such as minisat."""
    return lambda name: shutil.which(name) or skip_unless_ci(f"{name} is not installed")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def run():
    """Runs the command in a process of its own, and fails on a traceback."""

    def run(*arguments, stdin="", env=None, cwd=None):
        done = subprocess.run(
            [sys.executable, "-m", "gridwright", *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env={**os.environ, **(env or {})},
            cwd=cwd,
            timeout=300,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


@pytest.fixture
def stand_in(tmp_path):
    """Makes a program from Python source, to play a solver."""

    def make(source, name="solver"):
        path = tmp_path / name
        path.write_text(f"#!{sys.executable} -S\nimport os, sys, time\n{source}\n")
        path.chmod(0o755)
        return path

    return make


@pytest.fixture(scope="session")
def site():
    """The folder of the static site, which takes tools that the other tests do not need."""
    folder = Path(__file__).parents[1] / "build" / "site"
    if not (folder / "index.html").exists():
        pytest.skip("the static site is not built; `make site` builds it")
    return folder
