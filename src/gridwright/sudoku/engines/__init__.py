"""The table of engines, and the one place where an engine is chosen."""

from functools import cache
from importlib import import_module

from gridwright.errors import OptionError, quote
from gridwright.sudoku.engines.interface import Engine, Options
from gridwright.sudoku.model.puzzle import Puzzle

ENGINES = ("auto", "native", "sat")
ENCODINGS = ("extended", "efficient", "minimal", "reduced")
"""Spelled out, because the module that defines them would slow the start of every `solve`."""

# The fastest first. Each is imported when it is first tried, so a plain 9x9 never loads SAT.
_TABLE = (
    ("native", "kernel.Kernel"),
    ("native", "propagation.engine.Propagation"),
    ("sat", "sat.engine.SatEngine"),
)
_DEFAULTS = Options()


def engine_for(puzzle: Puzzle, options: Options = _DEFAULTS) -> Engine:
    """The first engine of the kind that was asked for which takes the puzzle."""
    kind = options.kind
    if kind not in ENGINES:
        raise OptionError(f"the engines are {', '.join(ENGINES)}, not {quote(kind)}")
    for its_kind, name in _TABLE:
        if kind in ("auto", its_kind) and (engine := _load(name)).takes(puzzle):
            return engine(options)
    raise OptionError(
        "the native engine takes sides up to 25, and no rule with its own add_clauses: "
        "use auto or sat"
    )


@cache
def _load(name: str) -> type[Engine]:
    module, _, class_name = name.rpartition(".")
    engine: type[Engine] = getattr(import_module(f"{__name__}.{module}"), class_name)
    return engine
