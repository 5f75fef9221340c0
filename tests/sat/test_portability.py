"""Other releases of PySAT, and systems without POSIX processes."""

import os
import sys
from types import SimpleNamespace

import pysolvers
import pytest

from gridwright import InputError, sudoku
from gridwright.sat import processes, solver
from gridwright.sat.embedded import check_interface
from tests.support.sat import UNIQUE


@pytest.mark.parametrize(
    "changes",
    [
        {"cadical195_solve_lim": lambda handle, assumptions: 1},
        {"cadical195_solve_lim": lambda *_: -1},
        {"cadical195_solve_lim": lambda *_: 10},
        {"cadical195_core": lambda *_: []},
        None,
    ],
    ids=["other arguments", "wrong verdict", "other codes", "no core", "no module"],
)
def test_a_pysat_that_has_changed_gives_an_error_and_no_verdict(monkeypatch, changes):
    module = changes and SimpleNamespace(**vars(pysolvers) | changes)
    monkeypatch.setitem(sys.modules, "pysolvers", module)
    check_interface.cache_clear()
    result = sudoku.solve(UNIQUE, engine="sat")
    assert result.status == "error"
    assert "pip install python-sat" in result.message


def test_a_solver_that_this_pysat_lacks_is_a_usage_error(monkeypatch):
    monkeypatch.delattr(pysolvers, "kissat404_new", raising=False)
    with pytest.raises(InputError, match="has no kissat404"):
        sudoku.solve(UNIQUE, solver="kissat404")


@pytest.mark.parametrize("name", [None, "lingeling"])
def test_solving_needs_no_process_groups_and_no_inherited_socket(monkeypatch, name):
    monkeypatch.setattr(processes, "IS_POSIX", False)
    monkeypatch.setattr(solver, "_MOST_CLAUSES_IN_PROCESS", 0)
    monkeypatch.delattr(os, "killpg")
    monkeypatch.delattr("socket.socketpair")
    assert sudoku.solve(UNIQUE, engine="sat", solver=name).status == "unique"
