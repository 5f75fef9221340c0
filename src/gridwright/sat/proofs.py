"""DRAT proofs that a formula has no model, saved beside the formula."""

import os
from collections.abc import Iterable

from gridwright._files import check_replaceable, replacing, unwritable, writing_to
from gridwright._text import FilePath
from gridwright.errors import SolverError
from gridwright.sat.dimacs import dimacs_blocks
from gridwright.sat.formula import Formula
from gridwright.sat.solver import Solver


def proof_paths(path: FilePath, *, spare: str | None = None) -> tuple[str, str]:
    """Where a proof and its formula go.

    Raises FileError if they could not be written, or would replace the input file `spare`.
    """
    paths = os.fspath(path), os.fspath(path) + ".cnf"
    for name in paths:
        check_replaceable(name)
        if spare and os.path.realpath(name) == os.path.realpath(spare):
            raise unwritable(name, "it is the input")
    return paths


def write_proof(
    formula: Formula, path: FilePath, comments: Iterable[str] = (), *, steady: bool = False
) -> None:
    """Refute the formula afresh. Files are replaced only once the proof is whole."""
    proof_path, formula_path = proof_paths(path)
    with (
        replacing(proof_path) as proof_draft,
        replacing(formula_path) as formula_draft,
        writing_to(proof_path),
        Solver(formula, steady=steady, proof=True) as solver,
    ):
        if solver.solve():
            raise SolverError("the formula that was to be refuted has a model")
        solver.write_proof(proof_draft)
        with open(formula_draft, "w", newline="\n") as file:
            file.writelines(dimacs_blocks(formula, comments=comments))
