"""`gridwright._native` as WebAssembly, with the baseline kernels on its 128-bit vectors."""

from collections import defaultdict
from pathlib import Path

from tools.site import compiler, toolchain
from tools.site.compiler import Unit

_NATIVE = toolchain.ROOT / "native"
_BASELINE = "-DGW_SIMD=baseline", "-DGW_VECTOR_BYTES=16"
_LOOPS = ("-O2",)
_BINDINGS = "-Os", "-fno-strict-aliasing", "-DNB_COMPACT_ASSERTIONS"


def build() -> bytes:
    nanobind = toolchain.wheels(toolchain.NANOBIND) / "nanobind"
    folders = compiler.python_headers(), nanobind / "include", nanobind / "ext/robin_map/include"
    for_bindings = _flags(*_BINDINGS, *(f"-I{folder}" for folder in folders))
    for_loops = _flags(*_LOOPS)
    units = [
        Unit(sources, for_bindings if _is_binding(sources[0]) else for_loops)
        for sources in _groups()
    ]
    runtime = Unit([nanobind / "src/nb_combined.cpp"], for_bindings)
    return compiler.extension("_native", [runtime, *units], _NATIVE)


def _flags(*options: str) -> list[str]:
    return compiler.precompiled(compiler.flags("-std=c++20", *_BASELINE, *options))


def _is_binding(source: Path) -> bool:
    return source.parent == _NATIVE / "bindings"


def _groups() -> list[list[Path]]:
    """A folder's files, the most first. CMakeLists.txt joins these too, so no names clash."""
    groups = defaultdict(list)
    for source in sorted(_NATIVE.rglob("*.cpp")):
        if source.parent == _NATIVE or source.stem.endswith("_kernel"):
            groups[source].append(source)
        else:
            area = source.stem.partition("_")[0] if _is_binding(source) else ""
            groups[source.parent / area].append(source)
    return sorted(groups.values(), key=len, reverse=True)
