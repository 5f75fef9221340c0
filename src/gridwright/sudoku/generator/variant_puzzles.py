"""New variant puzzles with exactly one solution.

Effort is counted in the solver's conflicts, not in seconds, so that a seed gives the same puzzle on
every machine. A given goes only if uniqueness then has a short proof, which keeps puzzles humane.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from gridwright._deadline import Deadline
from gridwright.errors import OptionError
from gridwright.sat import Solver
from gridwright.sudoku.engines.sat.encoding import Encoding
from gridwright.sudoku.engines.sat.search import checked_grid
from gridwright.sudoku.generator import variant_shapes
from gridwright.sudoku.model.geometry import Cell, Geometry, Grid, default_box, geometry_of
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.rule import Rule
from gridwright.sudoku.variants.base import Cells, digits_at, neighbours
from gridwright.sudoku.variants.groups import Cage
from gridwright.sudoku.variants.lines import Thermometer
from gridwright.sudoku.variants.negative import AntiRatio, NonConsecutive
from gridwright.sudoku.variants.whole_grid import AntiKnight, Diagonal, Regions

Orbits = Sequence[Sequence[Cell]]

_CONFLICTS_TO_FILL = 5_000
_CONFLICTS_WITHOUT_GIVENS = 1_000
_CONFLICTS_PER_GIVEN = 20
_CAGE_LENGTHS = [2, 2, 2, 3, 3, 3, 3, 4, 4, 5]
_CAGE_RECUTS = 25


def _nothing(*_: object) -> list[Rule]:
    return []


@dataclass(frozen=True)
class Generator:
    """`frame` makes the rules that a solution must obey, and `marks` those that are read off it."""

    name: str
    sizes: tuple[int, ...]
    frame: Callable[[Geometry, Random], Sequence[Rule]] = _nothing
    marks: Callable[[Grid, Geometry, Random, Deadline], Sequence[Rule]] = _nothing

    def check_size(self, size: int) -> None:
        if size not in self.sizes:
            sizes = f"{', '.join(map(str, self.sizes[:-1]))} and {self.sizes[-1]}"
            raise OptionError(f"{self.name} puzzles are made in sizes {sizes}, not {size}")

    def __call__(
        self, size: int, random: Random, deadline: Deadline, orbits: Orbits | None = None
    ) -> tuple[Puzzle, Grid]:
        """A puzzle and its solution. The givens of an orbit stay or go together."""
        self.check_size(size)
        geometry, solution = geometry_of(default_box(size)), None
        while solution is None:
            frame = self.frame(geometry, random)
            solution = _random_solution(_blank(size, frame), random, deadline)
        blank = _blank(size, [*frame, *self.marks(solution, geometry, random, deadline)])
        orbits = orbits or [[cell] for cell in geometry.cells]
        givens = _few_givens(blank, solution, random.sample(orbits, len(orbits)), deadline)
        clues = tuple(
            tuple(digit * ((row, column) in givens) for column, digit in enumerate(digits))
            for row, digits in enumerate(solution)
        )
        return replace(blank, clues=clues), solution


def _blank(size: int, rules: Sequence[Rule]) -> Puzzle:
    return Puzzle(((0,) * size,) * size, rules=tuple(rules))


def _random_solution(blank: Puzzle, random: Random, deadline: Deadline) -> Grid | None:
    """None if there is none, or if these few random digits made it hard to find."""
    encoding, geometry = Encoding(blank, "reduced", deadline), blank.geometry
    unit = random.choice(geometry.units).cells
    start = map(encoding.holds, unit, random.sample(geometry.digits, len(unit)))
    liked = {encoding.holds(cell, random.choice(geometry.digits)) for cell in geometry.cells}
    variables = range(1, blank.size**3 + 1)
    with Solver(encoding.formula, steady=True) as solver:
        solver.prefer(variable if variable in liked else -variable for variable in variables)
        found = solver.solve_within(start, _CONFLICTS_TO_FILL)
        return checked_grid(encoding, solver.model) if found else None


def _few_givens(blank: Puzzle, solution: Grid, orbits: Orbits, deadline: Deadline) -> set[Cell]:
    encoding = Encoding(blank, "reduced", deadline)
    encoding.forbid(solution)
    givens = dict(zip(blank.geometry.cells, encoding.literals(solution), strict=True))
    with Solver(encoding.formula) as solver:
        if solver.solve_within([], _CONFLICTS_WITHOUT_GIVENS) is False:
            return set()
        for orbit in orbits:
            fewer = {cell: literal for cell, literal in givens.items() if cell not in orbit}
            if solver.solve_within(fewer.values(), _CONFLICTS_PER_GIVEN) is False:
                givens = fewer
    return set(givens)


def _killer(solution: Grid, geometry: Geometry, random: Random, deadline: Deadline) -> list[Rule]:
    """Cages over the whole grid, cut again wherever they leave doubt, to do without givens."""
    lengths = [length for length in _CAGE_LENGTHS if length < geometry.size]
    cages = variant_shapes.cages(geometry.cells, solution, lengths, random)
    for _ in range(_CAGE_RECUTS):
        doubtful = _doubtful_cells(_with_totals(cages, solution), solution, deadline)
        if doubtful == []:
            break
        centre = random.choice(doubtful or max(cages, key=len))
        near = {centre, *neighbours(centre, geometry.size)}
        loose = [cell for cage in cages if near.intersection(cage) for cell in cage]
        cages = [cage for cage in cages if near.isdisjoint(cage)]
        cages += variant_shapes.cages(loose, solution, lengths if doubtful else [2, 2, 3], random)
    return _with_totals(cages, solution)


def _with_totals(cages: list[Cells], solution: Grid) -> list[Rule]:
    return [Cage(cage, sum(digits_at(solution, cage))) for cage in sorted(cages)]


def _doubtful_cells(rules: list[Rule], solution: Grid, deadline: Deadline) -> list[Cell] | None:
    """Where some other solution differs, or None if it is hard to tell whether there is one."""
    encoding = Encoding(_blank(len(solution), rules), "reduced", deadline)
    encoding.forbid(solution)
    with Solver(encoding.formula) as solver:
        found = solver.solve_within([], _CONFLICTS_WITHOUT_GIVENS)
        if found is None:
            return None
        other = encoding.grid(solver.model) if found else solution
    return [(r, c) for r, c in encoding.geometry.cells if other[r][c] != solution[r][c]]


def _thermo(solution: Grid, geometry: Geometry, random: Random, _: Deadline) -> list[Rule]:
    return [Thermometer(path) for path in variant_shapes.thermometers(solution, geometry, random)]


def _kropki(solution: Grid, geometry: Geometry, random: Random, _: Deadline) -> list[Rule]:
    dots = list(variant_shapes.kropki_dots(solution, geometry, random))
    pairs = tuple(dot.cells for dot in dots)
    return [*dots, NonConsecutive(exempt=pairs), AntiRatio(exempt=pairs)]


def _jigsaw(geometry: Geometry, random: Random) -> list[Rule]:
    return [Regions(variant_shapes.jigsaw_regions(geometry, random))]


GENERATORS = {
    generator.name: generator
    for generator in (
        Generator("killer", (4, 6, 8, 9, 12), marks=_killer),
        Generator("diagonal", (4, 6, 8, 9, 12, 16), lambda *_: [Diagonal("up"), Diagonal("down")]),
        Generator("jigsaw", (4, 5, 6, 7, 8, 9), _jigsaw),
        Generator("thermo", (4, 6, 8, 9, 12, 16), marks=_thermo),
        Generator("kropki", (4, 6, 8, 9, 12, 16), marks=_kropki),
        Generator("antiknight", (4, 6, 8, 9, 12, 16), lambda *_: [AntiKnight()]),
    )
}
