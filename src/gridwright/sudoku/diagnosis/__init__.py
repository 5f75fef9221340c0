"""Whether a puzzle has one solution, and how to mend it if it has not."""

from gridwright.sudoku.diagnosis.findings import Diagnosis, check

__all__ = ["Diagnosis", "check"]
