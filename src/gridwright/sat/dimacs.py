"""DIMACS CNF, the text that every SAT solver reads."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from gridwright.sat.formula import Formula

_CLAUSES_PER_BLOCK = 20_000


def dimacs_blocks(
    formula: Formula, *, comments: Iterable[str] = (), assumptions: Sequence[int] = ()
) -> Iterator[str]:
    """The formula's text in runs of whole lines. Assumptions become unit clauses."""
    yield "".join(f"c {comment}".rstrip() + "\n" for comment in comments)
    yield f"p cnf {formula.variable_count} {formula.clause_count + len(assumptions)}\n"
    clauses = chain(formula.clauses(), zip(assumptions))
    while block := list(islice(clauses, _CLAUSES_PER_BLOCK)):
        formula.deadline.check()
        yield "".join([("%d " * len(clause) + "0\n") % tuple(clause) for clause in block])
