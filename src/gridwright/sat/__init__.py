"""Boolean formulas and their solvers. Nothing here knows a puzzle."""

from gridwright.sat.formula import Formula
from gridwright.sat.solver import Solver

__all__ = ["Formula", "Solver"]
