"""Random instances of every variant rule, and small f-puzzles files."""

from itertools import product

from gridwright import InputError
from gridwright.sudoku import Puzzle, variants as v


def blank(size, *rules, **fields):
    return Puzzle([[0] * size] * size, rules=rules, **fields)


def fpuzzle(size=9, marks=None, **keys):
    """`marks` gives the fields of some cells, by (row, column)."""
    grid = [[dict((marks or {}).get((r, c), {})) for c in range(size)] for r in range(size)]
    return {"size": size, "grid": grid, **keys}


class Picker:
    """Random parts of rules, for a grid of some size."""

    def __init__(self, random, size):
        self.random, self.size = random, size
        self.every = [(row, column) for row in range(size) for column in range(size)]

    def number(self, least, most):
        return self.random.randint(least, max(least, most))

    def cell(self):
        return self.random.choice(self.every)

    def cells(self, count):
        return self.random.sample(self.every, min(count, len(self.every)))

    def path(self, least=1, most=6, *, loops=False):
        path, length = [self.cell()], self.number(least, most)
        while len(path) < length:
            row, column = path[-1]
            near = product(self._around(row), self._around(column))
            if not (near := [cell for cell in near if cell not in path]):
                break
            path.append(self.random.choice(near))
        return path + path[:1] * (loops and self.random.random() < 0.25)

    def _around(self, place):
        return range(max(0, place - 1), min(self.size, place + 2))

    def digits(self, least, most):
        return [self.number(1, self.size) for _ in range(self.number(least, most))]

    def sets(self):
        """Two or three sets of digits with none in common. Now and then a digit is left out."""
        digits = self.random.sample(range(1, self.size + 1), self.size)
        count, left_out = self.number(2, 3), self.random.random() < 0.2
        return [digits[left_out:][first::count] for first in range(count)]

    def pairs(self):
        digits = range(1, self.size + 1)
        return [(a, b) for a in digits for b in digits if self.random.random() < 0.7]

    def groups(self, lengths):
        return [self.path(length, length) for length in lengths[: self.number(2, 3)]]

    def outside(self):
        along, edge = self.random.randrange(self.size), self.random.choice((-1, self.size))
        return self.random.choice([(along, edge), (edge, along)])

    def exempt(self):
        """Most pairs of neighbours, or hardly any grid would obey the ban."""
        pairs = [((r, c), (r + dr, c + 1 - dr)) for r, c in self.every for dr in (0, 1)]
        pairs = [pair for pair in pairs if max(pair[1]) < self.size]
        return self.random.sample(pairs, max(0, len(pairs) - self.number(1, 6)))

    def cage(self):
        cells = self.path(1, min(self.size + 1, 7))
        total = self.number(len(cells), len(cells) * self.size)
        return v.Cage(cells, self.random.choice([total] * 5 + [None]))

    def arrow(self):
        cells, bulb = self.path(2, 7), self.random.choice([1, 1, 2])
        return v.Arrow(cells[:bulb], cells[bulb:])

    def clone(self):
        count = self.number(1, 2)
        return v.Clone(self.cells(count), self.cells(count))

    def quadruple(self):
        return v.Quadruple(self.path(4, 4), self.digits(1, 4))

    def sum_cage(self):
        cells = self.path(1, 5)
        if self.random.random() < 0.4:
            return v.SumCage(cells, self.number(len(cells), len(cells) * self.size))
        cells += cells[: self.number(0, 1)]
        weights = self.random.choices([-10, -2, -1, -1, 0, 1, 1, 3], k=len(cells))
        total = sum(weight * self.number(1, self.size) for weight in weights)
        return v.SumCage(cells, total, weights)

    def look_and_say(self):
        counts = [(self.number(0, 2), digit) for digit in self.digits(1, 2)]
        return v.LookAndSay(self.path(1, 7), counts)

    def little_killer(self):
        cell = self.random.choice([self.outside(), (-1, -1), (self.size, -1)])
        direction = self.random.choice(["UL", "UR", "DL", "DR"])
        return v.LittleKiller(cell, self.number(1, self.size**2), direction)

    def regions(self):
        """Some of the boxes of another shape: rows, columns or broken diagonals."""
        slope, size = self.number(0, 2), self.size
        regions = [[(r, (c + slope * r) % size) for r in range(size)] for c in range(size)]
        return v.Regions(self.random.sample(regions, self.number(0, 2) % size))


