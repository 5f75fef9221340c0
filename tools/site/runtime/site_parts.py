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

FOLDER = "/parts"
_bytecode: dict[str, bytes] = {}


class PartMissing(BaseException):
    """No Exception, so that nothing on the way takes it for a missing option and carries on."""


class _Loader(SourcelessFileLoader):
    def get_data(self, path: str) -> bytes:
        return _bytecode.get(path) or super().get_data(path)


class Parts:
    """`index` has the paths in each part. `fetch` gives a part's bytes, or None."""

    def __init__(self, index: dict[str, list[str]], fetch: Callable[[str], bytes | None]) -> None:
        self._fetch = fetch
        self._unfetched = set(index)
        self._parts = {f"{FOLDER}/{path}": part for part in index for path in index[part]}

    def install(self) -> None:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.addaudithook(self._before_opening)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = f"{FOLDER}/{name.replace('.', '/')}"
        for path in f"{stem}.pyc", f"{stem}/__init__.pyc", f"{stem}.so":
            if path in self._parts:
                self._unpack(self._parts[path])
                loader = ExtensionFileLoader if path.endswith(".so") else _Loader
                return spec_from_file_location(name, path, loader=loader(name, path))
        return None

    def _before_opening(self, event: str, arguments: tuple[object, ...]) -> None:
        if event == "open" and (part := self._parts.get(str(arguments[0]))):
            self._unpack(part)

    def _unpack(self, part: str) -> None:
        if part not in self._unfetched:
            return
        if (packed := self._fetch(part)) is None:
            raise PartMissing(part)
        self._unfetched.remove(part)
        for name, content in marshal.loads(zlib.decompress(packed)).items():
            path = f"{FOLDER}/{name}"
            if path.endswith(".pyc"):
                _bytecode[path] = content
            else:
                os.makedirs(os.path.dirname(path), exist_ok=True)
                with open(path, "wb") as file:
                    file.write(content)
