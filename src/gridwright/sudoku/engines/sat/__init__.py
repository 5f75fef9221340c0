"""The engine for every puzzle: finding, listing and counting solutions by SAT."""

from gridwright.sudoku.engines.sat.search import SatEngine, checked_grid

__all__ = ["SatEngine", "checked_grid"]
