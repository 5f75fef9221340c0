"""What `compare` finds, as values, as JSON and as a table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gridwright.errors import printable
from gridwright.sudoku.formats import origin
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status

FIGURES = "variables", "clauses", "decisions", "conflicts", "seconds"
TRIAL_COLUMNS = "line", "encoding", "solver", "status", *FIGURES

_UNDECIDED = Status.TIMEOUT, Status.ERROR
_WORD_COLUMNS = range(1, 4)


class Trial(NamedTuple):
    """One solver on one formula. A figure that is not known is None."""

    puzzle: Puzzle
    encoding: str
    solver: str
    status: Status
    variables: int | None = None
    clauses: int | None = None
    decisions: int | None = None
    conflicts: int | None = None
    seconds: float | None = None
    message: str | None = None

    @property
    def text(self) -> str:
        known = (name for name in FIGURES if getattr(self, name) is not None)
        figures = [f"{figure_text(getattr(self, name))} {name}" for name in known]
        return ", ".join([f"{self.encoding}, {printable(self.solver)}: {self.status}", *figures])

    def to_json(self) -> dict[str, object]:
        names = {"encoding": self.encoding, "solver": self.solver, "status": self.status.value}
        figures = {name: _rounded(getattr(self, name)) for name in FIGURES}
        cause = {"message": self.message} if self.message else {}
        return {"line": None, **origin(self.puzzle), **names, **figures, **cause}


class Total(NamedTuple):
    """The trials of one encoding and solver. Each figure adds up those of them that report it."""

    encoding: str
    solver: str
    trials: int
    decided: int
    figures: dict[str, float | None]

    def to_json(self) -> dict[str, object]:
        counts = {"trials": self.trials, "decided": self.decided}
        return {"encoding": self.encoding, "solver": self.solver, **counts, **self.figures}


class Comparison(Sequence[Trial]):
    """The trials, by puzzle, then encoding, then solver."""

    def __init__(self, trials: Iterable[Trial]) -> None:
        self._trials = tuple(trials)

    def __len__(self) -> int:
        return len(self._trials)

    def __getitem__(self, place: Any) -> Any:
        return self._trials[place]

    def __repr__(self) -> str:
        return f"Comparison({list(self)})"

    @property
    def totals(self) -> list[Total]:
        groups: dict[tuple[str, str], list[Trial]] = {}
        for trial in self:
            groups.setdefault((trial.encoding, trial.solver), []).append(trial)
        return [_total(*names, trials) for names, trials in groups.items()]

    @property
    def text(self) -> str:
        """A table of the trials, and below them the totals."""
        records = [trial.to_json() for trial in self]
        records += (
            total.to_json() | {"line": "total", "status": f"{total.decided}/{total.trials} decided"}
            for total in self.totals
        )
        rows = [[figure_text(record[name]) for name in TRIAL_COLUMNS] for record in records]
        lines = _aligned([TRIAL_COLUMNS, *rows])
        return "\n".join([*lines[: 1 + len(self)], "", *lines[1 + len(self) :]]).rstrip()

    def to_json(self) -> dict[str, object]:
        return {
            "trials": [trial.to_json() for trial in self],
            "totals": [total.to_json() for total in self.totals],
        }


def figure_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.4f}"
    return f"{value:,}" if isinstance(value, int) else printable(str(value or "-"))


def _total(encoding: str, solver: str, trials: list[Trial]) -> Total:
    decided = sum(trial.status not in _UNDECIDED for trial in trials)
    figures = {name: _sum(getattr(trial, name) for trial in trials) for name in FIGURES}
    return Total(encoding, solver, len(trials), decided, figures)


def _sum(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return _rounded(sum(known)) if known else None


def _rounded(value: float | None) -> float | None:
    return value and round(value, 6)


def _aligned(rows: list[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if column in _WORD_COLUMNS else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]
