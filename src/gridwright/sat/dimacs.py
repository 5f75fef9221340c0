"""DIMACS CNF, the text that every SAT solver reads."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from gridwright.sat.formula import Formula

# zChaff reads at most 65,535 characters a line. A clause may go on over several.
_LITERALS_PER_LINE = 5_000


def dimacs_blocks(
    formula: Formula, *, comments: Iterable[str] = (), assumptions: Sequence[int] = ()
) -> Iterator[str]:
    """The formula's text in runs of whole lines. Assumptions become unit clauses."""
    yield "".join(f"c {comment}\n" for comment in comments)
    yield f"p cnf {formula.variable_count} {formula.clause_count + len(assumptions)}\n"
    for block in formula.blocks():
        yield "".join(map(_template, map(len, block))) % tuple(chain.from_iterable(block))
    yield "".join(f"{literal} 0\n" for literal in assumptions)


@lru_cache(maxsize=256)
def _template(literals: int) -> str:
    full_lines, rest = divmod(literals, _LITERALS_PER_LINE)
    return ("%d " * _LITERALS_PER_LINE + "\n") * full_lines + "%d " * rest + "0\n"
