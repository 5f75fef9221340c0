"""What a solver found and what it took, also as outside programs print that."""

import re
from typing import NamedTuple


class Measurement(NamedTuple):
    """`model` is None for "unsatisfiable". A count is None if the solver does not report it."""

    model: list[int] | None
    seconds: float
    decisions: int | None = None
    conflicts: int | None = None


# MiniSat, Glucose, CaDiCaL, Kissat and CryptoMiniSat; PicoSAT; zChaff.
_DECISIONS = r"(?:c )?decisions *: *(\d+)", r"c (\d+) decisions", r"Num\. of Decisions\s+(\d+)"
_CONFLICTS = r"(?:c )?conflicts *: *(\d+)", r"c (\d+) conflicts", r"Added Conflict Clauses\s+(\d+)"
# In the section under this heading, CaDiCaL leaves out what is zero.
_HEADING = re.compile(r"^c -+ \[ statistics \]", re.MULTILINE)


def printed_counts(screen: str) -> tuple[int | None, int | None]:
    """The decisions and the conflicts that a program reports at the end of its run."""
    default = 0 if _HEADING.search(screen) else None
    return _last_number(_DECISIONS, screen, default), _last_number(_CONFLICTS, screen, default)


def _last_number(patterns: tuple[str, ...], screen: str, default: int | None) -> int | None:
    for pattern in patterns:
        if numbers := re.findall(rf"^{pattern}(?!\S)", screen, re.MULTILINE):
            return int(numbers[-1]) if len(numbers[-1]) < 20 else None
    return default
