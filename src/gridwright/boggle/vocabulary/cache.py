"""Finished tries on disk. The cache only ever saves time, so every failure here is passed over."""

import os
from collections.abc import Callable
from contextlib import suppress

from gridwright._native import boggle as native
from gridwright._version import __version__

_SMALLEST_LIST_BYTES = 100_000  # a shorter list is built in a millisecond or two
_MOST_FILES = 12
_MOST_BYTES = 1 << 29
_PREFIX = "words-"


def cached_trie(content: bytes, recipe: str, build: Callable[[], native.Trie]) -> native.Trie:
    """The trie that `build` makes from this content. `recipe` names all else that it depends on."""
    folder = _folder()
    if folder is None or len(content) < _SMALLEST_LIST_BYTES:
        return build()
    key = f"{__version__}-{recipe}-{len(content)}-{native.fingerprint(content):016x}"
    path = os.path.join(folder, f"{_PREFIX}{key}.trie")
    trie = _load(path)
    if trie is None:
        trie = build()
        with suppress(OSError):
            _save(trie, path)
            _evict(folder)
    return trie


def _folder() -> str | None:
    base = os.getenv("XDG_CACHE_HOME", "")
    if not os.path.isabs(base):
        base = os.path.expanduser("~/.cache")
    return os.path.join(base, "gridwright") if os.path.isabs(base) else None


def _load(path: str) -> native.Trie | None:
    trie = None
    with suppress(OSError), open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        if size <= _MOST_BYTES:
            trie = native.Trie.load(size, file.readinto)
            os.utime(path)
    return trie


def _save(trie: native.Trie, path: str) -> None:
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
    draft = f"{path}.{os.urandom(4).hex()}"
    try:
        with open(draft, "xb") as file:
            trie.save(file.write)
        os.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)


def _evict(folder: str) -> None:
    """Keep the files that were used last."""
    files = [entry for entry in os.scandir(folder) if entry.name.startswith(_PREFIX)]
    files.sort(key=lambda entry: entry.stat().st_mtime, reverse=True)
    total = 0
    for count, entry in enumerate(files, start=1):
        if count > _MOST_FILES or total + entry.stat().st_size > _MOST_BYTES:
            os.unlink(entry.path)
        else:
            total += entry.stat().st_size
