"""What `Solver` needs of the thing that searches."""

from typing import Protocol

from gridwright._deadline import Deadline
from gridwright.sat.formula import Clause


class Backend(Protocol):
    def add(self, clauses: list[Clause], deadline: Deadline) -> None: ...

    def prefer(self, literals: list[int], deadline: Deadline) -> None: ...

    def search(self, assumptions: list[int], conflicts: int, deadline: Deadline) -> bool | None:
        """Whether there is a model, or None if so many conflicts did not decide it."""

    def model(self, deadline: Deadline) -> list[int]:
        """It may leave out the last variables."""

    def core(self, assumptions: list[int], deadline: Deadline) -> list[int]: ...

    def close(self) -> None: ...
