"""Writing a file so that it holds either all that is new, or what it held before."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from gridwright.errors import FileError


def unwritable(name: str, reason: str | None) -> FileError:
    return FileError(f"this cannot be written: {reason}", source=name or '""')


def check_replaceable(path: str) -> None:
    """Raise FileError unless an ordinary file can be put at this path."""
    folder = os.path.dirname(os.path.realpath(path))
    if not path:
        raise unwritable(path, "the name is empty")
    if os.path.basename(path) in ("", os.curdir, os.pardir) or os.path.isdir(path):
        raise unwritable(path, "it names a folder, not an ordinary file")
    if os.path.exists(path) and not os.path.isfile(path):
        raise unwritable(path, "it is not the name of an ordinary file")
    if not os.path.isdir(folder):
        raise unwritable(path, "there is no such folder")
    if not os.access(path if os.path.exists(path) else folder, os.W_OK):
        raise unwritable(path, "it is read-only")


@contextmanager
def replacing(
    path: str | os.PathLike[str],
    *,
    approve: Callable[[], bool] = lambda: True,
    discard: Callable[[str], None] = os.unlink,
) -> Iterator[str]:
    """The path of an empty draft, which takes the file's place and permissions in one step.

    If the block fails, or `approve` then says no, the draft goes to `discard` instead.
    """
    name, target = os.fspath(path), os.path.realpath(path)
    check_replaceable(name)
    draft = f"{target}.{os.urandom(3).hex()}.partial"
    with writing_to(name):
        open(draft, "xb").close()
    try:
        with suppress(OSError):
            os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
        yield draft
        if approve():
            with writing_to(name):
                os.replace(draft, target)
    finally:
        if os.path.exists(draft):
            with suppress(OSError):
                discard(draft)


@contextmanager
def writing_to(name: str) -> Iterator[None]:
    """Turn the system's refusal into a FileError that names the file."""
    try:
        yield
    except (BrokenPipeError, TimeoutError):
        raise
    except OSError as error:
        raise unwritable(name, error.strerror) from None
