"""The pinned tools and packages, installed once into a cache that every checkout shares."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
CACHE = Path(
    os.getenv("GRIDWRIGHT_SITE_CACHE")
    or Path(os.getenv("XDG_CACHE_HOME") or Path.home() / ".cache", "gridwright-site")
).resolve()

# Pyodide's version decides the other three.
PYODIDE = "pyodide@0.29.5"
EMSCRIPTEN = "emscripten=4.0.9"
PYTHON = "3.13"
WHEEL_PLATFORM = "pyemscripten_2025_0_wasm32"
NANOBIND = "nanobind==3.1.0"
ESBUILD = "esbuild@0.28.2"
DEJAVU = "dejavu-fonts-ttf@2.37.3"

_CONDA_CLIENTS = "micromamba", "mamba", "conda"


def digest(*contents: bytes | str) -> str:
    hashed = hashlib.sha256()
    for content in contents:
        hashed.update(content.encode() if isinstance(content, str) else content)
        hashed.update(b"\0")
    return hashed.hexdigest()[:12]


def cached_folder(name: str, recipe: Sequence[str], fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` makes. `recipe` names all that its content depends on."""
    folder = CACHE / f"{name}-{digest(*recipe)}"
    done = folder / ".done"
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(folder.with_suffix(".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not done.exists():
            print(f"Preparing {name}", flush=True)
            shutil.rmtree(folder, ignore_errors=True)
            fill(folder)
            done.touch()
    return folder


def cached_file(
    recipe: Sequence[bytes | str], write: Callable[[Path], object], ending: str = "bin"
) -> Path:
    """The same for one file, which appears whole or not at all."""
    file = CACHE / "files" / f"{digest(*recipe)}.{ending}"
    if not file.exists():
        file.parent.mkdir(exist_ok=True)
        write(draft := file.with_stem(f"{file.stem}-{os.getpid()}-{threading.get_ident()}"))
        draft.replace(file)
    return file


def cached_bytes(recipe: Sequence[bytes | str], make: Callable[[], bytes]) -> bytes:
    return cached_file(recipe, lambda file: file.write_bytes(make())).read_bytes()


@cache
def environment() -> Path:
    """Emscripten, with the Node.js and the CPython that the build runs."""
    packages = [EMSCRIPTEN, f"python={PYTHON}", "pip", "patch"]

    def create(folder: Path) -> None:
        client = next(filter(shutil.which, _CONDA_CLIENTS), None)
        if client is None:
            sys.exit(
                "The site needs micromamba (or mamba or conda), to install its compiler.\n"
                "  Linux: https://mamba.readthedocs.io, under Micromamba Installation\n"
                "  macOS: brew install micromamba\n"
                "Put it on the PATH, and run this again."
            )
        print("This installs 1.6 GB of tools, once.", flush=True)
        options = "--quiet", "--yes", "--override-channels", "--channel", "conda-forge"
        subprocess.run([client, "create", *options, "--prefix", folder, *packages], check=True)

    return cached_folder("emscripten", packages, create)


def run(program: str | Path, *arguments: str | Path, cwd: Path | None = None) -> str:
    """What a program prints, with the environment first on the PATH."""
    programs = environment() / "bin"
    return subprocess.run(
        [program, *arguments],
        cwd=cwd,
        env=os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout


def pyodide() -> Path:
    return _node_modules() / "pyodide"


def esbuild() -> Path:
    return _node_modules() / ".bin" / "esbuild"


def dejavu() -> Path:
    return _node_modules() / "dejavu-fonts-ttf"


def _node_modules() -> Path:
    packages = PYODIDE, ESBUILD, DEJAVU

    def install(folder: Path) -> None:
        options = "--loglevel=error", "--ignore-scripts", "--no-audit", "--no-fund"
        run("npm", "install", *options, "--prefix", folder, *packages)

    return cached_folder("npm", packages, install) / "node_modules"


def wheels(*requirements: str) -> Path:
    """A folder with just these packages, in pure Python."""

    def install(folder: Path) -> None:
        choice = "--only-binary=:all:", "--platform", WHEEL_PLATFORM
        place = "--no-compile", "--root-user-action=ignore", "--target", folder
        pip("install", *choice, *place, *requirements)

    return cached_folder("wheels", [WHEEL_PLATFORM, *requirements], install)


def pip(command: str, *arguments: str | Path) -> None:
    options = "--quiet", "--disable-pip-version-check", "--no-deps"
    run("python", "-m", "pip", command, *options, *arguments)
