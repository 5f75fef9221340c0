"""The solvers that can be named, and how a name becomes a program to run."""

import os
import shutil
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from gridwright._text import FilePath
from gridwright.errors import OptionError, SolverError, quote
from gridwright.sat.processes import python_command

DEFAULT = "cadical195"
PYSAT_ADVICE = "pip install python-sat==1.9.dev27 gives one that is known to work"

INCREMENTAL = {
    "cadical195": "cadical195",
    "cadical153": "cadical153",
    "glucose3": "glucose3",
    "glucose4": "glucose41",
    "glucose42": "glucose421",
    "minisat22": "minisat22",
}
"""PySAT's solvers that can pause and go on, with the prefix of their compiled functions."""

ONE_SHOT = (
    "cadical103",
    "cadical300",
    "kissat404",
    "lingeling",
    "maplechrono",
    "maplecm",
    "maplesat",
    "mergesat3",
)
"""Its others. Each question gets a process of its own, as with an outside program."""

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
    """`command` takes the formula's file, and then one for the answer if `answers_in_file`."""

    name: str
    command: tuple[str, ...]
    answers_in_file: bool = False


def compiled_solvers() -> ModuleType:
    try:
        return import_module("pysolvers")
    except ImportError as error:
        raise SolverError(f"python-sat cannot be loaded ({error}); {PYSAT_ADVICE}") from None


def find_solver(choice: FilePath | None) -> str | Program:
    """The name of an incremental solver, or the program to run."""
    if not isinstance(choice, str | os.PathLike | None):
        raise OptionError(f"a solver is a name or a path, not {quote(choice)}")
    name = DEFAULT if choice is None else os.fspath(choice)
    if isinstance(choice, os.PathLike) or os.path.dirname(name):
        return _program_at(name)
    known = name.lower()
    if known in INCREMENTAL:
        return known
    if known in ONE_SHOT:
        if not hasattr(compiled_solvers(), f"{known}_new"):
            raise OptionError(f"this release of python-sat has no {known}; {PYSAT_ADVICE}")
        return Program(known, (*python_command("gridwright.sat.one_shot"), known))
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
    return Program(name, (os.path.abspath(path),), name.lower().startswith(("minisat", "glucose")))
