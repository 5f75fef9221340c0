"""A formula in conjunctive normal form. A literal is a variable's number, or its negative."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import chain, combinations, cycle, groupby, islice, repeat
from math import comb, isqrt
from operator import call
from typing import Any

from gridwright import _limits
from gridwright._deadline import Deadline
from gridwright.errors import LimitError

Clause = tuple[int, ...]
_Family = Callable[[], Iterable[Clause]]
"""Clauses of one pattern, listed only when they are read: it saves most of the memory."""

# Pairs propagate best, but their number grows with the square of the group.
_LARGEST_PAIRWISE = 16
_CLAUSES_BETWEEN_CHECKS = 5_000
_CLAUSES_PER_BLOCK = 10_000


class Formula:
    """Clauses that must all hold. A clause holds if one of its literals does."""

    def __init__(self, deadline: Deadline | None = None) -> None:
        self.variable_count = 0
        self.clause_count = 0
        self.deadline = deadline or Deadline()
        self._parts: list[Clause | _Family] = []
        self._true = 0
        self._unless: Clause = ()
        self._next_check = _CLAUSES_BETWEEN_CHECKS

    def new_variable(self) -> int:
        self.variable_count += 1
        return self.variable_count

    def new_variables(self, count: int) -> range:
        self.variable_count += count
        return range(self.variable_count - count + 1, self.variable_count + 1)

    @property
    def true(self) -> int:
        """A literal that always holds. Clauses are simplified by it and by `false`."""
        if not self._true:
            self._true = self.new_variable()
            self._store((self._true,), 1)
        return self._true

    @property
    def false(self) -> int:
        return -self.true

    def add(self, literals: Iterable[int]) -> None:
        """At least one of the literals holds. With no literals, that is a contradiction."""
        clause = (*literals, *self._unless)
        if true := self._true:
            if true in clause:
                return
            if -true in clause:
                clause = tuple([literal for literal in clause if literal != -true])
        # zChaff silently drops an empty clause, so a contradiction is two unit clauses.
        self._store(clause or (self.false,), 1)

    def at_most_one(self, literals: Iterable[int], *, pairwise: bool = False) -> None:
        """No two of the literals hold. A large group gets helper variables unless `pairwise`."""
        false = -self._true
        denials = [-literal for literal in literals if literal != false]
        if len(denials) == 2:
            self._store((*denials, *self._unless), 1)
        elif len(denials) > _LARGEST_PAIRWISE and not pairwise:
            self._at_most_one_in_table(denials)
        elif len(denials) > 1:
            self._add_family(partial(combinations, denials, 2), comb(len(denials), 2))

    def exactly_one(self, literals: Iterable[int], *, pairwise: bool = False) -> None:
        literals = list(literals)
        self.add(literals)
        self.at_most_one(literals, pairwise=pairwise)

    @contextmanager
    def guarded(self, selector: int | None) -> Iterator[None]:
        """Clauses added inside bind only where the selector holds, and any selector around it.

        None lifts every guard, for definitions that several guarded parts share.
        """
        outer = self._unless
        self._unless = () if selector is None else (*outer, -selector)
        try:
            yield
        finally:
            self._unless = outer

    def mark(self) -> int:
        """The present end of the formula, for `clauses`."""
        return len(self._parts)

    def clauses(self, since: int = 0) -> Iterator[Clause]:
        """The clauses in order, or those that were added since a mark."""
        runs: Iterator[tuple[type, Iterator[Any]]] = groupby(self._parts[since:], type)
        return chain.from_iterable(
            parts if kind is tuple else chain.from_iterable(map(call, parts))
            for kind, parts in runs
        )

    def blocks(self, since: int = 0) -> Iterator[list[Clause]]:
        """`clauses` in short runs, with a look at the deadline before each."""
        clauses = self.clauses(since)
        while block := list(islice(clauses, _CLAUSES_PER_BLOCK)):
            self.deadline.check()
            yield block

    def is_satisfied_by(self, model: Iterable[int]) -> bool:
        true = set(model)
        return not any(any(map(true.isdisjoint, block)) for block in self.blocks())

    def _at_most_one_in_table(self, denials: list[int]) -> None:
        """Chen's product encoding: a literal lights its row and column, and one of each is lit."""
        rows, columns = map(self.new_variables, _table_shape(len(denials)))
        self._add_family(partial(_table_clauses, denials, rows, columns), 2 * len(denials))
        self.at_most_one(rows)
        self.at_most_one(columns)

    def _add_family(self, family: _Family, clauses: int) -> None:
        self._store(partial(_widened, family, self._unless) if self._unless else family, clauses)

    def _store(self, part: Clause | _Family, clauses: int) -> None:
        self._parts.append(part)
        self.clause_count += clauses
        if self.clause_count >= self._next_check:
            self._next_check = self.clause_count + _CLAUSES_BETWEEN_CHECKS
            check_size(self.clause_count)
            self.deadline.check()


@cache
def at_most_one_size(literals: int, *, pairwise: bool = False) -> int:
    """How many clauses `Formula.at_most_one` adds for so many literals."""
    if pairwise or literals <= _LARGEST_PAIRWISE:
        return comb(literals, 2)
    return 2 * literals + sum(map(at_most_one_size, _table_shape(literals)))


def check_size(clauses: int, advice: str = "") -> None:
    if clauses > _limits.FORMULA_CLAUSES:
        raise LimitError(
            f"this needs a formula of at least {clauses:,} clauses, "
            f"which is past the limit of {_limits.FORMULA_CLAUSES:,}{advice}"
        )


def _table_shape(entries: int) -> tuple[int, int]:
    width = isqrt(entries - 1) + 1
    return -(-entries // width), width


def _table_clauses(denials: list[int], rows: range, columns: range) -> Iterator[Clause]:
    row_of_each = chain.from_iterable(repeat(row, len(columns)) for row in rows)
    return chain(zip(denials, row_of_each, strict=False), zip(denials, cycle(columns)))


def _widened(family: _Family, literals: Clause) -> Iterator[Clause]:
    return (clause + literals for clause in family())
