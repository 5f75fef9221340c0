"""A formula in conjunctive normal form. A literal is a variable's number, or its negative."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain, combinations, groupby
from math import comb, isqrt

from gridwright import _limits
from gridwright._stopping import Deadline
from gridwright.errors import LimitError

Clause = tuple[int, ...]

# Pairs propagate best, but their number grows with the square of the group.
_LARGEST_PAIRWISE = 16
_CLAUSES_BETWEEN_CHECKS = 5_000


class Formula:
    """Clauses that must all hold. A clause holds if one of its literals does."""

    def __init__(self, deadline: Deadline | None = None) -> None:
        self.variable_count = 0
        self.clause_count = 0
        self.deadline = deadline or Deadline()
        # A tuple is a clause. A list stands for a clause on every pair of its literals.
        self._parts: list[Clause | list[int]] = []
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
        denials = [-literal for literal in literals if literal != -self._true]
        if len(denials) > _LARGEST_PAIRWISE and not pairwise:
            self._at_most_one_in_table(denials)
        elif self._unless or -self._true in denials:
            for pair in combinations(denials, 2):
                self.add(pair)
        elif len(denials) > 1:
            self._store(denials, comb(len(denials), 2))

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

    def clauses(self, since: int = 0) -> Iterator[Sequence[int]]:
        """The clauses in order, or those that were added since a mark."""
        return chain.from_iterable(
            parts if kind is tuple else chain.from_iterable(combinations(p, 2) for p in parts)
            for kind, parts in groupby(self._parts[since:], type)
        )

    def _at_most_one_in_table(self, denials: list[int]) -> None:
        """Chen's product encoding: a literal lights its row and column, and one of each is lit."""
        height, width = _table_shape(len(denials))
        rows, columns = self.new_variables(height), self.new_variables(width)
        for place, denial in enumerate(denials):
            self.add((denial, rows[place // width]))
            self.add((denial, columns[place % width]))
        self.at_most_one(rows)
        self.at_most_one(columns)

    def _store(self, part: Clause | list[int], clauses: int) -> None:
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
