"""Which file goes into which part. What a first visit needs is found by playing one."""

import io
import json
import marshal
import re
import zlib
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from zipfile import ZipFile, ZipInfo

from tools.site import toolchain
from tools.site.contents import Files

BOOT, CORE = "boot", "core"
"""What Python loads to start, and what a first visit loads after that."""

_PARTS = {
    "SAT solver": ("pysat/*", "pysolvers.so"),
    "PDF writer": ("reportlab/*", "PIL.pyc"),
    "font for other alphabets": (".fonts/*",),
    "reader of other character sets": ("chardet/*", "encodings/*"),
    "reader of tables": ("markdown_it/*", "mdurl/*", "pylatexenc/*"),
    "rest of Gridwright": ("gridwright/*", "segno/*"),
    "rest of Python": ("*",),
}
"""The other parts, by names that can stand in a message. The first that matches has the file."""
_WORD_LIST = re.compile(r"/(\w+)(-common|-rude)?\.txt\.zlib$")

_PUZZLE = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
_KILLER = json.dumps(
    {
        "puzzle": [[0, 0, 3, 4], [3, 4, 1, 2], [0, 0, 4, 3], [4, 3, 2, 1]],
        "rules": [{"rule": "Cage", "cells": [[0, 0], [1, 0]], "total": 4}],
    }
)
"""No step can be made without its cage, so a hint loads the variants' reasoning."""
_PRINTED_CODE = f"https://example.org/#sudoku?{urlencode({'puzzle': _KILLER})}"
_FIRST_VISIT = [
    *((f"page/{game}/choices", {}) for game in ("sudoku", "boggle")),
    *(
        (f"page/sudoku/{name}", {"puzzle": puzzle})
        for name in ("validate", "view", "marks", "hint", "solve", "check", "count", "rate")
        for puzzle in (_PUZZLE, json.dumps({"puzzle": _PUZZLE}))
    ),
    ("page/sudoku/open", _PRINTED_CODE),
    *((f"page/sudoku/{name}", {"puzzle": _KILLER}) for name in ("view", "hint")),
    ("api/sudoku/generate", {"difficulty": "easy", "seed": 1}),
    ("page/boggle/roll", {"common": True}),
    ("page/boggle/solve", {"board": "ca/ts", "common": True}),
    ("page/boggle/word", {"board": "ca/ts", "common": True, "word": "cat"}),
]


def word_list_part(language: str, kind: str | None = None) -> str:
    return f"word list ({language}{kind or ''})"


def is_kept_offline(part: str) -> bool:
    return not part.startswith("word list") or part.startswith("word list (en")


def divide(standard_library: Files, others: Files) -> dict[str, Files]:
    at_boot, on_first_visit = _rehearse(standard_library, others)
    parts: dict[str, Files] = defaultdict(dict)
    for path, content in (standard_library | others).items():
        module = re.sub(r"(/__init__)?\.(pyc|so)$", "", path).replace("/", ".")
        if module in at_boot:
            part = BOOT
        elif module in on_first_visit or path.endswith(".toml"):
            part = CORE
        elif word_list := _WORD_LIST.search(path):
            part = word_list_part(*word_list.groups())
        else:
            part = next(name for name in _PARTS if any(fnmatch(path, p) for p in _PARTS[name]))
        parts[part][path] = content
    return parts


def packed(files: Files, level: int = 9) -> bytes:
    """As runtime/site_parts.py reads it. Later versions of marshal do not repeat their bytes."""
    return zlib.compress(marshal.dumps(files, 2), level)


def zipped(files: Files) -> bytes:
    """As Python imports from it."""
    with io.BytesIO() as stream:
        with ZipFile(stream, "w") as archive:
            for path, content in files.items():
                archive.writestr(ZipInfo(path), content)
        return stream.getvalue()


def _rehearse(standard_library: Files, others: Files) -> tuple[set[str], set[str]]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "stdlib.zip").write_bytes(zipped(standard_library))
        (folder / "part").write_bytes(packed(others, level=0))
        plan = {
            "pyodide": str(toolchain.pyodide()),
            "stdlib": str(folder / "stdlib.zip"),
            "part": str(folder / "part"),
            "paths": list(others),
            "requests": _FIRST_VISIT,
        }
        (folder / "plan.json").write_text(json.dumps(plan))
        script = Path(__file__).with_name("rehearsal.mjs")
        loaded = json.loads(toolchain.run("node", script, folder / "plan.json"))
    return set(loaded["boot"]), set(loaded["all"])
