"""PySAT as WebAssembly, with only the two solvers that the library picks by itself.

PySAT publishes a wheel for Pyodide, but that holds Lingeling, whose licence does not let the owner
of a site pass it on.
"""

import shutil
import tarfile
from collections.abc import Iterator
from pathlib import Path

from tools.site import compiler
from tools.site.compiler import Unit
from tools.site.toolchain import cached_folder, pip, run

_PYSAT = "python-sat==1.9.dev27"
_SOLVERS = {"cadical195": ("[a-h]*.cpp", "[i-o]*.cpp", "[p-z]*.cpp"), "minicard": ("*/*.cc",)}
"""Each with its source files, in groups within which no names clash."""
_OPTIONS = "-std=c++11", "-O2", "-w", "-fno-strict-aliasing", "-DQUIET", "-DNBUILD", "-DNUNLOCKED"
# PySAT's own steps, without those that download and compile.
_PREPARE = """
import shutil, sys
sys.path.append("solvers")
import prepare
solver = sys.argv[1]
prepare.extract_archive(prepare.sources[solver][-1], solver)
shutil.copy(f"solvers/{solver}/LICENSE", f"LICENSE.{solver}")
prepare.adapt_files(solver)
"""


def build() -> bytes:
    folder = source() / "solvers"
    # CaDiCaL's messages name its files, and would publish the builder's home folder.
    flags = compiler.flags(*_OPTIONS, f"-ffile-prefix-map={folder}/=")
    units = [
        Unit(sorted((folder / name).glob(group)), flags)
        for name, groups in _SOLVERS.items()
        for group in groups
    ]
    chosen = f"-I{compiler.python_headers()}", *(f"-DWITH_{name.upper()}" for name in _SOLVERS)
    bindings = Unit([folder / "pysolvers.cc"], [*flags, *chosen])
    return compiler.extension("pysolvers", [*units, bindings], folder)


def licences() -> Iterator[tuple[str, bytes]]:
    return ((f"PySAT/{file.name}", file.read_bytes()) for file in sorted(source().glob("LICENSE*")))


def source() -> Path:
    def unpack(folder: Path) -> None:
        pip("download", "--no-binary=python-sat", "--dest", folder, _PYSAT)
        with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
            archive.extractall(folder, filter="data")
            root = Path(shutil.move(folder / archive.getnames()[0], folder / "source"))
        for solver in _SOLVERS:
            run("python", "-W", "ignore", "-c", _PREPARE, solver, cwd=root)
            run("patch", "-p2", "-i", f"../patches/{solver}.patch", cwd=root / "solvers" / solver)

    return cached_folder("pysat", [_PYSAT, *_SOLVERS], unpack) / "source"
