"""`gridwright._native` as WebAssembly, with the baseline kernels on its 128-bit vectors.

An object is cached under the content of its source and headers, so a fresh clone compiles only
what has changed.
"""

import os
import re
import shlex
import shutil
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

from tools.site import toolchain
from tools.site.toolchain import ROOT, cached_file, cached_folder, run

_NATIVE = ROOT / "native"
_TARGET = "-fPIC", "-fwasm-exceptions", "-msimd128"
_COMMON = (
    "-std=c++20",
    "-DNDEBUG",
    "-fvisibility=hidden",
    "-DGW_SIMD=baseline",
    "-DGW_VECTOR_BYTES=16",
)
_LOOPS = ("-O2",)
_BINDINGS = "-Os", "-fno-strict-aliasing", "-DNB_COMPACT_ASSERTIONS"
# Higher levels run Binaryen, which conda-forge has in too old a version.
_LINK = "-O1", "-sWASM_BIGINT", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit__native"
# Reading these takes longer than compiling most of our files, so they are precompiled.
_STANDARD_HEADERS = (
    *("algorithm", "array", "atomic", "bit", "functional", "map", "memory", "numeric"),
    *("optional", "set", "span", "string", "string_view", "thread", "vector"),
)


def build() -> bytes:
    nanobind = toolchain.wheels(toolchain.NANOBIND) / "nanobind"
    folders = _python_headers(), nanobind / "include", nanobind / "ext/robin_map/include"
    for_bindings = _precompiled(*_BINDINGS, *(f"-I{folder}" for folder in folders))
    for_loops = _precompiled(*_LOOPS)
    units = [[nanobind / "src/nb_combined.cpp"], *_units()]
    flags = (for_loops if _is_loop(first) else for_bindings for first, *_ in units)
    with ThreadPoolExecutor(os.process_cpu_count()) as threads:
        objects = list(threads.map(_object, units, flags))
    arguments = *_TARGET, *_LINK, *map(str, objects)
    return cached_file(arguments, partial(run, "em++", *arguments, "-o"), "wasm").read_bytes()


def _is_loop(source: Path) -> bool:
    return source.is_relative_to(_NATIVE) and source.parent.name != "bindings"


def _units() -> list[list[Path]]:
    """Files to compile as one, the largest first. CMakeLists.txt joins these and more."""
    units = defaultdict(list)
    for source in sorted(_NATIVE.rglob("*.cpp")):
        if source.parent == _NATIVE or source.stem.endswith("_kernel"):
            units[source].append(source)
        else:
            area = "" if _is_loop(source) else source.stem.partition("_")[0]
            units[source.parent / area].append(source)
    return sorted(units.values(), key=len, reverse=True)


def _object(sources: Sequence[Path], flags: Sequence[str]) -> Path:
    texts = (file.read_bytes() for file in sorted(_with_headers(sources)))
    others = (f"--include={source}" for source in sources[:-1])
    compile_to = partial(run, "clang++", *flags, f"-I{_NATIVE}", *others, "-c", sources[-1], "-o")
    return cached_file([*flags, *texts], compile_to, "o")


def _with_headers(sources: Sequence[Path]) -> set[Path]:
    found, waiting = set(), list(sources)
    while waiting:
        if (file := waiting.pop()) not in found and file.is_file():
            found.add(file)
            for name in re.findall(r'#\s*include "(.+?)"', file.read_text("utf-8")):
                waiting += (file.parent / name).resolve(), _NATIVE / name
    return found


@cache
def _clang_flags() -> list[str]:
    """Those that em++ would pass. Going through it would start Python for every file."""
    return shlex.split(run("em++", *_TARGET, "--cflags"))


def _precompiled(*options: str) -> list[str]:
    """The flags for compiling with these options, and with the standard headers read already."""
    flags = [*_clang_flags(), *_TARGET, *_COMMON, *options]

    def precompile(folder: Path) -> None:
        folder.mkdir()
        header = folder / "standard.h"
        header.write_text("".join(f"#include <{name}>\n" for name in _STANDARD_HEADERS))
        language = "-xc++-header", "-fpch-instantiate-templates"
        run("clang++", *flags, *language, header, "-o", folder / "standard.pch")

    folder = cached_folder("standard-headers", [*flags, *_STANDARD_HEADERS], precompile)
    return [*flags, "-include-pch", str(folder / "standard.pch")]


def _python_headers() -> Path:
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
