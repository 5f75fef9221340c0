"""DRAT proofs that a formula has no model, saved beside the formula."""

import os
from collections.abc import Iterable
from contextlib import suppress

from gridwright._text import FilePath
from gridwright.errors import FileError, SolverError
from gridwright.sat.dimacs import dimacs_blocks
from gridwright.sat.formula import Formula
from gridwright.sat.solver import Solver


def proof_paths(path: FilePath, *, spare: str | None = None) -> tuple[str, str]:
    """Where a proof and its formula go.

    Raises FileError if they could not be written, or would replace the input file `spare`.
    """
    paths = os.fspath(path), os.fspath(path) + ".cnf"
    for name in paths:
        folder = os.path.dirname(os.path.realpath(name))
        if not paths[0] or (os.path.exists(name) and not os.path.isfile(name)):
            raise _unwritable(name, "it is not the name of an ordinary file")
        if spare and os.path.realpath(name) == os.path.realpath(spare):
            raise _unwritable(name, "it is the input")
        if not os.path.isdir(folder):
            raise _unwritable(name, "there is no such folder")
        if not os.access(name if os.path.exists(name) else folder, os.W_OK):
            raise _unwritable(name, "it is read-only")
    return paths


def write_proof(
    formula: Formula, path: FilePath, comments: Iterable[str] = (), *, steady: bool = False
) -> None:
    """Refute the formula afresh. Files are replaced only once the proof is whole."""
    targets = [os.path.realpath(name) for name in proof_paths(path)]
    drafts = proof, dimacs = [f"{target}.{os.urandom(3).hex()}.partial" for target in targets]
    try:
        with open(dimacs, "x", newline="\n") as file:
            file.writelines(dimacs_blocks(formula, comments=comments))
        with Solver(formula, steady=steady, proof=proof) as solver:
            if solver.solve():
                raise SolverError("the formula that was to be refuted has a model")
        if not _reaches_empty_clause(proof):
            raise _unwritable(os.fspath(path), "the proof was cut short; the disk may be full")
        for draft, target in zip(drafts, targets, strict=True):
            os.replace(draft, target)
    except TimeoutError:
        raise
    except OSError as error:
        raise _unwritable(os.fspath(path), error.strerror) from None
    finally:
        for draft in drafts:
            with suppress(OSError):
                os.unlink(draft)


def _reaches_empty_clause(path: str) -> bool:
    with open(path, "rb") as proof:
        return any(line == b"0\n" for line in proof)


def _unwritable(name: str, reason: str | None) -> FileError:
    return FileError(f"this cannot be written: {reason}", source=name)
