"""The SAT route's baseline: one formula and one solver for all, with the clues as assumptions.

It prints each solution of a file of 9x9 lines, and marks those that are not the only one.
"""

import sys
from itertools import combinations, product

from pysat.solvers import Cadical195

CELLS = range(81)
UNITS = [
    [cell for cell in CELLS if unit_of(cell) == unit]
    for unit_of in (lambda c: c // 9, lambda c: c % 9, lambda c: c // 27 * 3 + c % 9 // 3)
    for unit in range(9)
]
DIGITS = range(1, 10)
GROUPS = [[9 * cell + digit for digit in DIGITS] for cell in CELLS] + [
    [9 * cell + digit for cell in unit] for unit, digit in product(UNITS, DIGITS)
]


def main(path: str) -> None:
    solver = Cadical195()
    for group in GROUPS:
        solver.add_clause(group)
        for first, second in combinations(group, 2):
            solver.add_clause([-first, -second])
    with open(path) as lines:
        puzzles = (line for line in lines if len(line) >= 81 and not line.startswith("#"))
        for selector, line in enumerate(puzzles, start=730):
            clues = [9 * cell + int(line[cell]) for cell in CELLS if line[cell] not in ".0"]
            if not solver.solve(clues):
                print("none")
                continue
            true = [literal for literal in solver.get_model()[:729] if literal > 0]
            solver.add_clause([-selector, *(-literal for literal in true)])
            verdict = " multiple" if solver.solve([*clues, selector]) else ""
            solver.add_clause([-selector])
            print("".join(str((literal - 1) % 9 + 1) for literal in true) + verdict)


if __name__ == "__main__":
    main(sys.argv[1])
