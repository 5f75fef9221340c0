"""The folder `engine`: Python, the library and the word lists, as files named for their content."""

import gzip
import json
import re
from pathlib import Path
from typing import NamedTuple

from tools.site import contents, parts, toolchain
from tools.site.notices import notices
from tools.site.toolchain import cached_bytes, digest

_RUNTIME = Path(__file__).with_name("runtime")
_INSTALL = "needs the installed program: install Gridwright, and run gridwright serve."
UNAVAILABLE = {
    **dict.fromkeys(("page/sudoku/scan", "page/boggle/scan"), f"Reading a photo {_INSTALL}"),
    "files": f"Reading a photo, a PDF, a spreadsheet, Parquet or an .xz file {_INSTALL}",
}
"""The routes and features that cannot run in a browser, with a line for the user."""


class Engine(NamedTuple):
    """What the page must know. The paths are from the site's root."""

    script: str
    on_demand: list[str]
    """The files that a device keeps only once they have been used."""
    unavailable: dict[str, str]


def add_engine(site: Path) -> Engine:
    def add(name: str, content: bytes, ending: str = "bin") -> str:
        file = f"{'-'.join(re.findall('[a-z]+', name.lower()))}-{digest(content)}.{ending}"
        (site / "engine" / file).write_bytes(content)
        return file

    (site / "engine").mkdir()
    pyodide = toolchain.pyodide()
    divided = parts.divide(*contents.everything())
    boot = add(parts.BOOT, _gzipped(parts.zipped(divided.pop(parts.BOOT))))
    wasm = add("python", _gzipped((pyodide / "pyodide.asm.wasm").read_bytes()))
    runtime = add("runtime", (pyodide / "pyodide.asm.js").read_bytes(), "js")
    loader = add("loader", (pyodide / "pyodide.mjs").read_bytes(), "js")
    snapshots = add("snapshots", (_RUNTIME / "snapshots.js").read_bytes(), "js")
    native = add("native", _gzipped(divided[parts.CORE][contents.NATIVE]))
    divided[parts.CORE][contents.NATIVE] = b""  # engine.js links it before Python asks for it
    files = {name: add(name, _packed(part)) for name, part in divided.items()}
    lock = json.loads((pyodide / "pyodide-lock.json").read_text()) | {"packages": {}}
    index = {"wasm": wasm, "native": native, "boot": boot, "parts": files, "lock": lock}
    index["paths"] = {name: list(part) for name, part in divided.items()}

    script = (_RUNTIME / "engine.js").read_text()
    script = script.replace("RUNTIME_SCRIPT", runtime).replace("LOADER_SCRIPT", loader)
    script = script.replace("SNAPSHOTS_SCRIPT", snapshots)
    entry = add("engine", script.replace("FILE_INDEX", json.dumps(index)).encode(), "js")
    (site / "licences.txt").write_bytes(notices())
    on_demand = (file for name, file in files.items() if not parts.is_kept_offline(name))
    return Engine(f"engine/{entry}", [f"engine/{file}" for file in on_demand], UNAVAILABLE)


def _gzipped(content: bytes) -> bytes:
    return cached_bytes(["gzip", content], lambda: gzip.compress(content, mtime=0))


def _packed(part: contents.Files) -> bytes:
    return cached_bytes(["part", *part, *part.values()], lambda: parts.packed(part))
