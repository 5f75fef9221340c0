"""The formula, with one variable for "this cell holds this digit"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from gridwright._deadline import Deadline
from gridwright.errors import OptionError
from gridwright.sat.dimacs import dimacs_blocks
from gridwright.sat.formula import at_most_one_size, check_size
from gridwright.sudoku.engines.sat.clauses import RuleFormula, add_rule
from gridwright.sudoku.engines.sat.open_digits import given_digits, open_digits
from gridwright.sudoku.engines.sat.schemes import LARGEST_RESTLESS_SIDE, scheme_named
from gridwright.sudoku.model.checker import first_clash
from gridwright.sudoku.model.geometry import Cell, Grid, cell_name
from gridwright.sudoku.model.puzzle import Puzzle


class Encoding:
    """A puzzle's formula, and the meaning of its variables. Rules get it as their `Encoder`."""

    def __init__(
        self, puzzle: Puzzle, name: str = "reduced", deadline: Deadline | None = None
    ) -> None:
        self.puzzle = puzzle
        self.name = name
        self.geometry = puzzle.geometry
        self.formula = RuleFormula(deadline)
        self._scheme = scheme_named(name)
        digits = open_digits(puzzle, self.formula.deadline) if self._scheme.reduced else self._all()
        self.variables = self._number(digits)
        """For each cell that has variables, the variable of each digit that has one."""
        self._add_cells()
        self._add_units()
        self._add_clues()
        self._rules_start = self.formula.mark()
        self._add_rules()
        self._telling = [(row, column) for row, column in digits if not puzzle.clues[row][column]]
        """The cells that tell one solution from another."""
        if not self.formula.variable_count:
            # A full grid leaves nothing to decide, and some solvers refuse an empty formula.
            self.formula.add([self.formula.new_variable()])

    @property
    def steady(self) -> bool:
        """Whether a steady search suits this formula."""
        return self.geometry.size > LARGEST_RESTLESS_SIDE

    def holds(self, cell: Cell, digit: int) -> int:
        """The literal that says that the cell holds the digit: a constant, if that is decided."""
        if cell in self.variables:
            return self.variables[cell].get(digit) or self.formula.false
        row, column = cell
        if not (0 <= row < self.geometry.size and 0 <= column < self.geometry.size):
            raise OptionError(f"a rule names the cell {cell}, which is off the grid")
        return self.formula.true if self.puzzle.clues[row][column] == digit else self.formula.false

    def grid(self, model: Sequence[int]) -> Grid:
        """The grid that a model describes, with 0 where it puts no digit."""
        rows = [list(row) for row in self.puzzle.clues]
        for (row, column), variables in self.variables.items():
            rows[row][column] = 0
            for digit, variable in variables.items():
                if model[variable - 1] > 0:
                    rows[row][column] = digit
                    break
        return tuple(map(tuple, rows))

    def literals(self, grid: Grid) -> list[int]:
        """The literals that tell this grid from the others."""
        return [
            self.holds((row, column), grid[row][column])
            for row, column in self._telling
            if grid[row][column]
        ]

    def focus_on_rules(self) -> list[Cell]:
        """From now on, grids are the same if they agree in these cells: all that rules touch."""
        named = set(map(abs, chain.from_iterable(self.formula.clauses(self._rules_start))))
        self._telling = [c for c in self._telling if named.intersection(self.variables[c].values())]
        return self._telling

    def forbid(self, grid: Grid) -> None:
        """Rule out one solution."""
        self.formula.add(-literal for literal in self.literals(grid))

    def dimacs(self) -> Iterator[str]:
        return dimacs_blocks(self.formula, comments=self.legend())

    def legend(self) -> Iterator[str]:
        """What the variables mean, as lines for a reader of the formula."""
        size, (height, width) = self.geometry.size, self.geometry.box
        yield f"A {size}x{size} Sudoku with {height}x{width} boxes, in the {self.name} encoding."
        if self.puzzle.rules:
            yield "The clauses of its variant rules come after those of the grid and the clues."
        if self._scheme.reduced:
            yield "Only what the clues leave open has a variable. After each cell's name,"
            yield "DIGIT=VARIABLE gives the variable which says that the cell holds the digit."
            for cell, variables in self.variables.items():
                yield " ".join([cell_name(cell), *(f"{d}={v}" for d, v in variables.items())])
        else:
            number = f"(row * {size} + column) * {size} + digit"
            yield f"Variable {number} says that the cell holds the digit."
            yield f"Rows and columns count from 0, and digits from 1 to {size}."
        last = sum(map(len, self.variables.values()))
        if self.formula.variable_count > last:
            yield f"Variables from {last + 1} on are helpers."

    def _all(self) -> dict[Cell, Sequence[int]]:
        size, scheme = self.geometry.size, self._scheme
        pairs = at_most_one_size(size, pairwise=True)
        per_cell = 1 + pairs * scheme.one_digit_a_cell
        per_unit = size * (pairs + scheme.every_digit_in_a_unit)
        clauses = size * size * per_cell + len(self.geometry.units) * per_unit
        check_size(clauses, "; try the reduced encoding")
        return dict.fromkeys(self.geometry.cells, self.geometry.digits)

    def _number(self, cells: dict[Cell, Sequence[int]]) -> dict[Cell, dict[int, int]]:
        numbered = {}
        for cell, digits in cells.items():
            self.formula.deadline.check()
            numbered[cell] = dict(zip(digits, self.formula.new_variables(len(digits)), strict=True))
        return numbered

    def _add_cells(self) -> None:
        for variables in self.variables.values():
            self.formula.add(variables.values())
            if self._scheme.one_digit_a_cell:
                self.formula.at_most_one(variables.values(), pairwise=not self._scheme.reduced)

    def _add_units(self) -> None:
        for unit in self.geometry.units:
            self.formula.deadline.check()
            placed = given_digits(self.puzzle, unit) if self._scheme.reduced else set()
            places: dict[int, list[int]] = {d: [] for d in self.geometry.digits if d not in placed}
            for cell in unit.cells:
                for digit, variable in self.variables.get(cell, {}).items():
                    places[digit].append(variable)
            for variables in places.values():
                if self._scheme.every_digit_in_a_unit and len(unit.cells) == self.geometry.size:
                    self.formula.add(variables)
                self.formula.at_most_one(variables, pairwise=not self._scheme.reduced)

    def _add_clues(self) -> None:
        clues, candidates = self.puzzle.clues, self.puzzle.candidates
        if self._scheme.reduced and first_clash(self.puzzle):
            self.formula.add([])
        for cell in self.geometry.cells:
            self.formula.deadline.check()
            row, column = cell
            if clues[row][column] and cell in self.variables:
                self.formula.add([self.holds(cell, clues[row][column])])
            if candidates:
                for digit in self.variables.get(cell, [clues[row][column]]):
                    if digit not in candidates[row][column]:
                        self.formula.add([-self.holds(cell, digit)])

    def _add_rules(self) -> None:
        for rule in self.puzzle.rules:
            add_rule(self, rule)


class GuardedEncoding(Encoding):
    """An encoding in which a clue or a rule binds only where its selector is assumed.

    Units, regions and candidates always bind. `rule_selectors` follows `puzzle.rules`.
    """

    def __init__(self, puzzle: Puzzle, deadline: Deadline | None = None) -> None:
        self.rule_selectors: list[int] = []
        blank = ((0,) * puzzle.size,) * puzzle.size
        super().__init__(replace(puzzle, clues=blank), "reduced", deadline)
        self.clue_selectors: dict[Cell, int] = {}
        for row, column in self.geometry.cells:
            if clue := puzzle.clues[row][column]:
                selector = self.clue_selectors[row, column] = self.formula.new_variable()
                self.formula.add([-selector, self.holds((row, column), clue)])

    def _add_rules(self) -> None:
        for rule in self.puzzle.rules:
            self.rule_selectors.append(self.formula.new_variable())
            with self.formula.guarded(self.rule_selectors[-1]):
                add_rule(self, rule)
