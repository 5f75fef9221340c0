"""What a variant rule is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any, Protocol, TypeGuard

from gridwright.errors import InputError
from gridwright.sudoku.model.geometry import Cell, Geometry, Grid

# Every command imports this module, and a plain puzzle should not wait for the constraints.
if TYPE_CHECKING:
    from gridwright.sudoku.model.constraints import Constraint, Stated


class Formula(Protocol):
    """Clauses that must all hold. A literal is a variable's number, or its negative."""

    @property
    def true(self) -> int: ...
    @property
    def false(self) -> int: ...
    def new_variable(self) -> int: ...
    def new_variables(self, count: int) -> range: ...
    def add(self, literals: Iterable[int]) -> None: ...
    def at_most_one(self, literals: Iterable[int]) -> None: ...
    def exactly_one(self, literals: Iterable[int]) -> None: ...
    def guarded(self, selector: int | None) -> AbstractContextManager[None]: ...
    def add_constraints(self, rule: object, encoder: Encoder) -> None:
        """Add the clauses of the rule's `constraints`, on the literals that the encoder gives."""


class Encoder(Protocol):
    """What a rule is handed to state itself as clauses."""

    @property
    def geometry(self) -> Geometry: ...

    @property
    def formula(self) -> Formula: ...

    def holds(self, cell: Cell, digit: int) -> int:
        """The literal that says that the cell holds the digit; its negative says the opposite."""


class StatedRule:
    """A rule whose clauses come from its constraints."""

    def constraints(self, geometry: Geometry, /) -> Iterable[Stated]:
        """Constraints that admit exactly the grids that `check` admits."""
        raise NotImplementedError

    def add_clauses(self, encoder: Encoder, /) -> None:
        # The formula compiles them, since a user's rule may pass on an encoder of its own making.
        encoder.formula.add_constraints(self, encoder)


class Rule(Protocol):
    """A rule on top of the rows, columns and boxes. Messages name it by its `str`.

    It states its meaning in one of two ways, each admitting exactly the grids that `check` does:
    - `constraints(geometry)` yields constraints, and so serves every engine;
    - `add_clauses(encoder)` adds clauses, which only SAT can take.

    A rule may also have:
    - `validate(geometry)`, which raises InputError if the rule does not fit the grid;
    - `draw(sheet)`, which puts it on a printed grid;
    - `regions`, groups of cells that take the place of the boxes.
    """

    def check(self, grid: Grid, geometry: Geometry, /) -> bool:
        """Whether a finished grid obeys the rule."""

    # A protocol cannot ask for one of two methods, so a type checker is asked for neither.
    if not TYPE_CHECKING:
        add_clauses = StatedRule.add_clauses


class ClauseRule(Protocol):
    def add_clauses(self, encoder: Encoder, /) -> None: ...


def has_own_clauses(rule: object) -> TypeGuard[ClauseRule]:
    """Whether the rule defines or overrides `add_clauses`, so that only SAT can take it."""
    method = getattr(rule, "add_clauses", StatedRule.add_clauses)
    is_borrowed = getattr(method, "__self__", rule) is not rule
    return is_borrowed or getattr(method, "__func__", method) is not StatedRule.add_clauses


def stated_constraints(rule: Any, geometry: Geometry) -> list[Stated]:
    """What the rule's `constraints` yields, checked and in normal form."""
    from gridwright.sudoku.model.normal_forms import normal_form

    with naming(rule):
        return normal_form(rule.constraints(geometry), geometry)


def constraints_of(rule: object, geometry: Geometry) -> tuple[Constraint, ...] | None:
    """The rule's meaning as plain data, or None if only SAT can take it.

    Raises LimitError if an automaton would be too large.
    """
    from gridwright.sudoku.model.normal_forms import as_data

    if has_own_clauses(rule):
        return None
    stated = stated_constraints(rule, geometry)
    with naming(rule):
        return tuple(as_data(constraint, geometry) for constraint in stated)


@contextmanager
def naming(rule: object) -> Iterator[None]:
    """Put the rule's name before the message of an InputError."""
    try:
        yield
    except InputError as error:
        error.reason = f"{name_of(rule)}: {error.reason}"
        raise


def name_of(rule: object) -> str:
    """Any rule in words. A user's own may lack `__str__`, and an address would tell nothing."""
    kind = type(rule)
    unnamed = kind.__str__ is object.__str__ and kind.__repr__ is object.__repr__
    return kind.__name__ if unnamed else str(rule)
