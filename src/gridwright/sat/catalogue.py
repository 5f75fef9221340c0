"""The solvers that can be named, and how a name becomes a program to run."""

import os
from typing import NamedTuple

from gridwright._text import FilePath
from gridwright.errors import OptionError, quote
from gridwright.sat.embedded import INCREMENTAL, ONE_SHOT, pysat_class

DEFAULT = "cadical195"

OUTSIDE = {
    "zchaff": "get it from its authors at Princeton",
    "minisat": "on Debian or Ubuntu, apt install minisat",
    "picosat": "on Debian or Ubuntu, apt install picosat",
    "cadical": "on Debian or Ubuntu, apt install cadical",
    "cryptominisat5": "on Debian or Ubuntu, apt install cryptominisat",
    "kissat": "build it from its source, or use the embedded kissat404",
}
"""Programs that are looked for on the PATH, and how to come by them."""


class Program(NamedTuple):
    """It takes the formula's file, and then one for the answer if `answers_in_file`."""

    name: str
    path: str
    answers_in_file: bool = False
    flags: tuple[str, ...] = ()

    def with_statistics(self) -> "Program":
        """PicoSAT prints them only if it is asked to."""
        return self._replace(flags=("-v",)) if self.name.lower().startswith("picosat") else self


def find_solver(choice: FilePath | None) -> str | Program:
    """The name of an embedded solver, or the program to run."""
    if isinstance(choice, str) and choice in INCREMENTAL:
        return choice
    if not isinstance(choice, str | os.PathLike | None):
        raise OptionError(f"a solver is a name or a path, not {quote(choice)}")
    name = DEFAULT if choice is None else os.fspath(choice)
    if isinstance(choice, os.PathLike) or os.path.dirname(name):
        return _program_at(name)
    known = name.lower()
    if known in INCREMENTAL:
        return known
    if known in ONE_SHOT:
        pysat_class(known)  # older releases lack some
        return known
    import shutil

    if path := shutil.which(name) or (known in OUTSIDE and shutil.which(known)):
        return _program_at(path)
    if os.path.isfile(name):
        return _program_at(name)
    if known in OUTSIDE:
        raise OptionError(
            f"the solver {known} is not on the PATH: {OUTSIDE[known]}; or give the program's path"
        )
    raise OptionError(
        f"there is no solver {quote(name)}; give the path of a program, an installed solver "
        f"({', '.join(OUTSIDE)}) or an embedded one ({', '.join([*INCREMENTAL, *ONE_SHOT])})"
    )


def _program_at(path: str) -> Program:
    if not os.path.exists(path):
        raise OptionError(f"the solver {quote(path)} is missing: there is no such file")
    if os.path.isdir(path) or not os.access(path, os.X_OK):
        raise OptionError(f"the solver {quote(path)} is not a program that can be run")
    name = os.path.basename(path)
    answers_in_file = name.lower().startswith(("minisat", "glucose"))
    return Program(name, os.path.abspath(path), answers_in_file)
