"""Package exports that load on first use, so that a command pays only for what it runs."""

import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module


def lazy_exports(
    package: str, names_by_module: Mapping[str, Sequence[str]]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """The `__getattr__` and `__dir__` of a package. `..name` is a module beside it."""
    homes = {name: module for module, names in names_by_module.items() for name in names}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(import_module(_relative(homes[name]), package), name)
        setattr(sys.modules[package], name, value)
        return value

    return load, lambda: sorted(homes)


def _relative(module: str) -> str:
    return module if module.startswith(".") else f".{module}"
