"""Puzzles and plain helpers for the tests of the SAT route."""

from itertools import combinations

from gridwright.sat import Formula

UNIQUE = ".....7..4.....6..386.2.....5.9.82...64.....8.......7.........42.1..3....7.3.....9"
DROPPED_CLUE = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
CLASHING = "11" + "." * 79
TWO_SOLUTIONS = ".....1..1.43.31."
# No clues clash, but the first row has no place for a 4.
HIDDEN_CONTRADICTION = "12....4........."


def parse_dimacs(text):
    """The variable count and the clauses, once the header is seen to be exact."""
    lines = [line for line in text.splitlines() if not line.startswith("c")]
    p, cnf, variables, count = lines[0].split()
    clauses = [[]]
    for literal in map(int, " ".join(lines[1:]).split()):
        clauses[-1].append(literal) if literal else clauses.append([])
    assert (p, cnf, clauses.pop(), len(clauses)) == ("p", "cnf", [], int(count))
    assert all(clause and max(map(abs, clause)) <= int(variables) for clause in clauses)
    return int(variables), clauses


def pigeonhole(holes):
    """One pigeon too many: a small formula that takes a solver ages."""
    formula = Formula()
    pigeons = [formula.new_variables(holes) for _ in range(holes + 1)]
    for places in pigeons:
        formula.add(places)
    for one, other in combinations(pigeons, 2):
        for pair in zip(one, other, strict=True):
            formula.add(-literal for literal in pair)
    return formula


def shuffled_grid(random, box, share):
    """A share of the cells of a full grid of any size."""
    height, width = box
    side = height * width

    def order(groups, members):
        starts = random.sample(range(0, side, members), groups)
        return [start + i for start in starts for i in random.sample(range(members), members)]

    digits, columns = random.sample(range(1, side + 1), side), order(height, width)
    return [
        [
            digits[(r % height * width + r // height + c) % side] * (random.random() < share)
            for c in columns
        ]
        for r in order(width, height)
    ]
