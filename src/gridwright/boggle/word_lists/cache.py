"""Finished tries on disk. The cache only ever saves time, so every failure here is passed over."""

import os
from collections.abc import Callable
from contextlib import suppress

from gridwright._native import boggle as native
from gridwright._version import __version__
from gridwright.errors import FileError

_SMALLEST_LIST_BYTES = 100_000  # a shorter list is built in a millisecond or two
_MOST_FILES = 12
_MOST_BYTES = 1 << 29
_PREFIX = "words-"


def cached_trie(content: bytes, recipe: str, build: Callable[[], native.Trie]) -> native.Trie:
    """The trie that `build` makes from this content. `recipe` names all else that it depends on."""
    if len(content) < _SMALLEST_LIST_BYTES:
        return build()
    prints = "-".join(f"{native.fingerprint(part):016x}" for part in (recipe.encode(), content))
    name = f"{_PREFIX}{__version__}-{len(content)}-{prints}.trie"
    # Importing platformdirs would add a fifth to start-up, so its usual answer is tried first.
    usual = os.getenv("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    if trie := _load(os.path.join(usual, "gridwright", name)):
        return trie
    from platformdirs import user_cache_dir

    folder = user_cache_dir("gridwright", appauthor=False)
    if trie := _load(os.path.join(folder, name)):
        return trie
    trie = build()
    with suppress(OSError, FileError):
        _save(trie, os.path.join(folder, name))
        _evict(folder)
    return trie


def _load(path: str) -> native.Trie | None:
    trie = None
    with suppress(OSError), open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        if size <= _MOST_BYTES:
            trie = native.Trie.load(size, file.readinto)
            os.utime(path)
    return trie


def _save(trie: native.Trie, path: str) -> None:
    from gridwright._files import replacing

    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
    with replacing(path) as draft, open(draft, "wb") as file:
        trie.save(file.write)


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
