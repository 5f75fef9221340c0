"""Runs in the browser: imports modules from parts, and fetches each part when it is first needed.

A part is a marshalled dict from paths to contents. Bytecode stays in memory; data files and
native modules are written to the file system, where their readers expect them.
"""

import marshal
import os
import sys
import zlib
from collections.abc import Callable
from importlib.machinery import ExtensionFileLoader, ModuleSpec, PathFinder, SourcelessFileLoader
from importlib.util import spec_from_file_location
from itertools import filterfalse

FOLDER = "/parts"
_FONTS = f"{FOLDER}/.fonts"
"""The one folder that is listed, and not only read from: the PDF writer looks in ~/.fonts."""
_bytecode: dict[str, bytes] = {}


class PartMissing(BaseException):
    """No Exception, so that nothing on the way takes it for a missing option and carries on."""


class _Loader(SourcelessFileLoader):
    def get_data(self, path: str) -> bytes:
        return _bytecode.get(path) or super().get_data(path)


class Parts:
    def __init__(self) -> None:
        self.fetch: Callable[[str], bytes | None] = lambda part: None
        """Gives a part's bytes, or None."""
        self._added: set[str] = set()
        self._parts: dict[str, str] = {}
        self._files: dict[str, bytes] = {}

    def install(self, index: dict[str, list[str]]) -> None:
        """`index` has the paths in each part."""
        self._parts = {f"{FOLDER}/{path}": part for part in index for path in index[part]}
        self._parts[_FONTS] = next(part for path, part in self._parts.items() if _FONTS in path)
        os.environ["HOME"] = FOLDER
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.addaudithook(self._before_opening)

    def add(self, part: str, packed: bytes) -> None:
        try:
            contents = marshal.loads(zlib.decompress(packed))
        except zlib.error:  # the sign-in page of a public network, say
            raise PartMissing(part) from None
        self._added.add(part)
        for name, content in contents.items():
            (_bytecode if name.endswith(".pyc") else self._files)[f"{FOLDER}/{name}"] = content
        self.write_files()

    def write_files(self) -> None:
        for path in filterfalse(os.path.exists, self._files):
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as file:
                file.write(self._files[path])

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = f"{FOLDER}/{name.replace('.', '/')}"
        for path in f"{stem}.pyc", f"{stem}/__init__.pyc", f"{stem}.so":
            if path in self._parts:
                self._need(self._parts[path])
                loader = ExtensionFileLoader if path.endswith(".so") else _Loader
                return spec_from_file_location(name, path, loader=loader(name, path))
        return None

    def _before_opening(self, event: str, arguments: tuple[object, ...]) -> None:
        if event in ("open", "os.scandir") and (part := self._parts.get(str(arguments[0]))):
            self._need(part)

    def _need(self, part: str) -> None:
        if part not in self._added:
            self.add(part, self.fetch(part) or b"")
