"""A plain judge of logical steps. It shares no code with the package, and knows no solution.

It keeps its own candidates, and asks of each step only that the conclusion follows from the
justification that the step gives.
"""

from itertools import product


class UnjustifiedError(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise UnjustifiedError(complaint)


class Grid:
    """The open candidates, as (row, column, digit)."""

    def __init__(self, rows, box):
        height, width = box
        self.digits = range(1, len(rows) + 1)
        self.units, self.units_of = {}, {}
        for cell in product(range(len(rows)), repeat=2):
            row, column = cell
            number = row // height * height + column // width
            self.units_of[cell] = {f"row {row + 1}", f"column {column + 1}", f"box {number + 1}"}
            for name in self.units_of[cell]:
                self.units.setdefault(name, set()).add(cell)
        self.filled = {}
        self.open = {(*cell, digit) for cell in self.units_of for digit in self.digits}
        for row, column in self.units_of:
            if rows[row][column]:
                self.place((row, column, rows[row][column]))

    def place(self, candidate):
        cell, digit = candidate[:2], candidate[2]
        self.filled[cell] = digit
        self.open -= self.in_cell(cell)
        for name in self.units_of[cell]:
            self.open -= {(*other, digit) for other in self.units[name]}

    def without(self, candidates):
        narrowed = object.__new__(Grid)
        vars(narrowed).update(vars(self), open=self.open - set(candidates))
        return narrowed

    def in_cell(self, cell):
        require(cell in self.units_of, "no such cell")
        return {(*cell, digit) for digit in self.digits} & self.open

    def marks(self, cell):
        return {candidate[2] for candidate in self.in_cell(cell)}

    def in_unit(self, unit, digit):
        """The places of a digit that the unit still needs."""
        cells = self.units[unit.name]
        require(all(self.filled.get(cell) != digit for cell in cells), "the digit is placed")
        return {(*cell, digit) for cell in cells} & self.open

    def lie_in(self, unit, cells):
        return set(cells) <= self.units[unit.name]

    def clash(self, one, other):
        """Whether two candidates cannot both be true."""
        if one[:2] == other[:2]:
            return one != other
        return one[2] == other[2] and bool(self.units_of[one[:2]] & self.units_of[other[:2]])

    def fillings(self, cells):
        """Every way to give these cells candidates that do not clash."""
        ways = [()]
        for cell in dict.fromkeys(cells):
            require(cell not in self.filled, "a cell of the pattern is filled")
            ways = [
                (*way, new)
                for way in ways
                for new in self.in_cell(cell)
                if not any(self.clash(new, old) for old in way)
            ]
        return ways


def check_all(grid, steps):
    """Check the steps in turn, and apply them to the grid."""
    for number, step in enumerate(steps, start=1):
        try:
            check(grid, step)
        except UnjustifiedError as error:
            raise UnjustifiedError(f"step {number}, {step.technique}: {error}") from None
        grid.open -= set(step.eliminations)
        for candidate in step.placements:
            grid.place(candidate)


def check(grid, step):
    changes = {*step.placements, *step.eliminations}
    require(changes and changes <= grid.open, "it must change open candidates")
    if step.path and not step.units:
        return alternating(grid, step)
    judge = next(judge for word, judge in JUDGES.items() if word in step.technique)
    return judge(grid, step)


def follows_in_each(grid, step, cases):
    """Each case is some candidates that are true together, and one of the cases is real."""
    for case in cases:
        require(set(step.placements) <= set(case), "a case lacks the placement")
        for gone in step.eliminations:
            require(any(grid.clash(gone, true) for true in case), "a case allows the elimination")


def lone_digit(grid, step):
    (single,) = step.placements
    follows_in_each(grid, step, [[candidate] for candidate in grid.in_cell(single[:2])])


def lone_place(grid, step):
    places = grid.in_unit(step.units[0], step.placements[0][2])
    follows_in_each(grid, step, [[candidate] for candidate in places])


def direct(grid, step):
    check(grid, step.basis)
    lone_place(grid.without(step.basis.eliminations), step)


def by_cells(grid, step):
    """Naked sets, wings and aligned exclusion: try every filling of the pattern's cells."""
    cells = [cell for group in step.groups for cell in group]
    follows_in_each(grid, step, grid.fillings(cells))


def by_places(grid, step):
    """Hidden sets and all fish: try every way to put the digits into the pattern's units."""
    cells = {cell for group in step.groups for cell in group}
    ways = [()]
    for unit, digit in product(step.units, step.digits):
        places = grid.in_unit(unit, digit)
        require({place[:2] for place in places} <= cells, "a digit has a place outside the pattern")
        ways = [
            (*way, new)
            for way in ways
            for new in places
            if not any(grid.clash(new, old) for old in way)
        ]
    follows_in_each(grid, step, ways)


def fish(grid, step):
    for gone in step.eliminations:
        require(any(grid.lie_in(cover, [gone[:2]]) for cover in step.covers), "not covered")
    by_places(grid, step)


def strong_links(grid, step):
    for cover, end, start in zip(step.covers, step.groups[1:-1:2], step.groups[2::2], strict=True):
        require(grid.lie_in(cover, end + start), "two links are not joined")
    by_places(grid, step)


def unique_loop(grid, step):
    loop, pair = step.groups[0], set(step.digits[:2])
    require(all(pair <= grid.marks(cell) for cell in loop), "a cell lacks the pair")
    require(all(len(unit & set(loop)) in (0, 2) for unit in grid.units.values()), "not a loop")
    escapes = {other for cell in loop for other in grid.in_cell(cell) if other[2] not in pair}
    require(set(step.escapes) == escapes, "the escapes are not the other candidates")
    one_escape_is_true(grid, step)


def bug(grid, step):
    grave = grid.without(step.escapes)
    for cell in grid.units_of.keys() - grid.filled.keys():
        require(len(grave.in_cell(cell)) == 2, "a cell has more than two candidates")
    for cells, digit in product(grid.units.values(), grid.digits):
        require(sum((*cell, digit) in grave.open for cell in cells) in (0, 2), "not a grave")
    one_escape_is_true(grid, step)


def one_escape_is_true(grid, step):
    if not step.units:
        return follows_in_each(grid, step, [[escape] for escape in step.escapes])
    cells = [cell for group in step.groups[1:] for cell in group]
    require(grid.lie_in(step.units[0], cells), "the cells are not in the unit")
    confined = {
        digit
        for digit in set().union(*map(grid.marks, cells))
        if all(place[:2] in cells for place in grid.in_unit(step.units[0], digit))
    }
    cases = [
        way
        for way in grid.fillings(cells)
        if set(way) & set(step.escapes) and confined <= {candidate[2] for candidate in way}
    ]
    return follows_in_each(grid, step, cases)


def check_links(grid, chain):
    require(chain[0].reason == "assumed", "a chain starts with its assumption")
    for position, node in enumerate(chain):
        require(node.candidate in grid.open, "a node is not a candidate")
        require(all(0 <= cause < position for cause in node.causes), "a cause must come first")
        if position:
            check_link(grid, node, [chain[cause] for cause in node.causes])


def check_link(grid, node, causes):
    false = {cause.candidate for cause in causes if not cause.holds}
    true = {cause.candidate for cause in causes if cause.holds}
    if node.reason == "step":
        require(not node.holds and node.candidate in node.step.eliminations, "the wrong lemma")
        return check(grid.without(false), node.step)
    require(node.reason in ("cell", "unit"), "a second assumption")
    if node.reason == "cell":
        choice = grid.in_cell(node.candidate[:2])
    else:
        choice = grid.in_unit(node.unit, node.candidate[2])
    require(node.candidate in choice, "the node is not in its unit")
    others = choice - {node.candidate}
    return require(others <= false if node.holds else others & true, "a link does not hold")


def facts_of(chain):
    return {(node.candidate, node.holds) for node in chain}


def forcing(grid, step):
    for chain in step.chains:
        check_links(grid, chain)
    assumed = {(chain[0].candidate, chain[0].holds) for chain in step.chains}
    conclusions = {(each, True) for each in step.placements}
    conclusions |= {(each, False) for each in step.eliminations}
    first, holds = step.chains[0][0][:2]
    if len(step.chains) == 1:
        facts = facts_of(step.chains[0])
        require(any((each, not truth) in facts for each, truth in facts), "no contradiction")
        require(conclusions == {(first, not holds)}, "it must deny the assumption")
        return
    choice = grid.in_unit(step.units[0], first[2]) if step.units else grid.in_cell(first[:2])
    complete = ({(first, True), (first, False)}, {(each, True) for each in choice})
    require(assumed in complete, "a case is missing")
    require(all(conclusions <= facts_of(chain) for chain in step.chains), "the cases differ")


def cycle(grid, step):
    (chain,) = step.chains
    check_links(grid, chain)
    require(chain[0][:2] == chain[-1][:2], "the cycle is not closed")
    for position, node in enumerate(chain[1:]):
        require(node.causes == (position,), "a link that cannot be read backwards")
        require(node.holds != chain[position].holds, "the nodes must alternate")
    sides = [[node.candidate for node in chain if node.holds == side] for side in (True, False)]
    follows_in_each(grid, step, sides)


def alternating(grid, step):
    """Each link has a true end, and the ways to choose those that do not clash are the cases."""
    ends = [[{(*cell, digit) for cell in cells} for digit, cells in link[:2]] for link in step.path]
    for link, (start, end) in zip(step.path, ends, strict=True):
        if link.unit:
            require(grid.in_unit(link.unit, link.start.digit) <= start | end, "a third place")
        else:
            require(all({*way} & (start | end) for way in grid.fillings(link.among)), "not locked")
    choices = [start | end for start, end in ends]
    if step.argument == "death blossom":
        choices.insert(0, grid.in_cell(step.groups[0][0]))
    if step.argument == "alternating loop":
        # Its sets also hold their other digits, so they count cell by cell.
        choices += [grid.in_cell(cell) for link in step.path for cell in link.among]
    for gone in step.eliminations:
        require(not can_choose(grid, choices, [gone]), "a case allows the elimination")


def can_choose(grid, choices, chosen):
    left = [
        [new for new in choice if not any(grid.clash(new, old) for old in chosen)]
        for choice in choices
    ]
    if not left:
        return True
    fewest, *rest = sorted(left, key=len)
    return any(can_choose(grid, rest, [new]) for new in fewest)


# The first word that is part of a technique's name picks its judge.
JUDGES = {
    "direct": direct,
    "last empty cell": lone_digit,
    "naked single": lone_digit,
    "hidden single": lone_place,
    "naked": by_cells,
    "hidden": by_places,
    "pointing": fish,
    "claiming": fish,
    "X-wing": fish,
    "swordfish": fish,
    "jellyfish": fish,
    "skyscraper": strong_links,
    "kite": strong_links,
    "fish": strong_links,
    "wing": by_cells,
    "exclusion": by_cells,
    "unique": unique_loop,
    "BUG": bug,
    "cycle": cycle,
    "chain": forcing,
    "Nishio": forcing,
}
