"""A program around a PySAT solver that cannot pause, so that it can be killed: NAME FILE."""

import sys
from itertools import takewhile

from pysat.solvers import Solver


def main() -> None:
    name, path = sys.argv[1:]
    solver = Solver(name=name)
    with open(path) as text:
        numbers = (int(word) for line in text if line[0] not in "cp" for word in line.split())
        while clause := list(takewhile(bool, numbers)):
            solver.add_clause(clause)
    if solver.solve():
        print("s SATISFIABLE\nv", " ".join(map(str, solver.get_model())), 0)
    else:
        print("s UNSATISFIABLE")