def _line(rule):
    return lambda pick: rule(pick.path(loops=True))


def _on_cell(rule):
    return lambda pick: rule(pick.cell())


def _on_pair(rule):
    return lambda pick: rule(pick.path(2, 2), pick.number(0, 2 * pick.size))


def _ban(rule):
    return lambda pick: rule(pick.number(1, 2 * pick.size), exempt=pick.exempt())


def _outside(rule, highest=lambda size: sum(range(size + 1))):
    def make(pick):
        direction = pick.random.choice([None, None, pick.random.choice(["UL", "UR", "DL", "DR"])])
        return rule(pick.outside(), pick.number(0, highest(pick.size)), direction=direction)

    return make


def _with_total(rule):
    return lambda pick: rule(pick.path(1, 6, loops=True), pick.number(0, 2 * pick.size))


def _with_table(rule):
    return lambda pick: rule(pick.path(1, 4, loops=True), pick.pairs())


_LINES = "BetweenLine DoubleArrow EntropicLine Nabner Palindrome RegionSumLine"
_MORE_LINES = "Renban SequenceLine SlowThermometer Thermometer ValueIndexer ZipperLine"
_FAMILIES = {
    _line: f"{_LINES} {_MORE_LINES}",
    _on_cell: "BoxIndexer ColumnIndexer Even Odd RowIndexer",
    _on_pair: "Difference PairSum Ratio",
    _ban: "AntiDifference AntiRatio AntiSum",
    _outside: "Sandwich XSum",
    (lambda rule: _outside(rule, lambda size: size)): "HiddenSkyscraper NumberedRoom Skyscraper",
    _with_total: "Lunchbox RellikCage SegmentSumLine",
    _with_table: "PairGroup PairLine",
    (lambda rule: lambda pick: rule(pick.path(1, 7))): "CountingCircles EqualityCage",
    (lambda rule: lambda pick: rule(exempt=pick.exempt())): "AntiXV NonConsecutive",
    (lambda rule: lambda pick: rule(pick.path(1, 3))): "Maximum Minimum",
    (lambda rule: lambda pick: rule()): "AntiKing AntiKnight AntiTaxicab DisjointGroups",
}
MAKERS = {
    name: family(getattr(v, name)) for family, names in _FAMILIES.items() for name in names.split()
} | {
    "Arrow": Picker.arrow,
    "Cage": Picker.cage,
    "Clone": Picker.clone,
    "Contains": lambda pick: v.Contains(pick.path(1, 8), pick.digits(1, 4)),
    "CountDistinct": lambda pick: v.CountDistinct(pick.cell(), pick.path(1, 8)),
    "CycleLine": lambda pick: v.CycleLine(pick.path(loops=True), pick.sets()),
    "DutchFlatmates": lambda pick: v.DutchFlatmates(),
    "EqualSums": lambda pick: v.EqualSums(pick.groups([pick.number(1, 3) for _ in range(3)])),
    "GlobalEntropy": lambda pick: v.GlobalEntropy(
        pick.random.choice([(), pick.sets(), [pick.digits(pick.size, 3 * pick.size)] * 2])
    ),
    "Lockout": lambda pick: v.Lockout(pick.path(loops=True), gap=pick.random.choice([None, 0, 2])),
    "LookAndSay": Picker.look_and_say,
    "ModularLine": lambda pick: v.ModularLine(pick.path(loops=True), modulus=pick.number(1, 5)),
    "SameDigits": lambda pick: v.SameDigits(pick.groups([pick.number(1, 4)] * 3)),
    "SumCage": Picker.sum_cage,
    "Diagonal": lambda pick: v.Diagonal(pick.random.choice(["up", "down"])),
    "ExtraRegion": lambda pick: v.ExtraRegion(pick.path(2, pick.size + 1)),
    "LittleKiller": Picker.little_killer,
    "Quadruple": Picker.quadruple,
    "Regions": Picker.regions,
    "Whisper": lambda pick: v.Whisper(pick.path(loops=True), pick.random.choice([None, 1, 2, 4])),
    "XV": lambda pick: v.XV(pick.path(2, 2), pick.random.choice([5, 10])),
}


def random_rules(name, random, size, tries=3000):
    """Valid instances of the rule class with this name."""
    pick, geometry = Picker(random, size), blank(size).geometry
    for _ in range(tries):
        rule = MAKERS[name](pick)
        try:
            rule.validate(geometry)
        except InputError:
            continue
        yield rule
