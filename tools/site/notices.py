"""The texts that must go with the code, the fonts and the word lists in the site."""

import re
from collections.abc import Iterator
from pathlib import Path

from tools.site import sat_module, toolchain
from tools.site.contents import PACKAGES, files_in
from tools.site.toolchain import ROOT


def notices() -> bytes:
    return b"\n\n".join(f"==== {name}\n\n".encode() + text for name, text in _licences())


def _licences() -> Iterator[tuple[str, bytes]]:
    yield from ((name, (ROOT / name).read_bytes()) for name in ("LICENSE", "NOTICES.md"))
    yield from files_in(ROOT / "src/gridwright/boggle/word_lists/bundled/licences")
    for folder in toolchain.wheels(*PACKAGES), toolchain.wheels(toolchain.NANOBIND):
        for name, text in files_in(folder):
            if re.search(r"(\.dist-info/.*LICEN[CS]E|vera-license)[^/]*$", name):
                yield name, text
    yield from sat_module.licences()
    yield from files_in(Path(__file__).with_name("licences"))
    yield from ((name, file.read_bytes()) for name, file in _runtime_licences().items())


def _runtime_licences() -> dict[str, Path]:
    """Of the font, and of what is compiled into Pyodide or the two modules."""
    libraries = toolchain.environment() / "lib"
    emscripten = libraries / toolchain.EMSCRIPTEN.replace("=", "-")
    return {
        "DejaVu": toolchain.dejavu() / "LICENSE",
        "CPython": libraries / f"python{toolchain.PYTHON}/LICENSE.txt",
        "Emscripten": emscripten / "LICENSE",
        "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
        "libc++": emscripten / "system/lib/libcxx/LICENSE.TXT",
    }
