"""What `Solver` needs of the thing that searches."""

from typing import Protocol

from gridwright._stopping import Deadline
from gridwright.sat.formula import Clause


class Backend(Protocol):
    def add(self, clauses: list[Clause], deadline: Deadline) -> None: ...

    def prefer(self, literals: list[int], deadline: Deadline) -> None: ...

    def solve(self, assumptions: list[int], deadline: Deadline) -> list[int] | None:
        """A model, which may leave out the last variables, or None if there is none."""

    def core(self, assumptions: list[int], deadline: Deadline) -> list[int]: ...

    def close(self) -> None: ...
