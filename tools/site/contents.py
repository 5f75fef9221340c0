"""Every file that Python may read in the site, by its path, with modules as bytecode."""

import lzma
import marshal
import warnings
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatch
from functools import reduce
from importlib.util import MAGIC_NUMBER
from itertools import chain
from operator import call, or_
from pathlib import Path
from zipfile import ZipFile

from tools.site import native_module, sat_module, toolchain
from tools.site.toolchain import ROOT, cached_bytes

Files = dict[str, bytes]

NATIVE = "gridwright/_native.so"
PACKAGES = (
    "chardet==7.8.0",
    "markdown-it-py==4.4.0",
    "mdurl==0.1.2",
    "platformdirs==4.16.0",
    "pylatexenc==2.11",
    "reportlab==5.2.0",
    "segno==1.6.6",
)
_UNUSED = (
    *("*/__pycache__/*", "*.pyi", "*/py.typed", "*.dist-info/*", "bin/*", ".done"),
    *("gridwright/cli/*", "gridwright/books/*", "gridwright/web/static/*", "gridwright/*.npz"),
    *("gridwright/*.so", "gridwright/*/licences/*"),
    *("pylatexenc/latexencode/*", "pylatexenc/latex2text/*"),
    *("reportlab/graphics/*", "reportlab/platypus/*", "reportlab/fonts/[!V]*"),
    *("asyncio/*", "_pyrepl/*", "multiprocessing/*", "unittest/*", "doctest.py", "pdb.py"),
    *("wsgiref/*", "xmlrpc/*", "imaplib.py", "mailbox.py", "pydoc.py", "smtplib.py"),
)
_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def everything() -> tuple[Files, Files]:
    """The standard library, and the rest. The makers mostly wait for other programs."""
    makers = _standard_library, _sat_solver, _native, _packages, _library, _fonts
    with ThreadPoolExecutor(len(makers)) as threads:
        standard, *others = threads.map(call, makers)
    return standard, reduce(or_, others)


def _standard_library() -> Files:
    """With Pyodide's own modules, and ours that start the engine."""

    def compile_all() -> bytes:
        with ZipFile(archive) as zipped:
            names = (name for name in zipped.namelist() if not name.endswith("/"))
            return marshal.dumps(_prepared((name, zipped.read(name)) for name in names))

    archive = toolchain.pyodide() / "python_stdlib.zip"
    compiled: Files = marshal.loads(cached_bytes([str(archive), _recipe()], compile_all))
    ours = (files_in(Path(__file__).with_name(name), "*.py") for name in ("runtime", "stand_ins"))
    return compiled | _prepared(chain(*ours))


def _packages() -> Files:
    def compile_all() -> bytes:
        return marshal.dumps(_prepared(files_in(folder)))

    folder = toolchain.wheels(*PACKAGES)
    compiled: Files = marshal.loads(cached_bytes([str(folder), _recipe()], compile_all))
    return compiled


def _sat_solver() -> Files:
    modules = _prepared(files_in(sat_module.source(), "pysat/*.py"))
    return modules | {"pysolvers.so": sat_module.build()}


def _native() -> Files:
    return {NATIVE: native_module.build()}


def _library() -> Files:
    """Docstrings and assertions stay, so that it behaves as it does in the server."""
    return _prepared(files_in(ROOT / "src"), optimize=0)


def _fonts() -> Files:
    """For a PDF's letters from beyond western Europe. A browser cannot read the device's fonts."""
    names = "DejaVuSans.ttf", "DejaVuSans-Bold.ttf"
    return {f".fonts/{name}": (toolchain.dejavu() / "ttf" / name).read_bytes() for name in names}


def files_in(folder: Path, pattern: str = "*") -> Iterator[tuple[str, bytes]]:
    for file in sorted(folder.rglob(pattern)):
        if file.is_file():
            yield file.relative_to(folder).as_posix(), file.read_bytes()


def _prepared(files: Iterator[tuple[str, bytes]], optimize: int = 2) -> Files:
    prepared = {}
    for name, content in files:
        if any(fnmatch(name, pattern) for pattern in _UNUSED):
            continue
        if name.endswith(".py"):
            prepared[f"{name}c"] = _bytecode(name, content, optimize)
        elif name.endswith(".xz"):
            prepared[name.replace(".xz", ".zlib")] = _repacked(content)
        else:
            prepared[name] = content
    return prepared


def _bytecode(name: str, source: bytes, optimize: int) -> bytes:
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return _UNCHECKED_HEADER + marshal.dumps(code)


def _repacked(word_list: bytes) -> bytes:
    """Pyodide's package has no lzma."""
    return cached_bytes(["zlib", word_list], lambda: zlib.compress(lzma.decompress(word_list)))


def _recipe() -> bytes:
    return Path(__file__).read_bytes()
