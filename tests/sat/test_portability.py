"""Other releases of PySAT, and systems without POSIX processes."""

import os
import sys

import pysat.solvers
import pytest

from gridwright import InputError, sudoku
from gridwright._workers import processes
from tests.support.sat import UNIQUE


def test_a_pysat_that_cannot_be_loaded_gives_an_error_and_no_verdict(monkeypatch):
    monkeypatch.setitem(sys.modules, "pysat.solvers", None)
    result = sudoku.solve(UNIQUE, engine="sat")
    assert result.status == "error"
    assert "pip install python-sat" in result.message


def test_a_solver_that_this_pysat_lacks_is_a_usage_error(monkeypatch):
    monkeypatch.delattr(pysat.solvers, "Kissat404", raising=False)
    with pytest.raises(InputError, match="has no kissat404"):
        sudoku.solve(UNIQUE, solver="kissat404")


@pytest.mark.parametrize("name", [None, "lingeling"])
def test_solving_needs_no_process_groups_and_no_polling(monkeypatch, tmp_path, name):
    monkeypatch.setattr(processes, "IS_POSIX", False)
    monkeypatch.delattr(os, "killpg")
    monkeypatch.delattr("select.poll")
    assert sudoku.solve(UNIQUE, solver=name, proof=tmp_path / "p").status == "unique"
