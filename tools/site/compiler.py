"""Compiles C++ into an extension module that Pyodide can load.

An object is cached under the content of its sources and headers, so a fresh clone compiles only
what has changed.
"""

import os
import re
import shlex
import shutil
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tools.site import toolchain
from tools.site.toolchain import cached_file, cached_folder, run

_TARGET = "-fPIC", "-fwasm-exceptions", "-msimd128"
_RELEASE = "-DNDEBUG", "-fvisibility=hidden"
# Higher levels run Binaryen, which conda-forge has in too old a version.
_LINK = "-O1", "-sWASM_BIGINT", "-sSIDE_MODULE=2"
_STANDARD_HEADERS = (
    *("algorithm", "array", "atomic", "bit", "functional", "map", "memory", "numeric"),
    *("optional", "set", "span", "string", "string_view", "thread", "vector"),
)
_COMPILERS = ThreadPoolExecutor(os.cpu_count())


class Unit(NamedTuple):
    """Files that are compiled as one, since reading their headers is most of the work."""

    sources: Sequence[Path]
    flags: Sequence[str]


def extension(name: str, units: Iterable[Unit], headers: Path) -> bytes:
    objects = _COMPILERS.map(partial(_object, headers=headers), units)
    arguments = *_TARGET, *_LINK, f"-sEXPORTED_FUNCTIONS=_PyInit_{name}", *map(str, objects)
    return cached_file(arguments, partial(run, "em++", *arguments, "-o"), "wasm").read_bytes()


def flags(*options: str) -> list[str]:
    return [*_clang_flags(), *_TARGET, *_RELEASE, *options]


def precompiled(options: Sequence[str]) -> list[str]:
    """The same flags, with the standard headers read already."""

    def precompile(folder: Path) -> None:
        folder.mkdir()
        header = folder / "standard.h"
        header.write_text("".join(f"#include <{name}>\n" for name in _STANDARD_HEADERS))
        language = "-xc++-header", "-fpch-instantiate-templates"
        run("clang++", *options, *language, header, "-o", folder / "standard.pch")

    folder = cached_folder("standard-headers", [*options, *_STANDARD_HEADERS], precompile)
    return [*options, "-include-pch", str(folder / "standard.pch")]


def python_headers() -> Path:
    """Pyodide's package has none. The host's differ only in saying that words have 64 bits."""
    original = toolchain.environment() / "include" / f"python{toolchain.PYTHON}"

    def adapt(folder: Path) -> None:
        shutil.copytree(original, folder)
        text = (folder / "pyconfig.h").read_text()
        words = r"(#define (SIZE|ALIGN)OF_(LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)) 8"
        text = re.sub(words, r"\1 4", text)
        text = re.sub(r"#define HAVE_(GCC_ASM_FOR_\w+|\w+UINT128_T) 1", "", text)
        (folder / "pyconfig.h").write_text(text)

    return cached_folder("python-headers", [str(original)], adapt)


@cache
def _clang_flags() -> list[str]:
    """Those that em++ would pass. Going through it would start Python for every file."""
    return shlex.split(run("em++", *_TARGET, "--cflags"))


def _object(unit: Unit, headers: Path) -> Path:
    *others, last = unit.sources
    texts = (file.read_bytes() for file in sorted(_with_headers(unit.sources, headers)))
    inputs = f"-I{headers}", *(f"--include={source}" for source in others), "-c", last
    compile_to = partial(run, "clang++", *unit.flags, *inputs, "-o")
    return cached_file([*unit.flags, *texts], compile_to, "o")


def _with_headers(sources: Sequence[Path], headers: Path) -> set[Path]:
    found, waiting = set(), list(sources)
    while waiting:
        if (file := waiting.pop()) not in found and file.is_file():
            found.add(file)
            for name in re.findall(r'#\s*include "(.+?)"', file.read_text("latin-1")):
                waiting += (file.parent / name).resolve(), headers / name
    return found
