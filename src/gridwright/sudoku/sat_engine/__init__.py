"""The engine for every puzzle: finding, listing and counting solutions by SAT."""

from gridwright.sudoku.sat_engine.search import SatEngine, checked_grid

__all__ = ["SatEngine", "checked_grid"]
